package cli

import (
	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/internal/show/present"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := a.sourceCommand("hint", a.T("Value every legal move"), "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,0 --depth 3")
	search := a.solverFlags(cmd)
	var fourChance float64
	a.fourChanceFlag(cmd, &fourChance)
	var formationName string
	a.formationFlag(cmd, &formationName, a.T("give exact chances in the formation with this `NAME`"))
	var goal board.Tile
	cmd.Flags().Var(parsed(&goal, parseGoal), "goal", a.T("the `TILE` whose chance is judged"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.source(args)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("four-chance") {
			fourChance = g.Rules().FourChance
		}
		if formationName != "" {
			return a.hintFormation(cmd, g, formationQuestion{formationName, goal, fourChance, search.Threads})
		}
		s, err := a.newSolver(search)
		if err != nil {
			return err
		}
		defer s.Close()
		analysis, err := s.Analyze(cmd.Context(), g.Board(), fourChance, search.Limits)
		if err != nil {
			return err
		}
		a.markHinted(g)
		return a.result(wire.HintOf(analysis), func() []string { return append(present.Grid(g.Board()), a.Hint(analysis)...) })
	}
	return cmd
}
