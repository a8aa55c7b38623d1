package tui

import (
	"cmp"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// leastPreview is the width of the smallest 4×4 board, and its margin.
const leastPreview = 22

// drawGames draws the list of games, with a preview of the selected one.
func (a *app) drawGames(c *canvas, v *view.View) {
	room := a.drawBox(c, v.Title, max(pageWidth, min(c.w-8, 100)), max(20, c.h-8))
	rows := present.Rows(v.List)
	head, rows := rows[0], rows[1:]
	at := v.List.Selected - v.List.Before
	list := rect{room.x, room.y + 1, max(room.w-leastPreview, room.w*2/3), room.h - 2}
	c.write(rect{list.x + 2, room.y, list.w - 2, 1}, line{{head, faint}})
	shortened := make([]string, len(rows))
	for i, row := range rows {
		shortened[i] = locale.Widths().TruncateString(row, list.w-2, a.Glyph("…", "~"))
	}
	drawList(c, list, shortened, cursor(at))
	a.drawPreview(c, rect{list.x + list.w + 1, room.y, room.w - list.w - 1, room.h - 1}, v)
	message := a.noticeOn(v)
	if shortened[at] != rows[at] {
		message = cmp.Or(message, strings.Join(strings.Fields(rows[at]), " "))
	}
	a.drawMessage(c, room.row(room.h-1), message, bold)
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
