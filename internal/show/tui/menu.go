package tui

import (
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

const (
	menuColumnWidth = 35
	menuColumnGap   = 3
	// firstColumnGroups is how many of the menu's groups stand in the first of its two columns.
	firstColumnGroups = 2
)

// menuWidget reaches everything by arrows and Enter.
type menuWidget struct{ *app }

// groupsOf cuts a list's rows wherever the heading changes.
func groupsOf(rows []view.Row) (groups [][]view.Row) {
	for i, row := range rows {
		if i == 0 || row.Group != rows[i-1].Group {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], row)
	}
	return groups
}

func (m menuWidget) press(k key, v *view.View) bool {
	step := map[string]int{"left": -1, "right": 1}[k.name]
	switch {
	case step != 0 && v.Offered(view.Adjust):
		m.do(view.Action{Name: view.Adjust, Index: step})
	case step != 0 || k.name == "tab":
		m.do(view.Action{Name: view.Select, Index: across(v.List)})
	default:
		return m.pressList(k.name, v.List)
	}
	return true
}

// across returns the row that stands beside the selected one, in the other column.
func across(list *view.List) int {
	split := len(slices.Concat(groupsOf(list.Rows)[:firstColumnGroups]...))
	if list.Selected < split {
		return min(list.Selected+split, len(list.Rows)-1)
	}
	return min(list.Selected-split, split-1)
}

func (m menuWidget) draw(c *canvas, v *view.View) {
	all := groupsOf(v.List.Rows)
	columns := [][][]view.Row{all[:firstColumnGroups], all[firstColumnGroups:]}
	width := 2*menuColumnWidth + menuColumnGap
	if width+4 > c.w {
		columns = [][][]view.Row{all}
		width = menuColumnWidth
	}
	height := 0
	for _, groups := range columns {
		height = max(height, len(slices.Concat(groups...))+2*len(groups)-1)
	}
	room := m.drawBox(c, v.Title, width, height+2)
	if room.h == height+2 {
		m.drawThemeSample(c, room.row(room.h-1))
		room.h = height
	}
	at := v.List.Selected
	for i, groups := range columns {
		m.drawColumn(c, rect{room.x + i*(menuColumnWidth+menuColumnGap), room.y, min(room.w, menuColumnWidth), room.h}, groups, at)
		at -= len(slices.Concat(groups...))
	}
	keys := m.hints(v)
	if len(columns) > 1 {
		keys = slices.Insert(keys, len(keys)-1, keyHint{"Tab", m.T("other side")})
	}
	m.drawKeys(c, keys)
	m.drawMessage(c, c.row(c.h-1), m.noticeOn(v), bold)
}

// drawColumn draws groups, scrolled to keep their item numbered at in view.
func (m menuWidget) drawColumn(c *canvas, r rect, groups [][]view.Row, at int) {
	var lines []line
	chosenLine := 0
	for _, group := range groups {
		lines = append(lines, line{{group[0].Group, bold}})
		for _, item := range group {
			if at == 0 {
				chosenLine = len(lines)
			}
			lines = append(lines, m.itemLine(item, r.w, at == 0))
			at--
		}
		lines = append(lines, nil)
	}
	top := max(0, min(chosenLine-r.h/2, len(lines)-1-r.h))
	c.writeLines(r, lines[top:])
	if top+r.h < len(lines)-1 {
		c.writeCentred(r.row(r.h), plainLine(" "+m.Arrow(board.Down)+" ")) // on the frame: there is more below
	}
}

func (m menuWidget) itemLine(item view.Row, width int, chosen bool) line {
	label := span{"  " + item.Cells[0], normal}
	detail := span{m.label(item.Shortcut, m.top()) + " ", faint}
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

// drawThemeSample shows the tiles' colours, since the menu hides the board.
func (m menuWidget) drawThemeSample(c *canvas, r rect) {
	var sample line
	for t := board.Tile(1); t <= gold+2 && sample.width()+6 <= r.w; t++ {
		sample = append(sample, span{" " + t.String() + " ", m.colors.tile(t)})
	}
	c.writeCentred(r, sample)
}
