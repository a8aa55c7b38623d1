package bigdigits

import (
	"image"
	"slices"
)

// IsInk reports whether a character can be part of a large digit.
func IsInk(r rune) bool { return slices.Contains(quadrants[1:], r) }

// Read returns the number that Draw drew on some lines, with any margins.
func Read(lines []string) (number string, ok bool) {
	ink, ok := dotsOf(lines)
	if !ok {
		return "", false
	}
	// Every digit reaches all four of its edges, so the ink's bounds are the number's.
	bounds := ink.bounds()
	for _, f := range slices.Concat(typefaces...) {
		if number, ok := f.read(ink, bounds); ok {
			return number, true
		}
	}
	return "", false
}

func (f font) read(ink dots, bounds image.Rectangle) (number string, ok bool) {
	digits := bounds.Dx()/f.advance() + 1
	if f.size(digits) != bounds.Size() {
		return "", false
	}
	for i := range digits {
		corner := bounds.Min.Add(image.Pt(i*f.advance(), 0))
		digit := slices.IndexFunc([]rune("0123456789"), func(digit rune) bool { return f.matches(ink, corner, digit) })
		if digit < 0 {
			return "", false
		}
		number += string(rune('0' + digit))
	}
	return number, true
}

func (f font) matches(ink dots, corner image.Point, digit rune) bool {
	height := f.size(1).Y
	glyph := newDots(f.advance(), height)
	f.paint(glyph, image.Point{}, string(digit))
	for y := range height {
		for x := range f.advance() {
			if glyph.has(x, y) != ink.has(corner.X+x, corner.Y+y) {
				return false
			}
		}
	}
	return true
}
