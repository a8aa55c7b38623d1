package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/core"
)

func (a *app) learnCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "learn [LESSON]", Short: a.T("Learn to win, in short lessons played on the board"),
		Example: "  2048 learn\n  2048 learn corner", Args: atMostOneLesson, ValidArgsFunction: a.completeLessons(lesson.All),
	}
	a.lookFlags(cmd)
	a.jsonFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		var chosen *lesson.Lesson
		if len(args) > 0 {
			var err error
			chosen, err = lesson.Find(args[0])
			if err != nil {
				return usageError{err}
			}
		}
		if a.json {
			return a.listLessons(chosen)
		}
		return a.interact(new(solverFlags), core.Config{}, always(func(app *core.App) { app.OpenCourse(chosen) }))
	}
	return cmd
}

func atMostOneLesson(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return errs.Errorf("learn takes one LESSON, not %d", len(args))
	}
	return nil
}

// completeLessons takes a function, so that no lesson is read at start-up.
func (a *app) completeLessons(lessons func() []*lesson.Lesson) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
		for _, l := range lessons() {
			ids = append(ids, cobra.CompletionWithDesc(l.ID, l.Title.In(a.Lang)))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}

// listLessons prints as JSON the one lesson given, or with nil all of them.
func (a *app) listLessons(only *lesson.Lesson) error {
	type row struct {
		ID    string `json:"id"`
		Title string `json:"title"`
		Done  bool   `json:"done"`
	}
	done, err := a.store.LessonsDone()
	if err != nil {
		return err
	}
	var rows []row
	for _, l := range lesson.All() {
		if only == nil || l == only {
			rows = append(rows, row{l.ID, l.Title.In(a.Lang), slices.Contains(done, l.ID)})
		}
	}
	return a.result(rows, nil)
}
