package typed

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// A leftover line is no part of the board. It is refused if it may be
// a damaged row or the score, and otherwise named if it has a digit.

var (
	wordAndNumber = textfile.Pattern(`^[\s,;]*([\pL\d]{2,6}\pL)[\s:=,;]*\d[\d,]*[\s,;]*(?:$|\x00)`)
	scoreInProse  = textfile.Pattern(`(?i)(?:\bscore[sd]?|得分|分数)[^\pL\d]{0,4}\d|\d ?(?:points|pts)\b`)
	sizeWord      = textfile.Pattern(`\b(\d+) ?[x×] ?(\d+)\b`)

	errWordsInFrame  = errs.New("this line of the frame has more than tiles in it: correct it, or put a blank line above it if it is no row")
	errDoubtfulScore = errs.New("it is not clear that this is the game's score: write SCORE and the number on a line of their own, or delete the line")
)

// checkDamagedRows refuses a line that is a row but for a word in it.
func checkDamagedRows(lines []*line) error {
	belowRow := false
	for _, l := range lines {
		switch {
		case l.rows != nil:
			belowRow = l.rows[0].separator == '|'
		case l.isRule:
		case isMostlyCells(l.rest):
			return textfile.AtLine(l.Number, rowFault(l))
		case belowRow && strings.Count(l.rest, "|") > 2 && strings.HasPrefix(strings.TrimSpace(l.rest), "|") && !strings.Contains(l.rest, taken):
			if strings.ContainsAny(l.rest, "━┃┏") { // a font of the first release
				return textfile.AtLine(l.Number, errLargeDigits)
			}
			return textfile.AtLine(l.Number, errWordsInFrame)
		default:
			belowRow = false
		}
	}
	return nil
}

func checkLeftovers(lines []*line, rows grid, found counts) error {
	for _, l := range lines {
		if l.rows == nil && mayBeRow(l, rows) {
			return textfile.AtLine(l.Number, rowFault(l))
		}
		if err := checkUnreadScore(l); err != nil && found.score.line == 0 {
			return textfile.AtLine(l.Number, err)
		}
	}
	return checkStatedSize(lines, rows)
}

// checkUnreadScore refuses a number that may be the score, though no label made it so.
func checkUnreadScore(l *line) error {
	if parts := wordAndNumber().FindStringSubmatch(l.rest); parts != nil && isSlipOf("score", parts[1]) {
		return errs.Errorf("%q is not understood: write SCORE if this is the score, or delete the line", parts[1])
	}
	if scoreInProse().MatchString(l.rest) {
		return errDoubtfulScore
	}
	return nil
}

// mayBeRow reports whether dropping a line might leave a smaller board than was meant.
func mayBeRow(l *line, rows grid) bool {
	words := wordsOf(l.rest)
	if len(words) == 0 || l.isRule && strings.Contains(l.rest, "|") {
		return false
	}
	if !isAsWide(l.rest, rows) {
		return l.Number > rows[0].line && l.Number < rows[len(rows)-1].line && hasDigit(l.rest)
	}
	isRepeated := len(words) > 1 && len(slices.Compact(slices.Clone(words))) == 1
	if l.isRule {
		return isRepeated && len(rows) == rows.width()-1 && !rows.marksEmpties()
	}
	if len(words) >= rows.width() && areHeadings(words) {
		return false
	}
	if !slices.ContainsFunc(words, func(word string) bool { return !looksLikeCell(word) }) {
		return true
	}
	hasTile := slices.ContainsFunc(words, func(word string) bool { return word != "2048" && (isEmptyMark(word) || !isNotTile(word)) })
	// A title in a sheet has blanks after it too, but it starts its line, and leaves no square a row short.
	isSparseRow := len(words) < rows.width() && (rows[0].separator == '|' || l.rest[0] == rows[0].separator || len(words) == 1 && len(rows) == rows.width()-1)
	return (hasTile || isSparseRow) && (!rows.isSquare() || rows.width() == 2 && isCell(words[0])) || isRepeated
}

func isMostlyCells(text string) bool {
	words := wordsOf(text)
	cells := slices.DeleteFunc(slices.Clone(words), isNotCell)
	hasTile := slices.ContainsFunc(cells, func(cell string) bool { return !isNotTile(cell) })
	isDate := strings.Contains(text, "/") && len(cells) <= 3 && !strings.ContainsAny(strings.TrimSpace(text), ", ")
	return len(cells) >= 2 && 2*len(cells) > len(words) && hasTile && !isDate
}

// isAsWide reports whether a text has as many cells as a row, blank ones included.
func isAsWide(text string, rows grid) bool {
	widths := []int{rows.width()}
	if rows[0].line == rows[len(rows)-1].line {
		widths = append(widths, len(rows.cells())) // the board's line may be only a row
	}
	separator := rows[0].separator
	if separator == 0 || separator == ' ' {
		return slices.Contains(widths, len(wordsOf(text)))
	}
	// A separator may also stand at each end.
	parts := strings.Count(text, string(separator)) + 1
	return slices.ContainsFunc(widths, func(width int) bool { return parts >= width && parts <= width+2 })
}

// areHeadings reports whether words name the columns, as "A B C D" does.
func areHeadings(words []string) bool {
	isName := func(word string) bool { return unicode.IsLetter([]rune(word)[0]) && !isCell(word) }
	distinct := slices.Compact(slices.Sorted(slices.Values(words)))
	return len(words) > 1 && len(distinct) == len(words) && len(slices.DeleteFunc(distinct, isName)) == 0
}

// rowFault says what keeps a line from being a row.
func rowFault(l *line) error {
	if l.isRule {
		return errUnclearDashes
	}
	words := wordsOf(l.rest)
	at := slices.IndexFunc(words, isNotCell)
	if at < 0 {
		return errs.New("this row is cut short or its brackets do not match: give the whole row")
	}
	if strings.Trim(words[at], "#") == "" {
		return errs.Errorf("%.20s hides a number: widen the spreadsheet's column and copy it again", words[at])
	}
	return errs.Errorf("%.20q is not a tile: correct it, or start the line with # if it is no row of the board", words[at])
}

// isSlipOf reports whether typed is word with a letter missing, added, changed or out of place.
func isSlipOf(word, typed string) bool {
	a, b := []rune(word), []rune(strings.ToLower(typed))
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	slices.Sort(a)
	slices.Sort(b)
	return len(a) <= 1 && len(b) <= 1 || slices.Equal(a, b)
}

// checkStatedSize refuses a board that is not the size that a title gives it,
// since part of it was probably not copied.
func checkStatedSize(lines []*line, rows grid) error {
	height, width := fmt.Sprint(len(rows)), fmt.Sprint(rows.width())
	for _, l := range lines {
		stated := sizeWord().FindStringSubmatch(l.Text)
		if stated == nil || len(stated[1]+stated[2]) > 4 || stated[1] == "0" || l.comment != "" {
			continue
		}
		if !slices.Equal(stated[1:], []string{height, width}) && !slices.Equal(stated[1:], []string{width, height}) {
			return textfile.AtLine(l.Number, errs.Errorf("this line says %s, but the board is %sx%s: give the whole board, or delete the line", stated[0], height, width))
		}
	}
	return nil
}

// noBoard says why lines hold no board: it was left out, or is in a layout that is not read.
func noBoard(lines []*line) error {
	end := 1
	hadLabel := false
	for _, l := range lines {
		if hasDigit(l.rest) && !strings.ContainsRune(l.Text, 0) {
			return textfile.AtLine(l.Number, errs.Errorf("%w in %.30q: write each row on a line of its own, as in \"2 0 0 4\"", ErrUnknown, l.Text))
		}
		if l.Text != "" {
			end = l.Number
		}
		hadLabel = hadLabel || strings.Contains(l.rest, taken)
	}
	if hadLabel {
		return textfile.AtLine(end, errs.New("there is no board: write BOARD, then the tiles row by row"))
	}
	return UnknownFormat()
}

// UnknownFormat returns the error for a file that has nothing like a board in it.
func UnknownFormat() error {
	return textfile.AtLine(1, errs.Errorf("%w, and this is no known format: write each row on a line of its own, as in \"2 0 0 4\"", ErrUnknown))
}

// passedOver returns the lines that still have a digit which nothing has read.
func passedOver(lines []*line) []Line {
	var passed []Line
	for _, l := range lines {
		unread := l.aside + l.comment
		if l.rows == nil {
			unread += l.rest
		}
		if hasDigit(unread) {
			passed = append(passed, Line{l.Number, strings.Join(strings.Fields(l.Text), " ")})
		}
	}
	return passed
}
