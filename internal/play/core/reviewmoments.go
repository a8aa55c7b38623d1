package core

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
)

// moments controls the second tries at some moments of a reviewed game. Nothing that happens here is stored.
type moments struct {
	*story
	// screen is the controller on the stack that this is, or is a part of.
	screen controller
	// isOverMoves says that it was opened from the screen of every move.
	isOverMoves bool
	turns       []review.TurningPoint
	// at is the index of the moment that is shown. Past the last one, the review is summed up.
	at int
	// verdict is the word on the latest try, and answered says that the plan may now be seen.
	verdict  view.Note
	answered bool
	judging  task
	line     linePlayer
}

func (m *moments) isSummingUp() bool { return m.at == len(m.turns) }

// move returns the one that is looked at. When the review is summed up, that is the game's last.
func (m *moments) move() *review.Move {
	moves := m.Review.Moves
	if m.isSummingUp() {
		return &moves[len(moves)-1]
	}
	return &moves[m.turns[m.at].Move-1]
}

func (m *moments) close() {
	m.judging.stop()
	m.line.stop()
}

func (m *moments) explain() { m.explainReview() }

func (m *moments) act(action view.Action) {
	switch name := action.Name; {
	case name == view.Continue:
		m.goOn()
	case name == view.EveryMove:
		m.everyMove(m.move().N)
	case m.isSummingUp():
		m.actAt(m.move(), action, m.everyMove)
	case name == view.Move && !m.answered:
		m.try(action.Direction)
	case name == view.Hint, name == view.Pause && m.answered:
		m.answer(view.Note{Text: m.Answer(&m.move().Verdict), Tone: view.Calm})
	case name == view.Retry, name == view.Undo:
		m.show(m.at)
	default:
		m.line.finish()
		m.actAt(m.move(), action, m.everyMove)
	}
}

func (m *moments) everyMove(n int) {
	m.line.finish()
	if m.isOverMoves {
		m.back()
		m.top().act(view.Action{Name: view.Seek, Index: n})
		return
	}
	m.open(newMoveBrowser(m.story, n))
}

func (m *moments) goOn() {
	switch {
	case m.screen == m && m.at+1 == len(m.turns):
		m.back()
	case !m.isSummingUp():
		m.show(m.at + 1)
	case m.isOwn:
		m.OpenPractice(nil)
	}
}

func (m *moments) show(index int) {
	m.close()
	*m = moments{story: m.story, screen: m.screen, isOverMoves: m.isOverMoves, turns: m.turns, at: index}
	m.changed()
}

func (m *moments) try(d board.Direction) {
	first := m.move()
	if !first.Board.CanSlide(d) {
		m.tell(m.cannotSlide(d))
		return
	}
	if tried, found := first.Instead(d); found {
		m.giveVerdict(&tried)
		return
	}
	judge := review.Judge{Solver: m.config.Solver, FourChance: m.Reviewed.Game.Rules().FourChance, Depth: m.config.Limits.Depth, Effort: m.config.Limits.Effort}
	if first.GoalChance != nil {
		judge.Goal = first.GoalTile()
		judge.Closely = true
	}
	m.start(&m.judging, func(ctx context.Context) func() {
		tried, err := judge.Grade(ctx, first.Board, d)
		return func() {
			if err != nil {
				m.fail(err)
				return
			}
			m.giveVerdict(&tried)
		}
	})
}

func (m *moments) giveVerdict(tried *review.Verdict) {
	said := m.SecondTry(m.move(), tried)
	if tried.Grade <= review.Good {
		m.answer(view.Note{Text: said, Tone: view.Good})
		return
	}
	m.verdict = view.Note{Text: said, Tone: view.Warn}
	m.emit(view.Event{Kind: view.Judged, Note: m.verdict})
}

// answer says what the best move achieves, and plays that out.
func (m *moments) answer(verdict view.Note) {
	m.judging.stop()
	move := m.move()
	if !m.answered {
		m.verdict = verdict
		m.verdict.Text = m.Sentences(verdict.Text, m.Gain(&move.Verdict))
		m.answered = true
	}
	m.emit(view.Event{Kind: view.Judged, Note: m.verdict})
	best, _ := move.Board.Slide(move.Best)
	steps := []plan.Step{{Direction: move.Best, Board: best}}
	if move.Line != nil {
		steps = move.Line
	}
	m.line.play(m.App, move.Board, steps, move.Plan)
}

func (m *moments) view() view.View {
	move := m.move()
	v := m.viewAt(view.ReviewScreen, move)
	v.Title = m.T("Review")
	v.Notes = notes(view.Strong, m.Headline(m.Review))
	others := slices.Concat(
		[]view.Offer{offer(view.EveryMove, m.T("every move")), offer(view.Details, m.T("details"))},
		unlabelled(view.GoTo, view.PlayOn, view.Analyze))
	if m.isSummingUp() {
		m.sumUp(&v)
		v.Offers = m.exits(m.screen, append(v.Offers, others...)...)
		return v
	}
	if len(m.turns) > 1 {
		v.Title = m.Join(v.Title, fmt.Sprintf("%d/%d", m.at+1, len(m.turns)))
	}
	v.Task = m.Moment(m.turns[m.at], move)
	v.Message = cmp.Or(m.verdict, view.Note{Text: v.Task, Tone: view.Calm})
	next := offer(view.Continue, m.T("next"))
	v.Offers = []view.Offer{offer(view.Move, m.T("try")), offer(view.Hint, m.T("show me")), next}
	if m.answered {
		m.line.show(v.Board)
		v.Offers = []view.Offer{next, offer(view.Pause, m.T("play it again")), offer(view.Retry, "")}
	}
	v.Offers = m.exits(m.screen, slices.Concat(v.Offers, m.drillOffers(m.endgameAt(move)), others)...)
	return v
}

func (m *moments) sumUp(v *view.View) {
	r := m.Review
	v.Board = boardOf(m.Reviewed.Game.Position())
	v.Message = view.Note{Text: cmp.Or(m.WorkOn(r), m.T("No habit stands out in this game.")), Tone: view.Calm}
	if len(m.turns) == 0 {
		v.Message.Text = m.NoTurningPoint(r)
	}
	if m.isOwn {
		v.Offers = append(v.Offers, offer(view.Continue, m.T("puzzles")))
	}
	if m.App.Game() != nil {
		v.Offers = append(v.Offers, offer(view.New, m.T("new game")))
	}
}
