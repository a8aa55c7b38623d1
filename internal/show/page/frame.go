package page

import (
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
