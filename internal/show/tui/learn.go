package tui

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/course"
)

// Learn opens on the list of lessons, or on one of them if first is not nil.
func Learn(first *lesson.Lesson) Screen {
	return func(a *app) view {
		list := newCourseView(a)
		if first == nil {
			return list
		}
		a.push(list)
		return list.begin(first)
	}
}

// courseView lists the lessons.
type courseView struct {
	*app
	contents course.Contents
	// problem says why the progress cannot be read.
	problem error
	at      cursor
}

func newCourseView(a *app) *courseView {
	v := &courseView{app: a}
	v.refresh(0)
	return v
}

// refresh reads the progress, and returns and points at the lesson to take after the one with a number.
func (v *courseView) refresh(number int) *lesson.Lesson {
	v.contents, v.problem = v.Core.Course()
	next := v.contents.After(number)
	if next != nil {
		v.at = cursor(next.Number - 1)
	}
	return next
}

func (v *courseView) begin(l *lesson.Lesson) *lessonView {
	v.at = cursor(l.Number - 1)
	return &lessonView{app: v.app, sitting: v.Core.Learn(l), list: v}
}

func (v *courseView) press(k key) {
	switch {
	case v.at.press(k.nav(), len(v.contents)):
	case k.name == "esc":
		v.back()
	case k.name == "enter" || k.name == "space":
		v.push(v.begin(v.contents[v.at].Lesson))
	}
}

func (v *courseView) draw(c *canvas) {
	width := min(pageWidth, c.w-4)
	intro := v.T("Each lesson takes a minute or two, and is played on the board.")
	switch {
	case v.problem != nil:
		intro = v.ErrorText(v.problem)
	case v.contents.Done() == len(v.contents):
		intro = v.T("That is the whole course. Now play, and let practice find what is left to learn.")
	}
	head := append(paragraphs(width, normal, cmp.Or(v.notice, intro)), nil)
	room := v.drawBox(c, v.T("Learn 2048"), width, len(head)+len(v.contents)+2)
	if room.h == len(head)+len(v.contents)+2 {
		c.writeLines(room, head)
		done := float64(v.contents.Done()) / float64(len(v.contents))
		c.write(room.row(room.h-1), line{{v.Bar(done, 2*len(v.contents)), inkOf(v.colors.good)}, {"  " + v.CourseProgress(v.contents), faint}})
		room = rect{room.x, room.y + len(head), room.w, len(v.contents)}
	}
	drawList(c, room, v.Contents(v.contents), v.at)
	v.drawKeys(c, v.exits(keyHint{v.upAndDown(), v.T("choose")}, keyHint{"Enter", v.T("start")}))
}

// lessonView is a lesson being played.
type lessonView struct {
	*app
	sitting *course.Sitting
	anim    animation
	// list is the view below, or nil if the lesson was reached from a habit.
	list *courseView
	// next is the lesson that follows, once this one is finished.
	next *lesson.Lesson
}

func (v *lessonView) press(k key) {
	before := v.sitting.State()
	goesOn := k.name == "enter" || k.name == "space"
	v.anim = animation{}
	switch d, isMove := k.action.direction(); {
	case k.name == "esc":
		v.back()
	case goesOn && before.Finished:
		v.leave()
	case goesOn:
		if m, moved := v.sitting.Continue(); moved {
			v.anim = v.animate(before.Board, m)
		}
	case isMove:
		if m, moved := v.sitting.Move(d); moved {
			v.anim = v.animate(before.Board, m)
		}
	case k.action == actionUndo:
		v.sitting.Undo()
	case k.action == actionRetry:
		v.sitting.Retry()
	case k.action == actionHint:
		v.sitting.Hint()
	}
	if v.list != nil && !before.Finished && v.sitting.State().Finished {
		v.next = v.list.refresh(before.Lesson.Number)
	}
}

func (v *lessonView) leave() {
	v.back()
	if v.next != nil {
		v.push(v.list.begin(v.next))
	}
}

func (v *lessonView) draw(c *canvas) {
	state := v.sitting.State()
	teaching := v.Teaching(state)
	s := scene{
		title: state.Lesson.Title.In(v.Lang), board: state.Board, anim: v.anim, arrow: state.Arrow, arrowStyle: v.colors.good,
		figures: []figure{{v.T("Part"), fmt.Sprintf("%d/%d", state.StepNumber, len(state.Lesson.Steps))}},
		aside:   paragraphs(panelWidth, normal, teaching),
	}
	if state.Step.Within > 0 {
		s.figures = append(s.figures, figure{v.T("Moves left"), strconv.Itoa(state.Step.Within - state.Moves)})
	}
	switch {
	case state.Outcome == lesson.Open:
		v.showOpen(&s, state)
	case state.Outcome.Failed():
		s.message = v.Sentences(v.Setback(state), v.T("Press Enter to try again."))
		s.messageStyle = v.colors.warn
		s.keys = v.exits(keyHint{"Enter", v.T("try again")}, v.hint(actionUndo, v.T("undo")))
	default:
		v.showWon(&s, state)
	}
	s.message = cmp.Or(v.notice, s.message)
	s.alone = v.Sentences(teaching, s.message)
	g := v.drawScene(c, s)
	if state.Moves == 0 && g.size == state.Board.Size() {
		for _, at := range state.Step.Marked() {
			v.drawCursor(c, g, at)
		}
	}
}

func (v *lessonView) showOpen(s *scene, state course.State) {
	s.message = v.Prompt(state)
	s.messageStyle = v.colors.box
	if state.Step.IsTask() {
		arrows := keyHint{v.Glyph("←↑↓→", v.T("Arrows")), v.T("move")}
		s.keys = v.exits(arrows, v.hint(actionHint, v.T("hint")), v.hint(actionUndo, v.T("undo")), v.hint(actionRetry, v.T("retry")))
		return
	}
	if state.Step.Kind == lesson.Warn {
		s.arrowStyle = v.colors.warn
	}
	s.keys = v.exits(keyHint{v.Arrow(*state.Arrow), v.T("move")})
}

func (v *lessonView) showWon(s *scene, state course.State) {
	s.messageStyle = v.colors.good
	s.keys = v.exits(keyHint{"Enter", v.T("go on")}, v.hint(actionRetry, v.T("again")))
	switch {
	case state.SaveError != nil:
		s.message = v.Sentences(v.T("Lesson complete!"), v.T("Could not save: %v", state.SaveError))
		s.messageStyle = v.colors.warn
	case state.Finished && v.next != nil:
		s.message = v.Sentences(v.T("Lesson complete!"), v.T("Press Enter for the next: %s.", v.next.Title.In(v.Lang)))
	case state.Finished:
		s.message = v.Sentences(v.T("Lesson complete!"), v.T("Press Enter to go on."))
	case state.Step.IsTask():
		s.message = v.Sentences(v.T("Well played!"), v.T("Press Enter to go on."))
	default:
		s.message = v.T("Press Enter to go on.")
		s.messageStyle = v.colors.box
	}
}
