// Package present lays out boards, tables and charts as lines of text, for a terminal.
package present

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// Style lays out text in a language and a character set.
type Style struct{ words.Style }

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
func (s Style) Position(b board.Board, score int64, moves int) []string {
	return append(Grid(b), s.T("Score: %d  Moves: %d", score, moves))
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

// Series draws some values under their scale. Many are averaged down to width columns.
func (s Style) Series(series []float64, width, height int) []string {
	shares := make([]float64, min(width, len(series)))
	counts := make([]float64, len(shares))
	for i, value := range series {
		column := i * len(shares) / len(series)
		counts[column]++
		shares[column] += (value - shares[column]) / counts[column]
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
	rows[0][0] = words.Points(top)
	return Table("rl", rows)
}

// Tabulate lines up a table's headings and rows.
func Tabulate(t view.Table) []string {
	if t.Head == nil {
		return Table(t.Align, t.Rows)
	}
	return Table(t.Align, slices.Concat([][]string{t.Head}, t.Rows))
}

// Rows lines up a list.
func Rows(list *view.List) []string {
	var rows [][]string
	if list.Head != nil {
		rows = append(rows, list.Head)
	}
	for _, row := range list.Rows {
		rows = append(rows, row.Cells)
	}
	return Table(list.Align, rows)
}

// Lessons lines up the list of lessons, with a tick beside those that are done.
func (s Style) Lessons(list *view.List) []string {
	var rows [][]string
	for i, row := range list.Rows {
		tick := " "
		if row.Done {
			tick = s.Glyph("✓", "*")
		}
		rows = append(rows, append([]string{fmt.Sprintf("%s %2d", tick, i+1)}, row.Cells...))
	}
	return Table("l"+list.Align, rows)
}
