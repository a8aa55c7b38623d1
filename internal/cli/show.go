package cli

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/wire"
)

// sourceCommand returns a command that takes a SOURCE.
func (a *app) sourceCommand(name, short, example string) *cobra.Command {
	return &cobra.Command{
		Use: name + " [SOURCE]", Short: short, Example: "  2048 " + name + " " + example, Args: atMostOneSource,
		Long: short + "\n\n" + a.T("A SOURCE is a file, - for standard input, a game id, a save's name or a position.\nLeft out, it is the game played last."),
	}
}

func (a *app) showCommand() *cobra.Command {
	cmd := a.sourceCommand("show", a.T("Print a game or a position"), "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,0")
	var goal board.Tile
	cmd.Flags().Var(parsed(&goal, parseGoal), "goal", a.T("the winning `TILE` (default: the game's own)"))
	a.fourChanceFlag(cmd, new(float64))
	a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := a.sourceOrLast(args)
		if err != nil {
			return err
		}
		return a.showGame(g, cmp.Or(goal, g.Rules().Goal))
	}
	return cmd
}

func (a *app) showGame(g *game.Game, goal board.Tile) error {
	shown := wire.ShowOf(g.Position(), goal)
	return a.result(shown, func() []string {
		lines := a.position(g.Position())
		if shown.Won {
			lines = append(lines, a.T("Won: the goal was %s.", goal))
		}
		if shown.Over {
			lines = append(lines, a.T("Game over: no move is left."))
		}
		if share := a.Share(g); share != nil {
			lines = slices.Concat(lines, []string{""}, share)
		}
		return lines
	})
}

func (a *app) position(p game.Position) []string { return a.Position(p.Board, p.Score, p.Moves) }
