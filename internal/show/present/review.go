package present

import (
	"fmt"
	"slices"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
)

// Review writes the story of a game, for the command line.
func (s Style) Review(r *review.Review, rating practice.Rating) []string {
	const width, height = 72, 5
	chart := s.Chart(r)
	lines := append(s.Summary(r), s.RatingLine(rating))
	if r.IsLong() {
		lines = slices.Concat(lines, []string{""}, Tabulate(s.Stages(r)))
	}
	lines = slices.Concat(lines, []string{"", chart.Title}, s.LayOut(&chart, width, height).Lines())
	for i, point := range r.TurningPoints {
		turn := s.Turn(r, point)
		m := &r.Moves[point.Move-1]
		heading := fmt.Sprintf("%d. %s", i+1, s.Join(turn.When, turn.Fall))
		lines = slices.Concat(lines, []string{"", heading}, Grid(m.Board), []string{turn.Name}, turn.Detail)
		if len(m.Line) > 1 {
			lines = append(lines, s.T("One way: %s", s.Path(m.Line)))
		}
	}
	if !r.Moves[len(r.Moves)-1].IsPersonal() { // this is not the usual judge, which a player must know
		lines = append(lines, "", s.Judge(r))
	}
	return lines
}
