package core

import (
	"cmp"
	"slices"
	"time"

	"github.com/project/2048/internal/play/view"
)

// FullSpeed is as fast as a program can play.
const FullSpeed = 1_000_000

// fastestAnimated is the speed above which a move has no time to be seen sliding.
const fastestAnimated = 12

// speeds are in moves a second.
var speeds = []int{1, 2, 5, 10, 20, 50, 200, FullSpeed}

// pace is the speed of a game that plays by itself.
type pace struct {
	perSecond int
	paused    bool
}

// newPace returns a pace of so many moves a second, or for 0 the usual one.
func newPace(perSecond int) pace { return pace{perSecond: cmp.Or(perSecond, 5)} }

// interval is the time from one move to the next.
func (p *pace) interval() time.Duration {
	if p.perSecond >= FullSpeed {
		return 0
	}
	return time.Second / time.Duration(p.perSecond)
}

func (p *pace) hurried() bool { return !p.paused && p.perSecond > fastestAnimated }

// steer reports whether an action was one that changes the pace.
func (p *pace) steer(action view.Action) bool {
	switch action.Name {
	case view.Pause:
		p.paused = !p.paused
	case view.Faster:
		above, _ := slices.BinarySearch(speeds, p.perSecond+1)
		p.perSecond = speeds[min(above, len(speeds)-1)]
	case view.Slower:
		at, _ := slices.BinarySearch(speeds, p.perSecond)
		p.perSecond = speeds[max(at-1, 0)]
	default:
		return false
	}
	return true
}

func (a *App) describePace(p pace) string {
	switch {
	case p.paused:
		return a.T("paused")
	case p.perSecond >= FullSpeed:
		return a.T("full speed")
	}
	return a.Count(p.perSecond, "%s move a second", "%s moves a second")
}

// paceOffers labels the change of speed with some words.
func (a *App) paceOffers(p pace, speed string) []view.Offer {
	pause := offer(view.Pause, a.T("pause"))
	if p.paused {
		pause.Label = a.T("play")
	}
	return []view.Offer{pause, offer(view.Faster, speed), offer(view.Slower, "")}
}
