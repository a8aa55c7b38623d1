package cli

import (
	"cmp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/think/formation"
)

type endgameFlags struct {
	endgame.Choice
	load string
	seed *uint64
}

func (a *app) endgameCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "endgame", Short: a.T("Drill an endgame against its exact table"), Args: noArgs}
	cmd.Example = "  2048 endgame --formation L3 --goal 256"
	f := new(endgameFlags)
	a.formationFlag(cmd, &f.Formation, a.T("drill the formation with this `NAME`"))
	cmd.Flags().Var(parsed(&f.Goal, parseGoal), "goal", a.T("the `TILE` to make, from 64 to 512"))
	cmd.Flags().StringVar(&f.load, "load", "", a.T("play on from a `SOURCE`: a file, a save's name, a game id or a position"))
	cmd.Flags().Var(parsed(&f.seed, optional(parseSeed)), "seed", a.T("the `SEED` of the new tiles and the random starts"))
	a.fourChanceFlag(cmd, new(float64))
	search := new(solverFlags)
	a.threadsFlag(cmd, &search.Threads)
	a.lookFlags(cmd, "strict")
	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		if a.fullScreen() && *f == (endgameFlags{}) {
			return a.runScreen(search, core.Config{}, always((*core.App).OpenEndgames))
		}
		choice, start, err := a.chooseEndgame(f)
		if err != nil {
			return err
		}
		seed := *cmp.Or(f.seed, new(game.NewSeed()))
		return a.interact(search, core.Config{}, func(app *core.App) error { return app.OpenDrill(choice, start, seed) })
	}
	return cmd
}

// chooseEndgame fills in what the flags leave open. With no --load, start is the zero Board.
func (a *app) chooseEndgame(f *endgameFlags) (choice endgame.Choice, start board.Board, err error) {
	switch {
	case f.Formation == "" && f.Goal != 0:
		return choice, start, usagef("--goal needs --formation: use one of %s", strings.Join(formation.Names(), ", "))
	case f.load != "":
		return a.loadEndgame(f)
	case f.Formation == "":
		return endgame.FirstChoice(), start, nil
	}
	e, err := newEndgame(f.Formation, cmp.Or(f.Goal, usualFormationGoal))
	return endgame.Choice{Formation: f.Formation, Goal: e.Goal}, start, err
}

func (a *app) loadEndgame(f *endgameFlags) (choice endgame.Choice, start board.Board, err error) {
	g, err := a.namedSource(f.load)
	if err != nil {
		return choice, start, err
	}
	e, err := endgameOf(g.Board(), f.Formation, f.Goal)
	if err != nil {
		return choice, start, err
	}
	if err := checkFormationFours(g.Rules().FourChance); err != nil {
		return choice, start, err
	}
	if err := a.markHinted(g); err != nil {
		return choice, start, err
	}
	return endgame.Choice{Formation: e.Name, Goal: e.Goal}, g.Board(), nil
}
