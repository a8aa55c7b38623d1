package words

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
)

// Summary tells a game in two or three sentences: how it ended, where it was decided, and
// what to work on. A player who holds no corner is told that first.
func (s Style) Summary(r *review.Review) []string {
	story := []string{s.HowItEnded(r), s.whereDecided(r)}
	switch advice := s.WorkOn(r); {
	case r.Manner.Cornerless:
		return slices.Insert(story, 0, advice)
	case advice != "":
		return append(story, advice)
	}
	return story
}

// HowItEnded says how a reviewed game ended, or that it has not.
func (s Style) HowItEnded(r *review.Review) string {
	largest, moves := r.End.Max(), s.Moves(len(r.Moves))
	switch over := r.End.Stuck(); {
	case over && r.Won:
		return s.T("You won: you made %s, and the game ended after %s.", largest, moves)
	case over:
		return s.T("The game ended after %s, with %s as your largest tile.", moves, largest)
	case r.Won:
		return s.T("You won: you have made %s, and the game goes on.", largest)
	}
	return s.T("The game goes on after %s, with %s as your largest tile.", moves, largest)
}

// NoTurningPoint speaks for a review that has none. The solver as a judge blames no tile, and so clears none.
func (s Style) NoTurningPoint(r *review.Review) string {
	if r.Moves[len(r.Moves)-1].GoalChance == nil {
		return s.T("No one move cost much.")
	}
	return s.T("No one move or tile cost much.")
}

func (s Style) whereDecided(r *review.Review) string {
	if len(r.TurningPoints) == 0 {
		return s.NoTurningPoint(r)
	}
	t := r.TurningPoints[r.Decisive()]
	m := &r.Moves[t.Move-1]
	move, from, to := locale.Number(t.Move), locale.Number(t.From), locale.Number(t.To)
	if t.Swing == nil {
		return s.T("Your costliest move was move %s, where %s was better.", move, s.Direction(m.Best))
	}
	change := s.T("chance of %d: %s", t.Goal, s.change(t.Goal, t.Before, t.After))
	switch {
	case t.Lost && t.Kind == review.BadLuck:
		return s.T("%d was lost to the new tile after move %s (%s).", t.Goal, move, s.change(t.Goal, t.Before, t.After))
	case t.Lost:
		return s.T("%d was lost at move %s, where %s was better (%s).", t.Goal, move, s.Direction(m.Best), s.change(t.Goal, t.Before, t.After))
	case t.Kind == review.BadLuck && t.From == t.To:
		return s.T("The new tile after move %s did the most harm (%s).", move, change)
	case t.Kind == review.BadLuck:
		return s.T("The new tiles of moves %s to %s did the most harm (%s).", from, to, change)
	case t.Kind == review.SlowDecline:
		return s.T("Small losses over moves %s to %s did the most harm (%s).", from, to, change)
	case t.WorstRepeat != 0:
		worst := &r.Moves[t.WorstRepeat-1]
		change = s.T("chance of %d: %s", t.Goal, s.fall(worst))
		return s.T("What mattered most was a plan that you missed at move %s, and again at move %s (%s).", move, locale.Number(worst.N), change)
	case t.Recovered > 0 || !r.End.Stuck():
		return s.T("The miss that mattered most was at move %s, where %s was better (%s).", move, s.Direction(m.Best), change)
	}
	return s.T("It turned at move %s, where %s was better (%s).", move, s.Direction(m.Best), change)
}

// WorkOn names the one thing that would have helped most, or is empty if nothing stands out.
func (s Style) WorkOn(r *review.Review) string {
	offCorner := WholeChance(r.Manner.OffCorner)
	switch {
	case r.Manner.Mashing:
		return s.T("Your moves look like keys pressed without a plan, and your largest tile was out of the corner %s of the time: slow down, and keep it in one corner.", offCorner)
	case r.Manner.Cornerless:
		return s.T("Your largest tile was out of the corner %s of the time: before anything else, keep it in one corner.", offCorner)
	}
	if drill := lastDrill(r); drill != nil {
		return s.T("The endgame to drill is %s, from move %s.", drill.Endgame, locale.Number(drill.Move))
	}
	cure := costliestHabit(r)
	if cure == nil || r.Version == review.ByStrongChance { // the lessons are for beginners
		return ""
	}
	return s.T("Your costliest habit was \"%s\": %s", withFirst(cure.Habit.In(s.Lang), unicode.ToLower), withFirst(cure.Remedy.In(s.Lang), unicode.ToLower))
}

// costliestHabit returns the lesson whose faults cost most, or nil if they cost less than one mistake.
func costliestHabit(r *review.Review) *lesson.Lesson {
	costs := map[*lesson.Lesson]float64{}
	for _, habit := range r.Habits {
		costs[lesson.Curing(habit.Kind)] += habit.Cost
	}
	if len(costs) == 0 {
		return nil
	}
	cure := slices.MaxFunc(lesson.Habits(), func(a, b *lesson.Lesson) int { return cmp.Compare(costs[a], costs[b]) })
	if r.Goal != 0 && costs[cure] < review.ChanceScale.Mistake {
		return nil
	}
	return cure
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
	turn := Turn{When: s.T("Move %s", locale.Number(t.From)), Fall: Cost(&m.Verdict)}
	if t.To > t.From {
		turn.When = s.T("Moves %s-%s", locale.Number(t.From), locale.Number(t.To))
	}
	switch t.Kind {
	case review.OneMove:
		s.tellMove(&turn, r, m)
	case review.SlowDecline:
		turn.Name = s.T("Small losses added up. The worst was move %s.", locale.Number(m.N))
		turn.Detail = s.Explain(&m.Verdict)
	default:
		s.tellLuck(&turn, t, m)
	}
	if t.Swing == nil {
		return turn
	}
	turn.Fall = s.change(t.Goal, t.Before, t.After)
	if t.Lost {
		turn.Detail = append(turn.Detail, s.T("This is where %d was lost.", t.Goal))
	}
	if t.Recovered > 0 && !r.IsLong() {
		turn.Detail = append(turn.Detail, s.T("You had recovered by move %s.", locale.Number(t.Recovered)))
	}
	return turn
}

func (s Style) tellMove(turn *Turn, r *review.Review, m *review.Move) {
	turn.Name = s.T("%s was better than %s.", s.way(m.Best), s.Direction(m.Played))
	turn.Detail = s.Why(&m.Verdict)
	repeats := r.RepeatsOf(m)
	if len(repeats) == 0 {
		return
	}
	worst := slices.MaxFunc(repeats, func(a, b *review.Move) int { return cmp.Compare(a.Cost(), b.Cost()) })
	again := s.T("You missed this again at move %s (%s).", locale.Number(worst.N), s.fall(worst))
	if len(repeats) > 1 {
		again = s.T("You missed this %d more times, worst at move %s (%s).", len(repeats), locale.Number(worst.N), s.fall(worst))
	}
	turn.Detail = append(turn.Detail, again)
}

func (s Style) tellLuck(turn *Turn, t review.TurningPoint, m *review.Move) {
	turn.Name = s.T("The new tile fell badly.")
	if t.To > t.From {
		turn.Name = s.T("The new tiles fell badly, worst after move %s.", locale.Number(m.N))
	}
	switch {
	case m.Grade >= review.Inaccuracy:
		turn.Detail = append([]string{s.T("%s was the better move, though.", s.way(m.Best))}, s.Why(&m.Verdict)...)
	case m.Grade != review.Forced:
		turn.Detail = []string{s.T("Your move, %s, was sound.", s.Direction(m.Played))}
	}
}
