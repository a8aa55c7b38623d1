package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
)

// reportWidth is the most columns that a chart takes.
const reportWidth = 80

// table is a report on the stored games, in each of its forms.
type table struct {
	json any
	text func() []string
	csv  func() stats.Sheet
}

// tableCommand returns a command that reports on the stored games.
func (a *app) tableCommand(name, short string, report func(*cobra.Command, []store.Summary, stats.Filter) table) *cobra.Command {
	var filter stats.Filter
	var csv, excel bool
	var path string
	cmd := &cobra.Command{Use: name, Short: short, Args: noArgs}
	cmd.Flags().Var(parsed(&filter.Size, optional(board.ParseSize)), "size", a.T("only boards of this `SIZE`"))
	cmd.Flags().Var(parsed(&filter.Class, optional(game.ParseClass)), "class", a.T("only this `CLASS`: unaided, assisted or machine"))
	switchFlag(cmd.Flags(), &csv, "csv", a.T("print the result as CSV"))
	switchFlag(cmd.Flags(), &excel, "excel", a.T("print the result as CSV that Excel opens with every name intact"))
	cmd.Flags().StringVarP(&path, "output", "o", "", a.T("write the CSV to `FILE`"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := exclusive(cmd, "json", "csv", "excel"); err != nil {
			return err
		}
		if path != "" && !csv && !excel {
			return usagef("--output needs --csv or --excel")
		}
		file, err := outputFile(path, output.Kind{Recognises: stats.IsSheet, Extensions: []string{".csv"}}, nil)
		if err != nil {
			return err
		}
		games, err := a.store.Summaries()
		if err != nil {
			return err
		}
		t := report(cmd, games, filter)
		if err := cmd.Context().Err(); err != nil {
			return err
		}
		switch {
		case excel:
			return writeOutput(cmd.Context(), file, t.csv().ForExcel())
		case csv:
			return writeOutput(cmd.Context(), file, t.csv().CSV())
		}
		return a.result(t.json, t.text)
	}
	return cmd
}

func (a *app) scoresCommand() *cobra.Command {
	top := 10
	var speedruns bool
	cmd := a.tableCommand("scores", a.T("List the best scores"), func(_ *cobra.Command, games []store.Summary, filter stats.Filter) table {
		times := stats.Times(games, filter)
		if speedruns {
			return table{
				json: times,
				text: func() []string { return a.Sections(a.BestTimes(times, top), reportWidth) },
				csv:  func() stats.Sheet { return stats.TimesSheet(times) },
			}
		}
		scores := stats.Scores(games, filter)
		sections := a.Scores(scores, top)
		if len(times) > 0 {
			sections = append(sections, a.BestTimes(times, top)...)
		}
		return table{
			json: scores,
			text: func() []string { return a.Sections(sections, reportWidth) },
			csv:  func() stats.Sheet { return stats.ScoresSheet(scores) },
		}
	})
	cmd.Flags().Var(parsed(&top, wholeBetween(1, 1e9)), "top", a.T("show `N` rows of each table; JSON and CSV have them all"))
	switchFlag(cmd.Flags(), &speedruns, "speedruns", a.T("list only the best times of speedruns"))
	return cmd
}

func (a *app) statsCommand() *cobra.Command {
	return a.tableCommand("stats", a.T("Show your progress over time"), func(cmd *cobra.Command, games []store.Summary, filter stats.Filter) table {
		notes, err := a.store.CoachNotes()
		if problem := cmp.Or(err, notes.Problem); problem != nil {
			a.note(a.ErrorText(problem)) // only the accuracy and the habits are missing
		}
		var all struct {
			stats.Stats
			practice.Profile
		}
		all.Stats = stats.Compute(games, notes.Reviews, filter)
		all.Profile = practice.ProfileOf(nil, notes)
		asSheet := cmd.Flags().Changed("csv") || cmd.Flags().Changed("excel")
		if err == nil && !asSheet && showsHabits(filter) {
			all.Profile = a.profile(cmd.Context(), games, notes)
		}
		text := func() []string {
			return append(a.Sections(a.Stats(all.Stats), reportWidth), a.progressLines(all.Profile)...)
		}
		return table{json: all, text: text, csv: all.Sheet}
	})
}
