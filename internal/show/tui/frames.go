package tui

import "time"

const (
	// frameTime is the least time between frames that no key asked for.
	frameTime = 16 * time.Millisecond
	// busyFrameTime is the time between the frames of a view that changes by itself.
	busyFrameTime = 100 * time.Millisecond
)

// frames times the drawing, and nothing else.
type frames struct {
	last time.Time
	// due delivers at next, and is nil while no frame has been asked for.
	due  <-chan time.Time
	next time.Time
}

func (a *app) draw() {
	if len(a.views) == 0 {
		return
	}
	a.canvas.begin(a.screen)
	first := len(a.views) - 1
	for first > 0 && a.views[first].Overlay {
		first--
	}
	for i := first; i < len(a.views); i++ {
		v := &a.views[i]
		a.widgets[v.ID].draw(&a.canvas, v)
		if v.Busy {
			a.frameIn(busyFrameTime)
		}
	}
	a.canvas.show(a.screen)
	a.frames.last = time.Now()
}

// drawSoon draws now, or when a frame's time has passed since the last.
func (a *app) drawSoon() {
	if wait := frameTime - time.Since(a.frames.last); wait > 0 {
		a.frameIn(wait)
	} else {
		a.draw()
	}
}

// frameIn asks for a frame after a wait, unless one is coming sooner.
func (a *app) frameIn(wait time.Duration) {
	at := time.Now().Add(wait)
	if a.frames.due == nil || at.Before(a.frames.next) {
		a.frames.next = at
		a.frames.due = time.After(wait)
	}
}
