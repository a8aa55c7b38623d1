package cli

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/play/core"
)

// startFlags say which game to play.
type startFlags struct {
	*ruleFlags
	seed         *uint64
	load, resume string
	challenge    *string
	speedrun     board.Tile
	fresh, daily bool
}

func (a *app) startFlags(cmd *cobra.Command) *startFlags {
	f := &startFlags{ruleFlags: a.ruleFlags(cmd)}
	cmd.Flags().Var(parsed(&f.seed, optional(parseSeed)), "seed", a.T("start the game that has this `SEED`"))
	cmd.Flags().StringVar(&f.load, "load", "", a.T("play on from a `SOURCE`: a file, a save's name, a game id or a position"))
	return f
}

func (a *app) playCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "play", Short: a.T("Resume the last game, or start one"), Args: noArgs}
	start := a.startFlags(cmd)
	switchFlag(cmd.Flags(), &start.fresh, "new", a.T("start a new game; the last one is kept"))
	switchFlag(cmd.Flags(), &start.daily, "daily", a.T("play today's game, the same for everyone"))
	cmd.Flags().Var(parsed(&start.challenge, optional(a.parseChallenge)), "challenge", a.T("play the game that everyone gets who gives this `TEXT`"))
	cmd.Flags().Var(parsed(&start.speedrun, parseGoal), "speedrun", a.T("race the clock to this `TILE`, with splits"))
	cmd.Flags().StringVar(&start.resume, "resume", "", a.T("go back to the unfinished game with this `ID`, as 2048 scores lists it"))
	a.lookFlags(cmd, gameFlags...)
	search := a.solverFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		choices := []string{"load", "seed", "size", "goal", "four-chance", "opening"}
		err := cmp.Or(
			exclusive(cmd, "daily", choices...),
			exclusive(cmd, "challenge", append(choices, "daily")...),
			exclusive(cmd, "speedrun", "load"),
			exclusive(cmd, "resume", append(choices, "daily", "challenge", "speedrun", "new")...),
		)
		if err != nil {
			return err
		}
		open, err := a.opening(start)
		if err != nil {
			return err
		}
		return a.interact(search, core.Config{Goal: start.Goal}, open)
	}
	return cmd
}

// opening returns what gives the core its first screen. To play on from a
// challenge's link or a puzzle's would spoil it, so those open on top of the usual game.
func (a *app) opening(f *startFlags) (func(*core.App) error, error) {
	start, l, err := a.readStart(f)
	if err != nil {
		return nil, err
	}
	if l == nil || !link.IsShared(l.Game) && l.Aim == nil {
		return func(app *core.App) error { return app.Play(start) }, nil
	}
	rules, err := f.rules()
	return func(app *core.App) error {
		err := app.Play(core.Start{Rules: rules})
		if err == nil {
			app.Follow(*l)
		}
		return err
	}, err
}

func (a *app) parseChallenge(text string) (string, error) {
	if strings.TrimSpace(text) == "" {
		return "", errs.New("a challenge needs a word or two")
	}
	return a.parseName(text)
}

// quitIsNoError is for conversations, where Ctrl-C is one more way to say quit.
func quitIsNoError(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// readStart also returns the link that --load names or whose file it names, if any.
func (a *app) readStart(f *startFlags) (start core.Start, loaded *link.Link, err error) {
	start = core.Start{Override: f.over, Seed: f.seed, Fresh: f.fresh, Daily: f.daily, Challenge: f.challenge, Speedrun: f.speedrun, Source: f.load}
	if f.flags.Changed("resume") {
		start.Resume = &f.resume
	}
	if !f.flags.Changed("load") {
		start.Rules, err = f.rules()
		if err != nil {
			return start, nil, err
		}
		if err := core.CheckSpeedrun(start.Rules, f.speedrun); err != nil {
			return start, nil, usageError{err}
		}
		return start, nil, nil
	}
	reading, err := a.namedReading(f.load)
	if err != nil {
		return start, nil, err
	}
	start.Loaded = reading.Game
	_, err = f.overLoaded(start.Loaded)
	return start, reading.Link, err
}
