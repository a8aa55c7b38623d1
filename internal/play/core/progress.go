package core

import (
	"context"

	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// progress controls the screen that shows how the player is doing, and leads to what they should work on.
type progress struct {
	*App
	work task
	// profile is nil until it is found, and problem says what went wrong with that.
	profile  *practice.Profile
	problem  error
	selected selection
}

// The rows of the list under a habit.
const (
	lessonRow = iota
	puzzlesRow
	progressRows
)

func (a *App) openProgress() {
	p := &progress{App: a}
	a.open(p)
	p.refresh()
}

func (p *progress) refresh() {
	if p.profile != nil || p.work.running() {
		return
	}
	stored := p.config.Store
	p.start(&p.work, func(ctx context.Context) func() {
		profile, err := practice.LoadProfile(ctx, stored, func(float64) {})
		return func() {
			p.profile = &profile
			p.problem = err
		}
	})
}

func (p *progress) close() { p.work.stop() }

func (p *progress) explain() {
	p.openHelp(p.T("Progress"), p.RatingMeaning(), p.T("Yours comes from your last ten games on the usual board. Moves after a hint or an undo do not count."))
}

func (p *progress) habit() *practice.Habit {
	if p.profile == nil {
		return nil
	}
	return words.HabitToWorkOn(*p.profile)
}

func (p *progress) act(action view.Action) {
	p.selected.follow(action, progressRows)
	switch habit := p.habit(); {
	case action.Name == view.Back:
		p.back()
	case action.Name != view.Choose || habit == nil:
	case p.selected == lessonRow:
		p.openLesson(habit.Lesson, nil)
	default:
		p.OpenPractice(habit.Lesson)
	}
}

func (p *progress) view() view.View {
	v := view.View{Screen: view.ProgressScreen, Title: p.T("Progress"), Offers: p.exits(p)}
	if p.profile == nil {
		v.Message.Text = p.T("Looking through your recent games...")
		return v
	}
	v.Sections = p.Progress(*p.profile)
	if p.problem != nil {
		v.Warning = p.ErrorText(p.problem)
	}
	if habit := p.habit(); habit != nil {
		v.Sections = append(v.Sections, p.Habit(habit))
		v.List = p.selected.list(view.Table{Align: "l", Rows: [][]string{{p.LessonTitle(habit.Lesson)}, {p.T("Puzzles on this habit")}}})
		v.Offers = p.exits(p, offer(view.Select, p.T("choose")), offer(view.Choose, p.T("start")))
	}
	return v
}
