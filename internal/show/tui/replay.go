package tui

import (
	"slices"
	"strconv"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
)

// replayView steps or plays through a game.
type replayView struct {
	*app
	game *game.Game
	// at is the number of moves shown.
	at   int
	anim animation
	pace core.Pace
	// tick numbers the timer that is wanted; any earlier one does nothing.
	tick int
	// milestones are the moves that made a new largest tile.
	milestones []int
}

func newReplayView(a *app, g *game.Game) *replayView {
	r := &replayView{app: a, game: g, pace: core.NewPace(a.Speed)}
	r.pace.Paused = a.Speed == 0
	largest := g.At(0).Board.Max()
	n := 0
	for _, p := range g.History() {
		n++
		if p.Board.Max() > largest {
			largest = p.Board.Max()
			r.milestones = append(r.milestones, n)
		}
	}
	r.schedule()
	return r
}

func (r *replayView) press(k key) {
	last := r.game.Len()
	if pace, steered := steer(r.pace, k); steered {
		r.pace = pace
		if k.name == "space" && r.at == last {
			r.seek(0)
		}
		r.schedule()
		return
	}
	targets := map[string]int{
		"left": r.at - 1, "right": r.at + 1, "up": r.nextMilestone(), "down": r.previousMilestone(),
		"pgup": r.at - 100, "pgdn": r.at + 100, "home": 0, "end": last,
	}
	for tenth := range 10 {
		targets[strconv.Itoa(tenth)] = last * tenth / 10
	}
	switch target, seeks := targets[k.nav()]; {
	case seeks:
		r.pace.Paused = true
		r.seek(target)
	case k.name == "enter":
		r.pace.Paused = true
		r.apply(r.Core.TakeOver(r.game, r.at))
	case k.name == analysisKey:
		r.pace.Paused = true
		r.analyze(r.game, r.at)
	case k.name == "g":
		r.pace.Paused = true
		r.askMove()
	case k.action == actionReview && last > 0:
		r.pace.Paused = true
		r.push(newReviewView(r.app, r.game))
	case k.name == "esc":
		r.pace.Paused = true
		r.back()
	}
}

func (r *replayView) nextMilestone() int {
	for _, n := range r.milestones {
		if n > r.at {
			return n
		}
	}
	return r.game.Len()
}

func (r *replayView) previousMilestone() int {
	for _, n := range slices.Backward(r.milestones) {
		if n < r.at {
			return n
		}
	}
	return 0
}

func (r *replayView) askMove() {
	r.push(&prompt{app: r.app, label: r.T("Go to move:"), limit: 8, accept: func(text string) error {
		n, err := strconv.Atoi(foldKey(text))
		if err != nil || n < 0 || n > r.game.Len() {
			return errs.New(r.T("Give a number from 0 to %d.", r.game.Len()))
		}
		r.seek(n)
		return nil
	}})
}

func (r *replayView) seek(n int) {
	n = max(0, min(n, r.game.Len()))
	r.anim = animation{}
	if n == r.at+1 && (r.pace.Paused || animates(r.pace)) {
		r.anim = r.animate(r.game.At(r.at).Board, r.game.MoveAt(r.at))
	}
	r.at = n
}

func (r *replayView) schedule() {
	r.tick++
	if r.at == r.game.Len() {
		r.pace.Paused = true
	}
	if r.pace.Paused {
		return
	}
	tick := r.tick
	r.later(r.pace.Interval(), func() {
		if tick == r.tick && !r.pace.Paused {
			r.seek(r.at + 1)
			r.schedule()
		}
	})
}

func (r *replayView) draw(c *canvas) {
	p := r.game.At(r.at)
	last := r.game.Len()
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
	for _, h := range []keyHint{{r.upAndDown() + " ", r.T("each new largest tile")}, {"0-9", r.T("a tenth of the game")}, {"g  ", r.T("go to a move")}, {analysisKey + "  ", r.T("analysis board")}, r.hint(actionReview, "  "+r.T("review"))} {
		s.aside = append(s.aside, line{{h.key, bold}, {" " + h.does, faint}})
	}
	r.drawScene(c, s)
}
