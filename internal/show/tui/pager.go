package tui

import (
	"slices"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/show/present"
)

const pageWidth = 76

// pager shows pages of text that scroll.
type pager struct {
	*app
	pages     []page
	page, top int
}

type page struct {
	title string
	lines func(width int) []string
}

func (p *pager) press(k key) {
	// draw keeps top within the page.
	scrolls := map[string]int{"up": -1, "down": 1, "pgup": -15, "pgdn": 15, "space": 15, "home": -p.top, "end": 1 << 20}
	switch name := k.nav(); {
	case name == "esc" || name == "enter" || k.action == actionHelp:
		p.back()
	case name == "left" || name == "right" || name == "tab":
		p.page = (p.page + 1) % len(p.pages)
		p.top = 0
	default:
		p.top += scrolls[name]
	}
}

func (p *pager) draw(c *canvas) {
	width := min(pageWidth, c.w-4)
	var lines []string
	for _, text := range p.pages[p.page].lines(width) {
		lines = append(lines, locale.Wrap(text, max(1, width))...)
	}
	room := p.drawBox(c, p.pages[p.page].title, width, len(lines))
	p.top = max(0, min(p.top, len(lines)-max(1, room.h)))
	c.writeLines(room, plainLines(lines[p.top:]))
	var keys []keyHint
	if len(lines) > room.h {
		keys = append(keys, keyHint{p.upAndDown(), p.T("scroll")})
	}
	if len(p.pages) > 1 {
		keys = append(keys, keyHint{p.sideways(), p.pages[(p.page+1)%len(p.pages)].title})
	}
	p.drawKeys(c, p.exits(keys...))
}

func newHelp(a *app) *pager {
	moves := []string{a.T("Arrows")}
	for i := range 2 {
		var set []string
		for _, act := range []action{"up", "left", "down", "right"} {
			if keys := a.Bindings[act]; i < len(keys) {
				set = append(set, keyLabel(keys[i]))
			}
		}
		if len(set) > 0 {
			moves = append(moves, strings.Replace(strings.Join(set, " "), "k h j l", "h j k l", 1))
		}
	}
	label := a.Bindings.label
	keys := present.Table("ll", [][]string{
		{strings.Join(moves, a.T(", ")), a.T("slide the tiles; a mouse drag does too")},
		{label(actionUndo) + ", " + label(actionRedo), a.T("undo, redo")},
		{label(actionNew), a.T("new game; the old one is kept")},
		{label(actionRetry), a.T("retry a speedrun or a loaded position")},
		{label(actionSave) + ", " + label(actionLoad), a.T("save; load, or go back to a game")},
		{label(actionHint), a.T("hint: the best move, and how the others compare")},
		{label(actionAuto), a.T("let the solver play")},
		{label(actionReview), a.T("review the game, move by move")},
		{"Esc", a.T("menu: size, theme, language, scores and more")},
		{label(actionQuit), a.T("quit")},
	})
	return &pager{app: a, pages: []page{{a.T("How to play"), func(width int) []string {
		return slices.Concat(
			locale.Wrap(a.T("Each move slides every tile toward a wall. Two equal tiles that meet merge into one, and you score its number. Then a new tile appears. Make %s to win. The game ends when nothing can move.", a.Core.Game().Rules().Goal), width),
			[]string{""}, locale.Wrap(a.T("A tip: keep your largest tile in a corner."), width), []string{""}, keys, []string{""},
			locale.Wrap(a.T("Every move is stored, so you can quit at any time. An undo or a hint makes a game assisted; the score up to then still counts as unaided."), width))
	}}}}
}

func (a *app) openScores() {
	standings, err := a.Core.Standings()
	if err != nil {
		a.notice = a.ErrorText(err)
		return
	}
	pages := []page{
		{a.T("Scores"), func(int) []string { return a.Scores(standings.Scores, 10) }},
		{a.T("Statistics"), func(width int) []string { return a.Stats(standings.Stats, width) }},
	}
	if len(standings.Times) > 0 {
		pages = append(pages, page{a.T("Best times"), func(int) []string { return a.BestTimes(standings.Times, 10) }})
	}
	a.push(&pager{app: a, pages: pages})
}
