package typed

import (
	"math"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// grid is rows of cells that are not yet tiles.
type grid []row

// sideOf returns the side of a square with so many cells, if there is one.
func sideOf(cells int) (side int, isSquare bool) {
	side = int(math.Sqrt(float64(cells)))
	return side, side*side == cells
}

func (g grid) width() int { return len(g[0].cells) }

func (g grid) cells() []string {
	var cells []string
	for _, r := range g {
		cells = append(cells, r.cells...)
	}
	return cells
}

// isWholeBoard reports whether the rows of one line are too much for a single row.
func (g grid) isWholeBoard() bool { return len(g) > 1 || len(g) == 1 && g.width() >= 9 }

func (g grid) isRectangle() bool { return len(g) > 0 && g.checkRectangle() == nil }

func (g grid) isSquare() bool { return g.isRectangle() && g.width() == len(g) }

func (g grid) checkRectangle() error {
	for i, r := range g {
		if len(r.cells) != g.width() {
			return textfile.AtLine(r.line, errs.Errorf("row %d has %d cells, but row 1 has %d: give one board, with 0 for each empty cell", i+1, len(r.cells), g.width()))
		}
	}
	return nil
}

// withCells returns the grid with the cells of each row changed.
func (g grid) withCells(change func(cells []string) []string) grid {
	changed := slices.Clone(g)
	for i := range changed {
		changed[i].cells = change(slices.Clone(changed[i].cells))
	}
	return changed
}

func (g grid) trimmed() grid {
	return g.withCells(func(cells []string) []string {
		for i, cell := range cells {
			cells[i] = strings.TrimSpace(cell)
		}
		return cells
	})
}

func (g grid) withoutFirstColumn() grid {
	return g.withCells(func(cells []string) []string { return cells[1:] })
}

func (g grid) withoutLastColumn() grid {
	return g.withCells(func(cells []string) []string { return cells[:len(cells)-1] })
}

func (g grid) withoutBlankRows() grid { return slices.DeleteFunc(slices.Clone(g), row.isBlank) }

func (g grid) withoutBlanks() grid {
	return g.withoutBlankRows().withCells(func(cells []string) []string { return slices.DeleteFunc(cells, isBlank) })
}

// all reports whether every row passes a test.
func (g grid) all(test func(row) bool) bool {
	return !slices.ContainsFunc(g, func(r row) bool { return !test(r) })
}

func (r row) startsBlank() bool { return len(r.cells) > 0 && isBlank(r.cells[0]) }

func (r row) endsBlank() bool { return len(r.cells) > 0 && isBlank(r.cells[len(r.cells)-1]) }

// marksEmpties reports whether the writer had a sign for an empty cell, such as 0.
func (g grid) marksEmpties() bool {
	return slices.ContainsFunc(g.cells(), func(cell string) bool { return isEmptyMark(strings.TrimSpace(cell)) })
}
