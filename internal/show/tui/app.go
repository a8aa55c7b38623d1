// Package tui is the full-screen game. It holds no rules: it turns keys into
// calls on a session, and the session's state into cells.
//
// One goroutine owns all the state. Timers and background work reach it by
// posting functions, so nothing wakes it while the player thinks.
package tui

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/session"
	"github.com/project/2048/internal/show/present"
	"github.com/project/2048/solver"
)

// frameTime is the least time between frames that no key asked for.
const frameTime = 16 * time.Millisecond

// Config is what the command line and the settings have decided.
type Config struct {
	present.Style
	Env      locale.Environment
	Theme    string
	Animate  bool
	Coach    bool
	Bindings Bindings
	Session  *session.Session
	Solver   *solver.Solver
	Limits   solver.Limits
	// Player is who plays when the player does not, up to StopAt if that is set.
	Player arena.Player
	StopAt board.Tile
	// Speed is in moves a second, for the player and for replays; 0 is the usual one.
	Speed int
	// Notices brings messages from outside, such as the solver's.
	Notices <-chan string
}

// Screen is what the program opens on.
type Screen func(*app) view

// Play opens on the session's game, with a notice in place of the welcome if there is one.
func Play(notice string) Screen {
	return func(a *app) view { return a.greet(cmp.Or(notice, a.welcome())) }
}

// Auto opens on the session's game, with the program playing.
func Auto() Screen {
	return func(a *app) view {
		p := newPlayView(a)
		p.startAuto()
		return p
	}
}

// Replay opens on the start of a game.
func Replay(g *game.Game) Screen { return func(a *app) view { return newReplayView(a, g) } }

// Review opens on a game's review.
func Review(g *game.Game) Screen { return func(a *app) view { return newReviewView(a, g) } }

// Practice opens on a drill.
func Practice() Screen { return func(a *app) view { return newPracticeView(a) } }

// A view is one screen, or a box over the screen below it.
type view interface {
	draw(c *canvas)
	press(k key)
}

// overlay marks a view that leaves the one below it showing.
type overlay interface{ overlays() }

type app struct {
	Config
	ctx    context.Context
	screen tcell.Screen
	canvas canvas
	colors palette
	keys   keyReader

	// views is a stack; the program ends when it is empty.
	views []view
	// beforeEsc is the stack as it was before the last Esc, which may prove to
	// be the start of an arrow key.
	beforeEsc []view
	// notice is shown until the next key.
	notice string

	// choosing keeps Player to one question at a time, across games.
	choosing sync.Mutex
	// playerErr is a bot's fault, which the program ends with.
	playerErr error

	posted    chan func()
	lastFrame time.Time
	frameDue  bool
}

// Run shows the game until the player quits or ctx ends. However it ends, even
// by a panic, it leaves the terminal as it found it.
func Run(ctx context.Context, config Config, first Screen) error {
	screen, err := openTerminal(config.Env)
	if err != nil {
		return fmt.Errorf("the terminal cannot be used, so try --plain: %w", err)
	}
	defer closeTerminal(screen)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &app{Config: config, ctx: ctx, screen: screen, posted: make(chan func())}
	a.setTheme(config.Theme)
	a.push(first(a))
	a.loop()
	return a.playerErr
}

func (a *app) loop() {
	stops, stopListening := stopRequests()
	defer stopListening()
	events := a.screen.EventQ()
	for a.draw(); len(a.views) > 0; {
		select {
		case <-a.ctx.Done():
			return
		case <-stops:
			a.suspend()
		case a.notice = <-a.Notices:
			a.drawSoon()
		case run := <-a.posted:
			run()
			a.drawSoon()
		case event := <-events:
			if _, closed := event.(*tcell.EventError); closed {
				return
			}
			// In a burst, every key is played but not every position is drawn.
			if a.handle(event); len(events) == 0 || time.Since(a.lastFrame) > 3*frameTime {
				a.draw()
			}
		}
	}
}

func (a *app) handle(event tcell.Event) {
	for _, k := range a.keys.read(event, a.Bindings) {
		if len(a.views) == 0 {
			return
		}
		if k.mended {
			a.views = a.beforeEsc
		}
		switch k.name {
		case "ctrl-c":
			a.views = nil
			return
		case "ctrl-z":
			a.suspend()
			continue
		case "esc":
			a.beforeEsc = slices.Clone(a.views)
		}
		top := a.views[len(a.views)-1]
		_, typing := top.(*prompt)
		switch a.notice = ""; {
		case typing:
			top.press(k)
		case k.isHan():
			a.notice = a.T("Switch your input method to English, or use the arrow keys.")
		case k.action == actionQuit:
			a.quit()
		default:
			top.press(k)
		}
	}
}

func (a *app) draw() {
	if len(a.views) == 0 {
		return
	}
	a.canvas.begin(a.screen)
	first := len(a.views) - 1
	for ; first > 0; first-- {
		if _, ok := a.views[first].(overlay); !ok {
			break
		}
	}
	for _, v := range a.views[first:] {
		v.draw(&a.canvas)
	}
	a.canvas.show(a.screen)
	a.lastFrame = time.Now()
}

// drawSoon draws now, or when a frame's time has passed since the last.
func (a *app) drawSoon() {
	if wait := frameTime - time.Since(a.lastFrame); wait > 0 {
		a.frameIn(wait)
	} else {
		a.draw()
	}
}

func (a *app) frameIn(wait time.Duration) {
	if !a.frameDue {
		a.frameDue = true
		a.later(wait, func() { a.frameDue = false })
	}
}

func (a *app) push(v view) { a.views = append(slices.Clip(a.views), v) }

// back closes the top view. The last one stays: only quitting ends the program.
func (a *app) back() { a.views = a.views[:max(1, len(a.views)-1)] }

// leaving runs do, after a question if that would lose a game.
func (a *app) leaving(do func()) {
	if !a.Session.AtRisk() {
		do()
	} else if _, asking := a.views[len(a.views)-1].(*question); !asking {
		a.push(&question{a, a.T("This game is not stored. Leave it anyway?"), do})
	}
}

func (a *app) quit() { a.leaving(func() { a.views = nil }) }

// switchGame changes the game in hand, and shows it.
func (a *app) switchGame(notice string, change func() error) {
	a.leaving(func() {
		if err := change(); err != nil {
			a.notice = err.Error()
			return
		}
		a.views = []view{a.greet(notice)}
	})
}

func (a *app) post(run func()) {
	select {
	case a.posted <- run:
	case <-a.ctx.Done():
	}
}

// later runs a function on the main goroutine after a wait.
func (a *app) later(wait time.Duration, run func()) { time.AfterFunc(wait, func() { a.post(run) }) }

// background does slow work on another goroutine, and then, unless cancelled,
// what the work returns on the main one.
func (a *app) background(work func(ctx context.Context) (then func())) (cancel func()) {
	ctx, cancel := context.WithCancel(a.ctx)
	go func() {
		defer func() {
			if cause := recover(); cause != nil {
				report := fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
				a.post(func() { panic(report) }) // where the terminal is restored
			}
		}()
		then := work(ctx)
		a.post(func() {
			defer cancel()
			if ctx.Err() == nil {
				then()
			}
		})
	}()
	return cancel
}
