package words

import (
	"fmt"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// Details has all that a review's first view leaves out.
func (s Style) Details(r *review.Review, rating practice.Rating) []view.Section {
	sections := []view.Section{{Lines: s.Summary(r)}}
	if r.IsLong() {
		sections = append(sections, view.Section{Title: s.T("Stages"), Table: new(s.Stages(r))})
	}
	for i, point := range r.TurningPoints {
		turn := s.Turn(r, point)
		title := fmt.Sprintf("%d. %s", i+1, s.Join(turn.When, turn.Fall))
		sections = append(sections, view.Section{Title: title, Lines: []string{s.Sentences(turn.Name, s.Sentences(turn.Detail...))}})
	}
	figures := []string{s.RatingLine(rating), s.Judge(r)}
	for _, figure := range s.Figures(r) {
		figures = append(figures, s.T("%s: %s. %s", figure.Label, figure.Value, figure.Meaning))
	}
	sections = append(sections, view.Section{Lines: figures})
	for _, paragraph := range s.Guide(r) {
		sections = append(sections, view.Section{Lines: []string{paragraph}})
	}
	return sections
}
