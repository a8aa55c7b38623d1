package present

import (
	"fmt"
	"slices"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/course"
)

// Contents lists the lessons, a line for each.
func (s Style) Contents(contents course.Contents) []string {
	rows := make([][]string, len(contents))
	for i, entry := range contents {
		tick := " "
		if entry.Done {
			tick = s.Glyph("✓", "*")
		}
		rows[i] = []string{fmt.Sprintf("%s %2d", tick, entry.Number), entry.Title.In(s.Lang), entry.Summary.In(s.Lang)}
	}
	return Table("lll", rows)
}

// CourseProgress says how much of the course is done.
func (s Style) CourseProgress(contents course.Contents) string {
	return s.T("Lessons done: %d of %d", contents.Done(), len(contents))
}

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
		aim = s.T("Lock the bottom row within %s.", s.Moves(step.Within))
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
	case step.HoldsWall():
		return s.Sentences(aim, s.T("Do not lift the bottom row."))
	}
	return s.Sentences(aim, s.T("Keep the %d largest still.", len(step.Hold)))
}

// Setback says what lost a task.
func (s Style) Setback(state course.State) string {
	switch {
	case state.Outcome == lesson.Trapped:
		return s.T("Not that one.")
	case state.Outcome == lesson.Shifted:
		return s.T("That moved the %s.", state.Shifted)
	case state.Outcome == lesson.OutOfMoves:
		return s.T("Out of moves.")
	case state.Board.Stuck():
		return s.T("No move is left.")
	}
	return s.T("Now every move would shift a big tile.")
}

// Teaching is the lesson's word on how a step stands.
func (s Style) Teaching(state course.State) string {
	switch state.Outcome {
	case lesson.Open:
		return state.Step.Say.In(s.Lang)
	case lesson.Won:
		return state.Step.Then.In(s.Lang)
	case lesson.Trapped:
		return state.Trap.Why.In(s.Lang)
	case lesson.Shifted:
		return s.Sentences(s.T("A big tile that moves leaves a gap, and a small one soon fills it."), state.Step.Tip.In(s.Lang))
	}
	return state.Step.Tip.In(s.Lang)
}

// Prompt says what to do in a step that is open.
func (s Style) Prompt(state course.State) string {
	switch {
	case state.Remark == course.Blocked:
		return s.T("Nothing can slide that way.")
	case state.Remark == course.NoWayOn:
		return s.T("There seems to be no way from here. Take a move back.")
	case state.Remark == course.NotThatMove:
		return s.T("Follow the arrow for now: slide %s.", s.Direction(*state.Arrow))
	case state.Step.Kind == lesson.Warn && state.Moves == 0:
		return s.T("Make the mistake, and see what comes of it: slide %s.", s.Direction(*state.Arrow))
	case state.Step.Kind == lesson.Warn && len(slices.Collect(state.Board.Moves())) == 1:
		return s.T("Now nothing else can move. You have to slide %s.", s.Direction(*state.Arrow))
	case !state.Step.IsTask():
		return s.T("Slide %s.", s.Direction(*state.Arrow))
	case state.Arrow != nil:
		return s.T("Try sliding %s.", s.Direction(*state.Arrow))
	}
	return s.Aim(state.Step)
}
