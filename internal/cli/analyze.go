package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/plain"
	"github.com/project/2048/internal/show/tui"
)

func (a *app) analyzeCommand() *cobra.Command {
	cmd := a.sourceCommand("analyze", a.T("Edit or paste any board, and see what its moves are worth"), "--size 4")
	cmd.Aliases = []string{"analyse"}
	flags := a.ruleFlags(cmd)
	cmd.Flag("size").Usage = a.T("start from an empty board of this `SIZE`")
	cmd.Flag("opening").Hidden = true
	search := a.solverFlags(cmd)
	a.lookFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		g, rules, err := a.analysisSource(flags, args)
		if err != nil {
			return err
		}
		if g != nil {
			if err := core.CheckHelp(a.store, g, a.look.strict); err != nil {
				return err
			}
		}
		opener := func(sitting *core.App) func() (*core.Analysis, core.Reply) {
			return func() (*core.Analysis, core.Reply) {
				if g == nil {
					return sitting.AnalyzeEmpty(rules), core.Reply{}
				}
				return sitting.Analyze(g, g.Len(), rules)
			}
		}
		if a.fullScreen() {
			return a.runScreen(cmd.Context(), search, core.Config{}, func(sitting *core.App) (tui.Screen, error) {
				return tui.Analysis(opener(sitting)), nil
			})
		}
		return a.runPlain(search, core.Config{}, func(sitting *core.App) error {
			return quitIsNoError(plain.NewGame(a.console(), sitting).Analyze(cmd.Context(), opener(sitting)))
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
