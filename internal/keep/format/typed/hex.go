package typed

import (
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/keep/textfile"
)

// A hex board has one exponent digit a cell.

var (
	hexWord = textfile.Pattern(`(?i)^(?:0x)?([0-9a-z]{16}|[0-9a-d]{12}|[0-9a]{9}|\d{8})$`)
	// tdlWord is how TDL2048+ prints a board: the last cell first, and perhaps
	// a fifth bit for each cell after a bar.
	tdlWord = textfile.Pattern(`(?i)^\[([0-9a-f]{16})(?:\|([0-9a-f]{4}))?\]$`)
	// groupedHex is sixteen digits in fours, of which some four are no number as people write one.
	groupedHex = textfile.Pattern(`^(?:\d{4} )*0\d{3}(?: \d{4})*$`)
	// boardInLink is the board in an address of macroxue/2048-ai's server, or of a position on 2048verse.
	boardInLink = textfile.Pattern(`(?i)(?:[?&#]board=|2048verse\.com/p/)([0-9a-z]+)/?(?:$|[?&#\s])`)
)

// hexColumns gives the width of the board that 2048verse writes with so many digits.
func hexColumns(digits int) int {
	if digits == 9 {
		return 3
	}
	return 4
}

// hexTiles returns the tiles that a word stands for, top left first, or nil.
func hexTiles(word string) []board.Tile {
	if parts := tdlWord().FindStringSubmatch(word); parts != nil {
		tiles := exponentDigits(parts[1])
		slices.Reverse(tiles)
		fifthBits, _ := strconv.ParseUint(parts[2], 16, 16) // 0 if there are none
		for i := range tiles {
			tiles[i] += board.Tile(fifthBits >> i & 1 << 4)
		}
		return tiles
	}
	parts := hexWord().FindStringSubmatch(word)
	if parts == nil {
		return nil
	}
	tiles := exponentDigits(parts[1])
	// Any word of sixteen letters would be a board, but is more likely a name.
	if slices.Max(tiles) > largestLikelyExponent && !hasDigit(word) {
		return nil
	}
	return tiles
}

func exponentDigits(digits string) []board.Tile {
	tiles := make([]board.Tile, len(digits))
	for i := range tiles {
		exponent, _ := strconv.ParseUint(digits[i:i+1], 36, 8) // the patterns admit no other digit
		tiles[i] = board.Tile(exponent)
	}
	return tiles
}

// hexRows returns the hex board that stands among other lines, or in a link.
// Among other lines a short word of digits is more likely a date, so it needs all sixteen.
func hexRows(lines []*line) (grid, error) {
	var rows grid
	for _, l := range lines {
		word, beside := cutHexWord(l.rest)
		tiles := hexTiles(word)
		if tiles == nil || len(tiles) != 16 && !boardInLink().MatchString(l.rest) {
			continue
		}
		if rows != nil {
			return nil, textfile.AtLine(l.Number, errTwoBoards)
		}
		for chunk := range slices.Chunk(tiles, hexColumns(len(tiles))) {
			r := row{line: l.Number, isDecoded: true}
			for _, tile := range chunk {
				r.cells = append(r.cells, tile.String())
			}
			rows = append(rows, r)
		}
		l.forget()
		l.aside += beside
	}
	if rows == nil {
		return nil, nil
	}
	return rows, checkSingles(lines, counts{})
}

// cutHexWord returns the word of a line that may be a hex board, and what else there is to account for.
func cutHexWord(text string) (word, beside string) {
	if at := boardInLink().FindStringSubmatchIndex(text); at != nil {
		return text[at[2]:at[3]], text[at[3]:]
	}
	text = strings.Trim(text, " \t,;"+taken)
	at := strings.LastIndexAny(text, ":="+taken) + 1
	return strings.TrimSpace(text[at:]), text[:at]
}

// Hex returns the board that one word of exponent digits stands for, or false if it is no such word.
func Hex(word string) (board.Board, bool) {
	tiles := hexTiles(word)
	if tiles == nil {
		return board.Board{}, false
	}
	b, err := board.FromRows(slices.Collect(slices.Chunk(tiles, hexColumns(len(tiles)))))
	return b, err == nil
}
