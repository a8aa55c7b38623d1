package core

import (
	"fmt"
	"slices"
	"strconv"

	"golang.org/x/text/width"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

// moveNumberLength has room for the number of the last move that a game can have.
const moveNumberLength = 8

// replay controls the screen that steps or plays through a game.
type replay struct {
	*App
	game     *game.Game
	timeline view.Timeline
	pace     pace
	timer    task
}

// OpenReplay opens on the start of a game, which nothing else may change.
func (a *App) OpenReplay(g *game.Game) {
	r := &replay{App: a, game: g, timeline: timelineOf(g), pace: newPace(a.config.Speed)}
	r.pace.paused = a.config.Speed == 0
	a.open(r)
	r.keepPace()
}

func timelineOf(g *game.Game) view.Timeline {
	timeline := view.Timeline{Length: g.Len()}
	largest := g.At(0).Board.Max()
	n := 0
	for _, p := range g.History() {
		n++
		if p.Board.Max() > largest {
			largest = p.Board.Max()
			timeline.Milestones = append(timeline.Milestones, n)
		}
	}
	return timeline
}

func (r *replay) close() { r.timer.stop() }

func (r *replay) act(action view.Action) {
	if r.pace.steer(action) {
		if action.Name == view.Pause && r.timeline.At == r.timeline.Length {
			r.seek(0)
		}
		r.keepPace()
		return
	}
	r.pace.paused = true
	r.timer.stop()
	switch action.Name {
	case view.Seek:
		r.seek(action.Index)
	case view.GoTo:
		r.askMoveNumber(0, r.game.Len(), r.seek)
	case view.PlayOn:
		if r.game.At(r.timeline.At).Board.Stuck() {
			r.tell(r.T("No move is left."))
			return
		}
		r.takeOver(r.game, r.timeline.At)
	case view.Analyze:
		r.analyze(r.game, r.timeline.At)
	case view.Review:
		if r.game.Len() > 0 {
			r.openReview(r.game)
		}
	case view.Link:
		r.shareGame(r.game)
	case view.Back:
		r.back()
	}
}

func (a *App) askMoveNumber(first, last int, goTo func(n int)) {
	a.askText(a.T("Go to move:"), moveNumberLength, func(text string) error {
		n, err := strconv.Atoi(width.Fold.String(text))
		if err != nil || n < first || n > last {
			return errs.Errorf("Give a number from %d to %d.", first, last)
		}
		goTo(n)
		return nil
	})
}

func (r *replay) seek(n int) {
	from := r.timeline.At
	r.timeline.At = max(0, min(n, r.timeline.Length))
	if r.timeline.At != from+1 {
		r.changed()
		return
	}
	slide := slideOf(r.game.At(from).Board, r.game.MoveAt(from))
	slide.Hurried = r.pace.hurried()
	r.moved(slide, "")
}

func (r *replay) keepPace() {
	r.timer.stop()
	if r.timeline.At == r.timeline.Length {
		r.pace.paused = true
	}
	if r.pace.paused {
		return
	}
	r.startTimer(&r.timer, r.pace.interval(), func() {
		r.seek(r.timeline.At + 1)
		r.keepPace()
	})
}

func (r *replay) view() view.View {
	timeline := r.timeline
	p := r.game.At(timeline.At)
	played := "-"
	if timeline.At > 0 {
		d := r.game.MoveAt(timeline.At - 1).Direction
		played = r.Arrow(d) + " " + r.Direction(d)
	}
	offers := slices.Concat(
		[]view.Offer{offer(view.Seek, r.T("step"))},
		r.paceOffers(r.pace, r.T("speed")),
		[]view.Offer{offer(view.PlayOn, r.T("play on"))},
		r.linkOffers(r.T("share")),
		unlabelled(view.GoTo, view.Analyze, view.Review))
	return view.View{
		Screen: view.ReplayScreen, Title: r.Join(r.T("Replay"), r.describePace(r.pace)), Board: boardOf(p), Timeline: &timeline,
		Figures: []view.Figure{
			figure(r.T("Score"), locale.Number(p.Score)),
			figure(r.T("Move"), fmt.Sprintf("%d/%d", timeline.At, timeline.Length)),
			figure(r.T("Time"), locale.Clock(p.Elapsed)),
			figure(r.T("Played"), played),
		},
		Offers: r.exits(r, offers...),
	}
}

func (r *replay) explain() {
	r.openHelp(r.T("Replay"), r.T("A replay shows a game move by move, and changes nothing. To play on from a position starts a new game."))
}
