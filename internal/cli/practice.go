package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/present"
)

func (a *app) practiceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "practice", Aliases: []string{"practise"}, Short: a.T("Solve puzzles, from your own games first"), Args: noArgs}
	var habit *lesson.Lesson
	cmd.Flags().Var(parsed(&habit, parseHabit), "habit", a.T("only puzzles that test one `HABIT`, as stats names it"))
	_ = cmd.RegisterFlagCompletionFunc("habit", a.completeLessons(lesson.Habits)) // the flag exists
	a.lookFlags(cmd)
	count := 1
	cmd.Flags().Var(parsed(&count, wholeBetween(1, 1000)), "count", a.T("only list the next `N` puzzles, and change nothing"))
	a.jsonFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if a.json || cmd.Flags().Changed("count") {
			return a.listPuzzles(cmd.Context(), habit, count)
		}
		return a.interact(new(solverFlags), core.Config{}, always(func(app *core.App) { app.OpenPractice(habit) }))
	}
	return cmd
}

func (a *app) listPuzzles(ctx context.Context, habit *lesson.Lesson, count int) error {
	deck := core.Config{Store: a.store, Now: time.Now}.NewDeck(habit)
	deck.DryRun = true
	if err := deck.Open(ctx); err != nil {
		return err
	}
	var (
		puzzles []*puzzle.Puzzle
		lines   []string
	)
	for len(puzzles) < count {
		task, err := deck.Next(ctx)
		if err != nil {
			return err
		}
		if task.Plan != nil {
			puzzles = append(puzzles, task.Puzzle)
			lines = slices.Concat(lines, []string{"", a.PuzzleAim(task, task.Moves())}, present.Grid(task.Board))
		}
	}
	return a.result(puzzles, func() []string { return lines[1:] })
}

// parseHabit takes a habit's id, or the name that a review gives one of its faults.
func parseHabit(text string) (*lesson.Lesson, error) {
	var ids []string
	for _, l := range lesson.Habits() {
		if strings.EqualFold(text, l.ID) || l == lesson.Curing(review.Fault(text)) {
			return l, nil
		}
		ids = append(ids, l.ID)
	}
	return nil, errs.Errorf("use one of %s", strings.Join(ids, ", "))
}
