package tui

import (
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/view"
)

func TestARebindingTakesTheKeyFromItsOldAction(t *testing.T) {
	b := kit.Must(NewBindings(map[string][]string{"left": {"Q", "left"}, "undo": {"Ctrl+U", "F2"}}))
	for k, want := range map[string]view.Name{"q": "left", "left": "left", "a": "", "u": "", "ctrl-u": view.Undo, "f2": view.Undo, "d": "right"} {
		if got := b.action(k); got != want {
			t.Errorf("%s does %q, want %q", k, got, want)
		}
	}
	if got := (&app{Config: Config{Bindings: b}}).label(view.Quit, &view.View{}); got != "Ctrl-C" {
		t.Errorf("quit is shown as %s", got)
	}
}

func TestBadBindingsAreNamed(t *testing.T) {
	for cause, changes := range map[string]map[string][]string{
		"keys.jump is not an action": {"jump": {"x"}}, `"ctrl-c" cannot be bound`: {"undo": {"ctrl-c"}},
		`"up" cannot be bound`: {"down": {"up"}}, "keys.redo and keys.undo both": {"undo": {"x"}, "redo": {"X"}},
	} {
		_, err := NewBindings(changes)
		kit.WantError(t, err, cause)
	}
}
