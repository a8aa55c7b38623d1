package words

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/lesson"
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

// ChartTitle says what a review's chart shows.
func (s Style) ChartTitle(r *review.Review) string {
	if r.Goal == 0 {
		return s.T("Expected points, move by move")
	}
	return s.T("Your chance of %d, move by move", r.Goal)
}

// ChartScale labels the top, the middle and the bottom of a review's chart.
func ChartScale(r *review.Review) [3]string {
	if r.Goal == 0 && r.Kind != solver.Heuristic {
		most := r.MostPoints()
		return [3]string{Points(most), Points(most / 2), "0"}
	}
	return [3]string{"100%", "50%", "0%"}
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

// Tally counts a review's bad moves.
func (s Style) Tally(r *review.Review) string {
	return strings.Join([]string{
		GradeMark(review.Blunder) + " " + s.Count(r.Count(review.Blunder), "%s blunder", "%s blunders"),
		GradeMark(review.Mistake) + " " + s.Count(r.Count(review.Mistake), "%s mistake", "%s mistakes"),
		GradeMark(review.Inaccuracy) + " " + s.Count(r.Count(review.Inaccuracy), "%s inaccuracy", "%s inaccuracies"),
	}, "   ")
}

// Turn is a turning point in words.
type Turn struct {
	// When gives its moves, and Fall what it cost.
	When, Fall string
	// Name says in a sentence what happened, and Detail has more.
	Name   string
	Detail []string
}

// Turn tells one of a review's turning points.
func (s Style) Turn(r *review.Review, t review.TurningPoint) Turn {
	m := &r.Moves[t.Move-1]
	turn := Turn{When: s.T("Move %s", locale.Number(t.From)), Fall: Cost(&m.Verdict), Name: s.turnName(t, m)}
	if t.To > t.From {
		turn.When = s.T("Moves %s-%s", locale.Number(t.From), locale.Number(t.To))
	}
	if IsFault(t) && m.Grade > review.Best {
		turn.Detail = s.Explain(&m.Verdict)
	}
	if t.Swing == nil {
		return turn
	}
	turn.Fall = s.Change(t.Before, t.After)
	if t.Kind == review.BadLuck {
		turn.Detail = []string{s.T("The tile after move %s did most of it: %s.", locale.Number(m.N), s.spawnChange(m))}
		for _, other := range r.Moves[t.From-1 : t.To] {
			if other.Grade >= review.Mistake {
				turn.Detail = append(turn.Detail, s.T("Your move %s was costly too: %s.", locale.Number(other.N), s.Change(other.BestChance, other.Chance)))
			}
		}
	}
	if t.Recovered > 0 {
		turn.Detail = append(turn.Detail, s.T("You had recovered by move %s.", locale.Number(t.Recovered)))
	}
	return turn
}

// IsFault reports whether a turning point's move is to blame for it.
func IsFault(t review.TurningPoint) bool { return t.Kind != review.BadLuck && t.Kind != review.Rally }

func (s Style) turnName(t review.TurningPoint, m *review.Move) string {
	move := locale.Number(t.Move)
	switch {
	case t.Kind == review.LostCorner && t.Returned == 0:
		return s.T("The %d left its corner at move %s and never came back.", t.Tile, move)
	case t.Kind == review.LostCorner:
		return s.T("The %d left its corner at move %s and was out until move %s.", t.Tile, move, locale.Number(t.Returned))
	case t.Kind == review.BadLuck:
		return s.T("The new tiles fell badly around move %s.", move)
	case t.Kind == review.Rally:
		return s.T("You built up your chance, from move %s to move %s.", locale.Number(t.From), move)
	case t.Kind == review.SlowDecline:
		return s.T("Small losses added up. The worst was move %s.", move)
	case m.Grade < review.Mistake && t.Reason != nil:
		return s.T("Move %s was an inaccuracy: %s.", move, s.Fault(t.Reason.Kind))
	case m.Grade < review.Mistake:
		return s.T("Move %s was an inaccuracy: %s was better.", move, s.Direction(m.Best))
	case t.Reason != nil:
		return s.T("Move %s did the harm, by %s.", move, s.Fault(t.Reason.Kind))
	default:
		return s.T("Move %s did the harm: %s was better.", move, s.Direction(m.Best))
	}
}

// TurnsTitle heads the list of turning points.
func (s Style) TurnsTitle(r *review.Review) string {
	if len(r.TurningPoints) == 0 {
		return s.T("No move gave much away. Well played!")
	}
	return s.T("Turning points")
}

// Lesson names the habit that cost most over the game, and says what to do about it, or is empty.
func (s Style) Lesson(r *review.Review) string {
	costs := map[*lesson.Lesson]float64{}
	moves := map[*lesson.Lesson]int{}
	for _, fault := range r.Habits {
		costs[lesson.Curing(fault.Kind)] += fault.Cost
		moves[lesson.Curing(fault.Kind)] += fault.Moves
	}
	if len(costs) == 0 {
		return ""
	}
	// The faults come costliest first, so this is the worst fault of the worst habit.
	worst := slices.MaxFunc(r.Habits, func(a, b review.Habit) int {
		return cmp.Compare(costs[lesson.Curing(a.Kind)], costs[lesson.Curing(b.Kind)])
	})
	cure := lesson.Curing(worst.Kind)
	return s.Sentences(s.T("What cost you most: %s (%s).", strings.ToLower(cure.Habit.In(s.Lang)), s.Moves(moves[cure])), s.Remedy(worst.Kind))
}

// LineEnd says where one variation led.
func (s Style) LineEnd(v *review.Verdict, line review.Line) string {
	last := line.Steps[len(line.Steps)-1].Board
	switch {
	case v.GoalChance != nil && last.Max().Value() >= v.Goal:
		return s.T("%d is made", v.Goal)
	case last.Stuck():
		return s.T("the game is lost")
	case v.GoalChance != nil:
		return s.T("chance of %d: %s", v.Goal, WholeChance(line.Chance))
	}
	return s.T("the game goes on")
}

// Path draws the moves of a line.
func (s Style) Path(steps []review.LineMove) string {
	arrows := make([]string, len(steps))
	for i, step := range steps {
		arrows[i] = s.Arrow(step.Direction)
	}
	return strings.Join(arrows, " ")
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

// MoveTicks returns 1 and then up to most round move numbers, for a chart's axis.
func MoveTicks(moves, most int) []int {
	step := 1
	for i := 0; moves > step*max(1, most); i++ {
		// The steps go 1, 2, 5, 10 and so on.
		step = step * [...]int{4, 5, 4}[i%3] / 2
	}
	ticks := []int{1}
	for move := max(2, step); move <= moves; move += step {
		ticks = append(ticks, move)
	}
	return ticks
}
