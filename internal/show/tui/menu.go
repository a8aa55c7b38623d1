package tui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
)

const (
	menuColumnWidth = 35
	menuColumnGap   = 3
)

// menu reaches everything by arrows and Enter. menuitems.go has what is in it.
type menu struct {
	*app
	play *playView
	// at counts the items through all the groups.
	at cursor
	// size and speedrun are those chosen for the next game.
	size     board.Size
	speedrun board.Tile
}

type menuGroup struct {
	title string
	items []menuItem
}

type menuItem struct {
	// verb says what Enter does, where the label does not.
	label, detail, verb string
	// choose answers Enter, once the menu has closed.
	choose func()
	// change answers left and right, and Enter too if there is no choose.
	change func(step int)
}

func newMenu(p *playView) *menu {
	g := p.Core.Game()
	return &menu{app: p.app, play: p, size: g.Rules().Size, speedrun: cmp.Or(g.Info.Speedrun, g.Rules().Goal)}
}

func (*menu) overlays() {}

func itemsOf(groups []menuGroup) (items []menuItem) {
	for _, group := range groups {
		items = append(items, group.items...)
	}
	return items
}

func (m *menu) press(k key) {
	first, second := m.columns()
	items := itemsOf(slices.Concat(first, second))
	item := items[m.at]
	sideways := k.name == "left" || k.name == "right"
	switch {
	case m.at.press(k.name, len(items)):
	case k.name == "esc":
		m.back()
	case k.name == "enter" && item.choose != nil:
		m.back()
		item.choose()
	case k.name == "left" && item.change != nil:
		item.change(-1)
	case (k.name == "right" || k.name == "enter") && item.change != nil:
		item.change(1)
	case sideways || k.name == "tab":
		m.crossOver(cursor(len(itemsOf(first))), cursor(len(items)))
	case k.action != "":
		// A key of the game goes to the game, so a stray Esc costs nothing.
		m.back()
		m.play.press(k)
	}
}

// crossOver moves to the other column, where the second starts at the item numbered split.
func (m *menu) crossOver(split, count cursor) {
	if m.at < split {
		m.at = min(m.at+split, count-1)
	} else {
		m.at = min(m.at-split, split-1)
	}
}

func (m *menu) draw(c *canvas) {
	first, second := m.columns()
	columns := [][]menuGroup{first, second}
	width := 2*menuColumnWidth + menuColumnGap
	if width+4 > c.w {
		columns = [][]menuGroup{slices.Concat(first, second)}
		width = menuColumnWidth
	}
	height := 0
	for _, groups := range columns {
		height = max(height, len(itemsOf(groups))+2*len(groups)-1)
	}
	room := m.drawBox(c, m.T("Menu"), width, height+2)
	if room.h == height+2 {
		m.drawThemeSample(c, room.row(room.h-1))
		room.h = height
	}
	at := int(m.at)
	for i, groups := range columns {
		m.drawColumn(c, rect{room.x + i*(menuColumnWidth+menuColumnGap), room.y, min(room.w, menuColumnWidth), room.h}, groups, at)
		at -= len(itemsOf(groups))
	}
	chosen := itemsOf(slices.Concat(first, second))[m.at]
	keys := []keyHint{{m.upAndDown(), m.T("choose")}}
	if chosen.change != nil {
		keys = append(keys, keyHint{m.sideways(), m.T("change")})
	}
	if chosen.choose != nil {
		keys = append(keys, keyHint{"Enter", cmp.Or(chosen.verb, m.T("do it"))})
	}
	if len(columns) > 1 {
		keys = append(keys, keyHint{"Tab", m.T("other side")})
	}
	m.drawKeys(c, append(keys, keyHint{"Esc", m.T("back")}))
	if m.notice != "" {
		m.drawMessage(c, c.row(c.h-1), m.notice, bold)
	}
}

// drawColumn draws groups, scrolled to keep their item numbered at in view.
func (m *menu) drawColumn(c *canvas, r rect, groups []menuGroup, at int) {
	var lines []line
	chosenLine := 0
	for _, group := range groups {
		lines = append(lines, line{{group.title, bold}})
		for _, item := range group.items {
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

func (m *menu) itemLine(item menuItem, width int, chosen bool) line {
	label := span{"  " + item.label, normal}
	detail := span{item.detail + " ", faint}
	if item.change != nil {
		detail = span{m.Glyph("‹ ", "< ") + item.detail + m.Glyph(" › ", " > "), normal}
	}
	if chosen {
		label = span{"> " + item.label, selected}
		detail.style = selected
	}
	label.text += strings.Repeat(" ", max(1, width-locale.Width(label.text+detail.text)))
	return line{label, detail}
}

// drawThemeSample shows the tiles' colours, since the menu hides the board.
func (m *menu) drawThemeSample(c *canvas, r rect) {
	var sample line
	for t := board.Tile(1); t <= gold+2 && sample.width()+6 <= r.w; t++ {
		sample = append(sample, span{" " + t.String() + " ", m.colors.tile(t)})
	}
	c.writeCentred(r, sample)
}
