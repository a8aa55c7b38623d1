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
	"github.com/project/2048/internal/play/view"
)

// directionOf reads the names that the four moves have in the settings file.
func directionOf(name view.Name) (board.Direction, bool) {
	for _, d := range board.Directions() {
		if string(name) == d.String() {
			return d, true
		}
	}
	return 0, false
}

// Bindings lists each action's keys. The arrows always move, and are not listed.
type Bindings map[view.Name][]string

// NewBindings returns the usual keys with the player's changes. A key that the
// player gives to one action is taken from whichever had it.
func NewBindings(changes map[string][]string) (Bindings, error) {
	b := Bindings{
		"up": {"w", "k"}, "left": {"a", "h"}, "down": {"s", "j"}, "right": {"d", "l"},
		view.Undo: {"u"}, view.Redo: {"y"}, view.New: {"n"}, view.Retry: {"r"}, view.Help: {"?"}, view.Quit: {"q"}, view.Hint: {"i"},
		view.Auto: {"p"}, view.Review: {"v"}, view.Save: {"ctrl-s"}, view.Load: {"ctrl-l"},
	}
	givenTo := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(changes)) {
		if _, known := b[view.Name(name)]; !known {
			return nil, errs.Errorf("keys.%s is not an action: use one of %s", name, strings.Trim(fmt.Sprint(slices.Sorted(maps.Keys(b))), "[]"))
		}
		b[view.Name(name)] = []string{}
		for _, written := range changes[name] {
			k := strings.Replace(foldKey(written), "ctrl+", "ctrl-", 1)
			if _, isArrow := directionOf(view.Name(k)); isArrow && k == name {
				continue
			}
			if !isBindable(k) {
				return nil, errs.Errorf("keys.%s: %q cannot be bound: use one character, space, tab, backspace, f1 to f12, or ctrl- and a letter other than c, h, i, m or z", name, written)
			}
			if other, taken := givenTo[k]; taken && other != name {
				return nil, errs.Errorf("keys.%s and keys.%s both have %q: give each key to one action", other, name, written)
			}
			givenTo[k] = name
			for act, keys := range b {
				b[act] = slices.DeleteFunc(keys, func(held string) bool { return held == k })
			}
			b[view.Name(name)] = append(b[view.Name(name)], k)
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

func (b Bindings) action(k string) view.Name {
	if _, isArrow := directionOf(view.Name(k)); isArrow {
		return view.Name(k)
	}
	for act, keys := range b {
		if slices.Contains(keys, k) {
			return act
		}
	}
	return ""
}
