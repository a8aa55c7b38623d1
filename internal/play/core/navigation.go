package core

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

// A controller holds the state of one screen.
type controller interface {
	act(action view.Action)
	view() view.View
}

// An explainer is a controller whose screen has help. Only questions, prompts and the help itself have none.
type explainer interface{ explain() }

// A closer is a controller with work or timers to stop when its screen closes.
type closer interface{ close() }

// A refresher is a controller that must catch up when its screen is on top again.
type refresher interface{ refresh() }

// opened is a screen on the stack.
type opened struct {
	id int
	controller
}

// Do carries out an action on the top screen. Views and Events then say what came of it.
func (a *App) Do(action view.Action) {
	switch {
	case len(a.stack) == 0 || action.Direction > board.Left:
	case a.config.Browser && (action.Name == view.Quit || action.Name == view.SaveFile):
	case action.Name == view.Quit:
		a.leaveGame(a.closeAll)
	case action.Name == view.Step || action.Name == view.Jump:
		if timeline := a.top().view().Timeline; timeline != nil {
			a.top().act(view.Action{Name: view.Seek, Index: destination(timeline, action)})
		}
	case action.Name == view.FollowLink && a.Game() != nil:
		a.top().act(view.Action{}) // nothing may play on behind what opens
		if err := a.followText(action.Text); err != nil {
			a.fail(err)
		}
	case action.Name == view.Help:
		a.help(action)
	default:
		a.top().act(action)
	}
}

// destination is for a front end that may send a second step before it has seen the first.
func destination(t *view.Timeline, step view.Action) int {
	switch {
	case step.Name == view.Step:
		return t.At + cmp.Compare(step.Index, 0)
	case step.Index < 0:
		return t.PreviousMilestone()
	}
	return t.NextMilestone()
}

func (a *App) help(action view.Action) {
	screen, hasHelp := a.top().(explainer)
	if !hasHelp {
		a.top().act(action)
		return
	}
	// Nothing may play on by itself behind the help. Each screen stops for an action that is not its own.
	a.top().act(view.Action{})
	screen.explain()
}

// Views returns the open screens, the top one last. There are none once the player has quit.
func (a *App) Views() []view.View {
	views := make([]view.View, len(a.stack))
	for i, screen := range a.stack {
		views[i] = screen.view()
		views[i].ID = screen.id
	}
	return views
}

// Events returns what has happened since it was last called.
func (a *App) Events() []view.Event {
	events := a.events
	a.events = nil
	return events
}

// Bookmark returns a function that goes back to the screens that are open now.
// It is for a front end that cannot tell at once whether Back was meant.
func (a *App) Bookmark() (goBack func()) {
	stack := slices.Clone(a.stack)
	return func() {
		a.stack = stack
		a.refreshTop()
	}
}

// TopID returns the ID of the top screen's view, or 0 if none is open.
func (a *App) TopID() int {
	if len(a.stack) == 0 {
		return 0
	}
	return a.stack[len(a.stack)-1].id
}

func (a *App) top() controller { return a.stack[len(a.stack)-1].controller }

func (a *App) open(c controller) {
	a.lastID++
	a.stack = append(a.stack, opened{a.lastID, c})
}

// back closes the top screen. The last one stays: only quitting ends the program.
func (a *App) back() {
	if len(a.stack) > 1 {
		a.closeTop()
		a.refreshTop()
	}
}

func (a *App) closeTop() {
	if c, ok := a.top().(closer); ok {
		c.close()
	}
	a.stack = a.stack[:len(a.stack)-1]
}

func (a *App) closeAll() {
	for len(a.stack) > 0 {
		a.closeTop()
	}
}

func (a *App) refreshTop() {
	if len(a.stack) == 0 {
		return
	}
	if c, ok := a.top().(refresher); ok {
		c.refresh()
	}
}

// exits ends a screen's offers with its help, and the ways out of it.
func (a *App) exits(c controller, offers ...view.Offer) []view.Offer {
	if _, hasHelp := c.(explainer); hasHelp {
		offers = append(offers, offer(view.Help, a.T("help")))
	}
	if a.stack[0].controller != c {
		offers = append(offers, offer(view.Back, a.T("back")))
	}
	return a.withQuit(offers...)
}

func (a *App) withQuit(offers ...view.Offer) []view.Offer {
	if a.config.Browser {
		return offers
	}
	return append(offers, offer(view.Quit, a.T("quit")))
}

func offer(name view.Name, label string) view.Offer { return view.Offer{Name: name, Label: label} }

// unlabelled offers some actions without advertising them.
func unlabelled(names ...view.Name) (offers []view.Offer) {
	for _, name := range names {
		offers = append(offers, view.Offer{Name: name})
	}
	return offers
}
