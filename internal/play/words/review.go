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
	if last := r.Moves[len(r.Moves)-1]; r.Goal != 0 && last.GoalChance == nil {
		sentences = append(sentences, s.T("Past %s, the solver is the judge.", review.MaxGoal))
	} else if r.Goal != 0 && last.Goal != r.Goal {
		sentences = append(sentences, s.T("Once that is made, the next tile is the goal."))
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
	case r.Goal != 0:
		return s.T("Judged by a person's chance of making %d.", r.Goal)
	case r.Kind == solver.Exact:
		return s.T("Judged by the solver, against perfect play.")
	case r.Kind == solver.Learned:
		return s.T("Judged by the trained solver: a person's chances are known only on 4x4, up to %s.", review.MaxGoal)
	default:
		return s.T("Judged by the solver's heuristic only: take the grades as rough.")
	}
}

// Figure is one number about a game, and what it means.
type Figure struct{ Label, Value, Meaning string }

// Figures returns a review's accuracy and luck.
func (s Style) Figures(r *review.Review) []Figure {
	if r.Goal == 0 {
		return []Figure{
			{s.T("Accuracy"), fmt.Sprintf("%.1f", r.Accuracy), s.T("It is 100 if every move was the best, and falls with each share of the points given up.")},
			{s.T("Luck"), signedPercent(r.Luck), s.T("Luck adds up what each new tile did to the expected points.")},
		}
	}
	accuracy := fmt.Sprintf("%.0f%%", math.Floor(r.Accuracy))
	return []Figure{
		{s.T("Accuracy"), accuracy, s.T("%s of your choices kept nearly all of the chance.", accuracy)},
		{s.T("Luck"), signedChance(r.ChanceLuck), s.luck(r.ChanceLuck)},
	}
}

func signedPercent(percent float64) string { return fmt.Sprintf("%+.1f%%", percent) }

func wholePercent(chance float64) int { return int(math.Round(100 * chance)) }

func signedChance(chance float64) string {
	if wholePercent(chance) == 0 {
		return "0%"
	}
	return fmt.Sprintf("%+d%%", wholePercent(chance))
}

// Change writes how a chance rose or fell.
func (s Style) Change(from, to float64) string {
	return WholeChance(from) + s.Glyph(" → ", " > ") + WholeChance(to)
}

// spawnChange writes what a move's new tile did to the chance.
func (s Style) spawnChange(m *review.Move) string { return s.Change(m.Chance, m.Chance+m.ChanceLuck) }

func (s Style) luck(chance float64) string {
	switch percent := wholePercent(chance); {
	case percent < 0:
		return s.T("In all, the new tiles took %s off your chance.", WholeChance(-chance))
	case percent > 0:
		return s.T("In all, the new tiles added %s to your chance.", WholeChance(chance))
	}
	return s.T("The tiles fell as they do on average.")
}

// Account says what came of a move: its verdict and reasons, and its new tile if that mattered.
func (s Style) Account(m *review.Move) string {
	sentences := s.Explain(&m.Verdict)
	if m.Repeats != 0 {
		sentences = slices.Insert(sentences, 0, s.T("This is the same miss as at move %s.", locale.Number(m.Repeats)))
	}
	switch matters := review.ChanceScale.Inaccuracy; {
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
func (s Style) Guide(r *review.Review) []string {
	figures := s.Figures(r)
	if r.Goal == 0 {
		return []string{
			s.T("The expected points are what the solver expects to score from a position to the end of the game. A move is graded by the share of them that it gives up, before its new tile appears."),
			s.T("%s: %s", figures[0].Label, figures[0].Meaning),
			s.T("%s: %s", figures[1].Label, figures[1].Meaning),
		}
	}
	const even = 0.5
	scale := review.ChanceScale
	return []string{
		s.T("The chance is how often a player who makes %d in half of their ordinary games would make it from that position. It comes from a model that was fitted to people's moves.", r.Goal),
		s.T("A move is graded by the chance that it gives up, before its new tile appears. If the best move leaves an even chance, one that leaves %s is an inaccuracy, %s a mistake and %s a blunder.",
			WholeChance(even-scale.Inaccuracy), WholeChance(even-scale.Mistake), WholeChance(even-scale.Blunder)),
		s.T("Accuracy is the share of your choices that kept at least %s of the best move's chance.", WholeChance(review.AccurateFrom)),
		s.T("Luck adds up what each new tile did to your chance, compared with an average tile. Over many games it is zero."),
	}
}
