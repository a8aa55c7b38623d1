package course_test

import (
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/lesson"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/course"
)

// advance follows the arrow and the hints until a condition holds.
func advance(s *course.Sitting, until func(course.State) bool) {
	for !until(s.State()) {
		s.Hint()
		if arrow := s.State().Arrow; arrow != nil {
			s.Move(*arrow)
		} else {
			s.Continue()
		}
	}
}

func TestADemonstrationTakesOnlyItsOwnMoveOrEnter(t *testing.T) {
	s := course.Begin(store.New(disk.At(t.TempDir())), lesson.All()[0])
	start := s.State()
	if _, moved := s.Move(board.Up); moved || s.State().Remark != course.NotThatMove {
		t.Errorf("got %+v", s.State())
	}
	if m, moved := s.Continue(); !moved || m.Direction != *start.Arrow || s.State().Remark != course.NoRemark {
		t.Errorf("got %+v", s.State())
	}
}

func TestALostTaskSaysWhyAndWaitsToBeTriedAgain(t *testing.T) {
	s := course.Begin(store.New(disk.At(t.TempDir())), lesson.All()[0])
	advance(s, func(state course.State) bool { return state.Step.Kind == lesson.Choose })
	step := s.State().Step
	for _, takeBack := range []func(){s.Undo, s.Retry, func() { s.Continue() }} {
		s.Move(step.Traps[0].Move)
		if _, moved := s.Move(board.Down); moved || s.State().Trap != &step.Traps[0] {
			t.Errorf("got %+v", s.State())
		}
		takeBack()
		if state := s.State(); state.Board != step.Board || state.Outcome != lesson.Open {
			t.Errorf("got %+v", state)
		}
	}
}

func TestOnlyAFinishedLessonIsDoneAndTheCourseGoesRoundTheRest(t *testing.T) {
	disk := store.New(disk.At(t.TempDir()))
	all := lesson.All()
	for _, l := range all[1:] {
		s := course.Begin(disk, l)
		advance(s, func(state course.State) bool { return state.StepNumber == len(l.Steps) })
		if next := kit.Must(course.List(disk)).After(1); next != l {
			t.Fatalf("before the end of %s, the next is %v", l.ID, next)
		}
		advance(s, func(state course.State) bool { return state.Finished })
	}
	contents := kit.Must(course.List(disk))
	if contents.Done() != len(all)-1 || contents.After(len(all)) != all[0] || contents.After(1) != nil {
		t.Errorf("got %v", contents)
	}
}
