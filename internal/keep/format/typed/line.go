package typed

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// line is a line of typed text, and what has been made of it so far.
type line struct {
	Line
	// rest is what no step has understood yet.
	rest string
	// aside is what stood beside the board, and comment what followed a #.
	aside, comment string
	// rows are the rows of the board that the line holds.
	rows grid
	// isRule marks a drawn line, such as "+---+".
	isRule bool
	// saysBoard marks a line that had the word BOARD.
	saysBoard bool
}

var (
	terminalEscape   = textfile.Pattern(`\x1b\[[0-9;:?]*[A-Za-z]|\x1b\(B`)
	boldWord         = textfile.Pattern(`\*\*(\w+)\*\*`)
	quotedLine       = textfile.Pattern(`(?m)^(?:> )+`)
	spreadsheetError = textfile.Pattern(`#(?:[A-Z/0]+[!?]|N/A)`)
	commentStart     = textfile.Pattern(`(?:^|\s)#(?:\D|$)`)
	// groupedTile is a tile such as "1,024". No tile starts with 0, but 16,128
	// could be two tiles, so a match is joined only if it makes a tile.
	groupedTile = textfile.Pattern(`\b\d{1,3}(?:[,.'’\x{a0}\x{202f}]\d{3})+\b`)
	// groupMark is a mark inside a number that is no separator anywhere.
	groupMark = textfile.Pattern(`(\d)['’](\d{3})\b`)
	// innerList is a pair of brackets with no others inside.
	innerList     = textfile.Pattern(`[\[({][^\[\](){}]*[\])}]`)
	listAndCloser = textfile.Pattern(`[\[({][^\[\](){}]*[\])}][\])},]*`)
)

func splitLines(text string) ([]*line, error) {
	if at := spreadsheetError().FindStringIndex(text); at != nil {
		return nil, textfile.AtLine(textfile.LineAt(text, at[0]), errs.Errorf("%s is a spreadsheet's error: put the cell's number in its place", text[at[0]:at[1]]))
	}
	text = terminalEscape().ReplaceAllString(text, "")
	originals := strings.Split(text, "\n")
	lines := make([]*line, len(originals))
	for i, cleaned := range strings.Split(unwrapLists(plainText(text)), "\n") {
		lines[i] = &line{Line: Line{Number: i + 1, Text: strings.TrimSpace(originals[i])}}
		lines[i].rest, lines[i].comment = cutComment(cleaned)
	}
	return lines, nil
}

// plainText gives each thing that people write in several ways its plainest form.
func plainText(text string) string {
	text = groupedTile().ReplaceAllStringFunc(width.Fold.String(text), joinTile)
	text = groupMark().ReplaceAllString(text, "$1,$2")
	text = boldWord().ReplaceAllString(text, "$1")
	text = quotedLine().ReplaceAllString(text, "")
	if !strings.Contains(text, "│") { // else the heavy lines are those of large digits
		text = strings.ReplaceAll(text, "┃", "|")
	}
	return strings.Map(plainRune, text)
}

func plainRune(r rune) rune {
	switch {
	case r == '\u200b' || r == '\ufeff':
		return -1
	case r == '−':
		return '-'
	case r == '、':
		return ','
	case strings.ContainsRune("│║¦", r):
		return '|'
	case strings.ContainsRune("\"'`“”‘’", r), unicode.Is(unicode.Zs, r), r == rune(taken[0]):
		return ' '
	}
	return r
}

func joinTile(grouped string) string {
	if _, err := board.ParseTile(digitsOf(grouped)); err == nil && grouped[0] != '0' {
		return digitsOf(grouped)
	}
	return grouped
}

// unwrapLists puts a list that runs over several lines onto the first of them,
// since it was broken wherever the page ended. Lines keep their numbers.
func unwrapLists(text string) string {
	isNested := len(innerList().FindAllStringIndex(text, 2)) > 1
	return listAndCloser().ReplaceAllStringFunc(text, func(list string) string {
		end := strings.IndexAny(list, "])}")
		inside := list[1:end]
		cells := wordsOf(inside)
		if !strings.Contains(inside, "\n") || slices.ContainsFunc(cells, isNotCell) {
			return list
		}
		if !isNested && hasRowsOnLines(inside) {
			return " " + inside + " " + list[end+1:]
		}
		return strings.ReplaceAll(list, "\n", " ") + strings.Repeat("\n", strings.Count(list, "\n"))
	})
}

// hasRowsOnLines reports whether the lines inside a list are an oblong board's rows.
func hasRowsOnLines(inside string) bool {
	var widths []int
	for text := range strings.Lines(inside) {
		if n := len(wordsOf(text)); n > 0 {
			widths = append(widths, n)
		}
	}
	if len(widths) < 2 || slices.Min(widths) != slices.Max(widths) || widths[0] < 2 {
		return false
	}
	_, isSquare := sideOf(len(widths) * widths[0])
	return !isSquare
}

// cutComment leaves in place a # that may stand for a cell, as #### does in a
// spreadsheet's narrow column.
func cutComment(text string) (rest, comment string) {
	at := commentStart().FindStringIndex(text)
	if at == nil {
		return text, ""
	}
	if !slices.ContainsFunc(wordsOf(text[at[0]:]), isProse) {
		return text, ""
	}
	return text[:at[0]], text[at[0]:]
}

// isProse reports whether a word is one of a language, and no cell such as "1k".
func isProse(word string) bool { return hasLetter(word) && !isCell(word) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

func hasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

func isBlank(text string) bool { return strings.TrimSpace(text) == "" }

func digitsOf(text string) string {
	return strings.Map(func(r rune) rune {
		if r < '0' || r > '9' {
			return -1
		}
		return r
	}, text)
}

// wordsOf returns what stands between spaces, separators and brackets.
func wordsOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(separators+brackets+"/"+taken, r)
	})
}
