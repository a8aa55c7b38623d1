package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/project/2048/internal/play/view"
)

// copyText is a key's meaning that the core never hears of.
const copyText view.Name = "copy"

const copyKey = "c"

// offerKeys has the keys that an action has wherever it is offered. They cannot be rebound. Each
// key has one meaning: Enter goes on, Space lets the program play, Tab shows more, and Esc goes back.
var offerKeys = map[view.Name][]string{
	view.Menu: {"esc"}, view.Back: {"esc"},
	view.Choose: {"enter"}, view.Answer: {"enter"}, view.Continue: {"enter"}, view.Puzzles: {"enter"},
	view.Pause: {"space"}, view.Drop: {"space"}, view.Details: {"tab"},
	view.Yes: {"y"}, view.No: {"n"}, view.Delete: {"x", "delete"}, view.Clear: {"x", "ctrl-u"},
	view.Faster: {"+", "="}, view.Slower: {"-", "_"},
	view.PlayOn: {"o"}, view.EveryMove: {"f"}, view.GoTo: {"g"}, view.Analyze: {"b"}, view.Drill: {"z"},
	view.Edit: {"e"}, view.Turn: {"t"}, view.Mirror: {"m"},
}

// analysisKeys are the analysis board's own, whatever it offers.
var analysisKeys = map[string]view.Name{copyKey: copyText, "2": view.ChangeTile, "4": view.ChangeTile}

// meaning returns the one thing that a key does on a screen: what the screen
// uses it for, and otherwise what the player has bound it to.
func (a *app) meaning(k string, v *view.View) view.Name {
	for _, offer := range v.Offers {
		// In play, a key that the player has bound is theirs.
		isBound := v.Screen == view.PlayScreen && offer.Label == "" && a.Bindings.action(k) != ""
		if slices.Contains(a.keysOf(offer.Name), k) && !isBound {
			return offer.Name
		}
	}
	if name, own := analysisKeys[k]; own && v.Screen == view.AnalysisScreen {
		return name
	}
	if k == copyKey && v.Share != nil && a.Bindings.action(k) == "" {
		return copyText
	}
	if k == "esc" {
		return view.Back
	}
	return a.Bindings.action(k)
}

// keysOf returns an offer's keys. If it has a spare, it gives up one that the player quits by.
func (a *app) keysOf(name view.Name) []string {
	keys := offerKeys[name]
	if len(keys) > 1 && a.Bindings.action(keys[0]) == view.Quit {
		return keys[1:]
	}
	return keys
}

// label names the first key that does an action on a screen, or is empty. Ctrl-C always quits.
func (a *app) label(name view.Name, v *view.View) string {
	for _, k := range slices.Concat(a.keysOf(name), a.Bindings[name]) {
		if a.meaning(k, v) == name {
			return a.keyLabel(k)
		}
	}
	if name == view.Quit {
		return "Ctrl-C"
	}
	return ""
}

func (a *app) keyLabel(k string) string {
	if letter, ok := strings.CutPrefix(k, "ctrl-"); ok {
		return "Ctrl-" + strings.ToUpper(letter)
	}
	if k == "space" {
		return a.T("Space")
	}
	if utf8.RuneCountInString(k) > 1 {
		return strings.ToUpper(k[:1]) + k[1:]
	}
	return k
}

// actionOf returns the action for a key's meaning.
func actionOf(name view.Name) view.Action {
	if d, isMove := directionOf(name); isMove {
		return view.Action{Name: view.Move, Direction: d}
	}
	return view.Action{Name: name}
}

type keyHint struct{ key, does string }

// hints names the keys of the offers that a view advertises.
func (a *app) hints(v *view.View) (hints []keyHint) {
	for _, offer := range v.Offers {
		if keys := a.offerLabel(offer.Name, v); offer.Label != "" && keys != "" {
			hints = append(hints, keyHint{keys, offer.Label})
		}
	}
	return hints
}

func (a *app) offerLabel(name view.Name, v *view.View) string {
	switch {
	case name == view.Move && v.Lesson != nil && v.Lesson.Guided:
		return a.Arrow(v.Board.Arrow.Direction)
	case name == view.Move:
		return a.arrows()
	case name == view.Select:
		return a.upAndDown()
	case name == view.Adjust || name == view.Seek:
		return a.sideways()
	case name == view.Faster:
		return "+ -"
	case name == view.Place:
		return "a-z"
	case name == view.Set:
		return "0-9"
	case name == view.Undo && v.Board != nil && v.Board.Placing:
		return "Esc"
	}
	return a.label(name, v)
}

// sentence writes a note, and names the key for what it suggests.
func (a *app) sentence(note view.Note) string {
	if note.Next.Name == view.Move {
		return a.Sentences(a.T("Slide with the arrow keys."), note.Text)
	}
	keys := a.offerLabel(note.Next.Name, a.top())
	if keys == "" {
		return note.Text
	}
	return a.Sentences(note.Text, a.T("Press %s to %s.", keys, note.Next.Label))
}

func (a *app) arrows() string { return a.Glyph("←↑↓→", a.T("Arrows")) }

func (a *app) sideways() string { return a.Glyph("←→", "<>") }

func (a *app) upAndDown() string { return a.Glyph("↑↓", "^v") }
