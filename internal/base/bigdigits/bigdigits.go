// Package bigdigits draws numbers three lines high, and reads them back from a
// capture of the screen.
package bigdigits

import (
	"slices"
	"strings"
)

// font has the digits 0 to 9 side by side, each three columns wide and three lines high.
type font struct {
	rows [3]string
	gap  int
}

// fonts runs from the widest to the narrowest.
var fonts = []font{
	{[3]string{
		"█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█",
		"█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█",
		"▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀",
	}, 1},
	{[3]string{
		"┏━┓╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓",
		"┃ ┃ ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫",
		"┗━┛╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛",
	}, 0},
}

// glyph returns one line of a digit.
func (f font) glyph(digit, y int) string { return string([]rune(f.rows[y])[3*digit:][:3]) }

// Draw returns a number in the widest font that fits, or as it is if none does.
func Draw(number string, width int) []string {
	for _, f := range fonts {
		if len(number)*(3+f.gap)-f.gap > width {
			continue
		}
		lines := make([]string, len(f.rows))
		for y := range lines {
			parts := make([]string, len(number))
			for i, digit := range number {
				parts[i] = f.glyph(int(digit-'0'), y)
			}
			lines[y] = strings.Join(parts, strings.Repeat(" ", f.gap))
		}
		return lines
	}
	return []string{number}
}

// IsInk reports whether a character is part of some large digit.
func IsInk(r rune) bool {
	return r != ' ' && slices.ContainsFunc(fonts, func(f font) bool {
		return slices.ContainsFunc(f.rows[:], func(row string) bool { return strings.ContainsRune(row, r) })
	})
}

// Read returns the number that Draw drew on three lines, with any margins.
func Read(lines []string) (number string, ok bool) {
	if len(lines) != 3 {
		return "", false
	}
	// Every digit has ink in its first column, so the leftmost ink starts the number.
	margin := len(lines[0])
	for _, line := range lines {
		margin = min(margin, len(line)-len(strings.TrimLeft(line, " ")))
	}
	for _, f := range fonts {
		if number, ok := f.read([3]string{lines[0][margin:], lines[1][margin:], lines[2][margin:]}); ok {
			return number, true
		}
	}
	return "", false
}

func (f font) read(lines [3]string) (number string, ok bool) {
	for y := range lines {
		lines[y] += "    " // a capture may have lost the last glyph's blanks
	}
	for strings.TrimSpace(lines[0]+lines[1]+lines[2]) != "" {
		digit, rest := f.cutDigit(lines)
		if digit < 0 {
			return "", false
		}
		number += string(rune('0' + digit))
		lines = rest
	}
	return number, number != ""
}

// cutDigit returns the digit that the lines start with, or -1, and what follows it.
func (f font) cutDigit(lines [3]string) (digit int, rest [3]string) {
	for digit := range 10 {
		matches := 0
		for y, line := range lines {
			after, found := strings.CutPrefix(line, f.glyph(digit, y)+strings.Repeat(" ", f.gap))
			rest[y] = after
			if found {
				matches++
			}
		}
		if matches == len(lines) {
			return digit, rest
		}
	}
	return -1, rest
}
