package present

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/solver"
)

// Ranking lists the legal moves, the coach's first: each with its chance, or else
// how it compares, and its points. A heuristic's are only a scale, so they are left out.
// Chances come under a line of headings.
func (s Style) Ranking(a review.Advice) []string {
	type option struct {
		solver.Move
		worth    float64
		standing string
	}
	best, _ := a.Analysis.Best()
	options := make([]option, len(a.Analysis.Moves))
	for i, m := range a.Analysis.Moves {
		o := option{Move: m, worth: m.Value, standing: s.T("best")}
		if a.Goal != 0 {
			o.worth = a.Chances[i].Chance
			o.standing = words.WholeChance(o.worth)
		} else if m.Value < best.Value*(1-review.TieBelow) {
			o.standing = "-" + strings.Replace(words.Percent(1-m.Value/best.Value), "<0.01", "0.00", 1)
		}
		if m.Direction == a.Move {
			o.worth = math.Inf(1)
		}
		options[i] = o
	}
	slices.SortStableFunc(options, func(x, y option) int { return cmp.Compare(y.worth, x.worth) })
	rows := make([][]string, len(options))
	for i, o := range options {
		rows[i] = []string{s.Arrow(o.Direction) + " " + s.Direction(o.Direction), o.standing}
		if a.Analysis.Kind != solver.Heuristic {
			rows[i] = append(rows[i], words.Points(o.Value))
		}
	}
	if a.Goal != 0 {
		rows = slices.Insert(rows, 0, []string{"", s.T("chance"), s.T("points")})
	}
	return Table("lrr", rows)
}

// Hint writes some advice in full.
func (s Style) Hint(a review.Advice) []string {
	if a.Over() {
		return []string{s.T("No move is left.")}
	}
	lines := slices.Concat([]string{s.Suggestion(a)}, s.Ranking(a), s.Why(a))
	switch {
	case a.Goal != 0:
		lines = append(lines, s.T("The figures are the chance of %s for a person who makes it in half of their games, and the points that the solver could still make (%s).", a.Goal, s.Trust(a.Analysis)))
	case a.Analysis.Kind != solver.Heuristic:
		lines = append(lines, s.T("The figures are the points still to come, on average."))
	}
	return lines
}
