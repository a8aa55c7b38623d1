package tui

import (
	"strings"

	"github.com/gdamore/tcell/v3"
	"github.com/gdamore/tcell/v3/color"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/bigdigits"
)

// grid is a board's place and scale on the screen.
type grid struct {
	rect
	size         board.Size
	cellW, cellH int
	// border is 1, or 0 in the compact form that has no frame.
	border int
	// longest is the number of digits on the largest tile.
	longest int
}

// fitGrid returns the largest grid, with cells at least minHeight high, that a
// board can have in so much room.
func fitGrid(b board.Board, w, h, minHeight int) (grid, bool) {
	digits := max(4, len(b.Max().String()))
	scales := [...]struct{ w, h, border int }{
		{25, 11, 1}, {21, 9, 1}, {17, 7, 1}, {16, 6, 1}, {14, 5, 1}, {8, 3, 1},
		{digits + 2, 1, 1}, {digits + 1, 1, 1}, {digits + 1, 1, 0},
	}
	for _, s := range scales {
		g := grid{size: b.Size(), cellW: max(s.w, digits), cellH: s.h, border: s.border, longest: digits}
		g.w, g.h = g.size.Cols*(g.cellW+g.border)+g.border, g.size.Rows*(g.cellH+g.border)+g.border
		if g.w <= w && g.h <= h && g.cellH >= minHeight {
			return g, true
		}
	}
	return grid{}, false
}

func (g grid) cell(c board.Cell) rect {
	return rect{g.x + g.border + c.Col*(g.cellW+g.border), g.y + g.border + c.Row*(g.cellH+g.border), g.cellW, g.cellH}
}

// cellAt returns the cell that a place on the screen is in.
func (g grid) cellAt(x, y int) (board.Cell, bool) {
	if x < g.x || y < g.y || g.cellW == 0 {
		return board.Cell{}, false
	}
	c := board.Cell{Row: (y - g.y) / (g.cellH + g.border), Col: (x - g.x) / (g.cellW + g.border)}
	return c, g.size.Contains(c)
}

// frameParts has a row for the top, the middle and the bottom, each with its
// left end, crossing and right end; then the two plain lines.
type frameParts [11]string

var (
	roundFrame = frameParts{"╭", "┬", "╮", "├", "┼", "┤", "╰", "┴", "╯", "─", "│"}
	asciiFrame = frameParts{"+", "+", "+", "+", "+", "+", "+", "+", "+", "-", "|"}
)

// drawFrame draws the lines round rows by cols cells that fill r.
func (a *app) drawFrame(c *canvas, r rect, rows, cols int, style tcell.Style) {
	parts := roundFrame
	if a.ASCII {
		parts = asciiFrame
	}
	stepX, stepY := (r.w-1)/cols, (r.h-1)/rows
	third := func(i, last int) int { return min(i, 1) + i/last }
	for col := range cols + 1 {
		c.fill(rect{r.x + col*stepX, r.y, 1, r.h}, parts[10], style)
	}
	for row := range rows + 1 {
		c.fill(r.row(row*stepY), parts[9], style)
		for col := range cols + 1 {
			c.set(r.x+col*stepX, r.y+row*stepY, parts[3*third(row, rows)+third(col, cols)], 1, style)
		}
	}
}

func (a *app) drawEmptyBoard(c *canvas, g grid) {
	c.fill(g.rect, " ", a.colors.empty)
	if g.border > 0 {
		a.drawFrame(c, g.rect, g.size.Rows, g.size.Cols, a.colors.frame)
		return
	}
	for i := range g.size.Cells() {
		c.writeCentred(g.cell(board.Cell{Row: i / g.size.Cols, Col: i % g.size.Cols}), line{{a.Glyph("·", "."), a.colors.empty}})
	}
}

func (a *app) drawBoard(c *canvas, g grid, b board.Board) {
	a.drawEmptyBoard(c, g)
	for at, t := range b.All() {
		if t != 0 {
			a.drawTile(c, g, g.cell(at), t)
		}
	}
}

// drawTile draws a tile of g's in r, which is its cell unless the tile is moving.
func (a *app) drawTile(c *canvas, g grid, r rect, t board.Tile) {
	style := a.colors.tile(t)
	// A blank line needs no ink, and its escape sequence is half as long without.
	c.fill(r, " ", style.Foreground(color.Default).Bold(false))
	// All the tiles share a typeface, so that no small one outshouts the largest.
	face := bigdigits.Fitting(g.longest, g.cellW, g.cellH)
	if face == nil || a.ASCII || r.h < g.cellH {
		row := r.row((r.h - 1) / 2)
		c.fill(row, " ", style)
		c.writeCentred(row, line{{t.String(), style}})
		return
	}
	cell := r.centre(g.cellW, g.cellH)
	for y, text := range face.Draw(t.String(), cell.w, cell.h) {
		if strings.TrimSpace(text) != "" {
			c.write(cell.row(y), line{{text, style}})
		}
	}
}

// drawGlow lights the board's edge in the colour of a tile.
func (a *app) drawGlow(c *canvas, g grid, t board.Tile) {
	if g.border > 0 {
		a.drawFrame(c, g.rect, 1, 1, a.colors.tile(t))
	}
}

// drawArrow marks the edge that a direction slides toward.
func (a *app) drawArrow(c *canvas, g grid, d board.Direction, style tcell.Style) {
	if g.border == 0 {
		return
	}
	edge := [...]rect{
		board.Up: g.row(0), board.Down: g.row(g.h - 1),
		board.Left: {g.x, g.y, 1, g.h}, board.Right: {g.x + g.w - 1, g.y, 1, g.h},
	}[d]
	c.fill(edge, " ", style)
	c.fill(edge.centre(min(edge.w, 3), min(edge.h, 3)), a.Arrow(d), style)
}

// drawCursor marks a cell.
func (a *app) drawCursor(c *canvas, g grid, at board.Cell) {
	cell := g.cell(at)
	if g.border == 0 {
		c.set(cell.x, cell.y, ">", 1, selected)
		return
	}
	a.drawFrame(c, cell.inset(-1, -1), 1, 1, a.colors.good)
}
