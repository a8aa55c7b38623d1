package typed

import (
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/bigdigits"
	"github.com/project/2048/internal/keep/textfile"
)

const (
	// separators fix the columns. Of two in one line, the earlier here parts the rows.
	separators = "|;,\t"
	brackets   = "[](){}"
	// ruleMarks is what the lines round and between rows are drawn with, as a pattern lists them.
	ruleMarks = `\-+=_~:|─━═┄┈┼├┤┬┴┌┐└┘╭╮╰╯╔╗╚╝╠╣╦╩╬╟╢╞╡╤╧╪╫╒╕╘╛┏┓┗┛┣┫┳┻╋┠┨┡┩╇`
)

var (
	// rule is a line of strokes, and perhaps words beside it.
	rule       = textfile.Pattern(`^\s*(?:[ \t` + ruleMarks + `]+$|[` + ruleMarks + `]{7,}(?:\s+(.*\pL.*|\s.*))?$)`)
	ruleStroke = textfile.Pattern(`--|:-|-:|\+-|==|~~|___|[─━═┄┈]`)
	rowLabel   = textfile.Pattern(`(?i)^\s*(?:row ?\d+|第 ?\d+ ?行|grid|position|state|局面)\s*[:=]`)
	// besideRow is the gap before words that stand to the right of a row.
	besideRow = textfile.Pattern(`(?:\s\s|\t)(?:\pL{3}|\p{Han}|<-|[←↑→↓]|//)`)
	// boxedCells is a row such as "[2][ ][4]".
	boxedCells = textfile.Pattern(`^\s*(?:\[ *[^\[\]\s,;]* *\] ?){2,}\s*$`)
	boxJoint   = textfile.Pattern(`\] ?\[|[\[\]]`)
	// clockLike has a leading zero after a colon, which no tile has.
	clockLike = textfile.Pattern(`:0\d|\b0\d:`)
	listsEnd  = textfile.Pattern(`[\])}][\s,]*[\])}]`)
)

// row is the cells of one row as they were written.
type row struct {
	line  int
	cells []string
	// separator is what parted the cells. If that was spaces, text is the row with them.
	separator byte
	text      string
	// isLast marks a row after which the text says that the board ends.
	isLast bool
	// isDecoded marks cells that are tiles whatever the options say.
	isDecoded bool
}

func (r row) isBlank() bool { return isBlank(strings.Join(r.cells, "")) }

// cut finds the rule or the rows in a line, and sets aside what stands beside them.
func (l *line) cut() {
	text, beside := partAtLabels(l.rest)
	if parts := rule().FindStringSubmatch(text); parts != nil && ruleStroke().MatchString(text) && !isInk(text) {
		l.isRule = true
		l.rest = strings.TrimSuffix(text, parts[1])
		l.aside = parts[1] + beside + l.aside
		return
	}
	rows, aside := rowsIn(rowLabel().ReplaceAllString(text, ""))
	isBoxRoundLabel := text != l.rest && len(rows) == 1 && rows.width() == 2 && rows[0].isBlank()
	if rows == nil || isBoxRoundLabel {
		return
	}
	for i := range rows {
		rows[i].line = l.Number
	}
	l.rows = rows
	l.rest = text
	l.aside = aside + beside + l.aside
}

// partAtLabels returns the part of a line that may hold a row, and the others.
func partAtLabels(text string) (main, others string) {
	parts := strings.Split(text, taken)
	i := max(0, slices.IndexFunc(parts, func(part string) bool { return slices.ContainsFunc(wordsOf(colonsToSpaces(part)), isCell) }))
	if strings.Count(parts[0], "|") > 2 {
		i = 0
	}
	main = parts[i]
	if i > 0 {
		main = strings.TrimLeft(main, " ,;\t")
	}
	if i < len(parts)-1 && !strings.ContainsAny(strings.TrimSpace(main), "\t") {
		main = strings.TrimRight(main, " \t")
	}
	parts[i] = ""
	return main, strings.Join(parts, taken)
}

// isInk reports whether text is bars with large digits between them.
func isInk(text string) bool {
	return strings.Contains(text, "|") && strings.ContainsFunc(text, bigdigits.IsInk)
}

// rowsIn returns the rows that a line is made of, if it is, and the words round them.
func rowsIn(text string) (rows grid, aside string) {
	if boxedCells().MatchString(text) {
		text = boxJoint().ReplaceAllString(text, "|")
	}
	if isPartedByColons(text) {
		text = colonsToSpaces(text)
	}
	if strings.Contains(text, "|") {
		text = strings.TrimRight(text, ",;")
	}
	if strings.ContainsAny(text, "[({") {
		if rows, aside := listsIn(text); rows != nil {
			return rows, aside
		}
	}
	if rows := cleanRows(text); rows != nil && !hasWordsPastWall(text) {
		return rows, ""
	}
	if at := asideStart(text); at > 0 {
		if rows := cleanRows(text[:at]); rows != nil && len(rows[0].cells) > 1 {
			return rows, text[at:]
		}
	}
	// A whole board may follow any lead-in, as in "What now? 0,2/4,0".
	at := strings.LastIndexAny(text, ":=?") + 1
	isLeadIn := slices.ContainsFunc(wordsOf(text[:at]), isProse) && !isMostlyCells(text[:at])
	if rows := cleanRows(text[at:]); isLeadIn && rows.isWholeBoard() {
		return rows, text[:at]
	}
	return nil, ""
}

func colonsToSpaces(text string) string { return strings.NewReplacer(":", " ", "=", " ").Replace(text) }

// isPartedByColons reports whether text is a row such as "2:0:4", and no time of day.
func isPartedByColons(text string) bool {
	if !strings.ContainsAny(text, ":=") || strings.Contains(text, "::") || clockLike().MatchString(text) {
		return false
	}
	return !slices.ContainsFunc(wordsOf(colonsToSpaces(text)), func(word string) bool { return isNotTile(word) && !isEmptyMark(word) })
}

func isNotTile(text string) bool {
	_, err := board.ParseTile(strings.TrimSpace(text))
	return err != nil
}

// hasWordsPastWall reports whether more than a cell follows the last bar of a framed row.
func hasWordsPastWall(text string) bool {
	if !strings.HasPrefix(strings.TrimSpace(text), "|") || strings.Count(text, "|") < 2 {
		return false
	}
	tail := strings.Fields(text[strings.LastIndex(text, "|")+1:])
	return len(tail) > 1 || len(tail) == 1 && !looksLikeCell(tail[0])
}

// asideStart returns where the words beside a row start, or 0.
func asideStart(text string) int {
	if hasWordsPastWall(text) {
		return strings.LastIndex(text, "|") + 1
	}
	for _, at := range besideRow().FindAllStringIndex(text, board.MaxSide+1) {
		if words := wordsOf(text[at[0]:]); len(words) == 0 || !isCell(words[0]) {
			return at[0]
		}
	}
	return 0
}

// listsIn returns the rows in a line's innermost brackets.
func listsIn(text string) (rows grid, aside string) {
	aside = innerList().ReplaceAllString(text, " ")
	for _, at := range innerList().FindAllStringIndex(text, -1) {
		inside := cleanRows(text[at[0]+1 : at[1]-1])
		if inside == nil || len(inside[0].cells) < 2 {
			if len(wordsOf(text[at[0]:at[1]])) > 1 {
				return nil, ""
			}
			aside += text[at[0]:at[1]]
			continue
		}
		end := listsEnd().FindStringIndex(text[at[1]-1 : min(len(text), at[1]+4)])
		inside[len(inside)-1].isLast = len(inside) > 1 || end != nil && end[0] == 0
		for _, r := range inside {
			r.text = "" // a list has no gaps that could be cells
			rows = append(rows, r)
		}
	}
	// One short list in a sentence is more likely a cell's place than a row.
	isRemark := !rows.isWholeBoard() && hasLetter(aside) && !strings.ContainsAny(aside, brackets)
	if isRemark || slices.ContainsFunc(wordsOf(aside), isCell) {
		return nil, ""
	}
	return rows, aside
}

// cleanRows returns the rows of a text that is nothing but cells and separators.
func cleanRows(text string) grid {
	if isBlank(text) && !strings.Contains(text, "\t") || strings.ContainsAny(text, brackets) {
		return nil
	}
	if slices.ContainsFunc(wordsOf(text), func(word string) bool { return !isCell(word) && !isInk("|"+word) }) {
		return nil
	}
	if isInk(text) {
		return grid{{cells: strings.Split(text, "|"), separator: '|'}}
	}
	rows := splitRows(text, "/"+separators)
	if len(rows) > 1 && !strings.HasSuffix(strings.TrimSpace(text), "/") {
		rows[len(rows)-1].isLast = true
	}
	if len(rows) == 1 && rows[0].separator == '/' && len(rows[0].cells) < 4 {
		return nil // a date, or a fraction
	}
	return rows
}

// splitRows cuts text at the first of the candidates that it has. Where each
// part then has several cells, the parts are rows.
func splitRows(text, candidates string) grid {
	at := strings.IndexFunc(candidates, func(r rune) bool { return strings.ContainsRune(text, r) })
	if at < 0 {
		return grid{{cells: strings.Fields(text), separator: ' ', text: text}}
	}
	separator, lesser := candidates[at], candidates[at+1:]
	parts := strings.Split(text, string(separator))
	hasSeveral := func(part string) bool {
		return len(strings.Fields(part)) > 1 || strings.ContainsAny(strings.TrimSpace(part), lesser)
	}
	if !slices.ContainsFunc(parts, hasSeveral) {
		return grid{{cells: parts, separator: separator}}
	}
	var rows grid
	for _, part := range parts {
		if !isBlank(part) {
			rows = append(rows, splitRows(part, lesser)...)
		}
	}
	if !rows.isRectangle() && separator != '/' && !slices.ContainsFunc(parts, isBlank) && !slices.Contains(rows.trimmed().cells(), "") {
		return grid{{cells: wordsOf(text), separator: separator}} // the separators are mixed at random
	}
	return rows
}
