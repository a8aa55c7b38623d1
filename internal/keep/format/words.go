package format

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
)

// This file cuts typed text into rows of words, and finds where the game starts.

// pattern compiles on first use, to keep the work out of the program's start.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

var (
	keyword = pattern(`(?i)^(score|moves|board)(-?\d+)?$`)
	// groupedCount is a score such as "1,156". After a keyword only one number
	// may stand, so there a comma cannot be a separator.
	groupedCount = pattern(`(?i)((?:score|moves)[\s:=,;"|]*)(\d{1,3}(?:[,.' ]\d{3})+)([\s,;"|]*(?:$|[a-z]))`)
	// groupedTile is a tile such as "1,024". No tile starts with 0, but 16,128
	// could be two tiles, so a match is joined only if it makes a tile.
	groupedTile = pattern(`\b\d{1,3}(?:[,.']\d{3})+\b`)
	wholeNumber = pattern(`^(\d+)\.0+$`)
	// spreadsheetError would otherwise be dropped as a comment, and its row with it.
	spreadsheetError = pattern(`#(?:[A-Z/0]+[!?]|N/A)`)
)

// typedLine is one row of words.
type typedLine struct {
	number int
	words  []string
	// blanks holds the places of a spreadsheet's empty cells before the last word.
	blanks []int
}

func splitTyped(text string) []typedLine {
	var lines []typedLine
	text = strings.NewReplacer("\u2212", "-", "\u00a0", " ", "\u202f", " ", "\u200b", "").Replace(width.Fold.String(text))
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		for row := range strings.SplitSeq(strings.ReplaceAll(joinDigitGroups(line), "]", "/"), "/") {
			if words := strings.FieldsFunc(row, isSeparator); slices.ContainsFunc(words, isNotRule) {
				lines = append(lines, typedLine{i + 1, words, blanksOf(row)})
			}
		}
	}
	return lines
}

func blanksOf(row string) (places []int) {
	if strings.Contains(row, "[") {
		return nil // the comma before a bracket only joins rows
	}
	for i, cell := range strings.Split(strings.TrimRightFunc(strings.ReplaceAll(row, ";", ","), isSeparator), ",") {
		if strings.TrimSpace(cell) == "" {
			places = append(places, i)
		}
	}
	return places
}

func joinDigitGroups(line string) string {
	ungroup := strings.NewReplacer(",", "", ".", "", "'", "", " ", "").Replace
	line = groupedCount().ReplaceAllStringFunc(line, func(match string) string {
		parts := groupedCount().FindStringSubmatch(match)
		return parts[1] + ungroup(parts[2]) + parts[3]
	})
	return groupedTile().ReplaceAllStringFunc(line, func(match string) string {
		if _, err := board.ParseTile(ungroup(match)); err == nil && match[0] != '0' {
			return ungroup(match)
		}
		return match
	})
}

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",;:=|[\"'“”‘’、│", r)
}

// isNotRule reports whether a word is more than a drawn line, such as "+---+".
func isNotRule(word string) bool {
	return len(word) == 1 || strings.Trim(word, "+-─┼├┤┬┴┌┐└┘╭╮╰╯") != ""
}

func (l typedLine) hasKeyword() bool { return keyword().MatchString(l.words[0]) }

// isProse reports whether the line has words in it, as a title has.
func (l typedLine) isProse() bool {
	return slices.ContainsFunc(l.words, func(word string) bool {
		return strings.IndexFunc(word, unicode.IsLetter) >= 0 && !keyword().MatchString(word)
	})
}

// skipTitle drops the lines before the game.
func skipTitle(lines []typedLine) []typedLine {
	for i, l := range lines {
		if l.hasKeyword() && !l.isProse() && !slices.ContainsFunc(lines[:i], typedLine.isData) {
			return lines[i:]
		}
	}
	first := slices.IndexFunc(lines, typedLine.isData)
	if first < 0 {
		return nil
	}
	if first > 0 && lines[first-1].couldBeRowAbove(lines[first]) {
		first--
	}
	return lines[first:]
}

// couldBeRowAbove keeps a first row with a slip of the finger in it from being
// dropped as a title, which would silently leave a smaller board.
func (l typedLine) couldBeRowAbove(row typedLine) bool {
	return len(l.words) == len(row.words) && !row.hasKeyword() && slices.ContainsFunc(l.words, func(word string) bool {
		_, err := board.ParseTile(word)
		return err == nil
	})
}

func (l typedLine) isData() bool {
	numbers := 0
	for _, word := range l.words {
		if _, err := strconv.ParseFloat(word, 64); err == nil || word == "." {
			numbers++
		}
	}
	if l.hasKeyword() {
		return numbers > 0 || len(l.words) == 2 && unicode.IsDigit(rune(l.words[1][0]))
	}
	return numbers >= 2 && 2*numbers > len(l.words)
}
