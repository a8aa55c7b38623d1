package format

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// A hex board has one exponent digit a cell.

var (
	hexWord = pattern(`(?i)^(?:0x)?([0-9a-z]{16}|[0-9a-d]{12}|[0-9a]{9}|\d{8})$`)
	// tdlWord is how TDL2048+ prints a board: the last cell first, and perhaps
	// a fifth bit for each cell after a bar.
	tdlWord = pattern(`(?i)^\[([0-9a-f]{16})(?:\|([0-9a-f]{4}))?\]$`)
	// groupedHex is sixteen digits in fours, of which some four are no number as people write one.
	groupedHex = pattern(`^(?:\d{4} )*0\d{3}(?: \d{4})*$`)
	// boardInLink is the board in an address of macroxue/2048-ai's server.
	boardInLink = pattern(`(?i)[?&#]board=([0-9a-z]+)(?:$|[&#\s])`)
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

func loneWord(text string) string { return strings.Trim(width.Fold.String(text), consoleQuotes+",;") }

func isHex(text string) bool { return hexTiles(loneWord(text)) != nil }

func readHex(in input) (*game.Game, error) {
	tiles := hexTiles(loneWord(in.text))
	b, err := board.FromRows(slices.Collect(slices.Chunk(tiles, hexColumns(len(tiles)))))
	if err != nil {
		return nil, atLine(lastLine(in.text), err)
	}
	g, err := FromPosition(game.Position{Board: b})
	return g, atLine(lastLine(in.text), err)
}

// hexRows returns the hex board that stands among other lines, or in a link.
// Among other lines a short word of digits is more likely a date, so it needs all sixteen.
func hexRows(lines []*line) (grid, error) {
	var rows grid
	for _, l := range lines {
		word, beside := cutHexWord(l.rest)
		tiles := hexTiles(word)
		if len(tiles) != 16 {
			continue
		}
		if rows != nil {
			return nil, atLine(l.Number, errTwoBoards)
		}
		for chunk := range slices.Chunk(tiles, 4) {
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

func writeHex(out *bytes.Buffer, g *game.Game) error {
	b := g.Board()
	if b.Size() != (board.Size{Rows: 4, Cols: 4}) || b.Max() > 35 {
		return errs.New("it is for 4x4 boards with tiles up to 2^35")
	}
	for _, t := range b.All() {
		out.WriteString(strconv.FormatInt(int64(t), 36))
	}
	return out.WriteByte('\n')
}
