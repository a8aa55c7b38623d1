package core

import (
	"errors"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// Move makes the player's move, and has stored it by the time that it returns.
func (a *App) Move(d board.Direction) Reply {
	a.StopAutoplay()
	if !a.Game().Board().CanSlide(d) {
		return Reply{Notice: Notice{Kind: Blocked, Direction: d}}
	}
	if a.Coaching() {
		a.session.Assist() // first, so that no coached move counts as unaided
	}
	turn, err := a.session.Move(d)
	if errors.Is(err, game.ErrTooLong) {
		return tell(GameTooLong)
	}
	if err != nil {
		return failure(Failed, err)
	}
	a.dropAdvice()
	if a.Coaching() {
		a.consultCoach(turn)
	}
	return Reply{Turn: &turn, Moment: a.momentOf(turn)}
}

// Undo takes back a move.
func (a *App) Undo() Reply {
	if a.Strict() {
		return tell(HelpIsOff)
	}
	return a.rewind(a.session.Undo, NothingToUndo)
}

// Redo makes an undone move again.
func (a *App) Redo() Reply { return a.rewind(a.session.Redo, NothingToRedo) }

func (a *App) rewind(step func() bool, otherwise NoticeKind) Reply {
	a.StopAutoplay()
	if !step() {
		return tell(otherwise)
	}
	a.dropAdvice()
	return Reply{Rewound: true}
}
