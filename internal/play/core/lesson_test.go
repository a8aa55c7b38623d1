package core_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

// study follows the arrow and the hints until a condition holds.
func (p *player) study(until func(view.View) bool) {
	for !until(p.top()) {
		p.do(view.Hint)
		if arrow := p.top().Board.Arrow; arrow != nil {
			p.move(arrow.Direction)
		} else {
			p.do(view.Continue)
		}
	}
}

func inLesson(t *testing.T, l *lesson.Lesson) *player {
	p := newPlayer(t, core.Config{})
	p.OpenCourse(l)
	p.wait()
	return p
}

func TestADemonstrationTakesOnlyItsOwnMoveOrContinue(t *testing.T) {
	p := inLesson(t, lesson.All()[0])
	arrow := p.top().Board.Arrow
	p.move(board.Up)
	if v := p.top(); v.Board.Moves != 0 || !strings.HasPrefix(v.Message.Text, "Follow the arrow") {
		t.Errorf("got %+v", v)
	}
	p.do(view.Continue)
	if p.events[0].Slide.Direction != arrow.Direction || strings.HasPrefix(p.top().Message.Text, "Follow") {
		t.Errorf("got %+v", p.top())
	}
}

func TestALostTaskSaysWhyAndWaitsToBeTriedAgain(t *testing.T) {
	l := lesson.All()[0]
	p := inLesson(t, l)
	p.study(func(v view.View) bool { return l.Steps[v.Lesson.Part-1].Kind == lesson.Choose })
	step := l.Steps[p.top().Lesson.Part-1]
	for _, takeBack := range []view.Name{view.Undo, view.Retry, view.Continue} {
		p.move(step.Traps[0].Move)
		p.move(board.Down)
		if v := p.top(); v.Board.Moves != 1 || v.Task != step.Traps[0].Why.In(locale.English) {
			t.Errorf("got %+v", v)
		}
		p.do(takeBack)
		if b := p.top().Board; b.Tiles != step.Board || b.Over {
			t.Errorf("got %+v", b)
		}
	}
}

func TestOnlyAFinishedLessonIsDoneAndTheCourseGoesRoundTheRest(t *testing.T) {
	all := lesson.All()
	p := inLesson(t, all[1])
	for _, l := range all[1:] {
		p.study(func(v view.View) bool { return v.Lesson.Part == len(l.Steps) })
		if p.top().Title != l.Title.In(locale.English) || p.views[0].List.Rows[l.Number-1].Done {
			t.Fatalf("before the end of %s, the views are %+v", l.ID, p.views)
		}
		p.study(func(v view.View) bool { return v.Lesson.Finished })
		p.do(view.Continue)
	}
	if p.top().Title != all[0].Title.In(locale.English) || p.views[0].Progress.Label != fmt.Sprintf("Lessons done: %d of %d", len(all)-1, len(all)) {
		t.Errorf("got %+v", p.views)
	}
}
