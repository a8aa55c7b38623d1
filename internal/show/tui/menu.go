package tui

import (
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

const menuWidth = 40

// menuWidget reaches everything by arrows and Enter.
type menuWidget struct{ *app }

func (m menuWidget) press(k key, v *view.View) bool {
	step := map[string]int{"left": -1, "right": 1}[k.name]
	switch {
	case step != 0 && v.Offered(view.Adjust):
		m.do(view.Action{Name: view.Adjust, Index: step})
	case step > 0 && v.List.Rows[v.List.Selected].Opens:
		m.do(view.Action{Name: view.Choose})
	case step == 0:
		return m.pressList(k.name, v.List)
	}
	return true
}

func (m menuWidget) draw(c *canvas, v *view.View) {
	rows := v.List.Rows
	room := m.drawBox(c, v.Title, menuWidth, len(rows))
	first := max(0, min(v.List.Selected-room.h/2, len(rows)-room.h))
	for y := range min(room.h, len(rows)) {
		c.write(room.row(y), m.itemLine(rows[first+y], room.w, first+y == v.List.Selected))
	}
	if first+room.h < len(rows) {
		c.writeCentred(room.row(room.h), plainLine(" "+m.Arrow(board.Down)+" ")) // on the frame: there is more below
	}
	m.drawKeys(c, m.hints(v))
	m.drawMessage(c, c.row(c.h-1), m.noticeOn(v), bold)
}

func (m menuWidget) itemLine(item view.Row, width int, chosen bool) line {
	label := span{"  " + item.Cells[0], normal}
	detail := span{m.label(item.Shortcut, m.top()) + " ", faint}
	if item.Opens {
		detail.text = m.Glyph("▸ ", "> ")
	}
	if item.Value != "" {
		detail = span{m.Glyph("‹ ", "< ") + item.Value + m.Glyph(" › ", " > "), normal}
	}
	if chosen {
		label = span{"> " + item.Cells[0], selected}
		detail.style = selected
	}
	label.text += strings.Repeat(" ", max(1, width-locale.Width(label.text+detail.text)))
	return line{label, detail}
}
