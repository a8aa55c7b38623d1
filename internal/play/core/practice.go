package core

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// practiser controls the screen that sets positions, and plays on from them.
type practiser struct {
	*App
	habit *lesson.Lesson
	// drill belongs to the background while work is running, so the view comes from a copy of its state.
	drill *practice.Drill
	work  task
	// seeking says that the work is finding the next position, which can take a second.
	seeking bool
	// interrupted says that the screen was closed while work still had the drill.
	interrupted bool
	// state is nil until the first position is set, and failure says why there is no more.
	state   *practice.State
	failure error
}

// OpenPractice opens on positions that test one habit, or with nil any.
func (a *App) OpenPractice(habit *lesson.Lesson) {
	p := &practiser{App: a}
	a.open(p)
	p.begin(habit)
}

func (p *practiser) begin(habit *lesson.Lesson) {
	p.habit = habit
	p.state = nil
	p.failure = nil
	p.drill = practice.NewDrill(p.config.Store, p.config.Solver, habit)
	p.step(p.drill.Start, func() {
		if p.state.Problem != nil {
			p.fail(p.state.Problem)
		}
		p.changed()
	})
}

func (p *practiser) close() {
	p.interrupted = p.work.running()
	p.work.stop()
}

func (p *practiser) refresh() {
	if p.interrupted {
		p.interrupted = false
		p.begin(p.habit)
	}
}

// step runs a step of the drill in the background, and calls done if it succeeds.
func (p *practiser) step(run func(ctx context.Context) error, done func()) {
	p.start(&p.work, func(ctx context.Context) func() {
		err := run(ctx)
		return func() {
			p.seeking = false
			p.failure = err
			if err == nil {
				p.state = new(p.drill.State())
				done()
			}
		}
	})
}

func (p *practiser) act(action view.Action) {
	switch name := action.Name; {
	case name == view.Back:
		p.back()
	case name == view.Habits:
		p.askHabit()
	case p.work.running() || p.state == nil:
	case name == view.Move && p.state.Phase.AwaitsMove():
		p.move(action.Direction)
	case p.state.Phase == practice.Missed && (name == view.Continue || name == view.Undo):
		p.step(p.drill.Continue, p.changed)
	case name == view.New, name == view.Continue && !p.state.Phase.AwaitsMove():
		p.seeking = true
		p.step(p.drill.Next, p.changed)
	}
}

func (p *practiser) move(d board.Direction) {
	if !p.state.Board.CanSlide(d) {
		p.tell(p.cannotSlide(d))
		return
	}
	drill := p.drill
	p.step(func(ctx context.Context) error { return drill.Play(ctx, d) }, func() { p.moved(slideOf(p.state.Before, p.state.Move), "") })
}

func (p *practiser) askHabit() {
	habits := append([]*lesson.Lesson{nil}, lesson.Habits()...)
	options := []string{p.T("All your mistakes")}
	for _, l := range habits[1:] {
		options = append(options, l.Habit.In(p.Lang))
	}
	p.open(&choice{
		App: p.App, title: p.T("Practice"), options: options, selected: selection(slices.Index(habits, p.habit)),
		choose: func(i int) { p.begin(habits[i]) },
	})
}

func (p *practiser) view() view.View {
	v := view.View{Screen: view.PracticeScreen, Title: p.T("Practice"), Offers: p.exits(p, unlabelled(view.Habits)...)}
	if p.state != nil {
		p.showRound(&v)
	}
	switch {
	case p.failure != nil:
		v.Message = view.Note{Text: p.ErrorText(p.failure), Tone: view.Bad}
	case p.state == nil || p.seeking:
		v.Message = view.Note{Text: p.T("Looking for positions to practise...")}
	}
	return v
}

func (p *practiser) showRound(v *view.View) {
	state := p.state
	v.Board = &view.Board{Tiles: state.Board, Over: !state.Phase.AwaitsMove(), Arrow: goodArrow(state.Better)}
	v.Figures = []view.Figure{
		figure(p.T("Solved"), fmt.Sprintf("%d/%d", state.Right, state.Asked)),
		figure(p.T("Mistakes due"), strconv.Itoa(state.Due)),
	}
	v.Summary = p.WhyAnswer(state.Round)
	v.Notes = notes("", p.Sentences(v.Summary...))
	if v.Notes == nil {
		v.Notes = p.reminder()
	}
	if state.SaveError != nil {
		v.Warning = p.T("Could not save: %v", state.SaveError)
	}
	p.showPhase(v)
}

// reminder stands beside the board while there is nothing to explain.
func (p *practiser) reminder() (reminder []view.Note) {
	if p.habit != nil {
		reminder = []view.Note{{Text: p.habit.Title.In(p.Lang), Tone: view.Strong}, {Text: p.habit.Summary.In(p.Lang)}, {}}
	}
	if p.state.Goal != 0 && !p.state.Endgame {
		reminder = append(reminder, notes(view.Faint, p.T("Moves are judged by your chance of making %d.", p.state.Goal))...)
	}
	return reminder
}

func (p *practiser) showPhase(v *view.View) {
	round := p.state.Round
	skip := offer(view.New, p.T("skip"))
	habits := offer(view.Habits, p.T("choose a habit"))
	v.Offers = p.exits(p, offer(view.Move, p.T("move")), skip, habits)
	if round.Phase == practice.Asking {
		v.Message.Text = p.Puzzle(round)
		return
	}
	v.Message.Text = p.Answer(round)
	switch {
	case round.Phase == practice.Missed:
		v.Message.Tone = view.Warn
		v.Offers = p.exits(p, offer(view.Continue, p.T("undo")), skip, habits)
	case !round.Phase.AwaitsMove():
		v.Message.Tone = view.Good
		v.Offers = p.exits(p, offer(view.Continue, p.T("next")), habits)
	case round.Scored && round.Better == nil:
		v.Message.Tone = view.Good
	}
}
