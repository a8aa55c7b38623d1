// Package tui is the full-screen game. It holds no rules: it turns keys into
// the core's actions, and the core's views into cells.
//
// One goroutine owns all the state. Timers and background work reach it by
// channels, so nothing wakes it while the player thinks.
package tui

import (
	"context"
	"maps"
	"strings"
	"time"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// Config is what the full screen is given.
type Config struct {
	// Core has a screen open, and Work is its scheduler.
	Core     *core.App
	Work     *core.Background
	Env      locale.Environment
	Bindings Bindings
	// Problems brings those that the solver worked around, such as a damaged cache.
	Problems <-chan error
}

// A widget draws one open screen, and keeps what only a terminal needs to know of it, such as a cursor.
type widget interface {
	draw(c *canvas, v *view.View)
	// press reports whether it has used the key. If not, the key's action goes to the core.
	press(k key, v *view.View) bool
}

type app struct {
	Config
	present.Style
	screen tcell.Screen
	canvas canvas
	frames frames
	look   view.Look
	colors palette
	keys   keyReader

	// views are the core's; the program ends when there are none. widgets has one for each, by its ID.
	views   []view.View
	widgets map[int]widget
	// undoEsc takes back the last Esc, which may prove to be the start of an arrow key.
	undoEsc func()
	// notice is shown until the next key.
	notice string
	anim   animation
	// celebrated is when the latest moment began.
	celebrated time.Time
}

// Run shows the game until the player quits or ctx ends. However it ends, even
// by a panic, it leaves the terminal as it found it.
func Run(ctx context.Context, config Config) error {
	screen, err := openTerminal(config.Env)
	if err != nil {
		return errs.Errorf("the terminal cannot be used, so try --plain: %w", err)
	}
	defer closeTerminal(screen)
	a := &app{Config: config, screen: screen}
	a.ASCII = config.Core.ASCII
	a.loop(ctx)
	return nil
}

func (a *app) loop(ctx context.Context) {
	stops, stopListening := stopRequests()
	defer stopListening()
	events := a.screen.EventQ()
	a.refresh()
	a.draw()
	for len(a.views) > 0 {
		select {
		case <-ctx.Done():
			return
		case <-stops:
			a.suspend()
		case problem := <-a.Problems:
			a.notice = a.ErrorText(problem)
			a.drawSoon()
		case run := <-a.Work.Ready():
			run()
			a.refresh()
			a.drawSoon()
		case <-a.frames.due:
			a.frames.due = nil
			a.refresh()
			a.draw()
		case event := <-events:
			if _, closed := event.(*tcell.EventError); closed {
				return
			}
			for _, k := range a.keys.read(event) {
				a.press(k)
			}
			// In a burst, every key is played but not every position is drawn.
			if len(events) == 0 || time.Since(a.frames.last) > 3*frameTime {
				a.draw()
			}
		}
	}
}

func (a *app) top() *view.View { return &a.views[len(a.views)-1] }

func (a *app) press(k key) {
	if len(a.views) == 0 {
		return
	}
	if k.rejoined {
		a.undoEsc()
		a.refresh()
	}
	switch k.name {
	case "ctrl-c":
		a.views = nil
		return
	case "ctrl-z":
		a.suspend()
		return
	case "esc":
		a.prepareToUndoEsc()
	}
	v := a.top()
	k.action = a.meaning(k.name, v)
	a.notice = ""
	switch {
	case k.name == pasteKey:
		a.paste(k.text, v)
	case a.widgets[v.ID].press(k, v):
	case k.action == copyText:
		a.screen.SetClipboard([]byte(strings.Join(v.Share, "\n")))
		a.notice = a.T("Sent to the clipboard, if the terminal allows it. It is also printed when you quit.")
	case k.isForeign():
		a.notice = a.T("Switch your keyboard to English, or use the arrow keys.")
	case k.action != "":
		a.do(actionOf(k.action))
	}
}

func (a *app) prepareToUndoEsc() {
	goBack := a.Core.Bookmark()
	widgets := maps.Clone(a.widgets)
	a.undoEsc = func() {
		goBack()
		a.widgets = widgets
	}
}

func (a *app) do(action view.Action) {
	a.Core.Do(action)
	a.refresh()
}

// refresh catches up with the core.
func (a *app) refresh() {
	if look := a.Core.Look(); look != a.look {
		a.look = look
		a.Lang = look.Lang
		a.colors = themes[look.Theme].palette(a.screen.Colors())
	}
	a.views = a.Core.Views()
	widgets := map[int]widget{}
	for _, v := range a.views {
		widgets[v.ID] = a.widgets[v.ID]
		if widgets[v.ID] == nil {
			widgets[v.ID] = a.newWidget(v.Screen)
		}
	}
	a.widgets = widgets
	for _, event := range a.Core.Events() {
		if len(a.views) > 0 {
			a.hear(event)
		}
	}
}

func (a *app) hear(event view.Event) {
	switch event.Kind {
	case view.Moved:
		a.animate(event)
	case view.Celebrated:
		a.celebrated = time.Now()
	case view.Changed:
		a.anim = animation{}
	case view.Started, view.Opened:
		a.anim = animation{}
		if b := a.top().Board; b != nil && !b.Over { // otherwise the ending is the news
			a.notice = a.Sentences(a.notice, a.sentence(event.Note))
		}
	case view.Reminded:
		a.notice = a.sentence(event.Note)
	case view.Told, view.Failed:
		a.notice = a.Sentences(a.notice, a.sentence(event.Note))
	}
}

// noticeOn returns the notice for a view to show. Only the top one does.
func (a *app) noticeOn(v *view.View) string {
	if v.ID != a.top().ID {
		return ""
	}
	return a.notice
}
