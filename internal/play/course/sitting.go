package course

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/keep/store"
)

// Sitting is a player's way through one lesson.
type Sitting struct {
	storage *store.Store
	lesson  *lesson.Lesson
	step    int
	attempt *lesson.Attempt
	remark  Remark
	hint    *board.Direction
	// saveError says why a finished lesson was not noted.
	saveError error
}

// Remark answers a key that changed nothing.
type Remark uint8

// The remarks.
const (
	NoRemark Remark = iota
	// Blocked: nothing can slide that way.
	Blocked
	// NotThatMove: a demonstration waits for another move.
	NotThatMove
	// NoWayOn: a hint found no way to win from here.
	NoWayOn
)

// State is all that there is to show.
type State struct {
	Lesson *lesson.Lesson
	Step   *lesson.Step
	// StepNumber counts from 1.
	StepNumber int
	Board      board.Board
	Moves      int
	Outcome    lesson.Outcome
	// Arrow, if set, is the move to make: a demonstration's next, or a hint.
	Arrow  *board.Direction
	Remark Remark
	// Trap and Shifted are set with the outcomes that they explain.
	Trap    *lesson.Trap
	Shifted board.Tile
	// Finished says that the last step is won, and SaveError why that was not noted.
	Finished  bool
	SaveError error
}

// Begin starts a lesson.
func Begin(s *store.Store, l *lesson.Lesson) *Sitting {
	return &Sitting{storage: s, lesson: l, attempt: l.Steps[0].Begin()}
}

// State returns how the lesson stands.
func (s *Sitting) State() State {
	a := s.attempt
	state := State{
		Lesson: s.lesson, Step: a.Step, StepNumber: s.step + 1, Board: a.Board(), Moves: a.Len(), Outcome: a.Outcome(),
		Arrow: s.hint, Remark: s.remark, Trap: a.Trap(), Finished: s.finished(), SaveError: s.saveError,
	}
	if d, more := a.Scripted(); more && !a.Step.IsTask() {
		state.Arrow = &d
	}
	if state.Outcome == lesson.Shifted {
		state.Shifted = a.ShiftedTile()
	}
	return state
}

func (s *Sitting) finished() bool {
	return s.step == len(s.lesson.Steps)-1 && s.attempt.Outcome() == lesson.Won
}

// Move plays a move, and reports whether it was made. A demonstration takes only its own.
func (s *Sitting) Move(d board.Direction) (game.Move, bool) {
	a := s.attempt
	if a.Outcome() != lesson.Open {
		return game.Move{}, false
	}
	if next, _ := a.Scripted(); d != next && !a.Step.IsTask() {
		s.remark = NotThatMove
		return game.Move{}, false
	}
	m, moved := a.Move(d)
	if !moved {
		s.remark = Blocked
		return game.Move{}, false
	}
	s.clearHelp()
	if s.finished() {
		s.saveError = s.storage.FinishLesson(s.lesson.ID)
	}
	return m, true
}

// Continue does what is plainly next: it plays a demonstration's move, goes on
// from a step that is won, or starts a lost one again. It reports any move made.
func (s *Sitting) Continue() (game.Move, bool) {
	switch outcome := s.attempt.Outcome(); {
	case outcome.Failed():
		s.Retry()
	case outcome == lesson.Won && !s.finished():
		s.step++
		s.Retry()
	case outcome == lesson.Open && !s.attempt.Step.IsTask():
		next, _ := s.attempt.Scripted()
		return s.Move(next)
	}
	return game.Move{}, false
}

// Retry starts the step again.
func (s *Sitting) Retry() {
	s.attempt = s.lesson.Steps[s.step].Begin()
	s.clearHelp()
}

// Undo takes back a move.
func (s *Sitting) Undo() {
	s.attempt.Undo()
	s.clearHelp()
}

// Hint points at a move that leads to a win.
func (s *Sitting) Hint() {
	if s.attempt.Outcome() != lesson.Open {
		return
	}
	s.clearHelp()
	if d, found := s.attempt.Hint(); found {
		s.hint = &d
	} else {
		s.remark = NoWayOn
	}
}

func (s *Sitting) clearHelp() {
	s.hint = nil
	s.remark = NoRemark
}
