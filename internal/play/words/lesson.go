package words

import (
	"slices"

	"github.com/project/2048/internal/coach/lesson"
)

// LessonTitle gives a lesson's number and name.
func (s Style) LessonTitle(l *lesson.Lesson) string {
	return s.T("Lesson %d: %s", l.Number, l.Title.In(s.Lang))
}

// Aim says what a task asks for.
func (s Style) Aim(step *lesson.Step) string {
	var aim string
	switch step.Kind {
	case lesson.Make:
		aim = s.T("Make a new %d within %s.", step.Tile, s.Moves(step.Within))
	case lesson.Grow:
		aim = s.T("Grow the buried %s to %d within %s.", step.Board.At(step.Marked()[0]), step.Tile, s.Moves(step.Within))
	case lesson.Corner:
		aim = s.T("Bring the %s to the bottom left corner within %s.", step.Board.Max(), s.Moves(step.Within))
	case lesson.Lock:
		aim = s.T("Lock the home row within %s.", s.Moves(step.Within))
	case lesson.Room:
		aim = s.T("Have %d empty cells within %s.", step.Empty, s.Moves(step.Within))
	default:
		return s.T("Your turn: find a good move.")
	}
	switch {
	case len(step.Hold) == 0:
		return aim
	case len(step.Hold) == 1:
		return s.Sentences(aim, s.T("Do not move the %d.", step.Hold[0]))
	case step.HoldsHomeRow():
		return s.Sentences(aim, s.T("Do not lift the home row."))
	}
	return s.Sentences(aim, s.T("Keep the %d largest still.", len(step.Hold)))
}

// Setback says what lost a task.
func (s Style) Setback(a *lesson.Attempt) string {
	switch outcome := a.Outcome(); {
	case outcome == lesson.Trapped:
		return s.T("Not that one.")
	case outcome == lesson.Shifted:
		return s.T("That moved the %s.", a.ShiftedTile())
	case outcome == lesson.OutOfMoves:
		return s.T("Out of moves.")
	case a.Board().Stuck():
		return s.T("No move is left.")
	}
	return s.T("Now every move would shift a large tile.")
}

// Teaching is the lesson's word on how an attempt stands.
func (s Style) Teaching(a *lesson.Attempt) string {
	switch a.Outcome() {
	case lesson.Open:
		return a.Step.Say.In(s.Lang)
	case lesson.Won:
		return a.Step.Then.In(s.Lang)
	case lesson.Trapped:
		return a.Trap().Why.In(s.Lang)
	case lesson.Shifted:
		return s.Sentences(s.T("A large tile that moves leaves a gap, and a small one soon fills it."), a.Step.Tip.In(s.Lang))
	}
	return a.Step.Tip.In(s.Lang)
}

// Guidance asks for the next move of a demonstration.
func (s Style) Guidance(a *lesson.Attempt) string {
	next, _ := a.Scripted()
	switch {
	case a.Step.Kind == lesson.Warn && a.Len() == 0:
		return s.T("Make the mistake, and see what comes of it: slide %s.", s.Direction(next))
	case a.Step.Kind == lesson.Warn && len(slices.Collect(a.Board().Moves())) == 1:
		return s.T("Now nothing else can move. You have to slide %s.", s.Direction(next))
	}
	return s.T("Slide %s.", s.Direction(next))
}
