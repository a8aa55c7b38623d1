package core

import (
	"context"

	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// habits controls the screen that names the player's costliest habits, and leads to their lessons and to practice.
type habits struct {
	*App
	work  task
	found bool
	// problem says what went wrong in finding the profile.
	profile  practice.Profile
	problem  error
	selected selection
}

func (a *App) openHabits() {
	h := &habits{App: a}
	a.open(h)
	h.refresh()
}

func (h *habits) refresh() {
	if h.found {
		return
	}
	h.findHabits(&h.work, func(profile practice.Profile, err error) {
		h.found = true
		h.profile = profile
		h.problem = err
	})
}

func (h *habits) close() { h.work.stop() }

func (a *App) findHabits(t *task, found func(practice.Profile, error)) {
	stored := a.config.Store
	a.start(t, func(ctx context.Context) func() {
		profile, err := practice.LoadProfile(ctx, stored, func(float64) {})
		return func() { found(profile, err) }
	})
}

func (h *habits) act(action view.Action) {
	found := h.profile.Habits
	h.selected.follow(action, len(found))
	switch {
	case action.Name == view.Back:
		h.back()
	case len(found) == 0:
	case action.Name == view.Choose:
		h.openLesson(found[h.selected].Lesson, nil)
	case action.Name == view.Practice:
		h.OpenPractice(found[h.selected].Lesson)
	}
}

func (h *habits) view() view.View {
	if len(h.profile.Habits) == 0 {
		return view.View{Screen: view.HabitsScreen, Notes: notes("", h.whyNone()), Offers: h.exits(h)}
	}
	cure := h.profile.Habits[h.selected].Lesson
	v := view.View{
		Screen: view.HabitsScreen, Title: h.HabitsTitle(h.profile), List: h.selected.list(h.HabitRows(h.profile)),
		Notes:  []view.Note{{Text: h.LessonTitle(cure), Tone: view.Strong}, {Text: cure.Summary.In(h.Lang)}},
		Offers: h.exits(h, offer(view.Select, h.T("choose")), offer(view.Choose, h.T("take the lesson")), offer(view.Practice, h.T("practise it"))),
	}
	if h.problem != nil {
		v.Notes = append(v.Notes, notes(view.Faint, h.T("Could not save: %v", h.problem))...)
	}
	return v
}

func (h *habits) whyNone() string {
	switch {
	case h.work.running():
		return h.T("Looking through your recent games...")
	case h.problem != nil:
		return h.ErrorText(h.problem)
	case h.profile.Games == 0:
		return h.T("Finish a game on the usual board, and your habits will show here.")
	}
	return h.T("No habit stands out in your recent games.")
}
