package tui

import (
	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/internal/base/locale"
)

// canvas is a frame being drawn. Every frame is drawn whole, and only its
// differences from the last are handed on: tcell would send a wide character
// again each time that it was cleared and redrawn.
type canvas struct {
	rect
	cells, shown []cell
}

// cell has no text if it is the right half of a wide character.
type cell struct {
	text  string
	style tcell.Style
}

type rect struct{ x, y, w, h int }

// centre returns a rectangle of the given size in the middle of r.
func (r rect) centre(w, h int) rect { return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h} }

func (r rect) inset(dx, dy int) rect { return rect{r.x + dx, r.y + dy, r.w - 2*dx, r.h - 2*dy} }

// row returns the line of r that is y from its top.
func (r rect) row(y int) rect { return rect{r.x, r.y + y, r.w, 1} }

func (c *canvas) begin(screen tcell.Screen) {
	if w, h := screen.Size(); w != c.w || h != c.h {
		*c = canvas{rect{0, 0, w, h}, make([]cell, w*h), make([]cell, w*h)}
	}
	for i := range c.cells {
		c.cells[i] = cell{text: " "}
	}
}

func (c *canvas) show(screen tcell.Screen) {
	for i, now := range c.cells {
		if now != c.shown[i] && now.text != "" {
			screen.Put(i%c.w, i/c.w, now.text, now.style)
			if c.shown[i].text == "" {
				// tcell does not know that a wide character covered this cell. Unlocking has it sent again.
				screen.LockRegion(i%c.w, i/c.w, 1, 1, false)
			}
		}
	}
	c.cells, c.shown = c.shown, c.cells
	screen.Show()
}

// set puts one character, and blanks any wide one that it covers half of.
func (c *canvas) set(x, y int, text string, width int, style tcell.Style) {
	if x < 0 || y < 0 || x+width > c.w || y >= c.h {
		return
	}
	row := c.cells[y*c.w:][:c.w]
	if row[x].text == "" {
		row[x-1].text = " "
	}
	if end := x + width; end < c.w && row[end].text == "" {
		row[end].text = " "
	}
	row[x+width-1] = cell{style: style}
	row[x] = cell{text, style}
}

func (c *canvas) fill(r rect, text string, style tcell.Style) {
	for y := r.y; y < r.y+r.h; y++ {
		for x := r.x; x < r.x+r.w; x++ {
			c.set(x, y, text, 1, style)
		}
	}
}

// span is text in one style, and line a row of spans.
type (
	span struct {
		text  string
		style tcell.Style
	}
	line []span
)

func plainLine(text string) line { return line{{text: text}} }

func (l line) width() (width int) {
	for _, s := range l {
		width += locale.Width(s.text)
	}
	return width
}

// write draws a line from the left of r, and cuts it off at the right.
// Control characters, whatever their source, are shown rather than sent.
func (c *canvas) write(r rect, l line) {
	x := r.x
	for _, s := range l {
		for g := locale.Widths().StringGraphemes(locale.Printable(s.text)); g.Next(); {
			if x+g.Width() > r.x+r.w {
				return
			}
			if g.Width() > 0 {
				c.set(x, r.y, g.Value(), g.Width(), s.style)
			}
			x += g.Width()
		}
	}
}

func (c *canvas) writeCentred(r rect, l line) { c.write(r.centre(min(r.w, l.width()), 1), l) }

// writeLines draws lines from the top of r, as many as fit.
func (c *canvas) writeLines(r rect, lines []line) {
	for y, l := range lines[:max(0, min(len(lines), r.h))] {
		c.write(r.row(y), l)
	}
}

// paragraphs wraps texts to a width.
func paragraphs(width int, style tcell.Style, texts ...string) []line {
	var lines []line
	for _, text := range texts {
		for _, wrapped := range locale.Wrap(locale.Printable(text), width) {
			lines = append(lines, line{{wrapped, style}})
		}
	}
	return lines
}

func plainLines(texts []string) []line {
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = plainLine(text)
	}
	return lines
}
