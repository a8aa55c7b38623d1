package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/core"
)

func (a *app) analyzeCommand() *cobra.Command {
	cmd := a.sourceCommand("analyze", a.T("Edit or paste any board, and see what its moves are worth"), "--size 4")
	cmd.Aliases = []string{"analyse"}
	flags := a.ruleFlags(cmd)
	cmd.Flag("size").Usage = a.T("start from an empty board of this `SIZE`")
	cmd.Flag("opening").Hidden = true
	search := a.solverFlags(cmd)
	a.lookFlags(cmd, "strict")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, rules, err := a.analysisSource(flags, args)
		if err != nil {
			return err
		}
		return a.interact(search, core.Config{Goal: flags.Goal}, func(app *core.App) error {
			if g != nil {
				return app.OpenAnalysis(g, g.Len(), rules)
			}
			app.OpenEmptyAnalysis(rules)
			return nil
		})
	}
	return cmd
}

// analysisSource returns the game to analyse, or nil for an empty board, and the rules to judge it by.
func (a *app) analysisSource(flags *ruleFlags, args []string) (*game.Game, game.Rules, error) {
	var g *game.Game
	if len(args) > 0 || !flags.flags.Changed("size") {
		var err error
		g, err = a.sourceOrLast(args)
		if err != nil && !errors.Is(err, errNothingPlayed) {
			return nil, game.Rules{}, err
		}
	}
	if g == nil {
		rules, err := flags.rules()
		return nil, rules, err
	}
	rules, err := flags.overLoaded(g)
	return g, rules, err
}
