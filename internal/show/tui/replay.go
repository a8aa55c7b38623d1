package tui

import (
	"errors"
	"slices"
	"strconv"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
)

// replayView steps or plays through a game.
type replayView struct {
	*app
	game *game.Game
	// at is the number of moves shown.
	at   int
	anim animation
	pace pace
	// tick numbers the timer that is wanted; any earlier one does nothing.
	tick int
	// milestones are the moves that made a new largest tile.
	milestones []int
}

func newReplayView(a *app, g *game.Game) *replayView {
	r := &replayView{app: a, game: g, pace: newPace(a.Speed)}
	r.pace.paused = a.Speed == 0
	largest, n := g.At(0).Board.Max(), 0
	for _, p := range g.History() {
		if n++; p.Board.Max() > largest {
			largest, r.milestones = p.Board.Max(), append(r.milestones, n)
		}
	}
	r.schedule()
	return r
}

func (r *replayView) press(k key) {
	last := r.game.Len()
	if r.pace.press(k) {
		if k.name == "space" && r.at == last {
			r.seek(0)
		}
		r.schedule()
		return
	}
	next, onMilestone := slices.BinarySearch(r.milestones, r.at)
	stops := slices.Concat([]int{0}, r.milestones, []int{last, last})
	if onMilestone {
		stops[next+1] = stops[next+2]
	}
	targets := map[string]int{
		"left": r.at - 1, "right": r.at + 1, "up": stops[next+1], "down": stops[next],
		"pgup": r.at - 100, "pgdn": r.at + 100, "home": 0, "end": last,
	}
	for tenth := range 10 {
		targets[strconv.Itoa(tenth)] = last * tenth / 10
	}
	switch target, seeks := targets[k.nav()]; {
	case seeks:
		r.pace.paused = true
		r.seek(target)
	case k.name == "enter":
		r.pace.paused = true
		r.playFrom(r.game, r.at, r.T("You have taken over, in a new game."))
	case k.name == "g":
		r.pace.paused = true
		r.askMove()
	case k.action == actionReview && last > 0:
		r.pace.paused = true
		r.push(newReviewView(r.app, r.game))
	case k.name == "esc":
		r.pace.paused = true
		r.back()
	}
}

func (r *replayView) askMove() {
	r.push(&prompt{app: r.app, label: r.T("Go to move:"), limit: 8, accept: func(text string) error {
		n, err := strconv.Atoi(foldKey(text))
		if err != nil || n < 0 || n > r.game.Len() {
			return errors.New(r.T("Give a number from 0 to %d.", r.game.Len()))
		}
		r.seek(n)
		return nil
	}})
}

func (r *replayView) seek(n int) {
	n, r.anim = max(0, min(n, r.game.Len())), animation{}
	if n == r.at+1 && (r.pace.paused || r.pace.animates()) {
		r.anim = r.animate(r.game.At(r.at).Board, r.game.MoveAt(r.at))
	}
	r.at = n
}

func (r *replayView) schedule() {
	r.tick++
	if r.pace.paused = r.pace.paused || r.at == r.game.Len(); r.pace.paused {
		return
	}
	tick := r.tick
	r.later(r.pace.interval(), func() {
		if tick == r.tick && !r.pace.paused {
			r.seek(r.at + 1)
			r.schedule()
		}
	})
}

func (r *replayView) draw(c *canvas) {
	p, last := r.game.At(r.at), r.game.Len()
	s := scene{
		title: r.Join(r.T("Replay"), r.describePace(r.pace)), board: p.Board, anim: r.anim, message: r.notice,
		figures: []figure{
			{r.T("Score"), locale.Number(p.Score)}, {r.T("Move"), strconv.Itoa(r.at) + "/" + strconv.Itoa(last)},
			{r.T("Time"), locale.Clock(p.Elapsed)},
		},
		brief: r.Bar(float64(r.at)/float64(max(1, last)), min(c.w, panelWidth)),
		keys: r.exits(keyHint{r.sideways(), r.T("step")}, keyHint{r.T("Space"), r.T("play")}, keyHint{"+ -", r.T("speed")},
			keyHint{"Enter", r.T("take over")}),
	}
	if r.at > 0 {
		d := r.game.MoveAt(r.at - 1).Direction
		s.figures = append(s.figures, figure{r.T("Played"), r.Arrow(d) + " " + r.Direction(d)})
	} else {
		s.figures = append(s.figures, figure{r.T("Played"), "-"})
	}
	s.aside = []line{plainLine(s.brief), nil}
	for _, h := range []keyHint{{r.upAndDown() + " ", r.T("each new largest tile")}, {"0-9", r.T("a tenth of the game")}, {"g  ", r.T("go to a move")}, r.hint(actionReview, "  "+r.T("review"))} {
		s.aside = append(s.aside, line{{h.key, bold}, {" " + h.does, faint}})
	}
	r.drawScene(c, s)
}
