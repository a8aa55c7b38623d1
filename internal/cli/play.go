package cli

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/session"
	"github.com/project/2048/internal/show/plain"
	"github.com/project/2048/internal/show/tui"
)

// startFlags say which game to play.
type startFlags struct {
	*ruleFlags
	seed         *uint64
	load, resume string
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
	cmd.Flags().StringVar(&start.resume, "resume", "", a.T("go back to the unfinished game with this `ID`, as 2048 scores lists it"))
	a.lookFlags(cmd)
	search := a.solverFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		choices := []string{"load", "seed", "size", "goal", "four-chance", "opening"}
		if err := cmp.Or(exclusive(cmd, "daily", choices...), exclusive(cmd, "resume", append(choices, "daily", "new")...)); err != nil {
			return err
		}
		if !a.fullScreen() {
			return a.playPlain(cmd, start, search)
		}
		return a.runScreen(cmd.Context(), search, tui.Config{}, func(s *session.Session) (tui.Screen, error) {
			notice, err := a.begin(cmd, start, s)
			if err == nil && start.load != "" && s.Game().Len() > 0 {
				notice = a.T("Loaded %s.", start.load)
			}
			return tui.Play(notice), err
		})
	}
	return cmd
}

func (a *app) playPlain(cmd *cobra.Command, start *startFlags, search *solverFlags) error {
	judge, err := a.newSolver(search)
	if err != nil {
		return err
	}
	defer judge.Close()
	return a.withSession(func(s *session.Session) error {
		notice, err := a.begin(cmd, start, s)
		if err != nil {
			return err
		}
		if notice != "" {
			a.note(notice)
		}
		p := plain.Game{Console: a.console(), Session: s, Solver: judge, Limits: search.Limits, Coach: a.look.coach, Seeded: start.seed != nil, Open: a.keptSource}
		return cmp.Or(quitIsNoError(p.Play(cmd.Context())), a.shareDaily(s))
	})
}

// quitIsNoError is for conversations, where Ctrl-C is one more way to say quit.
func quitIsNoError(err error) error {
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

// begin gives the session its game. The notice, if any, says why that is not the last one.
func (a *app) begin(cmd *cobra.Command, f *startFlags, s *session.Session) (notice string, err error) {
	if f.daily {
		return "", s.Daily()
	}
	if cmd.Flags().Changed("resume") {
		return "", s.Resume(f.resume)
	}
	if cmd.Flags().Changed("load") {
		g, err := a.loaded(f)
		if err == nil {
			s.Load(g, g.Len())
		}
		return "", err
	}
	rules, err := f.rules()
	if err != nil {
		return "", err
	}
	if f.seed != nil {
		return "", s.StartSeeded(rules, *f.seed)
	}
	if !f.fresh {
		resumed, err := s.ResumeLast(f.suit)
		if resumed {
			return "", nil
		}
		if err != nil {
			notice = a.Unresumed(err)
		}
	}
	return notice, s.Start(rules)
}

// loaded reads --load. Flags may change the rules and the seed that play goes on with.
func (a *app) loaded(f *startFlags) (*game.Game, error) {
	g, err := a.namedSource(f.load)
	if err != nil {
		return nil, err
	}
	rules := f.over(g.Rules())
	if rules.Size != g.Rules().Size {
		return nil, usagef("--size is %s, but the board to load is %s", rules.Size, g.Rules().Size)
	}
	if rules == g.Rules() && f.seed == nil {
		return g, nil
	}
	changed, err := game.From(rules, *cmp.Or(f.seed, new(g.Seed())), g.At(0))
	if err == nil {
		changed.Mark(g.Class())
	}
	for n := 0; err == nil && n < g.Len(); n++ {
		err = changed.Play(g.MoveAt(n))
	}
	return changed, err
}
