package cli

import (
	"context"
	"os"
	"time"

	"github.com/project/2048/game"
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

func (a *app) console() *plain.Console {
	return plain.NewConsole(a.Style, a.in, a.out, a.errs, isTerminal(os.Stdin) && isTerminal(os.Stdout))
}

// newCore returns a sitting's app, with what config leaves to the flags that every command shares.
func (a *app) newCore(config core.Config) *core.App {
	config.Store = a.store
	config.Context = a.ctx
	config.Reading = a.sources.Options
	config.CacheDir = disk.CacheDir()
	config.Now = time.Now
	config.Name = a.look.playerName()
	config.Coach = a.look.coach
	config.CoachLevel = a.look.coachLevel
	config.Strict = a.look.strict
	return core.New(config)
}

// closeCore puts a sitting's game away.
func (a *app) closeCore(sitting *core.App) {
	if err := sitting.Close(); err != nil {
		a.note(a.Unsaved(err))
	}
}

// runPlain runs a sitting that waits for the solver, and whose output repeats.
func (a *app) runPlain(f *solverFlags, config core.Config, run func(*core.App) error) error {
	var err error
	config.Solver, err = a.newSolver(f)
	if err != nil {
		return err
	}
	defer config.Solver.Close()
	config.Limits = f.Limits
	config.Repeatable = true
	sitting := a.newCore(config)
	defer a.closeCore(sitting)
	return run(sitting)
}

// runScreen runs a sitting on the full screen. open is called first, once nothing else can fail.
func (a *app) runScreen(ctx context.Context, f *solverFlags, config core.Config, open func(*core.App) (tui.Screen, error)) error {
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
	config.Limits = f.Limits
	config.Limits.NoWait = true // no hint waits for a table
	sitting := a.newCore(config)
	defer a.closeCore(sitting)
	first, err := open(sitting)
	if err != nil {
		return err
	}
	err = tui.Run(ctx, tui.Config{
		Style: a.Style, Env: a.env, Theme: a.look.theme, Animate: !a.look.noAnimation, Bindings: a.look.bindings,
		Core: sitting, Speed: config.Speed, Problems: problems,
	}, first)
	if err != nil {
		return err
	}
	return a.share(sitting.Game())
}

// opening is for a screen that needs no game in hand.
func opening(first tui.Screen) func(*core.App) (tui.Screen, error) {
	return func(*core.App) (tui.Screen, error) { return first, nil }
}

// share leaves the result of a daily game or a challenge in the scrollback, to paste.
func (a *app) share(g *game.Game) error {
	if g == nil || a.Share(g) == nil {
		return nil
	}
	return a.print(a.Share(g)...)
}
