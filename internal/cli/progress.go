package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/project/2048/internal/base/locale"
)

// progress draws a bar on standard error. Quick work shows none, and a log
// gets a line now and then in place of a bar. It is safe for concurrent use.
type progress struct {
	app    *app
	label  string
	redraw bool

	mu          sync.Mutex
	start, next time.Time
	// width is that of the bar now on the screen.
	width int
}

func (a *app) progress(label string) *progress {
	return &progress{app: a, label: label, redraw: canDraw(os.Stderr)}
}

// show reports the share that is done, from 0 to 1.
func (p *progress) show(done float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	now := time.Now()
	if p.start.IsZero() {
		p.start = now
		p.next = now.Add(300 * time.Millisecond)
	}
	if done >= 1 {
		p.erase()
	}
	if done >= 1 || now.Before(p.next) {
		return
	}
	line := fmt.Sprintf("%s %s %3.0f%%  %s", p.label, p.app.Bar(done, 30), 100*done, locale.Clock(now.Sub(p.start)))
	if p.redraw {
		p.next = now.Add(100 * time.Millisecond)
		p.width = locale.Width(line)
		_, _ = fmt.Fprint(p.app.errs, "\r", line)
	} else {
		p.next = now.Add(max(5*time.Second, now.Sub(p.start)/2))
		_, _ = fmt.Fprintln(p.app.errs, line)
	}
}

// log writes a line above the bar.
func (p *progress) log(line string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.erase()
	_, _ = fmt.Fprintln(p.app.errs, line)
}

func (p *progress) done() { p.show(1) }

func (p *progress) erase() {
	if p.width > 0 {
		_, _ = fmt.Fprint(p.app.errs, "\r", strings.Repeat(" ", p.width), "\r")
		p.width = 0
	}
}
