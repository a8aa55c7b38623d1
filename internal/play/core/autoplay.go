package core

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/view"
)

// autoplay is the state of the program that plays the current game.
type autoplay struct {
	pace
	on bool
	// choosing keeps the program to one question at a time. A question is never
	// cancelled, since that would end a bot; an answer that is not wanted is dropped.
	choosing bool
	fault    *Fault
}

// Fault says why a program could not make a move.
type Fault struct {
	Game string
	Move int
	Err  error
}

// AsError returns the fault with its place.
func (f *Fault) AsError() error { return errs.Errorf("game %s, move %d: %w", f.Game, f.Move, f.Err) }

// Fault returns the latest fault of autoplay, or nil if there has been none.
func (a *App) Fault() *Fault { return a.autoplay.fault }

// Watch is Play for a game that a program plays. Such a game does not take the
// place of the player's own as the one to resume, and has no class to guard.
func (a *App) Watch(start Start) error {
	a.session.watching = true
	a.strictOnceOwn = a.config.Strict
	a.config.Strict = false
	if err := a.Play(start); err != nil {
		return err
	}
	a.events = nil // there is nobody to greet
	a.top().(*play).startAutoplay()
	return nil
}

// stopWatching is called before the player opens a game of their own, whose class must be guarded again.
func (a *App) stopWatching() {
	a.session.watching = false
	a.config.Strict = a.config.Strict || a.strictOnceOwn
	a.strictOnceOwn = false
}

// offerAutoplay asks first if the game is unaided, since one move by a program changes its class for good.
func (p *play) offerAutoplay() {
	switch {
	case p.refusesHelp() || p.Game().Over():
	case isLive(p.Game()) && !p.session.watching:
		p.ask(p.T("Let the solver play? The game will no longer count as yours from here on."), p.startAutoplay)
	default:
		p.startAutoplay()
	}
}

func (p *play) startAutoplay() {
	if !isLive(p.Game()) { // a live game is marked by the first move that the program makes
		p.assist()
	}
	p.moment = moment{}
	p.advice.drop()
	p.autoplay.on = true
	p.autoplay.paused = false
	p.askProgram()
}

// steerAutoplay reports whether it has used up an action. Any action of the game takes over.
func (p *play) steerAutoplay(action view.Action) bool {
	if p.autoplay.steer(action) {
		p.askProgram()
		return true
	}
	p.autoplay.on = false
	return action.Name == view.Auto
}

func (a *App) askProgram() {
	g := a.Game()
	auto := &a.autoplay
	if auto.on && arena.Finished(g, a.config.StopAt) {
		auto.on = false
		if !a.config.Repeatable {
			a.config.StopAt = 0 // started again, it goes on past the tile
		}
	}
	if !auto.on || auto.paused || auto.choosing {
		return
	}
	auto.choosing = true
	player := a.player()
	position := g.Position()
	rules := g.Rules()
	moveAt := a.config.Now().Add(auto.interval())
	a.config.Scheduler.Schedule(func(ctx context.Context) func() {
		d, err := player.Choose(ctx, position, rules)
		answer := func() { a.takeAnswer(g, position, d, err) }
		return func() {
			if wait := moveAt.Sub(a.config.Now()); wait > 0 {
				a.config.Scheduler.After(wait, answer)
				return
			}
			answer()
		}
	})
}

func (a *App) takeAnswer(g *game.Game, position game.Position, d board.Direction, err error) {
	auto := &a.autoplay
	auto.choosing = false
	stillWanted := auto.on && !auto.paused && a.Game() == g && g.Position() == position
	if err == nil && stillWanted {
		err = a.top().(*play).moveForProgram(d) // opening any other screen stops autoplay
	}
	if err != nil {
		auto.on = false
		auto.fault = &Fault{g.Info.ID, position.Moves + 1, err}
		a.fail(auto.fault.AsError())
	}
	a.askProgram()
}

func (a *App) player() arena.Player {
	if a.config.Player != nil {
		return a.config.Player
	}
	return arena.Solver{Solver: a.config.Solver, Limits: a.config.Limits}
}

func (p *play) moveForProgram(d board.Direction) error {
	t, err := p.session.MachineMove(d)
	if err != nil {
		return err
	}
	p.follow(t, p.autoplay.hurried())
	if arena.Finished(p.Game(), p.config.StopAt) {
		arena.End(p.player(), p.Game())
	}
	return nil
}

func (p *play) showAutoplay(v *view.View) {
	speed := p.describePace(p.autoplay.pace)
	v.Brief = p.Join(p.T("Autoplay"), speed)
	v.Notes = []view.Note{{Text: p.T("Autoplay"), Tone: view.Strong}, {Text: speed}}
	v.Offers = p.exits(p, append(p.paceOffers(p.autoplay.pace, p.T("speed")), offer(view.Auto, p.T("take over")), offer(view.Menu, ""))...)
}
