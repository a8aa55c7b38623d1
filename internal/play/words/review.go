package words

import (
	"fmt"
	"math"

	"slices"
	"strings"

	"github.com/project/2048/internal/coach/plan"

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

// MoveFacts gives a move's chance and the luck of its new tile, and says if a table judged it.
func (s Style) MoveFacts(m *review.Move) []string {
	facts := []string{s.T("luck of its new tile %s", signedPercent(m.Luck))}
	if m.GoalChance != nil {
		facts = []string{s.T("chance of %d: %s", m.Goal, WholeChance(m.Chance)), s.T("luck of its new tile %s", signedChance(m.ChanceLuck))}
	}
	if m.Exact != nil {
		facts = append(facts, s.T("exact, by table %s", m.Exact.Formation))
	}
	return facts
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

// Tally counts a review's bad moves, repeats aside.
func (s Style) Tally(r *review.Review) string {
	return strings.Join([]string{
		FaultMark(faultOf(review.Blunder)) + " " + s.Count(r.Count(review.Blunder), "%s blunder", "%s blunders"),
		FaultMark(faultOf(review.Mistake)) + " " + s.Count(r.Count(review.Mistake), "%s mistake", "%s mistakes"),
		FaultMark(faultOf(review.Inaccuracy)) + " " + s.Count(r.Count(review.Inaccuracy), "%s inaccuracy", "%s inaccuracies"),
	}, "   ")
}

// LineEnds says where a move's two variations lead: that of the move played, and that of the best.
func (s Style) LineEnds(v *review.Verdict) (ends [2]string) {
	for i, line := range [...][]plan.Step{v.Variations.Played, v.Variations.Best} {
		last := line[len(line)-1].Board
		switch {
		case last.Stuck():
			ends[i] = s.T("the game is lost")
		case v.Plan == nil || v.Plan.Kind == plan.Survive:
			ends[i] = s.T("the game goes on")
		case v.Plan.IsMet(v.Plan.Start, last):
			ends[i] = s.T("it works")
		default:
			ends[i] = s.T("it does not work")
		}
	}
	return ends
}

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
