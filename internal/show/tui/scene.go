package tui

import (
	"cmp"
	"slices"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

const (
	panelWidth  = 28
	panelHeight = 17
	panelGap    = 3
)

// scene is a board with what stands round it. A screen describes one, and
// leaves its layout to drawScene.
type scene struct {
	title  string
	board  board.Board
	anim   animation
	arrow  *view.Arrow
	marked []board.Cell
	// figures are the most important first. The first two get boxes.
	figures []view.Figure
	// glow, unless 0, is the tile whose colour lights the board's edge.
	glow board.Tile
	// badge is small news beside the board, and card is great news over it.
	badge, card *view.Moment
	// aside goes under the figures where there is a panel; where there is none,
	// brief stands in for it as the message.
	aside []line
	brief string
	// alone, if set, replaces the message where there is no panel.
	alone string
	// message goes under the board, on a bar if it has a style.
	message      string
	messageStyle tcell.Style
	keys         []keyHint
}

// sceneOf returns the parts of a scene that every screen with a board shows in the same way.
func (a *app) sceneOf(v *view.View) scene {
	s := scene{
		title: v.Title, board: v.Board.Tiles, arrow: v.Board.Arrow, marked: v.Board.Marked, figures: v.Figures, keys: a.hints(v),
		aside: a.noteLines(panelWidth, v.Notes), brief: v.Brief,
		message: a.sentence(v.Message), messageStyle: a.styleOf(v.Message.Tone),
	}
	if a.anim.view == v.ID {
		s.anim = a.anim
	}
	return s
}

// showNotice puts any notice in place of the message, and any warning after it.
func (a *app) showNotice(s *scene, v *view.View) {
	if notice := a.noticeOn(v); notice != "" && s.card == nil {
		s.message = notice
		s.messageStyle = normal
	}
	if v.Warning != "" {
		s.message = a.Sentences(s.message, v.Warning)
		s.messageStyle = a.colors.warn
	}
}

func (a *app) noteLines(width int, notes []view.Note) (lines []line) {
	for _, note := range notes {
		lines = append(lines, paragraphs(width, a.styleOf(note.Tone), a.sentence(note))...)
	}
	return lines
}

// drawScene returns where the board is, or no grid if it does not fit.
func (a *app) drawScene(c *canvas, s scene) grid {
	g, hasPanel := fitGrid(s.board, c.w-panelWidth-panelGap, c.h-4, 3)
	fits := hasPanel
	if !fits {
		g, fits = fitGrid(s.board, c.w, c.h-3, 1)
		hasPanel = fits && g.w+panelGap+panelWidth <= c.w && c.h >= 16
	}
	if !fits {
		c.writeLines(c.rect, paragraphs(c.w, bold, s.figures[0].Label+" "+s.figures[0].Value, a.T("Enlarge the window to see the board.")))
		return grid{}
	}
	a.drawKeys(c, s.keys)
	room := rect{0, 0, c.w, c.h - 1}
	if hasPanel {
		block := room.centre(g.w+panelGap+panelWidth, min(room.h, max(g.h, panelHeight)+3))
		g.x, g.y = block.x, block.y
		a.drawPanel(c, rect{g.x + g.w + panelGap, g.y, panelWidth, block.h - 3}, s)
		room = rect{block.x, block.y + max(g.h, block.h-3), block.w, 0}
	} else {
		block := room.centre(g.w, min(room.h, g.h+3))
		g.x, g.y = block.x, block.y+1
		c.writeCentred(room.row(block.y), figuresLine(s.figures, c.w))
		room.y = g.y + g.h
		s.message = cmp.Or(s.alone, s.message, s.brief)
	}
	room.h = c.h - 1 - room.y
	a.drawMoving(c, g, s.board, s.anim)
	for _, cell := range s.marked {
		a.drawCursor(c, g, cell)
	}
	if s.arrow != nil {
		a.drawArrow(c, g, s.arrow.Direction, a.styleOf(s.arrow.Tone))
	}
	if s.glow != 0 {
		a.drawGlow(c, g, s.glow)
	}
	if s.card != nil {
		a.drawCard(c, g.rect, s.card)
	}
	a.drawMessage(c, room, s.message, s.messageStyle)
	return g
}

func (a *app) drawPanel(c *canvas, r rect, s scene) {
	c.write(r, line{{" 2048 ", a.colors.tile(gold)}, {" " + s.title, faint}})
	y := 2
	for i, f := range s.figures {
		if i >= 2 {
			c.write(r.row(y), line{{f.Label, faint}})
			c.write(rect{r.x + r.w - locale.Width(f.Value), r.y + y, r.w, 1}, plainLine(f.Value))
			y++
			continue
		}
		box := rect{r.x + i*(r.w/2+1), r.y + 2, r.w/2 - 1, 2}
		style := a.colors.box
		if f.Record {
			style = a.colors.tile(gold)
		}
		c.fill(box, " ", style)
		c.writeCentred(box.row(0), line{{f.Label, style.Bold(false)}})
		c.writeCentred(box.row(1), line{{f.Value, style}})
		y = 5
	}
	if s.badge != nil {
		style := a.colors.tile(s.badge.Tile)
		box := rect{r.x, r.y + y + 1, r.w, 3}
		c.fill(box, " ", style)
		c.writeCentred(box.row(1), line{{s.badge.Title, style}})
		y += box.h + 1
	}
	c.writeLines(rect{r.x, r.y + y + 1, r.w, r.h - y - 1}, s.aside)
}

// figuresLine has as many of the figures as fit.
func figuresLine(figures []view.Figure, width int) line {
	var l line
	for i, f := range figures {
		longer := append(slices.Clip(l), span{gapBefore(i) + f.Label + " ", faint}, span{f.Value, bold})
		if i > 0 && longer.width() > width {
			break
		}
		l = longer
	}
	return l
}

// gapBefore returns the space before the ith item of a line.
func gapBefore(i int) string {
	if i == 0 {
		return ""
	}
	return "  "
}

// drawMessage writes at the top of room. A message too long for that spreads
// to the whole width, and then over the lines above.
func (a *app) drawMessage(c *canvas, room rect, message string, style tcell.Style) {
	if message == "" {
		return
	}
	lines := paragraphs(room.w, style, message)
	if len(lines) > min(room.h, 2) {
		room.x, room.w = 0, c.w
		lines = paragraphs(room.w, style, message)
	}
	switch {
	case len(lines) < room.h:
		room.y++
	case len(lines) > room.h && c.h >= 16:
		room.y -= len(lines) - room.h
	default:
		lines = lines[:min(len(lines), room.h+1)] // over the keys, but not the board
	}
	for y, l := range lines {
		c.fill(room.row(y), " ", style)
		c.writeCentred(room.row(y), l)
	}
}

// drawKeys writes the bottom line. If it is too long it drops hints from before the help, or else before the last two.
func (a *app) drawKeys(c *canvas, hints []keyHint) {
	hints = slices.Clone(hints)
	for len(hints) > 0 {
		var l line
		for i, h := range hints {
			l = append(l, span{gapBefore(i) + h.key, bold}, span{" " + h.does, faint})
		}
		if l.width() <= c.w {
			c.fill(c.row(c.h-1), " ", tcell.StyleDefault)
			c.writeCentred(c.row(c.h-1), l)
			return
		}
		drop := max(0, len(hints)-3)
		if help := slices.IndexFunc(hints, func(h keyHint) bool { return h.does == a.T("help") }); help > 2 {
			drop = help - 1
		}
		hints = slices.Delete(hints, drop, drop+1)
	}
}
