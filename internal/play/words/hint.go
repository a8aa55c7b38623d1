package words

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/solver"
)

// Hint puts some advice into words. There must be a move left.
func (s Style) Hint(a review.Advice) *view.Advice {
	hint := &view.Advice{Suggestion: s.suggestion(a), Basis: s.basis(a), Ranking: s.ranking(a), Why: s.why(a)}
	switch {
	case a.Goal != 0:
		hint.Legend = s.T("The figures are the chance of %s for a person who makes it in half of their games, and the solver's expected points (%s).", a.Goal, s.Trust(a.Analysis))
	case a.Analysis.Kind != solver.Heuristic:
		hint.Legend = s.T("The figures are the expected points, from here to the end of the game.")
	}
	return hint
}

// ranking lists the legal moves, the coach's first: each with its chance, or else
// how it compares, and its points. A heuristic's are only a scale, so they are left out.
// Chances come under a line of headings.
func (s Style) ranking(a review.Advice) view.Table {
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
			o.standing = WholeChance(o.worth)
		} else if m.Value < best.Value*(1-review.TieBelow) {
			o.standing = "-" + strings.Replace(Percent(1-m.Value/best.Value), "<0.01", "0.00", 1)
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
			rows[i] = append(rows[i], Points(o.Value))
		}
	}
	table := view.Table{Align: "lrr", Rows: rows}
	if a.Goal != 0 {
		table.Head = []string{"", s.T("chance"), s.T("expected")}
	}
	return table
}

// Trust says how far an analysis can be trusted.
func (s Style) Trust(a solver.Analysis) string {
	switch a.Kind {
	case solver.Exact:
		return s.T("exact")
	case solver.Learned:
		return s.T("learned, depth %d", a.Depth)
	default:
		return s.T("heuristic, depth %d", a.Depth)
	}
}

// basis says in a few words what some advice goes by.
func (s Style) basis(a review.Advice) string {
	if a.Goal != 0 {
		return s.T("chance of %s", a.Goal)
	}
	return s.Trust(a.Analysis)
}

// suggestion names the coach's move, in one line.
func (s Style) suggestion(a review.Advice) string {
	for _, m := range a.Chances {
		if m.Direction == a.Move {
			return s.T("Best move: %s (chance of %s: %s)", s.Direction(a.Move), a.Goal, WholeChance(m.Chance))
		}
	}
	return s.T("Best move: %s (%s)", s.Direction(a.Move), s.Trust(a.Analysis))
}

// why gives the short reasons for some advice: what the move does, and what another would.
func (s Style) why(a review.Advice) []string {
	var lines []string
	if a.Avoid == nil && len(a.Chances) > 1 {
		lines = append(lines, s.T("No move is much worse."))
	}
	if a.Merit.Kind != review.NoMerit {
		lines = append(lines, s.merit(a.Merit, a.Move))
	}
	if a.Avoid != nil && len(a.Avoid.Reasons) > 0 {
		lines = append(lines, s.Reason(a.Avoid.Reasons[0], a.Avoid.Played))
	}
	if looksSecond(a) {
		lines = append(lines, s.T("The chances are too close to call, and sliding %s keeps the tiles in better order.", s.Direction(a.Move)))
	}
	if a.Goal == 0 && a.Analysis.Unsure {
		lines = append(lines, s.T("The solver is unsure of boards like this."))
	}
	return lines
}

// looksSecond reports whether another move is shown with a higher chance than the coach's.
func looksSecond(a review.Advice) bool {
	var advised, highest int
	for _, m := range a.Chances {
		highest = max(highest, wholePercent(m.Chance))
		if m.Direction == a.Move {
			advised = wholePercent(m.Chance)
		}
	}
	return advised < highest
}

func (s Style) merit(m review.Merit, d board.Direction) string {
	switch way := s.Direction(d); m.Kind {
	case review.OnlyMove:
		return s.T("There is no other move.")
	case review.TakesCorner:
		return s.T("Sliding %s puts the %d in a corner.", way, m.Tile)
	case review.Merges:
		return s.T("Sliding %s makes %d.", way, m.Tile)
	case review.LinesUp:
		return s.T("Sliding %s lines up two %ds.", way, m.Tile)
	case review.MakesRoom:
		return s.T("Sliding %s makes room.", way)
	default:
		return s.T("Sliding %s keeps the %d in its corner.", way, m.Tile)
	}
}
