package page

import (
	"encoding/json"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

// Frame is all that the app needs to draw. web/src/protocol.ts has the same types.
type Frame struct {
	// Views are the screens that show, the top one last.
	Views  []view.View `json:"views"`
	Events []Event     `json:"events,omitempty"`
	Look   view.Look   `json:"look"`
	// Words comes with a page's first frame, and again when the language changes.
	Words map[string]string `json:"words,omitempty"`
	// Done is the number of the page's latest action that has been carried out.
	Done int `json:"done"`
	// Forgotten says that the host does not know what became of the page's earlier actions, so none may be sent again.
	Forgotten bool `json:"forgotten,omitempty"`
}

// Event has where each tile went, so that the app needs no rule of the game to animate a move.
type Event struct {
	view.Event
	Motions []board.Motion `json:"motions,omitempty"`
}

// FrameOf takes an app's views and events.
func FrameOf(app *core.App) Frame {
	f := Frame{Views: app.Views(), Look: app.Look()}
	for i, v := range slices.Backward(f.Views) {
		if !v.Overlay {
			f.Views = f.Views[i:]
			break
		}
	}
	for _, event := range app.Events() {
		e := Event{Event: event}
		if slide := event.Slide; slide != nil && !slide.Hurried {
			e.Motions = slide.Before.Trace(slide.Direction)
		}
		f.Events = append(f.Events, e)
	}
	return f
}

// JSON returns the frame as it is sent.
func (f Frame) JSON() []byte {
	text, err := json.Marshal(f)
	if err != nil {
		panic(err) // a view is plain data
	}
	return text
}

// Message is what a page sends.
type Message struct {
	// Number counts the page's actions from 1, so that one that is sent again is not done twice.
	Number int         `json:"number"`
	Action view.Action `json:"action"`
	// View, unless 0, is the screen that the action is meant for. A second tap must not land on the next one.
	View int `json:"view"`
}

// Do carries out the action, unless its view is no longer on top.
func (m Message) Do(app *core.App) {
	if m.View == 0 || m.View == app.TopID() {
		app.Do(m.Action)
	}
}
