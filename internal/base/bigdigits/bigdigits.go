// Package bigdigits draws numbers several lines high in block characters, and
// reads them back from a capture of the screen.
package bigdigits

import (
	"image"
	"slices"
)

// digitPixels has the digits 0 to 9 side by side, each three pixels wide with a gap after it.
var digitPixels = [5]string{
	"### ##. ### ### #.# ### ### ### ### ### ",
	"#.# .#. ..# ..# #.# #.. #.. ..# #.# #.# ",
	"#.# .#. ### .## ### ### ### ..# ### ### ",
	"#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# ",
	"### ### ### ### ..# ### ### ..# ### ### ",
}

// font says how large to draw each pixel, in dots: halves of a column and of a line.
type font struct {
	// widths are those of a digit's three columns, and of the gap after it.
	widths  [4]int
	heights [5]int
}

// Typeface is a family of fonts with one weight of stroke, from the widest.
type Typeface []font

var (
	tall  = [5]int{1, 2, 1, 2, 1}
	short = [5]int{1, 1, 1, 1, 1}
	// typefaces runs from the strongest.
	typefaces = []Typeface{
		{{[4]int{2, 2, 2, 2}, tall}, {[4]int{2, 1, 2, 1}, tall}},
		{{[4]int{2, 2, 2, 2}, short}, {[4]int{2, 1, 2, 1}, short}},
		{{[4]int{1, 1, 1, 1}, short}},
	}
)

// Fitting returns the strongest typeface in which so many digits fit in w
// columns and half of h lines, or nil if there is none.
func Fitting(digits, w, h int) Typeface {
	for _, face := range typefaces {
		size := face[len(face)-1].size(digits)
		if size.X < 2*w && size.Y <= h {
			return face
		}
	}
	return nil
}

// Draw returns a number in the middle of w columns and h lines.
func (face Typeface) Draw(number string, w, h int) []string {
	const margins = 3
	roomy := slices.IndexFunc(face, func(f font) bool { return f.size(len(number)).X <= 2*(w-margins) })
	f := face[len(face)-1]
	if roomy >= 0 {
		f = face[roomy]
	}
	corner := image.Pt(2*w, 2*h).Sub(f.size(len(number))).Div(2)
	if f.widths[1]%2 == 0 {
		corner.X &^= 1 // whole columns need only the blocks that every terminal has
	}
	ink := newDots(w, h)
	f.paint(ink, corner, number)
	return ink.lines()
}

// advance is the width of a digit and its gap.
func (f font) advance() int { return f.widths[0] + f.widths[1] + f.widths[2] + f.widths[3] }

func (f font) size(digits int) image.Point {
	size := image.Pt(digits*f.advance()-f.widths[3], 0)
	for _, h := range f.heights {
		size.Y += h
	}
	return size
}

func (f font) paint(ink dots, corner image.Point, number string) {
	y := corner.Y
	for row, pixels := range digitPixels {
		x := corner.X
		for _, digit := range number {
			widths := f.widths
			if digit == '1' { // its stem is in the middle
				widths[1], widths[2] = widths[2], widths[1]
			}
			for col, pixel := range pixels[4*(digit-'0'):][:4] {
				if pixel == '#' {
					ink.fill(image.Rect(x, y, x+widths[col], y+f.heights[row]))
				}
				x += widths[col]
			}
		}
		y += f.heights[row]
	}
}
