package tui

import "strings"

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

// largeDigits returns a number in the widest font that fits, or as it is if none does.
func largeDigits(number string, width int) []string {
	for _, f := range fonts {
		if len(number)*(3+f.gap)-f.gap > width {
			continue
		}
		lines := make([]string, len(f.rows))
		for y, row := range f.rows {
			glyphs, parts := []rune(row), make([]string, len(number))
			for i, digit := range number {
				parts[i] = string(glyphs[3*(digit-'0'):][:3])
			}
			lines[y] = strings.Join(parts, strings.Repeat(" ", f.gap))
		}
		return lines
	}
	return []string{number}
}
