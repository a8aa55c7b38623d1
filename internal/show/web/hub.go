package web

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/page"
)

const (
	// keepGameFor outlasts a reload, or a short cut in the connection.
	keepGameFor = time.Second
	// keepScreensFor is how long a review or an ending waits for a phone that has been put down.
	keepScreensFor = 15 * time.Minute
	// nobody is no tab's name.
	nobody = ""
)

// hub owns the core, on one goroutine. Every page shows the same screens, so no page can act on a stale game.
type hub struct {
	Config
	calls   chan func()
	stopped chan struct{}

	connections []*connection
	// done has the number of each tab's latest action.
	done map[string]int
	// leader is the tab that came or acted last. Another may have meant its actions for a game that has moved on.
	leader string
	// isOpen says that the core has a game. It lets that go while no page is there, so that the terminal can play it.
	isOpen bool
	lang   locale.Lang
	pacer  page.Pacer
	// These are nil while a page is there.
	restDue, forcedRestDue <-chan time.Time
}

func newHub(config Config) *hub {
	return &hub{Config: config, calls: make(chan func()), stopped: make(chan struct{}), done: map[string]int{}, lang: config.Core.Lang}
}

// call runs a function on the hub's goroutine, unless that has ended.
func (h *hub) call(run func()) {
	select {
	case h.calls <- run:
	case <-h.stopped:
	}
}

func (h *hub) run(ctx context.Context) {
	defer close(h.stopped)
	for {
		select {
		case <-ctx.Done():
			return
		case run := <-h.calls:
			run()
		case run := <-h.Work.Ready():
			run()
			h.pacer.Hurry()
		case problem := <-h.Problems:
			h.show(h.failure(problem))
		case <-h.pacer.Due:
			h.show()
		case <-h.restDue:
			h.rest(false)
		case <-h.forcedRestDue:
			h.rest(true)
		}
	}
}

func (h *hub) join(c *connection) {
	// An earlier connection of the same tab may still be read from, and is no longer listened to.
	for _, old := range slices.Clone(h.connections) {
		if old.tab == c.tab {
			h.remove(old)
		}
	}
	h.connections = append(h.connections, c)
	h.restDue = nil
	h.forcedRestDue = nil
	failures := h.wake()
	frame := page.FrameOf(h.Core)
	frame.Events = append(frame.Events, failures...)
	frame.Words = page.Words(h.Core.Style)
	frame.Forgotten = h.leader != c.tab
	if !frame.Forgotten { // it has been greeted
		frame.Events = slices.DeleteFunc(frame.Events, func(e page.Event) bool { return e.Kind == view.Started || e.Kind == view.Reminded })
	}
	h.lead(c)
	h.sendTo(c, frame)
	h.pacer.Shown(frame)
}

func (h *hub) wake() (failures []page.Event) {
	if h.isOpen {
		return nil
	}
	isSame, err := h.Core.Wake(h.Start)
	if err != nil {
		return []page.Event{h.failure(err)}
	}
	h.isOpen = true
	if !isSame {
		h.leader = nobody
	}
	return nil
}

// lead forgets the tabs that have gone, since they may send nothing again.
func (h *hub) lead(c *connection) {
	h.leader = c.tab
	maps.DeleteFunc(h.done, func(tab string, _ int) bool {
		return !slices.ContainsFunc(h.connections, func(other *connection) bool { return other.tab == tab })
	})
}

func (h *hub) remove(c *connection) {
	c.hangUp()
	h.connections = slices.DeleteFunc(h.connections, func(other *connection) bool { return other == c })
}

func (h *hub) leave(c *connection) {
	h.remove(c)
	if len(h.connections) == 0 {
		h.restDue = time.After(keepGameFor)
		h.forcedRestDue = time.After(keepScreensFor)
	}
}

func (h *hub) rest(force bool) {
	if h.Core.Rest(force) {
		h.isOpen = false
	}
}

func (h *hub) act(c *connection, m page.Message) {
	if !slices.Contains(h.connections, c) || m.Number <= h.done[c.tab] {
		return
	}
	h.done[c.tab] = m.Number
	h.lead(c)
	m.Do(h.Core)
	h.show()
}

func (h *hub) refuse(err error) {
	h.show(h.failure(errs.Errorf("the page sent a message that cannot be read: %w", err)))
}

func (h *hub) failure(err error) page.Event {
	return page.Event{Event: view.Event{Kind: view.Failed, View: h.Core.TopID(), Note: view.Note{Text: h.Core.ErrorText(err)}}}
}

// show sends every page a frame, with any further events.
func (h *hub) show(events ...page.Event) {
	frame := page.FrameOf(h.Core)
	frame.Events = append(frame.Events, events...)
	if frame.Look.Lang != h.lang {
		h.lang = frame.Look.Lang
		frame.Words = page.Words(h.Core.Style)
	}
	for _, c := range h.connections {
		own := frame
		if c.tab != h.leader { // a file is saved only where it was asked for
			own.Events = slices.DeleteFunc(slices.Clone(frame.Events), func(e page.Event) bool { return e.Kind == view.Exported })
		}
		h.sendTo(c, own)
	}
	if len(h.connections) == 0 {
		frame = page.Frame{} // no clock need tick for nobody
	}
	h.pacer.Shown(frame)
}

func (h *hub) sendTo(c *connection, frame page.Frame) {
	frame.Done = h.done[c.tab]
	c.send(frame.JSON())
}
