package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/think/exact"
)

type solution struct {
	Size           board.Size `json:"size"`
	Goal           int64      `json:"goal"`
	ExpectedScore  float64    `json:"expected_score"`
	WinProbability float64    `json:"win_probability"`
}

func (a *app) solveCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "solve", Short: a.T("Find what perfect play gives on a small board or in a formation"), Args: noArgs}
	cmd.Example = "  2048 solve --size 3x3 --goal 1024\n  2048 solve --formation L3 --goal 512"
	flags := a.ruleFlags(cmd)
	flags.Size = board.Size{Rows: 3, Cols: 3}
	size := cmd.Flag("size")
	size.DefValue = flags.Size.String()
	size.Usage = a.T("the board's `SIZE`, of up to nine cells")
	cmd.Flag("goal").Usage = a.T("the `TILE` to make (default: the board's usual goal, or 256 in a formation)")
	var formationName string
	a.formationFlag(cmd, &formationName, a.T("build the table of the formation with this `NAME`"))
	var work exact.Work
	a.threadsFlag(cmd, &work.Threads)
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if formationName != "" {
			return a.solveFormation(cmd, formationName, flags.Goal, work.Threads)
		}
		rules, rulesErr := flags.rules()
		if err := cmp.Or(exact.CheckSize(rules.Size), rulesErr); err != nil {
			return err
		}
		bar := a.progress(a.T("Solving"))
		work.Progress = bar.show
		cache := exact.Cache{Dir: disk.CacheDir(), Size: exact.Landscape(rules.Size), FourChance: rules.FourChance, Note: func(problem error) { a.note(a.ErrorText(problem)) }}
		solved, err := cache.Solve(cmd.Context(), rules.Goal, work)
		bar.done()
		if err != nil {
			return err
		}
		outcome := solved.Twos
		if rules.Opening == game.OpenRandom {
			outcome = solved.Random
		}
		return a.result(solution{rules.Size, rules.Goal.Value(), outcome.Score, outcome.Chance}, func() []string {
			return []string{
				a.T("Perfect play on %s:", a.Size(rules.Size)),
				a.T("Expected score, playing for points: %.3f", outcome.Score),
				a.T("Chance of making %s, playing for that: %.4f%%", rules.Goal, 100*outcome.Chance),
			}
		})
	}
	return cmd
}
