package tui

import (
	"cmp"
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// cursor is the chosen row of a list.
type cursor int

// press moves the cursor round a list of n rows, and reports whether the key was for it.
func (at *cursor) press(name string, n int) bool {
	if n == 0 {
		return false
	}
	i := int(*at)
	switch name {
	case "up":
		i = (i + n - 1) % n
	case "down":
		i = (i + 1) % n
	case "pgup":
		i = max(0, i-10)
	case "pgdn":
		i = min(n-1, i+10)
	case "home":
		i = 0
	case "end":
		i = n - 1
	default:
		return false
	}
	*at = cursor(i)
	return true
}

// drawList draws rows, scrolled to keep the chosen one in view.
func drawList(c *canvas, r rect, rows []string, at cursor) {
	first := max(0, min(int(at)-r.h/2, len(rows)-r.h))
	for y := range min(r.h, len(rows)) {
		mark, style := "  ", normal
		if first+y == int(at) {
			mark, style = "> ", selected
		}
		c.fill(r.row(y), " ", style)
		c.write(r.row(y), line{{mark + rows[first+y], style}})
	}
}

// pressList reports whether a key was one that selects a row of a list, which may be nil.
func (a *app) pressList(name string, list *view.List) bool {
	if list == nil {
		return false
	}
	at := cursor(list.Selected)
	moved := at.press(name, list.Len())
	if moved {
		a.do(view.Action{Name: view.Select, Index: int(at)})
	}
	return moved
}

func (a *app) drawProgress(c *canvas, v *view.View) {
	width := min(pageWidth, c.w-4)
	lines := paragraphs(width, normal, a.Sections(v.Sections, width)...)
	lines = append(lines, paragraphs(width, a.colors.warn, v.Warning)...)
	var rows []string
	if v.List != nil {
		rows = present.Rows(v.List)
	}
	room := a.drawBox(c, v.Title, width, len(lines)+len(rows))
	text := rect{room.x, room.y, room.w, max(0, room.h-len(rows))}
	c.writeLines(text, lines)
	if v.List != nil {
		drawList(c, rect{room.x, room.y + text.h, room.w, room.h - text.h}, rows, cursor(v.List.Selected))
	}
	a.drawKeys(c, a.hints(v))
}

func (a *app) drawCourse(c *canvas, v *view.View) {
	rows := a.Lessons(v.List)
	width := min(pageWidth, c.w-4)
	head := append(paragraphs(width, normal, cmp.Or(a.noticeOn(v), v.Warning, v.Message.Text)), nil)
	height := len(head) + len(rows) + 2
	room := a.drawBox(c, v.Title, width, height)
	if room.h == height {
		c.writeLines(room, head)
		c.write(room.row(room.h-1), line{{a.Bar(v.Progress.Done, 2*len(rows)), inkOf(a.colors.good)}, {"  " + v.Progress.Label, faint}})
		room = rect{room.x, room.y + len(head), room.w, len(rows)}
	}
	drawList(c, room, rows, cursor(v.List.Selected))
	a.drawKeys(c, a.hints(v))
}

func (a *app) drawEndgames(c *canvas, v *view.View) {
	const leastRows = 8
	rows := present.Rows(v.List)
	head := append(dialogText(c, cmp.Or(a.noticeOn(v), v.Message.Text)), nil)
	if c.h < len(head)+leastRows {
		head = nil
	}
	box := a.drawBox(c, v.Title, max(dialogWidth, locale.Width(rows[0])+3), len(head)+len(rows))
	c.writeLines(box, head)
	drawList(c, rect{box.x, box.y + len(head), box.w, box.h - len(head)}, rows, cursor(v.List.Selected))
	a.drawKeys(c, a.hints(v))
}

// drawStages keeps two lines for the message, so that the box stays still as the cursor moves.
func (a *app) drawStages(c *canvas, v *view.View) {
	const around = 2
	width := min(pageWidth, c.w-4)
	rows := stageRows(v.List, width-len("> "))
	room := a.drawBox(c, v.Title, width, len(rows)+2*around+1)
	if room.h > len(rows)+2*around {
		c.writeLines(room, paragraphs(width, bold, v.Notes[0].Text))
		c.writeLines(rect{room.x, room.y + room.h - around, room.w, around}, paragraphs(width, normal, cmp.Or(a.noticeOn(v), v.Message.Text)))
		room = rect{room.x, room.y + around, room.w, len(rows)}
	}
	drawList(c, room, rows, cursor(v.List.Selected))
	a.drawKeys(c, a.hints(v))
}

// stageRows leaves out when each tile was made, if there is no room for that.
func stageRows(list *view.List, width int) []string {
	rows := present.Rows(list)
	if !slices.ContainsFunc(rows, func(row string) bool { return locale.Width(row) > width }) {
		return rows
	}
	var shorter [][]string
	for _, row := range list.Rows {
		shorter = append(shorter, slices.Delete(slices.Clone(row.Cells), 1, 2))
	}
	return present.Table("rll", shorter)
}
