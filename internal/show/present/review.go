package present

import (
	"fmt"
	"slices"

	"github.com/project/2048/internal/coach/review"
)

// Review writes the story of a game, for where there is no full screen.
func (s Style) Review(r *review.Review) []string {
	const width, height = 72, 5
	lines := slices.Concat(s.Summary(r), []string{"", s.ChartTitle(r)}, s.Chart(r, width, height).Lines(), []string{s.Tally(r)})
	for i, point := range r.TurningPoints {
		turn := s.Turn(r, point)
		m := &r.Moves[point.Move-1]
		heading := fmt.Sprintf("%d. %s", i+1, s.Join(turn.When, turn.Fall))
		lines = slices.Concat(lines, []string{"", heading}, Grid(m.Board), []string{turn.Name}, turn.Detail)
		if m.Variations != nil && len(m.Variations.Best) > 1 {
			lines = append(lines, s.T("One way: %s", s.Path(m.Variations.Best)))
		}
	}
	lines = append(lines, "", s.Judge(r))
	for _, figure := range s.Figures(r) {
		lines = append(lines, s.T("%s: %s. %s", figure.Label, figure.Value, figure.Meaning))
	}
	return lines
}
