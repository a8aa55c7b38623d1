package words

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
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

// chanceOf writes the chance of a goal. That of strong play is graded by ratios, which whole percentages would hide.
func chanceOf(goal int64, chance float64) string {
	switch {
	case !review.IsStrongGoal(goal) || chance == 0 || chance == 1:
		return WholeChance(chance)
	case chance < 0.0001:
		return "<0.01%"
	case chance < 0.1:
		return fmt.Sprintf("%.2f%%", 100*chance)
	}
	return Chance(min(chance, 0.999))
}

// Sentences joins sentences into a paragraph. Chinese puts no space between them.
func (s Style) Sentences(sentences ...string) string {
	said := slices.DeleteFunc(slices.Clone(sentences), func(sentence string) bool { return sentence == "" })
	return strings.NewReplacer("。 ", "。", "！ ", "！").Replace(strings.Join(said, " "))
}

// Grade names a grade.
func (s Style) Grade(g review.Grade) string {
	return [...]string{s.T("forced"), s.T("best"), s.T("good"), s.T("inaccuracy"), s.T("mistake"), s.T("blunder")}[g]
}

// FaultMark is the sign under a chart for a view.ChartPoint's fault.
func FaultMark(fault int) string { return [...]string{" ", ".", "?", "!"}[fault] }

func faultOf(g review.Grade) int { return max(0, int(g)-int(review.Good)) }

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
		return s.T("The solver would slide %s, but cannot be sure that %s is worse.", best, played)
	case v.Exact != nil:
		return s.T("With perfect play, the chance of the next %d was %s after sliding %s, and %s after sliding %s.",
			v.Exact.Goal, Percent(v.Exact.Chance), played, Percent(v.Exact.BestChance), best)
	case v.GoalChance == nil && v.Grade == review.Good && v.Analysis.Kind == solver.Heuristic:
		return s.T("Sliding %s was nearly as good as sliding %s.", played, best)
	case v.GoalChance == nil:
		return s.T("Sliding %s cost %s of the expected points, against sliding %s.", played, Percent(v.Share), best)
	case v.Grade == review.Good:
		return s.T("Sliding %s was nearly as good as sliding %s (%s, against %s).", played, best, chanceOf(v.Goal, v.Chance), chanceOf(v.Goal, v.BestChance))
	case v.IsStrong():
		return s.T("Sliding %s kept %s of the chance of %d that sliding %s gave (%s, against %s).",
			played, Chance(math.Floor(1000*v.Kept())/1000), v.Goal, best, chanceOf(v.Goal, v.Chance), chanceOf(v.Goal, v.BestChance))
	case v.Plan != nil && v.Plan.Kind == plan.Make && v.Plan.Tile >= v.Goal:
		// The plan has just given another chance of the same tile, which is that of one who finds it.
		return s.T("For a player who may not find that way, the chance of %d was %s after sliding %s, and %s after sliding %s.",
			v.Goal, WholeChance(v.Chance), played, WholeChance(v.BestChance), best)
	default:
		return s.T("The chance of %d was %s after sliding %s, and would have been %s after sliding %s.",
			v.Goal, WholeChance(v.Chance), played, WholeChance(v.BestChance), best)
	}
}

// Explain gives what a move missed, and then the verdict.
func (s Style) Explain(v *review.Verdict) []string {
	return append(s.Why(v), s.Verdict(v))
}

// Comment is the live coach's word on a move.
func (s Style) Comment(v *review.Verdict) *view.Comment {
	comment := &view.Comment{Verdict: s.Verdict(v), Why: s.Why(v)}
	if v.Plan != nil {
		comment.Line = s.line(v.Plan)
	}
	if v.Grade >= review.Inaccuracy {
		comment.Objection = view.Note{Text: s.Objection(v.Grade), Next: view.Offer{Name: view.Undo, Label: s.T("undo it")}}
	}
	if v.Grade >= review.Mistake {
		comment.Objection.Tone = view.Warn
	}
	return comment
}
