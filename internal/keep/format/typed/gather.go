package typed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

var errTwoBoards = errs.New("a second board seems to start here: give one board, with nothing between its rows")

// gather returns the rows of the one board in the lines.
func gather(lines []*line, found *counts) (grid, error) {
	if err := checkDamagedRows(lines); err != nil {
		return nil, err
	}
	dropEmptyBoxes(lines)
	wide := slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return l.rows == nil || l.isSingle() })
	if !slices.ContainsFunc(wide, func(l *line) bool { return !l.rows.all(row.isBlank) }) {
		return gatherWithoutRows(lines)
	}
	wide, err := takeSavedHeader(lines, wide, found)
	if err != nil {
		return nil, err
	}
	if err := checkSingles(lines, *found); err != nil {
		return nil, err
	}
	if err := checkListsClosed(lines, wide); err != nil {
		return nil, err
	}
	var rows grid
	if wide[len(wide)-1].rows[0].separator == '|' {
		rows, err = framedRows(lines)
	} else {
		rows, err = openRows(lines)
	}
	if err != nil {
		return nil, err
	}
	return withoutColumnNumbers(lines, rows), nil
}

// isSingle reports whether a line has one cell and no separator.
func (l *line) isSingle() bool { return len(l.rows) == 1 && l.rows.width() == 1 }

// dropEmptyBoxes forgets a line of tabs alone, or the sides of a box round
// something else, unless it is as wide as a row with tiles.
func dropEmptyBoxes(lines []*line) {
	type shape struct {
		separator byte
		width     int
	}
	filled := map[shape]bool{}
	for _, l := range lines {
		for _, r := range l.rows.withoutBlankRows() {
			filled[shape{r.separator, len(r.cells)}] = true
		}
	}
	for _, l := range lines {
		if len(l.rows) != 1 || !l.rows[0].isBlank() {
			continue
		}
		s := shape{l.rows[0].separator, l.rows.width()}
		if !filled[s] && (s.separator == '\t' || s.separator == '|' && s.width <= 3) {
			l.rows = nil
		}
	}
}

// gatherWithoutRows reads a board that is in a link, in exponent digits, or one tile a line.
func gatherWithoutRows(lines []*line) (grid, error) {
	if rows, err := hexRows(lines); rows != nil || err != nil {
		return rows, err
	}
	title := slices.IndexFunc(lines, func(l *line) bool { return l.saysBoard })
	var flat row
	for i, l := range lines {
		switch {
		case l.rows == nil:
		case i < title || !l.isSingle():
			l.rows = nil
		default:
			flat.line = l.Number
			flat.cells = append(flat.cells, l.rows[0].cells...)
		}
	}
	if len(flat.cells) < 2 {
		return nil, noBoard(lines)
	}
	return foldFlat(flat)
}

// foldFlat gives a list of tiles the only shape that needs no telling.
func foldFlat(flat row) (grid, error) {
	if _, isSquare := sideOf(len(flat.cells)); !isSquare && flat.endsBlank() {
		flat.cells = flat.cells[:len(flat.cells)-1]
	}
	side, isSquare := sideOf(len(flat.cells))
	if !isSquare || side < 2 {
		return nil, textfile.AtLine(flat.line, errs.Errorf("%d tiles do not make a square: put each row on a line of its own", len(flat.cells)))
	}
	if side == 2 && slices.ContainsFunc(flat.cells, isBlank) {
		return nil, textfile.AtLine(flat.line, errs.New("this looks like one row of a board: give every row, with 0 for each empty cell"))
	}
	if slices.ContainsFunc(flat.cells, isBlank) && (grid{flat}).marksEmpties() {
		return nil, textfile.AtLine(flat.line, errUnclearBlanks)
	}
	if side == 2 && groupedHex().MatchString(strings.Join(flat.cells, " ")) {
		return nil, textfile.AtLine(flat.line, errs.New("these may be four tiles or sixteen exponents: leave out the leading zeros, or the gaps"))
	}
	var rows grid
	for cells := range slices.Chunk(flat.cells, side) {
		rows = append(rows, row{line: flat.line, cells: cells, separator: flat.separator})
	}
	return rows.trimmed(), nil
}

// takeSavedHeader reads the size and the bare score that some programs save
// round the grid: "4 4", the grid and the score; or "4", the score and the grid.
// It returns the lines of the grid.
func takeSavedHeader(lines, wide []*line, found *counts) ([]*line, error) {
	var before, after []*line
	for _, l := range lines {
		switch {
		case !l.isSingle():
		case l.Number < wide[0].Number:
			before = append(before, l)
		case l.Number > wide[len(wide)-1].Number:
			after = append(after, l)
		}
	}
	var size *line
	var scores []*line
	switch {
	case len(wide) > 2 && givesSize(wide[0].rows.cells(), wide[1:]) && (wide[1].rows.width() != 2 || len(after) == 1):
		size = wide[0]
		scores = after
		found.fromGNOME = len(after) == 1
		wide = wide[1:]
	case len(before) > 0 && givesSize(slices.Repeat(before[0].rows.cells(), 2), wide):
		size = before[0]
		scores = slices.Concat(before[1:], after)
	default:
		return wide, nil
	}
	size.forget()
	if len(scores) != 1 {
		return wide, nil
	}
	err := found.set(scoreLabel, scores[0].rows[0].cells[0], scores[0].Number)
	scores[0].forget()
	return wide, textfile.AtLine(scores[0].Number, err)
}

// givesSize reports whether two cells count the rows and the columns on some lines.
func givesSize(cells []string, lines []*line) bool {
	return slices.Equal(cells, []string{strconv.Itoa(len(lines)), strconv.Itoa(lines[0].rows.width())})
}

// forget marks a line as understood, and as no part of the grid.
func (l *line) forget() {
	l.rows = nil
	l.rest = ""
}

// checkSingles refuses a number alone on a line, which may be a score or a row
// cut short, unless it is plainly a title.
func checkSingles(lines []*line, found counts) error {
	aboveBoard := true
	for _, l := range lines {
		if !l.isSingle() {
			aboveBoard = aboveBoard && l.rows == nil
			continue
		}
		word := l.rows[0].cells[0]
		l.rows = nil
		isTitle := aboveBoard && (word == "2048" || found.score.line != 0 && isNotTile(word))
		if hasDigit(word) && !isTitle {
			return textfile.AtLine(l.Number, errs.Errorf("%.20s stands alone: write SCORE before it if it is the score, or else complete its row", word))
		}
	}
	return nil
}

// checkListsClosed refuses a list of rows that was cut off, since rows may be missing.
func checkListsClosed(lines, wide []*line) error {
	depth := 0
	for _, l := range lines {
		if l.rows != nil || !hasLetter(l.rest) {
			depth += strings.Count(l.rest, "[") - strings.Count(l.rest, "]")
		} else if strings.HasSuffix(strings.TrimSpace(l.rest), "[") {
			depth++
		}
	}
	if depth != 0 {
		return textfile.AtLine(wide[len(wide)-1].Number, errs.New("the brackets do not match, so rows may be missing: give the whole list"))
	}
	return nil
}

// openRows returns the rows of a board that has no bars.
func openRows(lines []*line) (grid, error) {
	blocks, err := blocksOf(lines)
	if err != nil {
		return nil, err
	}
	rows := slices.Concat(blocks...)
	if len(rows) == 1 {
		return foldFlat(rows[0])
	}
	rows, err = resolveBlanks(rows.trimmed())
	if err != nil {
		return nil, err
	}
	if err := checkOneBoard(blocks, rows); err != nil {
		return nil, err
	}
	return rows, checkSpacing(rows)
}

// blocksOf returns the runs of rows that rules and blank lines part.
func blocksOf(lines []*line) ([]grid, error) {
	var blocks []grid
	parted := true
	ended := false
	rulesSinceRow := 0
	for _, l := range lines {
		if l.isRule {
			rulesSinceRow++
		}
		if l.rows == nil {
			parted = true
			// Two rules together are the bottom of one frame and the top of another.
			isEnd := rulesSinceRow > 1 || hasLetter(l.rest) || strings.ContainsAny(l.rest, taken+"]})")
			ended = ended || blocks != nil && isEnd
			continue
		}
		for _, r := range l.rows {
			if ended && r.isBlank() {
				continue
			}
			if ended {
				return nil, textfile.AtLine(l.Number, errTwoBoards)
			}
			if parted {
				blocks = append(blocks, nil)
			}
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], r)
			parted = false
			rulesSinceRow = 0
			ended = r.isLast
		}
	}
	return blocks, nil
}

// checkOneBoard refuses blocks of rows that could each be a board. Together
// they count as one only if they make a square, or if each is a single row.
func checkOneBoard(blocks []grid, rows grid) error {
	filled := slices.DeleteFunc(slices.Clone(blocks), func(block grid) bool { return block.all(row.isBlank) })
	isTall := func(block grid) bool { return len(block) > 1 }
	if len(filled) < 2 || rows.isSquare() || !slices.ContainsFunc(filled, isTall) {
		return nil
	}
	return textfile.AtLine(filled[1][0].line, errTwoBoards)
}

// withoutColumnNumbers drops a first row that counts the columns of the square below it.
func withoutColumnNumbers(lines []*line, rows grid) grid {
	first, err := strconv.Atoi(rows[0].cells[0])
	if err != nil || first > 1 || len(rows) < 4 || !rows[1:].isSquare() || rows[0].line == rows[1].line {
		return rows
	}
	for i, cell := range rows[0].cells {
		if cell != strconv.Itoa(first+i) {
			return rows
		}
	}
	heading := lines[rows[0].line-1]
	heading.comment = heading.rest
	heading.forget()
	return rows[1:]
}
