package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
)

// tableCommand returns a command that reports on the stored games.
func (a *app) tableCommand(name, short string, report func(games []store.Summary, filter stats.Filter, csv bool) error) *cobra.Command {
	var filter stats.Filter
	var csv bool
	cmd := &cobra.Command{Use: name, Short: short, Args: noArgs, RunE: func(cmd *cobra.Command, _ []string) error {
		if err := exclusive(cmd, "json", "csv"); err != nil {
			return err
		}
		games, err := a.store.Summaries()
		if err != nil {
			return err
		}
		return report(games, filter, csv)
	}}
	cmd.Flags().Var(parsed(&filter.Size, optional(board.ParseSize)), "size", a.T("only boards of this `SIZE`"))
	cmd.Flags().Var(parsed(&filter.Class, optional(game.ParseClass)), "class", a.T("only this `CLASS`: unaided, assisted or machine"))
	switchFlag(cmd.Flags(), &csv, "csv", a.T("print the result as CSV"))
	a.jsonFlag(cmd)
	return cmd
}

func (a *app) scoresCommand() *cobra.Command {
	top := 10
	cmd := a.tableCommand("scores", a.T("List the best scores"), func(games []store.Summary, filter stats.Filter, csv bool) error {
		scores := stats.Scores(games, filter)
		if csv {
			return stats.WriteScoresCSV(os.Stdout, scores)
		}
		return a.result(scores, func() []string { return a.Scores(scores, top) })
	})
	cmd.Flags().Var(parsed(&top, wholeBetween(1, 1e9)), "top", a.T("show `N` rows of each table; JSON and CSV have them all"))
	return cmd
}

func (a *app) statsCommand() *cobra.Command {
	return a.tableCommand("stats", a.T("Show your progress over time"), func(games []store.Summary, filter stats.Filter, csv bool) error {
		study, err := a.store.Study()
		if err != nil {
			a.note(err.Error()) // only the accuracy is missing
		}
		all := stats.Compute(games, study.Reviews, filter)
		if csv {
			return all.WriteCSV(os.Stdout)
		}
		return a.result(all, func() []string { return a.Stats(all, 80) })
	})
}
