// Package tui is the full-screen game. It holds no rules: it turns keys into
// the actions of package core, and what comes back into cells.
//
// One goroutine owns all the state. Timers and background work reach it by
// posting functions, so nothing wakes it while the player thinks.
package tui

import (
	"context"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/present"
)

// frameTime is the least time between frames that no key asked for.
const frameTime = 16 * time.Millisecond

// Config is what the command line and the settings have decided.
type Config struct {
	present.Style
	Env      locale.Environment
	Theme    string
	Animate  bool
	Bindings Bindings
	Core     *core.App
	// Speed is a replay's, in moves a second; 0 is the usual one.
	Speed int
	// Problems brings those that the solver worked around, such as a damaged cache.
	Problems <-chan error
}

// Screen is what the program opens on.
type Screen func(*app) view

// Play opens on the game in hand, with a greeting.
func Play(greeting core.Notice) Screen { return func(a *app) view { return a.greet(greeting) } }

// Auto opens on the game in hand, with the program playing.
func Auto() Screen {
	return func(a *app) view {
		p := newPlayView(a)
		p.do(actionAuto)
		return p
	}
}

// Replay opens on the start of a game.
func Replay(g *game.Game) Screen { return func(a *app) view { return newReplayView(a, g) } }

// Review opens on a game's review.
func Review(g *game.Game) Screen { return func(a *app) view { return newReviewView(a, g) } }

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

	posted    chan func()
	lastFrame time.Time
	// nextFrame is when a frame has been asked for, or zero.
	nextFrame time.Time
}

// Run shows the game until the player quits or ctx ends. However it ends, even
// by a panic, it leaves the terminal as it found it.
func Run(ctx context.Context, config Config, first Screen) error {
	screen, err := openTerminal(config.Env)
	if err != nil {
		return errs.Errorf("the terminal cannot be used, so try --plain: %w", err)
	}
	defer closeTerminal(screen)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := &app{Config: config, ctx: ctx, screen: screen, posted: make(chan func())}
	a.ASCII = a.ASCII || locale.AmbiguousIsWide() // the frame's lines would take two columns each
	a.Core.Attach(a)
	a.setTheme(config.Theme)
	a.push(first(a))
	a.loop()
	return a.Core.Autoplay().Failure()
}

func (a *app) loop() {
	stops, stopListening := stopRequests()
	defer stopListening()
	events := a.screen.EventQ()
	a.draw()
	for len(a.views) > 0 {
		select {
		case <-a.ctx.Done():
			return
		case <-stops:
			a.suspend()
		case problem := <-a.Problems:
			a.notice = a.ErrorText(problem)
			a.drawSoon()
		case run := <-a.posted:
			run()
			a.drawSoon()
		case event := <-events:
			if _, closed := event.(*tcell.EventError); closed {
				return
			}
			// In a burst, every key is played but not every position is drawn.
			a.handle(event)
			if len(events) == 0 || time.Since(a.lastFrame) > 3*frameTime {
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
		if k.rejoined {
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
		a.notice = ""
		switch {
		case k.name == pasteKey:
			a.offerPaste(top, k.text)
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

// frameIn asks for a frame after a wait, unless one is coming sooner.
func (a *app) frameIn(wait time.Duration) {
	at := time.Now().Add(wait)
	if !a.nextFrame.IsZero() && !a.nextFrame.After(at) {
		return
	}
	a.nextFrame = at
	a.later(wait, func() {
		if a.nextFrame.Equal(at) {
			a.nextFrame = time.Time{}
		}
	})
}

func (a *app) push(v view) { a.views = append(slices.Clip(a.views), v) }

// back closes the top view. The last one stays: only quitting ends the program.
func (a *app) back() { a.views = a.views[:max(1, len(a.views)-1)] }

func (a *app) quit() { a.apply(a.Core.Quit()) }

// apply shows what came of an action, on whichever view.
func (a *app) apply(reply core.Reply) {
	switch {
	case reply.Question != nil:
		if _, asking := a.views[len(a.views)-1].(*question); !asking {
			answer := func(yes bool) { a.apply(reply.Question.Answer(yes)) }
			a.push(&question{a, a.Question(reply.Question), answer})
		}
	case reply.Quit:
		a.views = nil
	case reply.Switched:
		a.views = []view{a.greet(reply.Notice)}
	default:
		a.tell(reply.Notice)
	}
}

func (a *app) tell(n core.Notice) {
	if n.Kind != core.NoNotice {
		a.notice = a.Notice(n, a.Core.Game(), a.Bindings.label(actionLoad))
	}
}

func (a *app) post(run func()) {
	select {
	case a.posted <- run:
	case <-a.ctx.Done():
	}
}

// later runs a function on the main goroutine after a wait.
func (a *app) later(wait time.Duration, run func()) { time.AfterFunc(wait, func() { a.post(run) }) }

// Schedule implements core.Scheduler, so that no key waits for slow work.
func (a *app) Schedule(work core.Work) (cancel func()) {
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
