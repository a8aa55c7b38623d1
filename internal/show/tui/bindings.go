package tui

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// action is what a key does in the game, by its name in the settings file.
type action string

// The four moves are actions too, named as their directions are.
const (
	actionUndo   action = "undo"
	actionRedo   action = "redo"
	actionNew    action = "new"
	actionRetry  action = "retry"
	actionHelp   action = "help"
	actionQuit   action = "quit"
	actionHint   action = "hint"
	actionAuto   action = "auto"
	actionReview action = "review"
	actionSave   action = "save"
	actionLoad   action = "load"
)

func (act action) direction() (board.Direction, bool) {
	for _, d := range board.Directions() {
		if string(act) == d.String() {
			return d, true
		}
	}
	return 0, false
}

// Bindings lists each action's keys. The arrows always move, and are not listed.
type Bindings map[action][]string

// NewBindings returns the usual keys with the player's changes. A key that the
// player gives to one action is taken from whichever had it.
func NewBindings(changes map[string][]string) (Bindings, error) {
	b := Bindings{
		"up": {"w", "k"}, "left": {"a", "h"}, "down": {"s", "j"}, "right": {"d", "l"},
		actionUndo: {"u"}, actionRedo: {"y"}, actionNew: {"n"}, actionRetry: {"r"}, actionHelp: {"?"}, actionQuit: {"q"}, actionHint: {"i"},
		actionAuto: {"p"}, actionReview: {"v"}, actionSave: {"ctrl-s"}, actionLoad: {"ctrl-l"},
	}
	claimed := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if _, known := b[action(name)]; !known {
			return nil, errs.Errorf("keys.%s is not an action: use one of %s", name, strings.Trim(fmt.Sprint(slices.Sorted(maps.Keys(b))), "[]"))
		}
		b[action(name)] = []string{}
		for _, written := range changes[name] {
			k := strings.Replace(foldKey(written), "ctrl+", "ctrl-", 1)
			if _, isArrow := action(k).direction(); isArrow && k == name {
				continue
			}
			if !isBindable(k) {
				return nil, errs.Errorf("keys.%s: %q cannot be bound: use one character, space, tab, backspace, f1 to f12, or ctrl- and a letter other than c, h, i, m or z", name, written)
			}
			if other, taken := claimed[k]; taken && other != name {
				return nil, errs.Errorf("keys.%s and keys.%s both have %q: give each key to one action", other, name, written)
			}
			claimed[k] = name
			for act, keys := range b {
				b[act] = slices.DeleteFunc(keys, func(held string) bool { return held == k })
			}
			b[action(name)] = append(b[action(name)], k)
		}
	}
	return b, nil
}

func isBindable(k string) bool {
	if letter, ok := strings.CutPrefix(k, "ctrl-"); ok {
		// Ctrl-C and Ctrl-Z are taken, and terminals send Ctrl-H, I and M as other keys.
		return len(letter) == 1 && "a" <= letter && letter <= "y" && !strings.ContainsAny(letter, "chim")
	}
	if n, err := strconv.Atoi(strings.TrimPrefix(k, "f")); err == nil && k == "f"+strconv.Itoa(n) {
		return 1 <= n && n <= 12
	}
	return utf8.RuneCountInString(k) == 1 && k > " " || k == "space" || k == "tab" || k == "backspace"
}

func (b Bindings) action(k string) action {
	if _, isArrow := action(k).direction(); isArrow {
		return action(k)
	}
	for act, keys := range b {
		if slices.Contains(keys, k) {
			return act
		}
	}
	return ""
}

// label names an action's first key. With none, Ctrl-C still quits and the menu has the rest.
func (b Bindings) label(act action) string {
	switch keys := b[act]; {
	case len(keys) > 0:
		return keyLabel(keys[0])
	case act == actionQuit:
		return "Ctrl-C"
	}
	return "Esc"
}

// unlessQuit returns one of a view's own keys, or its spare if the player quits by that one.
func (b Bindings) unlessQuit(k, spare string) string {
	if b.action(k) == actionQuit {
		return spare
	}
	return k
}

func keyLabel(k string) string {
	if letter, ok := strings.CutPrefix(k, "ctrl-"); ok {
		return "Ctrl-" + strings.ToUpper(letter)
	}
	if utf8.RuneCountInString(k) > 1 {
		return strings.ToUpper(k[:1]) + k[1:]
	}
	return k
}
