package typed

import (
	"slices"
	"strings"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

var (
	errUnclearBlanks  = errs.New("the blanks here may be empty cells or padding: write 0 for each empty cell, and delete the rest")
	errUnclearDashes  = errs.New("this line may be a rule or an empty row: delete it, or write 0 in each cell")
	errUnclearBullets = errs.New("the dashes that start these lines may be bullets or empty cells: delete them, or write 0 for each")
	errUnclearSpacing = errs.New("the columns do not line up, so cells may have been left blank: write 0 for each empty cell")

	wordSpan = textfile.Pattern(`\S+`)
)

// resolveBlanks tells the blanks that are empty cells from those that a
// spreadsheet or a last separator leaves round a board.
func resolveBlanks(rows grid) (grid, error) {
	// Whoever writes 0 for an empty cell does not leave a whole column of them blank.
	hasMargin := rows.marksEmpties() && (rows.all(row.startsBlank) || rows.all(row.endsBlank)) && blanksLineUp(rows)
	if rows.isSquare() && !hasMargin {
		return rows, nil
	}
	filled := rows.withoutBlanks()
	if rows.marksEmpties() && filled.isRectangle() && (filled.isSquare() || blanksLineUp(rows)) || hasDoubledSeparators(rows) {
		return filled, checkDashes(filled)
	}
	if err := rows.checkRectangle(); err != nil {
		if filled.isSquare() && !slices.ContainsFunc(rows, hasInnerBlank) {
			return filled, nil
		}
		return nil, err
	}
	// A separator that ends every line is a cell only if that makes the board square.
	if rows.all(row.endsBlank) && rows.width() > 2 {
		rows = rows.withoutLastColumn()
	}
	if !rows.isSquare() && mayBePadded(rows) {
		return nil, textfile.AtLine(rows[0].line, errUnclearBlanks)
	}
	return rows, checkDashes(rows)
}

// blanksLineUp reports whether the rows have their cells in the same columns.
func blanksLineUp(rows grid) bool {
	columns := func(r row) (filled []int) {
		for i, cell := range r.cells {
			if cell != "" {
				filled = append(filled, i)
			}
		}
		return filled
	}
	rows = rows.withoutBlankRows()
	return rows.all(func(r row) bool { return slices.Equal(columns(r), columns(rows[0])) })
}

// hasDoubledSeparators reports whether every other column is blank and the rest are full.
func hasDoubledSeparators(rows grid) bool {
	isDoubled := func(r row) bool {
		joined := strings.Trim(strings.Join(r.cells, ","), ",")
		return strings.Count(joined, ",,") >= 2 && !strings.Contains(strings.ReplaceAll(joined, ",,", ""), ",")
	}
	return rows.all(isDoubled) && blanksLineUp(rows)
}

// hasInnerBlank reports whether a row has a blank other than that after a last separator.
func hasInnerBlank(r row) bool { return slices.Contains(r.cells[:len(r.cells)-1], "") }

// mayBePadded reports whether an oblong grid is as likely a square board with blanks round it.
func mayBePadded(rows grid) bool {
	if !slices.Contains(rows.cells(), "") {
		return false
	}
	filled := rows.withoutBlanks()
	if rows.marksEmpties() || filled.isSquare() && len(filled) > 2 && blanksLineUp(rows) {
		return true
	}
	if rows.all(row.startsBlank) && filled.isRectangle() && len(filled) == len(rows) && blanksLineUp(rows) {
		return true // a margin
	}
	if rows[0].cells[0] == "2048" && len(filled[0].cells) == 1 && rows[1:].isSquare() {
		return true // a title
	}
	side := min(len(rows), rows.width())
	usedColumns := 0
	for col := range rows.width() {
		if !rows.all(func(r row) bool { return r.cells[col] == "" }) {
			usedColumns++
		}
	}
	return side >= 4 && len(filled) <= side && usedColumns <= side
}

// checkDashes refuses an oblong board with a row or a first column of dashes
// that nothing else shows to be empty cells.
func checkDashes(rows grid) error {
	if rows.isSquare() {
		return nil
	}
	isBullet := func(r row) bool { return r.cells[0] == "-" && !slices.Contains(r.cells[1:], "-") }
	if rows.all(isBullet) {
		return textfile.AtLine(rows[0].line, errUnclearBullets)
	}
	isDrawn := func(r row) bool { return !r.isBlank() && strings.Trim(strings.Join(r.cells, ""), "-_") == "" }
	others := slices.DeleteFunc(slices.Clone(rows), isDrawn).cells()
	for _, r := range rows {
		if isDrawn(r) && !slices.Contains(others, r.cells[0]) {
			return textfile.AtLine(r.line, errUnclearDashes)
		}
	}
	return nil
}

// checkSpacing refuses rows parted by spaces whose layout says more than their
// words do: that cells were left blank, or that two boards stand side by side.
func checkSpacing(rows grid) error {
	if rows.width() < 2 || !rows.all(func(r row) bool { return r.text != "" }) {
		return nil
	}
	spans := make([][][]int, len(rows))
	for i, r := range rows {
		spans[i] = wordSpan().FindAllStringIndex(r.text, -1)
	}
	if len(rows) > 2 && rows.width() == 2*len(rows) && partsInTheMiddle(spans) {
		return textfile.AtLine(rows[0].line, errSideBySide)
	}
	hasWideGaps := func(r row) bool { return strings.Contains(strings.TrimSpace(r.text), "  ") }
	isLaidOut := rows.all(hasWideGaps) || !rows.isSquare() && slices.ContainsFunc(rows, hasWideGaps)
	if rows.marksEmpties() || !isLaidOut || hasEvenGaps(spans) {
		return nil
	}
	for i := range rows {
		if !linesUp(spans[0], spans[i]) {
			return textfile.AtLine(rows[i].line, errUnclearSpacing)
		}
	}
	return nil
}

// hasEvenGaps reports whether one width of gap, too narrow to hide a cell, parts all the words.
func hasEvenGaps(spans [][][]int) bool {
	gap := spans[0][1][0] - spans[0][0][1]
	for _, words := range spans {
		for i := 1; i < len(words); i++ {
			if words[i][0]-words[i-1][1] != gap {
				return false
			}
		}
	}
	return gap <= 4 && !slices.ContainsFunc(spans, func(words [][]int) bool { return words[0][0] > spans[0][0][0]+1 })
}

// linesUp reports whether each word of one row touches the columns of the same word of another.
func linesUp(a, b [][]int) bool {
	return slices.EqualFunc(a, b, func(x, y []int) bool { return x[0] <= y[1] && y[0] <= x[1] })
}

// partsInTheMiddle reports whether every row's widest gap is at its middle.
func partsInTheMiddle(spans [][][]int) bool {
	for _, words := range spans {
		gapBefore := func(i int) int { return words[i][0] - words[i-1][1] }
		middle := len(words) / 2
		for i := 1; i < len(words); i++ {
			if i != middle && gapBefore(i) >= gapBefore(middle) {
				return false
			}
		}
	}
	return true
}
