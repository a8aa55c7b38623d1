package core

import (
	"slices"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/view"
)

// course controls the list of lessons.
type course struct {
	*App
	// done has the ids of the finished lessons, and problem says why they cannot be read.
	done     []string
	problem  error
	selected selection
}

// OpenCourse opens on the list of lessons, or on one of them if first is not nil.
func (a *App) OpenCourse(first *lesson.Lesson) {
	c := &course{App: a}
	a.open(c)
	c.advance(0)
	if first != nil {
		c.begin(first)
	}
}

// advance reads the progress. It selects and returns the first unfinished lesson
// after the one with a number, going round to the start, or returns nil.
func (c *course) advance(number int) *lesson.Lesson {
	c.done, c.problem = c.config.Store.LessonsDone()
	all := lesson.All()
	for _, l := range slices.Concat(all[number:], all[:max(0, number-1)]) {
		if !c.isDone(l) {
			c.selected = selection(l.Number - 1)
			return l
		}
	}
	return nil
}

func (c *course) isDone(l *lesson.Lesson) bool { return slices.Contains(c.done, l.ID) }

func (c *course) begin(l *lesson.Lesson) {
	c.selected = selection(l.Number - 1)
	c.openLesson(l, c)
}

func (c *course) act(action view.Action) {
	all := lesson.All()
	c.selected.follow(action, len(all))
	switch action.Name {
	case view.Back:
		c.back()
	case view.Choose, view.Continue:
		c.begin(all[c.selected])
	case view.Open:
		l, err := lesson.Find(action.Text)
		if err != nil {
			c.tell(c.T("Give a number from 1 to %d.", len(all)))
			return
		}
		c.begin(l)
	}
}

func (c *course) view() view.View {
	all := lesson.All()
	list := &view.List{Align: "ll", Selected: int(c.selected)}
	done := 0
	for _, l := range all {
		list.Rows = append(list.Rows, view.Row{Cells: []string{l.Title.In(c.Lang), l.Summary.In(c.Lang)}, Done: c.isDone(l)})
		if c.isDone(l) {
			done++
		}
	}
	v := view.View{
		Screen: view.CourseScreen, Title: c.T("Learn 2048"), List: list,
		Message:  view.Note{Text: c.T("Each lesson takes a minute or two, and is played on the board.")},
		Progress: &view.Progress{Done: float64(done) / float64(len(all)), Label: c.T("Lessons done: %d of %d", done, len(all))},
		Offers:   c.exits(c, offer(view.Select, c.T("choose")), offer(view.Choose, c.T("start")), offer(view.Continue, "")),
	}
	if done == len(all) {
		v.Message.Text = c.T("That is the whole course. Now play, and let practice find what is left to learn.")
	}
	if c.problem != nil {
		v.Warning = c.ErrorText(c.problem)
	}
	return v
}

func (c *course) explain() {
	c.openHelp(c.T("Learn 2048"), c.T("Each lesson shows one idea on the board, and then lets you try it. A lesson changes no game and no score."))
}
