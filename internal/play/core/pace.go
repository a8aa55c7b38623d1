package core

import (
	"cmp"
	"slices"
	"time"
)

// FullSpeed is as fast as a program can play.
const FullSpeed = 1_000_000

// speeds are in moves a second.
var speeds = []int{1, 2, 5, 10, 20, 50, 200, FullSpeed}

// Pace is the speed of a game that plays by itself.
type Pace struct {
	PerSecond int
	Paused    bool
}

// NewPace returns a pace of so many moves a second, or for 0 the usual one.
func NewPace(perSecond int) Pace { return Pace{PerSecond: cmp.Or(perSecond, 5)} }

// Interval is the time from one move to the next.
func (p Pace) Interval() time.Duration {
	if p.PerSecond >= FullSpeed {
		return 0
	}
	return time.Second / time.Duration(p.PerSecond)
}

// Faster returns the next pace up.
func (p Pace) Faster() Pace {
	above, _ := slices.BinarySearch(speeds, p.PerSecond+1)
	p.PerSecond = speeds[min(above, len(speeds)-1)]
	return p
}

// Slower returns the next pace down.
func (p Pace) Slower() Pace {
	at, _ := slices.BinarySearch(speeds, p.PerSecond)
	p.PerSecond = speeds[max(at-1, 0)]
	return p
}
