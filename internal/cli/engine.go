package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/show/engine"
)

func (a *app) engineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "engine", Short: a.T("Let a program play, in lines of JSON"), Args: noArgs,
		Example: `  echo '{"op":"new","size":"4x4","seed":"7"}' | 2048 engine`,
	}
	search := a.solverFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s, err := a.newSolver(search)
		if err != nil {
			return err
		}
		defer s.Close()
		e := engine.Engine{Solver: s, Limits: search.Limits}
		return quitIsNoError(e.Serve(cmd.Context(), a.rawIn, os.Stdout))
	}
	return cmd
}
