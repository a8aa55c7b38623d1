package tui

import (
	"slices"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/practice"
)

// habitsKey opens the habits from a review, and chooses one in practice.
const habitsKey = "t"

// habitsView names the player's costliest habits, and leads to their lessons and to practice on them.
type habitsView struct {
	*app
	// profile is nil until it is found, and problem says what went wrong in that.
	profile *practice.Profile
	problem error
	at      cursor
}

func newHabitsView(a *app) *habitsView {
	v := &habitsView{app: a}
	a.Core.Habits(func(profile practice.Profile, err error) {
		v.profile = &profile
		v.problem = err
	})
	return v
}

func (v *habitsView) found() []practice.Habit {
	if v.profile == nil {
		return nil
	}
	return v.profile.Habits
}

// brief names the habits at the foot of a review. A nil view has none.
func (v *habitsView) brief(width int) []line {
	if v == nil || len(v.found()) == 0 {
		return nil
	}
	return paragraphs(width, normal, v.HabitsInBrief(*v.profile, habitsKey))
}

func (v *habitsView) press(k key) {
	habits := v.found()
	switch {
	case k.name == "esc":
		v.back()
	case len(habits) == 0, v.at.press(k.nav(), len(habits)):
	case k.name == "enter":
		v.push(&lessonView{app: v.app, sitting: v.Core.Learn(habits[v.at].Lesson)})
	case k.name == "space":
		v.push(newPracticeView(v.app, habits[v.at].Lesson))
	}
}

func (v *habitsView) draw(c *canvas) {
	habits := v.found()
	if len(habits) == 0 {
		v.drawDialog(c, dialogText(c, v.whyNone()), v.exits()...)
		return
	}
	width := min(pageWidth, c.w-4)
	cure := habits[v.at].Lesson
	foot := slices.Concat([]line{nil}, paragraphs(width, bold, v.LessonTitle(cure)), paragraphs(width, normal, cure.Summary.In(v.Lang)))
	if v.problem != nil {
		foot = append(foot, paragraphs(width, faint, v.T("Could not save: %v", v.problem))...)
	}
	room := v.drawBox(c, v.HabitsTitle(*v.profile), width, len(habits)+len(foot))
	list := rect{room.x, room.y, room.w, min(room.h, len(habits))}
	drawList(c, list, v.HabitRows(*v.profile), v.at)
	c.writeLines(rect{room.x, room.y + list.h, room.w, room.h - list.h}, foot)
	v.drawKeys(c, v.exits(keyHint{v.upAndDown(), v.T("choose")}, keyHint{"Enter", v.T("take the lesson")}, keyHint{v.T("Space"), v.T("practise it")}))
}

func (v *habitsView) whyNone() string {
	switch {
	case v.profile == nil:
		return v.T("Looking through your recent games...")
	case v.problem != nil:
		return v.ErrorText(v.problem)
	case v.profile.Games == 0:
		return v.T("Finish a game on the usual board, and your habits will show here.")
	}
	return v.T("No habit stands out in your recent games.")
}

// habitPicker chooses what to practise.
type habitPicker struct {
	*app
	// choices starts with nil, which stands for all the habits.
	choices []*lesson.Lesson
	at      cursor
	choose  func(*lesson.Lesson)
}

func newHabitPicker(a *app, current *lesson.Lesson, choose func(*lesson.Lesson)) *habitPicker {
	choices := append([]*lesson.Lesson{nil}, lesson.Habits()...)
	return &habitPicker{app: a, choices: choices, at: cursor(slices.Index(choices, current)), choose: choose}
}

func (*habitPicker) overlays() {}

func (p *habitPicker) press(k key) {
	switch {
	case p.at.press(k.nav(), len(p.choices)):
	case k.name == "esc":
		p.back()
	case k.name == "enter":
		p.back()
		p.choose(p.choices[p.at])
	}
}

func (p *habitPicker) draw(c *canvas) {
	rows := []string{p.T("All your mistakes")}
	for _, l := range p.choices[1:] {
		rows = append(rows, l.Habit.In(p.Lang))
	}
	drawList(c, p.drawBox(c, p.T("Practice"), menuColumnWidth, len(rows)), rows, p.at)
	p.drawKeys(c, p.exits(keyHint{p.upAndDown(), p.T("choose")}, keyHint{"Enter", p.T("start")}))
}
