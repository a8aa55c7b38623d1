package bigdigits

import (
	"image"
	"slices"
)

// quadrants has a character for each set of its dots: 1 and 2 are the top ones, 4 and 8 the bottom.
var quadrants = []rune(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█")

// dots holds, for each character of some lines, its index in quadrants.
type dots [][]int

func newDots(w, h int) dots {
	d := make(dots, h)
	for y := range d {
		d[y] = make([]int, w)
	}
	return d
}

func bit(x, y int) int { return 1 << (y%2*2 + x%2) }

func (d dots) has(x, y int) bool {
	return y/2 < len(d) && x/2 < len(d[y/2]) && d[y/2][x/2]&bit(x, y) != 0
}

func (d dots) fill(r image.Rectangle) {
	r = r.Intersect(image.Rect(0, 0, 2*len(d[0]), 2*len(d)))
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			d[y/2][x/2] |= bit(x, y)
		}
	}
}

// bounds returns the least rectangle that holds every dot.
func (d dots) bounds() (r image.Rectangle) {
	for y := range 2 * len(d) {
		for x := range 2 * len(d[y/2]) {
			if d.has(x, y) {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}

func (d dots) lines() []string {
	lines := make([]string, len(d))
	for y, row := range d {
		text := make([]rune, len(row))
		for x, set := range row {
			text[x] = quadrants[set]
		}
		lines[y] = string(text)
	}
	return lines
}

// dotsOf reports false if the lines hold anything but blocks.
func dotsOf(lines []string) (dots, bool) {
	d := make(dots, len(lines))
	for y, line := range lines {
		for _, r := range line {
			set := slices.Index(quadrants, r)
			if set < 0 {
				return nil, false
			}
			d[y] = append(d[y], set)
		}
	}
	return d, true
}
