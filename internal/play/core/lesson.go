package core

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/view"
)

// teacher controls the screen of one lesson.
type teacher struct {
	*App
	lesson *lesson.Lesson
	// course is the list below, or nil if the lesson was reached from a habit.
	course  *course
	part    int
	attempt *lesson.Attempt
	// remark answers an action that changed nothing.
	remark string
	hint   *board.Direction
	search task
	// next is the lesson that follows a finished one, and saveError says why that was not noted.
	next      *lesson.Lesson
	saveError error
}

func (a *App) openLesson(l *lesson.Lesson, list *course) {
	a.open(&teacher{App: a, lesson: l, course: list, attempt: l.Steps[0].Begin()})
}

func (t *teacher) close() { t.search.stop() }

func (t *teacher) finished() bool {
	return t.part == len(t.lesson.Steps)-1 && t.attempt.Outcome() == lesson.Won
}

func (t *teacher) act(action view.Action) {
	switch action.Name {
	case view.Back:
		t.back()
	case view.Move:
		t.move(action.Direction)
	case view.Continue:
		t.goOn()
	case view.Retry:
		t.retry()
	case view.Undo:
		t.attempt.Undo()
		t.dropHelp()
		t.changed()
	case view.Hint:
		t.askHint()
	}
}

// move plays a move. A demonstration takes only its own.
func (t *teacher) move(d board.Direction) {
	a := t.attempt
	if a.Outcome() != lesson.Open {
		return
	}
	if next, _ := a.Scripted(); d != next && !a.Step.IsTask() {
		t.remark = t.T("Follow the arrow for now: slide %s.", t.Direction(next))
		return
	}
	before := a.Board()
	m, moved := a.Move(d)
	if !moved {
		t.remark = t.T("Nothing can slide that way.")
		return
	}
	t.dropHelp()
	t.moved(slideOf(before, m), "")
	if !t.finished() {
		return
	}
	t.saveError = t.config.Store.FinishLesson(t.lesson.ID)
	if t.course != nil {
		t.next = t.course.advance(t.lesson.Number)
	}
}

// goOn does what is plainly next: it plays a demonstration's move, goes on from
// a part that is won, or starts a lost one again.
func (t *teacher) goOn() {
	switch outcome := t.attempt.Outcome(); {
	case t.finished():
		t.back()
		if t.next != nil {
			t.course.begin(t.next)
		}
	case outcome.Failed():
		t.retry()
	case outcome == lesson.Won:
		t.part++
		t.retry()
	case !t.attempt.Step.IsTask():
		next, _ := t.attempt.Scripted()
		t.move(next)
	}
}

func (t *teacher) retry() {
	t.attempt = t.lesson.Steps[t.part].Begin()
	t.dropHelp()
	t.changed()
}

// askHint looks for a move that leads to a win.
func (t *teacher) askHint() {
	if t.attempt.Outcome() != lesson.Open {
		return
	}
	t.dropHelp()
	attempt := t.attempt.Clone()
	t.start(&t.search, func(context.Context) func() {
		d, found := attempt.Hint()
		return func() {
			if found {
				t.hint = &d
			} else {
				t.remark = t.T("There seems to be no way from here. Undo a move.")
			}
		}
	})
}

func (t *teacher) dropHelp() {
	t.search.stop()
	t.hint = nil
	t.remark = ""
}

func (t *teacher) explain() {
	t.openHelp(t.T("Learn 2048"), t.T("Follow the arrow in a demonstration. In a task, find the moves yourself: the same moves always bring the same new tiles."))
}
