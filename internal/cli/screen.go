package cli

import (
	"context"
	"os"
	"time"

	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/session"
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

// withSession runs some play, and puts its game away however that ends.
func (a *app) withSession(play func(*session.Session) error) error {
	s := session.New(a.store, a.look.playerName(), time.Now)
	defer func() {
		if trouble := s.Close(); trouble != nil {
			a.note(a.Unsaved(trouble))
		}
	}()
	return play(s)
}

// runScreen fills in what config has in common for every command, and runs the
// full screen. open is called first, once nothing else can fail.
func (a *app) runScreen(ctx context.Context, f *solverFlags, config tui.Config, open func(*session.Session) (tui.Screen, error)) error {
	notices := make(chan string, 1)
	options := f.options()
	f.Impatient = true // no hint waits for a table
	options.Note = func(trouble error) {
		select {
		case notices <- trouble.Error():
		default:
		}
	}
	var err error
	if config.Solver, err = solver.New(options); err != nil {
		return err
	}
	defer config.Solver.Close()
	config.Style, config.Env, config.Limits, config.Notices = a.Style, a.env, f.Limits, notices
	config.Theme, config.Animate, config.Coach, config.Bindings = a.look.theme, !a.look.noAnimation, a.look.coach, a.look.bindings
	if config.Player == nil {
		config.Player = arena.Solver{Solver: config.Solver, Limits: f.Limits}
	}
	return a.withSession(func(s *session.Session) error {
		first, err := open(s)
		if err != nil {
			return err
		}
		config.Session = s
		if err := tui.Run(ctx, config, first); err != nil {
			return err
		}
		return a.shareDaily(s)
	})
}

// opening is for a screen that needs no game in hand.
func opening(first tui.Screen) func(*session.Session) (tui.Screen, error) {
	return func(*session.Session) (tui.Screen, error) { return first, nil }
}

// shareDaily leaves a daily game's result in the scrollback, to paste.
func (a *app) shareDaily(s *session.Session) error {
	if g := s.Game(); g != nil && g.Info.Daily != "" && g.Len() > 0 {
		return a.print(a.Daily(g)...)
	}
	return nil
}
