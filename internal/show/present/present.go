// Package present puts boards, scores, hints and reviews into lines of text,
// so that every front end says the same thing in the same words.
package present

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
)

// Style is a language, and whether to draw with ASCII alone.
type Style struct {
	locale.Lang
	ASCII bool
}

// Glyph picks between a Unicode drawing and its ASCII stand-in.
func (s Style) Glyph(unicode, ascii string) string {
	if s.ASCII {
		return ascii
	}
	return unicode
}

// Direction names a direction.
func (s Style) Direction(d board.Direction) string {
	return [...]string{s.T("up"), s.T("right"), s.T("down"), s.T("left")}[d]
}

// Arrow draws a direction in one column.
func (s Style) Arrow(d board.Direction) string {
	return string([]rune(s.Glyph("↑→↓←", "^>v<"))[d])
}

// Class names a class.
func (s Style) Class(c game.Class) string {
	return [...]string{s.T("unaided"), s.T("assisted"), s.T("machine")}[c]
}

// Size writes a board's size.
func (s Style) Size(size board.Size) string {
	return strings.Replace(size.String(), "x", s.Glyph("×", "x"), 1)
}

// Join puts a dot between short facts.
func (s Style) Join(facts ...string) string { return strings.Join(facts, s.Glyph(" · ", " | ")) }

// Points rounds and groups an estimate.
func Points(value float64) string { return locale.Number(int64(math.Round(value))) }

// Percent writes a share with the digits that its size deserves.
func Percent(share float64) string {
	switch percent := 100 * share; {
	case percent >= 99.95 || percent == 0:
		return fmt.Sprintf("%.0f%%", percent)
	case percent >= 1:
		return fmt.Sprintf("%.1f%%", percent)
	case percent >= 0.005:
		return fmt.Sprintf("%.2f%%", percent)
	}
	return "<0.01%"
}

// Grid writes a board with no frame, which a screen reader would read aloud.
func Grid(b board.Board) []string {
	lines := make([]string, b.Size().Rows)
	width := max(4, len(b.Max().String())) + 1
	for c, t := range b.All() {
		text := t.String()
		if t == 0 {
			text = "."
		}
		lines[c.Row] += fmt.Sprintf("%*s", width, text)
	}
	return lines
}

// Position writes a board, then its score and move count.
func (s Style) Position(p game.Position) []string {
	return append(Grid(p.Board), s.T("Score: %d  Moves: %d", p.Score, p.Moves))
}

// Table lines up rows in columns. align has an l or an r for each column.
func Table(align string, rows [][]string) []string {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], locale.Width(cell))
		}
	}
	lines := make([]string, len(rows))
	for n, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]-locale.Width(cell))
			cells[i] = cell + padding
			if align[i] == 'r' {
				cells[i] = padding + cell
			}
		}
		lines[n] = strings.TrimRight(strings.Join(cells, "  "), " ")
	}
	return lines
}

// Bar draws a share, from 0 to 1, in a given number of columns.
func (s Style) Bar(share float64, width int) string {
	full := int(math.Round(max(0, min(1, share)) * float64(width)))
	return strings.Repeat(s.Glyph("█", "#"), full) + strings.Repeat(s.Glyph("░", "."), width-full)
}

// Columns draws shares, from 0 to 1, as upright bars so many lines high.
func (s Style) Columns(shares []float64, height int) []string {
	blocks := []rune(s.Glyph(" ▁▂▃▄▅▆▇█", " ...:::##"))
	lines := make([]string, height)
	for row := range lines {
		line := make([]rune, len(shares))
		for i, share := range shares {
			eighths := max(1, int(math.Round(share*float64(8*height)))) - 8*(height-1-row)
			line[i] = blocks[max(0, min(8, eighths))]
		}
		lines[row] = string(line)
	}
	return lines
}

// Chart draws a series under its scale. A long one is averaged down to width columns.
func Chart[N int64 | float64](s Style, series []N, width, height int) []string {
	shares := make([]float64, min(width, len(series)))
	counts := make([]float64, len(shares))
	for i, value := range series {
		column := i * len(shares) / len(series)
		counts[column]++
		shares[column] += (float64(value) - shares[column]) / counts[column]
	}
	top := max(1, slices.Max(shares))
	for i := range shares {
		shares[i] /= top
	}
	rows := make([][]string, height)
	for i, line := range s.Columns(shares, height) {
		rows[i] = []string{"", line}
	}
	rows[height-1][0] = "0"
	rows[0][0] = Points(top)
	return Table("rl", rows)
}
