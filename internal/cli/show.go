package cli

import (
	"cmp"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/atomicfile"
	"github.com/project/2048/internal/format"
	"github.com/project/2048/internal/wire"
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
	a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := a.source(args)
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
		lines := a.Position(g.Position())
		if shown.Won {
			lines = append(lines, a.T("Won: the goal was %s.", goal))
		}
		if shown.Over {
			lines = append(lines, a.T("Game over: no move is left."))
		}
		if g.Info.Daily != "" && g.Len() > 0 {
			lines = append(append(lines, ""), a.Daily(g)...)
		}
		return lines
	})
}

// conversion is the result of convert under --json.
type conversion struct {
	Format  string        `json:"format"`
	LeftOut []format.Part `json:"left_out"`
	// Text is the game, unless it went to File.
	Text string `json:"text,omitempty"`
	File string `json:"file,omitempty"`
}

func (a *app) convertCommand() *cobra.Command {
	cmd := a.sourceCommand("convert", a.T("Write a game in another format"), "game.vrs --to record -o game.2048")
	var to, output string
	choiceFlag(cmd, &to, "to", a.T("the `FORMAT`"), format.Names()...)
	cmd.Flags().StringVarP(&output, "output", "o", "", a.T("write to `FILE`, not to standard output"))
	a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		target, known := format.Named(to)
		if !known {
			return usagef("convert needs --to FORMAT: use one of %s", strings.Join(format.Names(), ", "))
		}
		g, err := a.source(args)
		if err != nil {
			return err
		}
		data, leftOut, err := target.Encode(g)
		if err != nil {
			return err
		}
		if len(leftOut) > 0 {
			parts := make([]string, len(leftOut))
			for i, part := range leftOut {
				parts[i] = a.Part(part)
			}
			a.note(a.T("the %s format leaves out %s", to, strings.Join(parts, a.T(", "))))
		}
		result := conversion{Format: to, LeftOut: append([]format.Part{}, leftOut...)}
		switch {
		case output != "" && output != "-":
			result.File, err = output, atomicfile.Write(output, data)
		case a.json:
			result.Text = string(data)
		default:
			_, err = os.Stdout.Write(data)
		}
		if err != nil || !a.json {
			return err
		}
		return a.result(result, nil)
	}
	return cmd
}
