package words

import (
	"fmt"
	"math"

	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/solver"
)

// Judge says what a review was judged by.
func (s Style) Judge(r *review.Review) string {
	sentences := []string{s.chiefJudge(r)}
	if last := r.Moves[len(r.Moves)-1]; last.GoalChance != nil && last.Goal != r.Goal {
		sentences = append(sentences, s.T("Once that is made, the next tile is the goal."))
	}
	if r.Version == review.ByChance && r.IsLong() {
		sentences = append(sentences, s.T("Past %s, the chance is that of strong play.", review.MaxPersonGoal))
	}
	if r.ExactMoves > 0 {
		sentences = append(sentences, s.T("A formation table judged %s exactly.", s.Moves(r.ExactMoves)))
	}
	if r.UnsureMoves > 0 {
		sentences = append(sentences, s.T("The solver was unsure of %s, and calls none of those a mistake.", s.Moves(r.UnsureMoves)))
	}
	return s.Sentences(sentences...)
}

func (s Style) chiefJudge(r *review.Review) string {
	switch {
	case r.Version == review.ByStrongChance:
		return s.T("Judged by the chance of making %d with strong play.", r.Goal)
	case r.Goal != 0:
		return s.T("Judged by a person's chance of making %d.", r.Goal)
	case r.Kind == solver.Exact:
		return s.T("Judged by the solver, against perfect play.")
	case r.Kind == solver.Learned:
		return s.T("Judged by the trained solver's expected points. A move is called bad only if play-outs agree.")
	default:
		return s.T("Judged by the solver's heuristic only. A move is called bad only if it soon loses more games in play-outs.")
	}
}

// Figure is one number about a game, and what it means.
type Figure struct{ Label, Value, Meaning string }

// Figures returns a review's accuracy, and its luck where that can be told.
func (s Style) Figures(r *review.Review) []Figure {
	if r.Goal == 0 {
		return s.figuresByPoints(r)
	}
	accuracy := fmt.Sprintf("%.0f%%", math.Floor(r.Accuracy))
	luck := s.luck(r.Goal, r.ChanceLuck)
	if r.Version == review.ByStrongChance {
		accuracy = fmt.Sprintf("%.1f%%", math.Floor(10*r.Accuracy)/10) // nearly all of such a game's choices are safe
		luck = s.T("With these mistakes and average tiles, the chance of %d is %s.", r.Goal, WholeChance(r.Deserved))
	}
	return []Figure{
		{s.T("Accuracy"), accuracy, s.T("%s of your choices kept nearly all of the chance.", accuracy)},
		{s.T("Luck"), signedChance(r.ChanceLuck), luck},
	}
}

func (s Style) figuresByPoints(r *review.Review) []Figure {
	figures := []Figure{{s.T("Accuracy"), fmt.Sprintf("%.1f", r.Accuracy), s.T("It is 100 if every move was the best, and falls with each share of the points given up.")}}
	if r.Kind != solver.Exact {
		return figures
	}
	luck := "+" + Points(r.PointsLuck)
	if r.PointsLuck < 0 {
		luck = "-" + Points(-r.PointsLuck)
	}
	return append(figures, Figure{s.T("Luck"), s.T("%s points", luck), s.T("Luck adds up what each new tile did to the expected points.")})
}

func wholePercent(chance float64) int { return int(math.Round(100 * chance)) }

func signedChance(chance float64) string {
	if wholePercent(chance) == 0 {
		return "0%"
	}
	return fmt.Sprintf("%+d%%", wholePercent(chance))
}

// change writes how the chance of a goal rose or fell.
func (s Style) change(goal int64, from, to float64) string {
	return chanceOf(goal, from) + s.Glyph(" → ", " > ") + chanceOf(goal, to)
}

// fall writes how a move lowered the chance.
func (s Style) fall(m *review.Move) string { return s.change(m.Goal, m.BestChance, m.Chance) }

// spawnChange writes what a move's new tile did to the chance.
func (s Style) spawnChange(m *review.Move) string {
	return s.change(m.Goal, m.Chance, min(1, m.Chance+m.ChanceLuck))
}

func (s Style) luck(goal int64, chance float64) string {
	unsigned := fmt.Sprintf("%d%%", wholePercent(math.Abs(chance)))
	switch percent := wholePercent(chance); {
	case percent < 0:
		return s.T("In all, the new tiles took %s off your chance of %d.", unsigned, goal)
	case percent > 0:
		return s.T("In all, the new tiles added %s to your chance of %d.", unsigned, goal)
	}
	return s.T("The tiles fell as they do on average.")
}

// Account says what came of a move: its verdict and reasons, and its new tile if that mattered.
func (s Style) Account(m *review.Move) string {
	sentences := s.Explain(&m.Verdict)
	if m.Repeats != 0 {
		sentences = slices.Insert(sentences, 0, s.T("This is the same miss as at move %s.", locale.Number(m.Repeats)))
	}
	matters := review.ChanceScale.Inaccuracy
	if m.IsStrong() {
		const least = 0.001
		matters = max(least, review.RatioScale.Blunder/2*m.Chance)
	}
	switch {
	case m.ChanceLuck <= -matters:
		sentences = append(sentences, s.T("Then the new tile fell badly: %s.", s.spawnChange(m)))
	case m.ChanceLuck >= matters:
		sentences = append(sentences, s.T("Then the new tile fell well: %s.", s.spawnChange(m)))
	}
	return s.Sentences(sentences...)
}

// Cost writes what a move gave up.
func Cost(v *review.Verdict) string { return "-" + Percent(v.Cost()) }

// Guide explains a review's figures, a paragraph for each.
func (s Style) Guide(r *review.Review) (paragraphs []string) {
	if r.Goal == 0 {
		return []string{s.T("The expected points are what the solver expects to score from a position to the end of the game. A move is graded by the share of them that it gives up, before its new tile appears.")}
	}
	if r.Version == review.ByChance {
		const even = 0.5
		scale := review.ChanceScale
		paragraphs = append(paragraphs,
			s.T("The chance is how often a player who makes %d in half of their ordinary games would make it from that position. It comes from a model that was fitted to people's moves.", r.Goal),
			s.T("A move is graded by the chance that it gives up, before its new tile appears. If the best move leaves an even chance, one that leaves %s is an inaccuracy, %s a mistake and %s a blunder.",
				WholeChance(even-scale.Inaccuracy), WholeChance(even-scale.Mistake), WholeChance(even-scale.Blunder)))
	}
	if r.IsLong() {
		scale := review.RatioScale
		paragraphs = append(paragraphs,
			s.T("The chance of 32768 or more is how often the solver would make it from that position. A move that keeps under %s of the best move's chance is an inaccuracy, under %s a mistake, and under %s a blunder.",
				Chance(1-scale.Inaccuracy), Chance(1-scale.Mistake), Chance(1-scale.Blunder)),
			s.StagesMeaning())
	}
	paragraphs = append(paragraphs, s.T("Accuracy is the share of your choices that kept at least %s of the best move's chance.", WholeChance(review.AccurateFrom)))
	if r.Version == review.ByStrongChance {
		return append(paragraphs, s.T("Luck is how far the outcome passed the chance that your moves earned, or fell short of it."))
	}
	return append(paragraphs, s.T("Luck adds up what each new tile did to your chance, compared with an average tile. Over many games it is zero."))
}
