package core

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// practiser controls the screen that sets puzzles.
type practiser struct {
	*App
	habit *lesson.Lesson
	// sent is the card from a link, until it has been set.
	sent *store.Card
	// deck belongs to the background while work is running. It is nil until it has been opened.
	deck *practice.Deck
	work task
	// failure says why there are no more puzzles.
	failure error
	// solved and tried count the first attempts of this run, and due the stored puzzles still to come.
	solved, tried, due int
	random             *rand.Rand
	round
}

// round is the play at one puzzle. Its task is nil while that is being found.
type round struct {
	task    *practice.Task
	attempt *puzzle.Attempt
	// scored says that the attempt that counts is over, and hinted that a hint ended it.
	scored, hinted bool
	verdict        view.Note
	hint           *board.Direction
	// solution is playing if showing is set.
	solution linePlayer
	showing  bool
}

// NewDeck returns the deck of the player's puzzles: those that test one habit, or with nil any.
func (c Config) NewDeck(habit *lesson.Lesson) *practice.Deck {
	return &practice.Deck{Store: c.Store, Solver: c.Solver, Now: c.Now, Habit: habit}
}

// OpenPractice opens on puzzles that test one habit, or with nil any.
func (a *App) OpenPractice(habit *lesson.Lesson) {
	p := &practiser{App: a, habit: habit, random: rand.New(rand.NewPCG(0, 0))}
	a.open(p)
	p.next()
}

// openPuzzle opens on the puzzle from a link. The player's own follow it.
func (a *App) openPuzzle(g *game.Game, aim *store.Aim) {
	if err := a.markHelped(g); err != nil { // its hint would serve a game that stands at this board
		a.refusesHelp()
		return
	}
	card := &store.Card{Board: g.Board(), FourChance: g.Rules().FourChance, Aim: aim, Made: true}
	p := &practiser{App: a, sent: card, random: rand.New(rand.NewPCG(0, 0))}
	a.open(p)
	p.next()
}

func (p *practiser) close() {
	if p.work.running() { // the cancelled work may still have the deck
		p.deck = nil
	}
	p.work.stop()
	p.solution.stop()
}

func (p *practiser) refresh() {
	if p.task == nil && p.failure == nil && !p.work.running() {
		p.next()
	}
}

func (p *practiser) next() {
	p.solution.stop()
	p.round = round{}
	deck, isNew, sent := p.deck, p.deck == nil, p.sent
	p.sent = nil
	if isNew {
		deck = p.config.NewDeck(p.habit)
	}
	p.start(&p.work, func(ctx context.Context) func() {
		var (
			next *practice.Task
			err  error
		)
		if isNew {
			err = deck.Open(ctx)
		}
		if err == nil && sent != nil {
			next, err = practice.SentTask(*sent)
		} else if err == nil {
			next, err = deck.Next(ctx)
		}
		return func() {
			p.failure = err
			if err == nil {
				p.set(deck, next)
			}
			if isNew && deck.Problem != nil {
				p.fail(deck.Problem)
			}
		}
	})
}

func (p *practiser) set(deck *practice.Deck, next *practice.Task) {
	p.deck = deck
	p.due = deck.Due()
	p.round = round{task: next, attempt: next.Begin()}
	p.changed()
}

func (p *practiser) explain() {
	p.openHelp(p.T("Puzzles"),
		p.T("Each puzzle has an aim, and one idea that reaches it. Play it to the end: the new tiles never spoil a right move."),
		p.T("Plans that you missed in your own games come first, and then new puzzles, which grow harder as you solve them. One that you miss comes back."))
}

func (p *practiser) act(action view.Action) {
	switch name := action.Name; {
	case name == view.Back:
		p.back()
	case p.task == nil:
	case name == view.Link && p.task.Plan != nil:
		rules := game.DefaultRules(p.task.Board.Size())
		rules.FourChance = p.task.FourChance
		p.sharePosition(rules, game.Position{Board: p.task.Board}, (*link.Aim)(p.task.Card.Aim))
	case name == view.Move && p.isOpen():
		p.move(action.Direction)
	case name == view.Hint && p.isOpen():
		p.hinted = p.hinted || !p.scored
		p.score(false)
		p.hint = &p.attempt.RightMoves()[0]
	case name == view.Hint, name == view.Pause && p.scored:
		p.showSolution()
	case name == view.Retry, name == view.Undo:
		p.solution.stop()
		p.round = round{task: p.task, attempt: p.task.Begin(), scored: p.scored}
		p.changed()
	case name == view.New, name == view.Continue && !p.isOpen():
		p.next()
	default:
		p.solution.finish()
	}
}

func (p *practiser) isOpen() bool { return p.attempt.Outcome == puzzle.Open && !p.showing }

func (p *practiser) move(d board.Direction) {
	a := p.attempt
	if !a.Board.CanSlide(d) {
		p.tell(p.cannotSlide(d))
		return
	}
	slide := &view.Slide{Before: a.Board, Direction: d}
	slide.Spawn = a.Play(d, p.random)
	p.hint = nil
	p.moved(slide, "")
	switch a.Outcome {
	case puzzle.Open:
		p.verdict = view.Note{Text: p.Sentences(p.T("Good."), p.PuzzleAim(p.task, a.Left)), Tone: view.Calm}
	case puzzle.Solved:
		p.verdict = view.Note{Text: p.T("Solved!"), Tone: view.Good}
		if p.hinted {
			p.verdict.Text = p.T("Solved, with a hint. This puzzle will come back.")
		}
		p.score(true)
	case puzzle.Missed:
		p.verdict = view.Note{Text: p.PuzzleMiss(p.task, a, d), Tone: view.Warn}
		if !p.scored {
			p.verdict.Text = p.Sentences(p.verdict.Text, p.T("This puzzle will come back."))
		}
		p.score(false)
	}
	p.emit(view.Event{Kind: view.Judged, Note: p.verdict})
}

// score counts only the first attempt, and one with a hint as a miss.
func (p *practiser) score(solved bool) {
	if p.scored {
		return
	}
	p.scored = true
	p.tried++
	if solved {
		p.solved++
	}
	p.deck.Score(p.task, solved)
}

func (p *practiser) showSolution() {
	first := p.task.Answers[0]
	after, _ := p.task.Board.Slide(first)
	steps := []plan.Step{{Direction: first, Board: after}}
	if p.task.Plan != nil {
		steps = p.task.Plan.Steps
	}
	p.showing = true
	p.verdict = view.Note{Text: p.T("One way: %s", p.Path(steps)), Tone: view.Calm}
	p.emit(view.Event{Kind: view.Judged, Note: p.verdict})
	p.solution.play(p.App, p.task.Board, steps, p.task.Plan)
}

func (p *practiser) view() view.View {
	v := view.View{Screen: view.PracticeScreen, Title: p.T("Puzzles"), Offers: p.exits(p)}
	switch {
	case p.failure != nil:
		v.Message = view.Note{Text: p.ErrorText(p.failure), Tone: view.Bad}
	case p.task == nil && p.deck == nil:
		v.Message = view.Note{Text: p.T("Looking through your recent games...")}
	case p.task == nil:
		v.Message = view.Note{Text: p.T("Finding a puzzle...")}
	default:
		p.showRound(&v)
	}
	return v
}

func (p *practiser) showRound(v *view.View) {
	v.Board = &view.Board{Tiles: p.attempt.Board, Over: !p.isOpen(), Won: p.attempt.Outcome == puzzle.Solved, Arrow: goodArrow(p.hint)}
	v.Figures = []view.Figure{figure(p.T("Solved"), fmt.Sprintf("%d/%d", p.solved, p.tried)), figure(p.T("Still due"), strconv.Itoa(p.due))}
	v.Task = p.PuzzleAim(p.task, p.task.Moves())
	if origin := p.PuzzleOrigin(p.task); origin != "" {
		v.Summary = []string{origin}
	}
	v.Notes = notes(view.Faint, v.Summary...)
	if p.verdict.Text != "" { // it has taken the place of the aim
		v.Notes = slices.Concat(notes(view.Strong, v.Task), v.Notes)
	}
	v.Message = cmp.Or(p.verdict, view.Note{Text: v.Task, Tone: view.Calm})
	if p.deck.SaveError != nil {
		v.Warning = p.T("Could not save: %v", p.deck.SaveError)
	}
	// The board may have another tile with the same number as one that the aim names.
	if aim := p.task.Plan; aim != nil && (aim.Kind == plan.Hold || aim.Kind == plan.Grow) && p.attempt.Board == p.task.Board {
		for _, cell := range aim.Cells {
			v.Board.Marked = append(v.Board.Marked, cell.OnBoard())
		}
	}
	if p.showing {
		p.solution.show(v.Board)
	}
	next := offer(view.Continue, p.T("next"))
	switch {
	case p.isOpen():
		v.Offers = p.exits(p, offer(view.Move, p.T("move")), offer(view.Hint, p.T("hint")), offer(view.New, p.T("skip")))
	case v.Board.Won:
		v.Offers = p.exits(p, next, offer(view.Pause, ""))
	default:
		v.Offers = p.exits(p, next, offer(view.Retry, p.T("try again")), offer(view.Pause, p.T("show me")))
	}
	if p.task.Plan != nil {
		v.Offers = append(v.Offers, p.linkOffers(p.T("share"))...)
	}
}
