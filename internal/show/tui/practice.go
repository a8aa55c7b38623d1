package tui

import (
	"cmp"
	"context"
	"fmt"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/practice"
)

// Practice opens on a drill of one habit, or with nil of all.
func Practice(habit *lesson.Lesson) Screen {
	return func(a *app) view { return newPracticeView(a, habit) }
}

// practiceView sets positions, and plays on from them.
type practiceView struct {
	*app
	habit *lesson.Lesson
	// drill belongs to the background while busy is set, so the view draws a copy of its state.
	drill  *practice.Drill
	busy   bool
	cancel func()
	// state is nil until the first position is set, and failure says why there is no more.
	state   *practice.State
	failure error
	anim    animation
}

func newPracticeView(a *app, habit *lesson.Lesson) *practiceView {
	v := new(practiceView)
	v.start(a, habit)
	return v
}

func (v *practiceView) start(a *app, habit *lesson.Lesson) {
	*v = practiceView{app: a, habit: habit, drill: a.Core.Practice(habit)}
	v.work(v.drill.Start, func() {
		if v.state.Problem != nil {
			v.notice = v.ErrorText(v.state.Problem)
		}
	})
}

// work runs a step of the drill in the background, and then is called if it succeeds.
func (v *practiceView) work(step func(ctx context.Context) error, then func()) {
	v.busy = true
	v.cancel = v.Schedule(func(ctx context.Context) func() {
		err := step(ctx)
		return func() {
			v.busy = false
			v.failure = err
			if err == nil {
				v.state = new(v.drill.State())
				v.anim = animation{}
				then()
			}
		}
	})
}

func (v *practiceView) press(k key) {
	goesOn := k.name == "enter" || k.name == "space"
	switch d, isMove := k.action.direction(); {
	case k.name == "esc":
		v.back()
	case k.name == habitsKey:
		v.push(newHabitPicker(v.app, v.habit, v.switchTo))
	case v.busy || v.state == nil:
	case isMove && v.state.Phase.AwaitsMove():
		v.play(d)
	case k.action == actionNew:
		v.next()
	case v.state.Phase == practice.Missed && (goesOn || k.action == actionUndo):
		v.work(v.drill.Continue, func() {})
	case goesOn && !v.state.Phase.AwaitsMove():
		v.next()
	}
}

// next says that it is looking, since a position with a rare habit can take a second to make.
func (v *practiceView) next() {
	v.notice = v.T("Looking for positions to practise...")
	v.work(v.drill.Next, func() { v.notice = "" })
}

func (v *practiceView) switchTo(habit *lesson.Lesson) {
	v.cancel()
	v.start(v.app, habit)
}

func (v *practiceView) play(d board.Direction) {
	if !v.state.Board.CanSlide(d) {
		v.notice = v.T("Nothing can slide %s.", v.Direction(d))
		return
	}
	drill := v.drill
	v.work(
		func(ctx context.Context) error { return drill.Play(ctx, d) },
		func() { v.anim = v.animate(v.state.Before, v.state.Move) },
	)
}

func (v *practiceView) draw(c *canvas) {
	if v.state == nil {
		text := v.T("Looking for positions to practise...")
		if v.failure != nil {
			text = v.ErrorText(v.failure)
		}
		v.drawDialog(c, dialogText(c, text), v.exits()...)
		return
	}
	state := v.state
	why := v.Sentences(v.WhyAnswer(state.Round)...)
	s := scene{
		title: v.T("Practice"), board: state.Board, anim: v.anim, arrow: state.Better, arrowStyle: v.colors.good,
		figures: []figure{{v.T("Solved"), fmt.Sprintf("%d/%d", state.Right, state.Asked)}, {v.T("Mistakes due"), strconv.Itoa(state.Due)}},
		aside:   paragraphs(panelWidth, normal, why),
	}
	if why == "" {
		s.aside = v.reminder()
	}
	v.showPhase(&s)
	switch {
	case v.failure != nil:
		s.message = v.ErrorText(v.failure)
		s.messageStyle = v.colors.warn
	case state.SaveError != nil:
		s.message = v.Sentences(s.message, v.T("Could not save: %v", state.SaveError))
	}
	s.message = cmp.Or(v.notice, s.message)
	s.alone = v.Sentences(s.message, why)
	v.drawScene(c, s)
}

// reminder fills the panel while there is nothing to explain.
func (v *practiceView) reminder() (lines []line) {
	if v.habit != nil {
		lines = append(paragraphs(panelWidth, bold, v.habit.Title.In(v.Lang)), paragraphs(panelWidth, normal, v.habit.Summary.In(v.Lang), "")...)
	}
	if v.state.Goal != 0 && !v.state.Endgame {
		lines = append(lines, paragraphs(panelWidth, faint, v.T("Moves are judged by your chance of making %d.", v.state.Goal))...)
	}
	return lines
}

func (v *practiceView) showPhase(s *scene) {
	round := v.state.Round
	habits := keyHint{habitsKey, v.T("choose a habit")}
	s.keys = v.exits(keyHint{v.Glyph("←↑↓→", v.T("Arrows")), v.T("move")}, v.hint(actionNew, v.T("skip")), habits)
	if round.Phase == practice.Asking {
		s.message = v.Puzzle(round)
		return
	}
	s.message = v.Answer(round)
	switch {
	case round.Phase == practice.Missed:
		s.messageStyle = v.colors.warn
		s.keys = v.exits(keyHint{"Enter", v.T("take back")}, v.hint(actionNew, v.T("skip")), habits)
	case !round.Phase.AwaitsMove():
		s.messageStyle = v.colors.good
		s.keys = v.exits(keyHint{"Enter", v.T("next")}, habits)
	case round.Scored && round.Better == nil:
		s.messageStyle = v.colors.good
	}
}
