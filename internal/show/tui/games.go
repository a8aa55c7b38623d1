package tui

import (
	"cmp"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// leastPreview is the width of the smallest 4×4 board, and its margin.
const leastPreview = 22

// drawGames draws the list of games, with a preview of the selected one.
func (a *app) drawGames(c *canvas, v *view.View) {
	room := a.drawBox(c, v.Title, max(pageWidth, min(c.w-8, 100)), 20)
	rows := present.Rows(v.List)
	list := rect{room.x, room.y, room.w / 2, room.h - 2}
	for _, row := range rows {
		list.w = max(list.w, locale.Width(row)+3)
	}
	list.w = min(list.w, max(room.w-leastPreview, room.w*2/3))
	drawList(c, list, rows, cursor(v.List.Selected))
	a.drawPreview(c, rect{list.x + list.w + 1, room.y, room.w - list.w - 1, list.h}, v)
	message := a.noticeOn(v)
	if row := rows[v.List.Selected]; locale.Width(row)+2 > list.w {
		message = cmp.Or(message, row) // in full
	}
	a.drawMessage(c, rect{room.x, room.y + list.h, room.w, 2}, message, bold)
	a.drawKeys(c, a.hints(v))
}

func (a *app) drawPreview(c *canvas, r rect, v *view.View) {
	lines := a.noteLines(r.w, v.Notes)
	if v.Board == nil {
		c.writeLines(r, lines)
		return
	}
	for y, l := range lines {
		c.writeCentred(r.row(y), l)
	}
	if g, fits := fitGrid(v.Board.Tiles, r.w, r.h-len(lines)-1, 1); fits {
		g.x = r.x + (r.w-g.w)/2
		g.y = r.y + len(lines) + 1
		a.drawBoard(c, g, v.Board.Tiles)
	}
}
