package tui

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/endgame"
)

const (
	// watchSpeed is in moves a second: slow enough to follow.
	watchSpeed = 2
	// maxPositionText has room for a board as any program writes it.
	maxPositionText = 1000
	buildFrameTime  = 100 * time.Millisecond
)

// Endgame opens on a drill.
func Endgame(drill *endgame.Drill) Screen {
	return func(a *app) view { return newEndgameView(a, drill) }
}

// endgameView is a drill: the offer to build its table, the build, and then the attempts.
type endgameView struct {
	*app
	drill *endgame.Drill
	// closed, if set, hears that the view is left.
	closed func()

	// stopBuild is set while the table is being built.
	stopBuild    func()
	builtPercent atomic.Int32
	failure      error

	anim     animation
	hinting  bool
	watching bool
	pace     core.Pace
	// beat numbers the timers of watched moves, so that only the latest acts.
	beat int
}

func newEndgameView(a *app, drill *endgame.Drill) *endgameView {
	return &endgameView{app: a, drill: drill, pace: core.NewPace(watchSpeed)}
}

func (v *endgameView) press(k key) {
	switch {
	case v.drill.Offer() != nil:
		v.pressOffer(k)
	case v.watching && v.steerWatch(k):
	case k.name == "esc":
		v.leave()
	default:
		v.act(k.action)
	}
}

func (v *endgameView) leave() {
	if len(v.views) == 1 {
		return
	}
	v.drill.Close()
	v.closed()
	v.back()
}

func (v *endgameView) pressOffer(k key) {
	offer := v.drill.Offer()
	building := v.stopBuild != nil
	switch {
	case building && k.name == "esc":
		v.stopBuild()
		v.stopBuild = nil
	case building:
	case k.name == "n" && len(v.views) == 1:
		v.quit()
	case k.name == "n" || k.name == "esc":
		v.leave()
	case offer.Refusal != nil:
	case k.name == "y", k.name == "enter" && offer.Quick: // one Enter too many must not start a long build
		v.build(offer)
	}
}

func (v *endgameView) build(offer *endgame.Offer) {
	v.builtPercent.Store(0)
	v.failure = nil
	v.stopBuild = v.Schedule(func(ctx context.Context) func() {
		err := offer.Build(ctx, func(done float64) { v.builtPercent.Store(int32(100 * done)) })
		return func() {
			v.stopBuild = nil
			v.failure = err
			if err == nil {
				v.changed(v.drill.Resume())
			}
		}
	})
}

func (v *endgameView) act(act action) {
	if d, isMove := act.direction(); isMove {
		made, err := v.drill.Move(d)
		v.moved(made, err, d)
		return
	}
	switch act {
	case actionUndo:
		undone, err := v.drill.Undo()
		v.changed(err)
		if !undone {
			v.notice = v.T("Nothing to undo.")
		}
	case actionRetry:
		v.changed(v.drill.Retry())
	case actionNew:
		v.changed(v.drill.StartAtRandom())
	case actionLoad:
		v.push(&prompt{app: v.app, label: v.T("Type or paste a position in this formation:"), limit: maxPositionText, accept: v.startAt})
	case actionHint:
		v.hinting = !v.hinting
	case actionAuto:
		v.watching = v.drill.State() == endgame.Playing
		v.pace.Paused = false
		v.awaitBeat()
	}
}

func (v *endgameView) startAt(text string) error {
	err := v.drill.StartAtText(text)
	if err == nil {
		v.changed(nil)
	}
	return err
}

func (v *endgameView) paste(text string) {
	v.watching = false
	if err := v.startAt(text); err != nil {
		v.notice = v.T("Could not load: %v", err)
	}
}

// changed forgets what was shown of the position before.
func (v *endgameView) changed(err error) {
	v.anim = animation{}
	v.hinting = false
	if err != nil {
		v.notice = v.ErrorText(err)
	}
}

func (v *endgameView) moved(made bool, err error, d board.Direction) {
	if !made {
		if v.drill.State() == endgame.Playing { // otherwise the summary stays
			v.notice = v.EndgameProblem(err, d)
		}
		return
	}
	v.changed(err)
	// An animation needs a new tile, and a slide that the true rules make the same way.
	step, _ := v.drill.Last()
	slid, _ := step.Before.Slide(step.Direction)
	if !step.Wins && slid.With(step.Spawn.Cell, step.Spawn.Tile) == step.After && (!v.watching || animates(v.pace)) {
		v.anim = v.animate(step.Before, step.Move)
	}
}

// steerWatch reports whether it has used up the key. A key of the game takes over.
func (v *endgameView) steerWatch(k key) bool {
	if pace, steered := steer(v.pace, k); steered {
		v.pace = pace
		v.awaitBeat()
		return true
	}
	if k.action != "" || k.name == "esc" {
		v.watching = false
	}
	return k.action == actionAuto || k.name == "esc"
}

func (v *endgameView) awaitBeat() {
	v.beat++
	beat := v.beat
	v.later(v.pace.Interval(), func() {
		if beat != v.beat || !v.watching || v.pace.Paused {
			return
		}
		made, err := v.drill.MovePerfectly()
		v.moved(made, err, 0)
		v.watching = v.drill.State() == endgame.Playing
		v.awaitBeat()
	})
}
