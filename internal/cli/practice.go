package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
)

func (a *app) practiceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "practice", Aliases: []string{"practise"}, Short: a.T("Drill the positions that you got wrong"), Args: noArgs}
	var habit *lesson.Lesson
	cmd.Flags().Var(parsed(&habit, parseHabit), "habit", a.T("only positions that test one `HABIT`, as stats names it"))
	_ = cmd.RegisterFlagCompletionFunc("habit", a.completeLessons(lesson.Habits)) // the flag exists
	a.lookFlags(cmd)
	cmd.RunE = func(_ *cobra.Command, _ []string) error {
		return a.interact(new(solverFlags), core.Config{}, always(func(app *core.App) { app.OpenPractice(habit) }))
	}
	return cmd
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
