package typed

import (
	"math"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/bigdigits"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

var (
	// shortMarkdownRule could as well be a row of empty cells.
	shortMarkdownRule = textfile.Pattern(`^\s*\|?(?: ?- ?\|)+ ?-? ?\s*$`)
	markdownRule      = textfile.Pattern(`^[\s|:+-]*\|[\s|:+-]*$`)

	errUnclearHeader = errs.New("this may be a table's header or an empty row: delete the line, or write 0 in each cell")
	errUnclearWalls  = errs.New("the bars do not show where the board starts and ends: write 0 for each empty cell")
	errUnevenCells   = errs.New("the rows of this frame differ in height, so some may be cut off: give the whole frame")
	errSpacerLines   = errs.New("the blank lines in this frame may be rows or spacing: write 0 for each empty cell")
	errLargeDigits   = errs.New("the large digits here cannot be read: copy the screen again with its spaces, or from a smaller window")
	errSideBySide    = errs.New("this looks like two boards side by side: give one board")
)

// framedRows returns the rows of a board whose cells are parted by bars.
func framedRows(lines []*line) (grid, error) {
	if err := dropMarkdownHeader(lines); err != nil {
		return nil, err
	}
	blocks, err := blocksOf(lines)
	if err != nil {
		return nil, err
	}
	rows := slices.Concat(blocks...)
	isTall := areTallCells(blocks) && slices.ContainsFunc(lines, func(l *line) bool { return l.isRule })
	if isTall {
		rows, err = joinTallCells(blocks)
		if err != nil {
			return nil, err
		}
	}
	top := slices.IndexFunc(lines, func(l *line) bool { return l.isRule || l.rows != nil })
	if slices.ContainsFunc(rows, func(r row) bool { return r.separator != '|' }) {
		return openRows(lines) // the bars are only a border
	}
	if len(rows) == 1 {
		return foldFlat(withoutWalls(rows)[0])
	}
	if rows.all(row.startsBlank) && rows.all(row.endsBlank) {
		rows, err = walledRows(rows, lines[top].isRule)
	} else {
		rows, err = unwalledRows(rows)
	}
	if err != nil || isTall {
		return rows, err
	}
	return rows, checkOneBoard(blocks, rows)
}

// dropMarkdownHeader forgets the blank row that a Markdown table needs above its rule.
func dropMarkdownHeader(lines []*line) error {
	top := slices.IndexFunc(lines, func(l *line) bool { return l.isRule || l.rows != nil || strings.Count(l.rest, "|") > 2 })
	if top < 0 || top+2 >= len(lines) || lines[top].isRule {
		return nil
	}
	header, second, body := lines[top], lines[top+1], lines[top+2:]
	var rows grid
	for _, l := range body {
		if l.isRule {
			return nil
		}
		rows = append(rows, l.rows...)
	}
	if len(rows) < 2 {
		return nil
	}
	isSquareWith := func(extra int) bool { return withoutWalls(rows).width() == len(rows)+extra }
	if !second.isRule && shortMarkdownRule().MatchString(second.rest) {
		if !header.rows.all(row.isBlank) {
			if isSquareWith(2) {
				return nil
			}
			return textfile.AtLine(second.Number, errUnclearHeader)
		}
		second.rows = nil
		second.isRule = true
	}
	if !second.isRule || !markdownRule().MatchString(second.rest) {
		return nil
	}
	if header.rows.all(row.isBlank) {
		if header.rows != nil && isSquareWith(1) && !rows.marksEmpties() {
			return textfile.AtLine(header.Number, errUnclearHeader)
		}
		header.rows = nil
		return nil
	}
	// The header is the first row, so the rule under it parts nothing.
	body[0].rows = slices.Concat(header.rows, body[0].rows)
	header.forget()
	return nil
}

// areTallCells reports whether each block is one row, several lines high.
func areTallCells(blocks []grid) bool {
	lines := slices.Concat(blocks...)
	if isInk("|" + strings.Join(lines.cells(), "")) {
		return true
	}
	hasSeveralRows := func(block grid) bool { return len(block.withoutBlankRows()) > 1 }
	return len(blocks) > 1 && len(lines) > len(blocks) && !slices.ContainsFunc(blocks, hasSeveralRows)
}

func joinTallCells(blocks []grid) (grid, error) {
	if err := slices.Concat(blocks...).checkRectangle(); err != nil {
		return nil, err
	}
	var rows grid
	for _, block := range blocks {
		if len(block) != len(blocks[0]) {
			return nil, textfile.AtLine(block[0].line, errUnevenCells)
		}
		joined, err := joinLines(block)
		if err != nil {
			return nil, err
		}
		rows = append(rows, joined)
	}
	return rows, nil
}

// joinLines returns the row that the lines of some tall cells show.
func joinLines(block grid) (row, error) {
	joined := row{line: block[len(block)/2].line, cells: make([]string, block.width()), separator: '|'}
	for col := range joined.cells {
		var written []string
		for _, r := range block {
			if !isBlank(r.cells[col]) {
				written = append(written, r.cells[col])
			}
		}
		if len(written) < 2 {
			joined.cells[col] = strings.Join(written, "")
			continue
		}
		number, ok := bigdigits.Read(written)
		if !ok {
			return row{}, textfile.AtLine(joined.line, errLargeDigits)
		}
		joined.cells[col] = number
	}
	return joined, nil
}

func withoutWalls(rows grid) grid {
	if rows.all(func(r row) bool { return len(r.cells) > 2 && r.startsBlank() && r.endsBlank() }) {
		return rows.withoutFirstColumn().withoutLastColumn()
	}
	return rows
}

// walledRows returns the rows of a board whose lines all start and end with a bar.
func walledRows(rows grid, hasTopRule bool) (grid, error) {
	inside := withoutWalls(rows).trimmed()
	if inside.marksEmpties() && !inside.isSquare() {
		return resolveBlanks(inside)
	}
	if err := inside.checkRectangle(); err != nil {
		return nil, err
	}
	// With bars only between its cells, a board may have an empty column at each side.
	mayLackWalls := !hasTopRule && rows.all(func(r row) bool { return r.cells[0] != "" })
	switch {
	case mayLackWalls && rows.all(row.endsPadded) && rows.isSquare():
		return rows.trimmed(), nil
	case mayLackWalls && (rows.all(row.endsPadded) || rows.isSquare()):
		return nil, textfile.AtLine(rows[0].line, errUnclearWalls)
	case hasSpacerLines(inside):
		return nil, textfile.AtLine(rows[0].line, errSpacerLines)
	case len(inside) > 2 && inside.width() == 2*len(inside)+1 && inside.all(func(r row) bool { return r.cells[len(inside)] == "" }):
		return nil, textfile.AtLine(rows[0].line, errSideBySide)
	}
	return inside, nil
}

// endsPadded reports whether the blank after a row's last bar is about as wide as a cell.
func (r row) endsPadded() bool {
	last := len(r.cells) - 1
	return r.endsBlank() && r.cells[last] != "" && math.Abs(float64(len(r.cells[last])-len(r.cells[last-1]))) <= 2
}

// hasSpacerLines reports whether a board is tall enough, and its filled rows
// far enough apart, to be a smaller one with cells several lines high.
func hasSpacerLines(rows grid) bool {
	for i := 1; i < len(rows); i++ {
		if !rows[i-1].isBlank() && !rows[i].isBlank() {
			return false
		}
	}
	return len(rows) >= 2*rows.width()-1 && rows.width() > 2
}

// unwalledRows returns the rows of a board that lacks the bar at one side or both.
func unwalledRows(rows grid) (grid, error) {
	hasLeftWall := rows.all(func(r row) bool { return r.cells[0] == "" })
	if hasLeftWall && !rows.withoutBlanks().isSquare() && rows.isSquare() && !rows.marksEmpties() {
		return nil, textfile.AtLine(rows[0].line, errUnclearWalls)
	}
	if rows.all(row.endsPadded) && !rows.isSquare() && !rows.marksEmpties() {
		return nil, textfile.AtLine(rows[0].line, errUnclearWalls)
	}
	if hasLeftWall {
		rows = rows.withoutFirstColumn()
	}
	isOneSided := hasLeftWall || rows.all(row.startsBlank) || rows.all(row.endsBlank)
	resolved, err := resolveBlanks(rows.trimmed())
	if err == nil && isOneSided && !resolved.isSquare() && !rows.marksEmpties() {
		return nil, textfile.AtLine(rows[0].line, errUnclearWalls)
	}
	return resolved, err
}
