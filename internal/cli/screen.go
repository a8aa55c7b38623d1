package cli

import (
	"cmp"
	"context"
	"os"
	"time"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/plain"
	"github.com/project/2048/internal/show/tui"
	"github.com/project/2048/solver"
)

// fullScreen reports whether there is a person at a terminal who wants one.
func (a *app) fullScreen() bool {
	return !a.look.plain && !a.json && isTerminal(os.Stdin) && canDraw(os.Stdout)
}

// complete fills in what config leaves to the flags that every command shares.
func (a *app) complete(config core.Config) core.Config {
	config.Store = a.store
	config.Context = a.ctx
	config.Reading = a.sources.Options
	config.CacheDir = disk.CacheDir()
	config.Now = time.Now
	config.Style = a.Style.Style
	config.Theme = a.look.theme
	config.Animate = !a.look.noAnimation
	config.Signature = a.look.name
	config.Name = a.look.playerName()
	config.Coach = a.look.coach
	config.CoachLevel = a.look.coachLevel
	config.Strict = a.look.strict
	return config
}

// interact runs the core behind whichever front end suits. open gives it its first screen.
func (a *app) interact(f *solverFlags, config core.Config, open func(*core.App) error) error {
	if a.fullScreen() {
		return a.runScreen(f, config, open)
	}
	return a.runQueued(f, config, func(app *core.App, work *core.Queue) error {
		if err := open(app); err != nil {
			return err
		}
		typed := isTerminal(os.Stdin)
		err := plain.Run(a.ctx, app, work, plain.Streams{In: a.in, Out: a.out, Errs: a.errs, Typed: typed, Echoes: typed && isTerminal(os.Stdout)})
		return cmp.Or(quitIsNoError(err), a.share(app))
	})
}

// always is for a screen that cannot fail to open.
func always(open func(*core.App)) func(*core.App) error {
	return func(app *core.App) error {
		open(app)
		return nil
	}
}

// runQueued runs a core that waits for the solver, and whose output repeats.
func (a *app) runQueued(f *solverFlags, config core.Config, run func(*core.App, *core.Queue) error) error {
	var err error
	config.Solver, err = a.newSolver(f)
	if err != nil {
		return err
	}
	defer config.Solver.Close()
	work := new(core.Queue)
	config.Scheduler = work
	config.Building = a.progress(a.T("Solving")).show
	config.Limits = f.Limits
	config.Points = a.wantsPoints(f)
	config.Repeatable = true
	app := core.New(a.complete(config))
	defer a.closeCore(app)
	return run(app, work)
}

// liveCore is a core that never waits for the solver, and has no screen open yet.
type liveCore struct {
	*core.App
	work *core.Background
	// problems brings those that the solver worked around.
	problems <-chan error
}

// runLive gives run a live core, and a context that ends when that is done with.
func (a *app) runLive(f *solverFlags, config core.Config, run func(context.Context, liveCore) error) error {
	problems := make(chan error, 1)
	options := f.options()
	options.Note = func(problem error) {
		select {
		case problems <- problem:
		default:
		}
	}
	var err error
	config.Solver, err = solver.New(options)
	if err != nil {
		return err
	}
	defer config.Solver.Close()
	ctx, cancel := context.WithCancel(a.ctx)
	defer cancel()
	work := core.NewBackground(ctx)
	config.Scheduler = work
	config.Limits = f.Limits
	config.Points = a.wantsPoints(f)
	config.Limits.NoWait = true // no hint waits for a table
	config = a.complete(config)
	// In a terminal, the frame's lines might take two columns each.
	config.Style.ASCII = !config.Browser && (a.ASCII || locale.AmbiguousIsWide())
	app := core.New(config)
	defer a.closeCore(app)
	return run(ctx, liveCore{app, work, problems})
}

func (a *app) runScreen(f *solverFlags, config core.Config, open func(*core.App) error) error {
	return a.runLive(f, config, func(ctx context.Context, live liveCore) error {
		if err := open(live.App); err != nil {
			return err
		}
		if err := tui.Run(ctx, tui.Config{Core: live.App, Work: live.work, Env: a.env, Bindings: a.look.bindings, Problems: live.problems}); err != nil {
			return err
		}
		if fault := live.Fault(); fault != nil {
			return fault.AsError()
		}
		return a.share(live.App)
	})
}

// closeCore puts the current game away.
func (a *app) closeCore(app *core.App) {
	if err := app.Close(); err != nil {
		a.note(a.Unsaved(err))
	}
}

// share leaves the result of a daily game or a challenge in the scrollback, to paste.
func (a *app) share(app *core.App) error {
	if result := app.Result(); result != nil {
		return a.print(result...)
	}
	return nil
}
