package format

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// This file reads what people type or export from a spreadsheet: an optional
// SCORE and MOVES, an optional BOARD, and the tiles.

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
)

// typedLine is one row of words.
type typedLine struct {
	number int
	words  []string
}

func splitTyped(text string) []typedLine {
	var lines []typedLine
	text = strings.NewReplacer("\u2212", "-", "\u00a0", " ", "\u202f", " ", "\u200b", "").Replace(width.Fold.String(text))
	for i, line := range strings.Split(text, "\n") {
		line, _, _ = strings.Cut(line, "#")
		for row := range strings.SplitSeq(strings.ReplaceAll(joinDigitGroups(line), "]", "/"), "/") {
			if words := strings.FieldsFunc(row, isSeparator); slices.ContainsFunc(words, isNotRule) {
				lines = append(lines, typedLine{i + 1, words})
			}
		}
	}
	return lines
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

func isTyped(text string) bool { return len(skipTitle(splitTyped(text))) > 0 }

// typed collects a position word by word.
type typed struct {
	counts map[string]int64
	// awaited is the keyword whose number comes next.
	awaited string
	rows    [][]board.Tile
	// rowLines holds the line that each row is on.
	rowLines []int
}

func readTyped(text string) (*game.Game, error) {
	t := typed{counts: map[string]int64{}}
	lines := skipTitle(splitTyped(text))
	for _, line := range lines {
		if err := t.readLine(line); err != nil {
			return nil, atLine(line.number, err)
		}
	}
	end := lastLine(text)
	if t.awaited != "" {
		return nil, atLine(end, fmt.Errorf("%s has no number after it", t.awaited))
	}
	if len(t.rows) == 0 {
		return nil, atLine(end, errors.New("there is no board: write BOARD, then the tiles row by row"))
	}
	// One line of tiles, or one tile a line, gives no shape.
	if tiles := slices.Concat(t.rows...); len(t.rows) == 1 || len(t.rows) == len(tiles) {
		side := int(math.Sqrt(float64(len(tiles))))
		if side*side != len(tiles) {
			return nil, atLine(end, fmt.Errorf("%d tiles do not make a square: put each row on a line of its own", len(tiles)))
		}
		t.rows = slices.Collect(slices.Chunk(tiles, side))
	}
	b, err := boardOf(t.rows, t.rowLines, end)
	if err != nil {
		return nil, err
	}
	g, err := FromPosition(game.Position{Board: b, Score: t.counts["SCORE"], Moves: int(t.counts["MOVES"])})
	return g, atLine(lines[0].number, err)
}

// boardOf is board.FromRows with its error placed on the line at fault.
func boardOf(rows [][]board.Tile, rowLines []int, end int) (board.Board, error) {
	b, err := board.FromRows(rows)
	if ragged := slices.IndexFunc(rows, func(row []board.Tile) bool { return len(row) != len(rows[0]) }); ragged >= 0 {
		end = rowLines[ragged]
	}
	return b, atLine(end, err)
}

func (t *typed) readLine(line typedLine) error {
	var row []board.Tile
	for _, word := range line.words {
		if parts := keyword().FindStringSubmatch(word); parts != nil && t.awaited == "" {
			if name := strings.ToUpper(parts[1]); name != "BOARD" {
				t.awaited = name
			}
			if word = parts[2]; word == "" {
				continue
			}
		}
		word = wholeNumber().ReplaceAllString(word, "$1")
		if t.awaited != "" {
			if err := t.setCount(word); err != nil {
				return err
			}
			continue
		}
		if word == "." || word == "-" || word == "_" {
			word = "0"
		}
		tile, err := board.ParseTile(word)
		if err != nil {
			return err
		}
		row = append(row, tile)
	}
	if row != nil {
		t.rows, t.rowLines = append(t.rows, row), append(t.rowLines, line.number)
	}
	return nil
}

func (t *typed) setCount(word string) error {
	if _, twice := t.counts[t.awaited]; twice {
		return fmt.Errorf("%s appears twice", t.awaited)
	}
	count, err := strconv.ParseInt(word, 10, 64)
	if err != nil || count < 0 {
		return fmt.Errorf("%s needs a whole number of 0 or more, not %.20q", t.awaited, word)
	}
	t.counts[t.awaited], t.awaited = count, ""
	return nil
}

func writeScoreBoard(out *bytes.Buffer, g *game.Game) error {
	now := g.Position()
	fmt.Fprintln(out, "SCORE", now.Score)
	if now.Moves > 0 {
		fmt.Fprintln(out, "MOVES", now.Moves)
	}
	fmt.Fprintf(out, "BOARD\n%s\n", strings.NewReplacer(",", " ", "/", "\n").Replace(now.Board.String()))
	return nil
}

func writePosition(out *bytes.Buffer, g *game.Game) error {
	fmt.Fprintln(out, g.Board())
	return nil
}
