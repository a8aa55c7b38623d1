package cli

import (
	"github.com/spf13/cobra"

	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/internal/show/present"
)

func (a *app) hintCommand() *cobra.Command {
	cmd := a.sourceCommand("hint", a.T("Value every legal move"), "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,0 --depth 3")
	search := a.solverFlags(cmd)
	var fourChance float64
	a.fourChanceFlag(cmd, &fourChance)
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, err := a.source(args)
		if err != nil {
			return err
		}
		if !cmd.Flags().Changed("four-chance") {
			fourChance = g.Rules().FourChance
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
		if a.store.MarkAssisted(g.Info.ID) {
			a.note(a.T("with this hint, the game counts as assisted from here on"))
		}
		return a.result(wire.HintOf(analysis), func() []string { return append(present.Grid(g.Board()), a.Hint(analysis)...) })
	}
	return cmd
}
