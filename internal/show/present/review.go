package present

import (
	"fmt"
	"slices"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
)

// Review writes the story of a game, for where there is no full screen.
func (s Style) Review(r *review.Review) []string {
	const width, height = 72, 5
	lines := []string{s.Join(s.Moves(len(r.Moves)), s.Judge(r))}
	for _, figure := range s.Figures(r) {
		lines = append(lines, s.T("%s: %s. %s", figure.Label, figure.Value, figure.Meaning))
	}
	chart := s.Chart(r, width, height)
	lines = slices.Concat(lines, []string{"", s.ChartTitle(r)}, chart.Lines(), []string{s.Tally(r), "", s.TurnsTitle(r)})
	for i, point := range r.TurningPoints {
		turn := s.Turn(r, point)
		m := &r.Moves[point.Move-1]
		heading := fmt.Sprintf("%d. %s", i+1, s.Join(turn.When, turn.Fall))
		lines = slices.Concat(lines, []string{"", heading, turn.Name}, Grid(m.Board), turn.Detail)
		if m.Variations != nil && words.IsFault(point) {
			lines = append(lines,
				s.T("What can follow: %s (%s)", s.Path(m.Variations.Played.Steps), s.LineEnd(&m.Verdict, m.Variations.Played)),
				s.T("After the better move: %s (%s)", s.Path(m.Variations.Best.Steps), s.LineEnd(&m.Verdict, m.Variations.Best)))
		}
	}
	if lesson := s.Lesson(r); lesson != "" {
		lines = append(lines, "", lesson)
	}
	return lines
}
