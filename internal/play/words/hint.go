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
	hint.Brief = s.briefHint(a)
	if p := a.Plan(); p != nil {
		hint.Line = s.line(p)
	}
	hint.Endgame = s.inEndgame(a)
	if review.IsPersonGoal(a.Goal) {
		hint.Legend = s.T("The chance is that of a player who makes %s in half of their games.", a.Goal)
	} else if a.Goal != 0 {
		hint.Legend = s.T("The chance is an estimate of how often strong play makes %s.", a.Goal)
	}
	if showsPoints(a) {
		hint.Legend = s.Sentences(hint.Legend, s.T("The expected points are the solver's, from here to the end of the game."))
	}
	return hint
}

// inEndgame names the formation that a board is in, and gives its table's word if there is one.
func (s Style) inEndgame(a review.Advice) string {
	switch {
	case a.Table == nil && a.Endgame == nil:
		return ""
	case a.Table == nil:
		return s.T("This is the endgame %s.", a.Endgame)
	}
	best, chance := s.Direction(a.Table.Best), Chance(a.Table.Chance)
	if a.Move != a.Table.Best {
		return s.T("If the formation must be kept, as in the endgame %s, %s is best, with an exact chance of %s.", review.EndgameOf(a.Table), best, chance)
	}
	return s.T("In the endgame %s, %s is best, with an exact chance of %s.", review.EndgameOf(a.Table), best, chance)
}

// OtherAdvice tells one who has asked a formation's table that the coach would play another move.
func (s Style) OtherAdvice(a review.Advice) string {
	return s.T("By the chance of %s, in this formation or any other, the best move is %s.", a.Goal, s.Direction(a.Move))
}

// briefHint says in one sentence what the best move achieves.
func (s Style) briefHint(a review.Advice) string {
	switch {
	case a.Plan() != nil:
		return s.Achieves(a.Plan())
	case a.Merit.Kind != review.NoMerit:
		return s.merit(a.Merit, a.Move)
	case a.Goal != 0 && a.Avoid == nil && !a.ByTable:
		return s.T("Slide %s, though no move is much worse.", s.Direction(a.Move))
	}
	return s.T("Slide %s.", s.Direction(a.Move))
}

// showsPoints leaves out a heuristic's, which are only a scale.
func showsPoints(a review.Advice) bool {
	return len(a.Analysis.Moves) > 0 && a.Analysis.Kind != solver.Heuristic
}

// option is a row of a hint's ranking.
type option struct {
	direction board.Direction
	worth     float64
	// standing is the move's chance, or else how it compares with the best.
	standing string
}

func (s Style) options(a review.Advice) (options []option) {
	for _, m := range a.Chances {
		options = append(options, option{m.Direction, m.Chance, chanceOf(a.Goal.Value(), m.Chance)})
	}
	if a.Goal != 0 {
		return options
	}
	best, _ := a.Analysis.Best()
	for _, m := range a.Analysis.Moves {
		standing := s.T("best")
		if m.Value < best.Value*(1-review.TieBelow) {
			standing = "-" + strings.Replace(Percent(1-m.Value/best.Value), "<0.01", "0.00", 1)
		}
		options = append(options, option{m.Direction, m.Value, standing})
	}
	return options
}

// ranking lists the legal moves, the coach's first. Chances beside points come under a line of headings.
func (s Style) ranking(a review.Advice) view.Table {
	options := s.options(a)
	rank := func(o option) float64 {
		if o.direction == a.Move {
			return math.Inf(-1)
		}
		return -o.worth
	}
	slices.SortStableFunc(options, func(x, y option) int { return cmp.Compare(rank(x), rank(y)) })
	table := view.Table{Align: "lrr"}
	for _, o := range options {
		row := []string{s.Arrow(o.direction) + " " + s.Direction(o.direction), o.standing}
		if showsPoints(a) {
			at := slices.IndexFunc(a.Analysis.Moves, func(m solver.Move) bool { return m.Direction == o.direction })
			row = append(row, Points(a.Analysis.Moves[at].Value))
		}
		table.Rows = append(table.Rows, row)
	}
	if a.Goal != 0 && showsPoints(a) {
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
			return s.T("Best move: %s (chance of %s: %s)", s.Direction(a.Move), a.Goal, chanceOf(a.Goal.Value(), m.Chance))
		}
	}
	return s.T("Best move: %s (%s)", s.Direction(a.Move), s.Trust(a.Analysis))
}

// why gives the short reasons for some advice: its plan, or else what the move does and what another would.
func (s Style) why(a review.Advice) (lines []string) {
	switch {
	case a.Plan() != nil:
		return s.Plan(a.Plan())
	case a.ByTable:
		return []string{s.T("A formation's table gives %s the best exact chance.", s.Direction(a.Move))}
	case a.Goal == 0 && a.Analysis.Unsure:
		return []string{s.T("The solver is unsure of boards like this.")}
	}
	if a.Merit.Kind != review.NoMerit {
		lines = append(lines, s.merit(a.Merit, a.Move))
	}
	switch {
	case a.Avoid != nil:
		return append(lines, s.Why(a.Avoid)...)
	case review.IsPersonGoal(a.Goal) && looksSecond(a):
		return append(lines, s.T("The chances are too close to call, and sliding %s keeps the tiles in better order.", s.Direction(a.Move)))
	case len(a.Chances) > 1:
		return append(lines, s.T("No move is much worse."))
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
