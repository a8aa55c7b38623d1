package words

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/solver"
)

// WholeChance writes a chance as a whole percentage, which is as well as the coach knows it.
func WholeChance(chance float64) string {
	switch percent := math.Round(100 * chance); {
	case percent == 0 && chance > 0:
		return "<1%"
	case percent == 100 && chance < 1:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", percent)
	}
}

// Sentences joins sentences into a paragraph. Chinese puts no space between them.
func (s Style) Sentences(sentences ...string) string {
	said := slices.DeleteFunc(slices.Clone(sentences), func(sentence string) bool { return sentence == "" })
	return strings.NewReplacer("。 ", "。", "！ ", "！").Replace(strings.Join(said, " "))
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

// Basis says in a few words what some advice goes by.
func (s Style) Basis(a review.Advice) string {
	if a.Goal != 0 {
		return s.T("chance of %s", a.Goal)
	}
	return s.Trust(a.Analysis)
}

// Suggestion names the coach's move, in one line.
func (s Style) Suggestion(a review.Advice) string {
	for _, m := range a.Chances {
		if m.Direction == a.Move {
			return s.T("Best move: %s (chance of %s: %s)", s.Direction(a.Move), a.Goal, WholeChance(m.Chance))
		}
	}
	return s.T("Best move: %s (%s)", s.Direction(a.Move), s.Trust(a.Analysis))
}

// Why gives the short reasons for some advice: what the move does, and what another would.
func (s Style) Why(a review.Advice) []string {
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
		highest = max(highest, wholePoints(m.Chance))
		if m.Direction == a.Move {
			advised = wholePoints(m.Chance)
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

// Grade names a grade.
func (s Style) Grade(g review.Grade) string {
	return [...]string{s.T("forced"), s.T("best"), s.T("good"), s.T("inaccuracy"), s.T("mistake"), s.T("blunder")}[g]
}

// GradeMark is the sign that a grade gets under a chart.
func GradeMark(g review.Grade) string { return [...]string{" ", " ", " ", ".", "?", "!"}[g] }

// Objection is the live coach's first word on an inaccuracy or worse.
func (s Style) Objection(g review.Grade) string {
	switch g {
	case review.Blunder:
		return s.T("That was a blunder.")
	case review.Mistake:
		return s.T("That was a mistake.")
	default:
		return s.T("That was an inaccuracy.")
	}
}

// Verdict says in a sentence how a move compares with the best.
func (s Style) Verdict(v *review.Verdict) string {
	played, best := s.Direction(v.Played), s.Direction(v.Best)
	switch {
	case v.Grade == review.Forced:
		return s.T("The only move was %s.", played)
	case v.Grade == review.Best:
		return s.T("The best move was %s, as played.", played)
	case v.Unsure:
		return s.T("The solver would slide %s, but is unsure of boards like this.", best)
	case v.Exact != nil:
		return s.T("With perfect play, the chance of the next %d was %s after sliding %s, and %s after sliding %s.",
			v.Exact.Goal, Percent(v.Exact.Chance), played, Percent(v.Exact.BestChance), best)
	case v.Odds == nil:
		return s.T("Sliding %s cost %s of the points still to come, against sliding %s.", played, Percent(v.Share), best)
	case v.Grade == review.Good:
		return s.T("Sliding %s was nearly as good as sliding %s (%s, against %s).", played, best, WholeChance(v.Chance), WholeChance(v.BestChance))
	default:
		return s.T("The chance of %d was %s after sliding %s, and would have been %s after sliding %s.",
			v.Goal, WholeChance(v.Chance), played, WholeChance(v.BestChance), best)
	}
}

// Explain gives the verdict and then its reasons.
func (s Style) Explain(v *review.Verdict) []string {
	return append([]string{s.Verdict(v)}, s.Reasons(v)...)
}
