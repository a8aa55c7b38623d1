package tui

import (
	"slices"
	"testing"
	"time"

	"github.com/gdamore/tcell/v3"
)

// eventAt is a key that came at a chosen time.
func eventAt(text string, when time.Time) *tcell.EventKey {
	event := tcell.NewEventKey(tcell.KeyRune, text, 0)
	event.SetEventTime(when)
	return event
}

func TestAPasteThatStallsIsStillNotPlayed(t *testing.T) {
	var r keyReader
	var keys []key
	for _, event := range []tcell.Event{tcell.NewEventPaste(true), eventAt("w", time.Now()), eventAt("a", time.Now().Add(time.Minute)), tcell.NewEventPaste(false)} {
		keys = append(keys, r.read(event)...)
	}
	if want := []key{{name: pasteKey, text: "wa"}}; !slices.Equal(keys, want) {
		t.Errorf("got %+v", keys)
	}
}
