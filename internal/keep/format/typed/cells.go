package typed

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// largestLikelyExponent is that of 131072, the largest tile of a 4×4 board.
const largestLikelyExponent = 17

var (
	// number is any number in a cell, be it a tile or not: "7", "-2", "2.0", "1.6e+01", "1k".
	number     = textfile.Pattern(`^[-+]?\d+(?:\.\d*)?(?:[eE][-+]?\d{1,2}|[kKmM])?$`)
	emptyMarks = []string{".", "-", "_", "__", "·", "–", "—", "null", "none", "nil", "nan"}
)

// isEmptyMark reports whether a word stands for an empty cell.
func isEmptyMark(word string) bool {
	return slices.Contains(emptyMarks, strings.ToLower(word)) || wholeNumber(word) == "0"
}

// isCell reports whether a word can only have been meant as a cell.
func isCell(word string) bool { return number().MatchString(word) || isEmptyMark(word) }

func isNotCell(word string) bool { return !isCell(word) }

// looksLikeCell reports whether a word may be a cell with a slip in it.
func looksLikeCell(word string) bool {
	return isCell(word) || hasDigit(word) && len(word) <= len("1048576") || len(word) <= 2 || strings.Trim(word, "#?*") == ""
}

// wholeNumber returns a number without a fraction of zero or leading zeros, and any other word as it is.
func wholeNumber(word string) string {
	if !number().MatchString(word) {
		return word
	}
	value, err := strconv.ParseFloat(word, 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > 1<<53 {
		return word
	}
	return strconv.FormatInt(int64(value), 10)
}

// board returns the board that the cells show.
func (g grid) board(exponents bool) (board.Board, error) {
	tiles := make([][]board.Tile, len(g))
	for i, r := range g {
		for _, cell := range r.cells {
			tile, err := parseCell(cell, exponents && !r.isDecoded)
			if err != nil && !exponents && g.looksLikeExponents() {
				err = errs.Errorf("%s is not a tile, and the numbers look like exponents: add --exponents if 1 stands for a 2", cell)
			}
			if err != nil {
				return board.Board{}, textfile.AtLine(r.line, err)
			}
			tiles[i] = append(tiles[i], tile)
		}
	}
	b, err := board.FromRows(tiles)
	return b, textfile.AtLine(g[len(g)-1].line, err)
}

func (g grid) looksLikeExponents() bool {
	return !slices.ContainsFunc(g.cells(), func(cell string) bool {
		exponent, err := parseCell(cell, true)
		return err != nil || exponent > largestLikelyExponent
	})
}

func parseCell(cell string, isExponent bool) (board.Tile, error) {
	if cell == "" || isEmptyMark(cell) {
		return 0, nil
	}
	if isExponent {
		exponent, err := strconv.ParseUint(wholeNumber(cell), 10, 8)
		if err != nil || exponent > uint64(board.MaxInput) {
			return 0, errs.Errorf("%.20s is no exponent from 0 to %d: leave out --exponents if the numbers are tiles", cell, board.MaxInput)
		}
		return board.Tile(exponent), nil
	}
	if tile, ok := abbreviatedTile(cell); ok {
		return tile, nil
	}
	return board.ParseTile(wholeNumber(cell))
}

// abbreviatedTile reads "1k" or "2M". Both 64k and 65k are in use for 65536.
func abbreviatedTile(cell string) (board.Tile, bool) {
	unit := strings.ToLower(cell[len(cell)-1:])
	if unit != "k" && unit != "m" {
		return 0, false
	}
	first, decimalUnit := board.Tile(10), int64(1e3)
	if unit == "m" {
		first, decimalUnit = 20, 1e6
	}
	for tile := first; tile < first+11; tile++ {
		for _, units := range []int64{1 << (tile - first), tile.Value() / decimalUnit} {
			if cell[:len(cell)-1] == strconv.FormatInt(units, 10) {
				return tile, true
			}
		}
	}
	return 0, false
}
