package page

import (
	"slices"
	"time"

	"github.com/project/2048/internal/play/view"
)

const (
	// frameTime spaces the frames that no action asked for, so that a solver at full speed floods no page.
	frameTime = 16 * time.Millisecond
	// busyTime spaces those of a clock or a progress bar.
	busyTime = 100 * time.Millisecond
)

// Pacer times the frames that no action asked for.
type Pacer struct {
	// Due delivers when the next should be sent, and is nil while none is needed.
	Due <-chan time.Time

	last      time.Time
	isHurried bool
}

// Hurry asks for a frame as soon as the last has had its time.
func (p *Pacer) Hurry() {
	if !p.isHurried {
		p.isHurried = true
		p.Due = time.After(frameTime - time.Since(p.last))
	}
}

// Shown follows every frame. With a view that changes by itself, it asks for another.
func (p *Pacer) Shown(f Frame) {
	*p = Pacer{last: time.Now()}
	if slices.ContainsFunc(f.Views, func(v view.View) bool { return v.Busy }) {
		p.Due = time.After(busyTime)
	}
}
