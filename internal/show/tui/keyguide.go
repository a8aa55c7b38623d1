package tui

import (
	"cmp"
	"strings"

	"github.com/project/2048/internal/play/view"
)

// keyGuide lists a screen's keys for its help.
func (a *app) keyGuide(v *view.View) [][]string {
	// An action with no key is in the menu.
	label := func(name view.Name) string { return cmp.Or(a.label(name, v), "Esc") }
	switch v.Screen {
	case view.PlayScreen:
		return [][]string{
			{strings.Join(a.moveKeys(), a.T(", ")), a.T("slide the tiles; a mouse drag does too")},
			{label(view.Undo) + ", " + label(view.Redo), a.T("undo, redo")},
			{label(view.New), a.T("new game; the old one is kept")},
			{label(view.Retry), a.T("retry a speedrun or a loaded position")},
			{label(view.Save) + ", " + label(view.Load), a.T("save; your games")},
			{label(view.Hint), a.T("hint; Tab then shows how the moves compare")},
			{label(view.Auto), a.T("let the solver play")},
			{label(view.Review), a.T("review the game")},
			{"Esc", a.T("menu: puzzles, lessons, progress and more")},
			{label(view.Quit), a.T("quit")},
		}
	case view.AnalysisScreen:
		return [][]string{
			{a.T("Arrows"), a.T("slide, and then say where the new tile landed")},
			{"a-z, 4", a.T("a 2 lands on that letter; 4 then makes it a 4")},
			{a.T("Space"), a.T("let the new tile fall by chance")},
			{"e", a.T("edit the cells; a click picks one, and another doubles it")},
			{"z", a.T("drill the endgame, if the board is in one")},
			{"t, m", a.T("turn the board; mirror it")},
			{"c", a.T("copy the position")},
			{a.label(view.Load, v), a.T("type a position, or open a file")},
			{cmp.Or(a.label(view.Undo, v), "Backspace") + ", " + a.label(view.Redo, v), a.T("undo, to try another variation; redo")},
			{a.label(view.Save, v), a.T("save the moves since the last edit")},
			{a.label(view.PlayOn, v), a.T("play on from here, in a new game")},
		}
	}
	return a.offerGuide(v)
}

// offerGuide lists all of a screen's offers, with those that its line of keys has no room for.
func (a *app) offerGuide(v *view.View) (rows [][]string) {
	unadvertised := map[view.Name]string{
		view.GoTo: a.T("go to a move"), view.Analyze: a.T("analysis board"), view.PlayOn: a.T("play on from here, in a new game"),
		view.Review: a.T("review"), view.Details: a.T("details"), view.Retry: a.T("try again"), view.Move: a.T("move"),
	}
	for _, offer := range v.Offers {
		if keys, does := a.offerLabel(offer.Name, v), cmp.Or(offer.Label, unadvertised[offer.Name]); keys != "" && does != "" {
			rows = append(rows, []string{keys, does})
		}
		if offer.Name != view.Seek {
			continue
		}
		jump := a.T("each new largest tile")
		if v.Screen == view.MovesScreen {
			jump = a.T("each bad move")
		}
		rows = append(rows, []string{a.upAndDown(), jump}, []string{"0-9", a.T("a tenth of the game")})
	}
	return rows
}

// moveKeys names the arrows, and up to two sets of keys that slide as they do.
func (a *app) moveKeys() []string {
	sets := []string{a.T("Arrows")}
	for i := range 2 {
		var set []string
		for _, name := range []view.Name{"up", "left", "down", "right"} {
			if keys := a.Bindings[name]; i < len(keys) {
				set = append(set, a.keyLabel(keys[i]))
			}
		}
		if len(set) > 0 {
			sets = append(sets, strings.Replace(strings.Join(set, " "), "k h j l", "h j k l", 1))
		}
	}
	return sets
}
