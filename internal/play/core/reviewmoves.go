package core

import (
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// moveBrowser controls the screen that steps through every move of a review.
type moveBrowser struct {
	*story
	// timeline is at the number of the move that is shown.
	timeline view.Timeline
}

func newMoveBrowser(s *story, n int) *moveBrowser {
	b := &moveBrowser{story: s, timeline: view.Timeline{At: n, Length: len(s.Review.Moves)}}
	for _, m := range s.Review.Moves {
		if m.Counted() >= review.Inaccuracy {
			b.timeline.Milestones = append(b.timeline.Milestones, m.N)
		}
	}
	return b
}

func (b *moveBrowser) move() *review.Move { return &b.Review.Moves[b.timeline.At-1] }

func (b *moveBrowser) explain() { b.explainReview() }

func (b *moveBrowser) act(action view.Action) {
	switch action.Name {
	case view.Seek:
		b.seek(action.Index)
	case view.EveryMove:
		b.back()
	case view.Retry, view.Pause:
		try := &moments{story: b.story, isOverMoves: true, turns: []review.TurningPoint{b.Review.TurnAt(b.timeline.At)}}
		try.screen = try
		b.open(try)
		if action.Name == view.Pause {
			try.act(view.Action{Name: view.Hint})
		}
	default:
		b.actAt(b.move(), action, b.seek)
	}
}

func (b *moveBrowser) seek(n int) {
	b.timeline.At = max(1, min(n, b.timeline.Length))
	b.changed()
}

func (b *moveBrowser) view() view.View {
	m := b.move()
	v := b.viewAt(view.MovesScreen, m)
	v.Title = b.T("Every move")
	v.Timeline = new(b.timeline)
	v.Figures = []view.Figure{
		figure(b.T("Move"), locale.Number(m.N)),
		figure(b.T("Score"), locale.Number(v.Board.Score)),
		figure(b.T("Played"), b.Join(b.Arrow(m.Played)+" "+b.Direction(m.Played), b.Grade(m.Grade))),
	}
	v.Board.Arrow = &view.Arrow{Direction: m.Played, Tone: view.Good}
	if m.Grade >= review.Inaccuracy {
		v.Board.Arrow.Tone = view.Warn
	}
	v.Board.Marked = words.Marked(m.Plan)
	v.Message.Text = b.Account(m)
	v.Offers = b.exits(b, slices.Concat(
		[]view.Offer{offer(view.Seek, b.T("step")), offer(view.Pause, b.T("play it out")), offer(view.Retry, b.T("try again"))},
		b.drillOffers(b.endgameAt(m)),
		unlabelled(view.GoTo, view.PlayOn, view.Analyze, view.Details, view.EveryMove))...)
	return v
}
