package tui

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/show/present"
)

// Endgames opens on the list of endgames.
func Endgames() Screen { return func(a *app) view { return newEndgameList(a) } }

// endgameList is the choice of an endgame to drill.
type endgameList struct {
	*app
	listings []endgame.Listing
	at       cursor
}

func newEndgameList(a *app) *endgameList {
	l := &endgameList{app: a, listings: a.Core.Endgames()}
	l.at = cursor(slices.IndexFunc(l.listings, func(e endgame.Listing) bool { return e.Choice == endgame.FirstChoice() }))
	return l
}

func (l *endgameList) press(k key) {
	switch {
	case k.name == "esc":
		l.back()
	case l.at.press(k.nav(), len(l.listings)):
	case k.name == "enter":
		l.open(&l.listings[l.at])
	}
}

func (l *endgameList) open(listing *endgame.Listing) {
	drill, err := l.Core.Endgame(listing.Choice, board.Board{}, game.NewSeed())
	if err != nil {
		l.notice = l.ErrorText(err)
		return
	}
	v := newEndgameView(l.app, drill)
	v.closed = func() { listing.Built = drill.Offer() == nil }
	l.push(v)
}

func (l *endgameList) draw(c *canvas) {
	var rows [][]string
	for _, e := range l.listings {
		table := l.T("needs %s", sysmem.Format(e.Disk))
		if e.Built {
			table = l.T("ready")
		}
		rows = append(rows, []string{e.Formation, l.FormationName(e.Formation), l.T("make %s", e.Goal), table})
	}
	table := present.Table("lllr", rows)
	width := max(dialogWidth, locale.Width(table[0])+3)
	about := l.T("The largest tiles are locked in place. Make the next one, and an exact table tells you what each move was worth.")
	head := append(dialogText(c, cmp.Or(l.notice, about)), nil)
	if c.h < len(head)+8 {
		head = nil
	}
	box := l.drawBox(c, l.T("Endgames"), width, len(head)+len(table))
	c.writeLines(box, head)
	drawList(c, rect{box.x, box.y + len(head), box.w, box.h - len(head)}, table, l.at)
	l.drawKeys(c, l.exits(keyHint{l.upAndDown(), l.T("choose")}, keyHint{"Enter", l.T("start")}))
}
