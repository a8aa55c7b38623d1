package core

import (
	"context"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/arena"
)

// Autoplay is the state of the program that plays the game in hand.
type Autoplay struct {
	Pace
	On bool
	// Last is its latest move.
	Last *Turn
	// Fault is why it could not make the move numbered FaultMove of the game FaultGame.
	Fault     error
	FaultMove int
	FaultGame string
}

// Failure returns the fault with its place, or nil if there has been none.
func (a Autoplay) Failure() error {
	if a.Fault == nil {
		return nil
	}
	return errs.Errorf("game %s, move %d: %w", a.FaultGame, a.FaultMove, a.Fault)
}

type autoplay struct {
	Autoplay
	// choosing keeps the player to one question at a time. A question is never
	// cancelled, since that would end a bot; an answer not wanted is dropped.
	choosing bool
}

// Autoplay returns the state of autoplay.
func (a *App) Autoplay() Autoplay { return a.autoplay.Autoplay }

// Watch says that the games to come are a program's, so that they do not take
// the place of the player's own as the one to resume. They have no class to guard.
func (a *App) Watch() {
	a.session.Watch()
	a.config.Strict = false
}

// StartAutoplay lets the program play, until the game ends or the player acts.
func (a *App) StartAutoplay() Reply {
	if a.Strict() {
		return tell(HelpIsOff)
	}
	if a.Game().Over() {
		return Reply{}
	}
	a.dropAdvice()
	a.autoplay.On = true
	a.autoplay.Paused = false
	a.askPlayer()
	return Reply{}
}

// StopAutoplay hands the game back to the player.
func (a *App) StopAutoplay() { a.autoplay.On = false }

// SetPace changes autoplay's speed, or pauses it.
func (a *App) SetPace(p Pace) {
	a.autoplay.Pace = p
	a.askPlayer()
}

func (a *App) askPlayer() {
	g := a.Game()
	auto := &a.autoplay
	if auto.On && arena.Finished(g, a.config.StopAt) {
		auto.On = false
		if !a.config.Repeatable {
			a.config.StopAt = 0 // started again, it goes on past the tile
		}
	}
	if !auto.On || auto.Paused || auto.choosing {
		return
	}
	auto.choosing = true
	player := a.player()
	position := g.Position()
	rules := g.Rules()
	moveAt := time.Now().Add(auto.Interval())
	a.scheduler.Schedule(func(ctx context.Context) func() {
		d, err := player.Choose(ctx, position, rules)
		time.Sleep(time.Until(moveAt))
		return func() {
			auto.choosing = false
			stillWanted := auto.On && !auto.Paused && a.Game() == g && g.Position() == position
			if err == nil && stillWanted {
				err = a.playFor(d)
			}
			if err != nil {
				auto.On = false
				auto.Fault = err
				auto.FaultMove = position.Moves + 1
				auto.FaultGame = g.Info.ID
			}
			a.askPlayer()
		}
	})
}

func (a *App) player() arena.Player {
	if a.config.Player != nil {
		return a.config.Player
	}
	return arena.Solver{Solver: a.config.Solver, Limits: a.config.Limits}
}

func (a *App) playFor(d board.Direction) error {
	turn, err := a.session.MachineMove(d)
	if err != nil {
		return err
	}
	a.autoplay.Last = &turn
	if arena.Finished(a.Game(), a.config.StopAt) {
		arena.End(a.player(), a.Game())
	}
	return nil
}
