package board

import (
	"errors"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/project/2048/internal/base/errs"
)

// Tile is a tile's exponent: 1 is a 2 and 11 is a 2048. Zero is an empty cell.
type Tile uint8

// MaxInput is the largest tile, 2^40, that is accepted as input. Merges may go
// beyond it; the limit keeps every score far from overflow.
const MaxInput Tile = 40

// TileOf returns the tile that shows a number, or the empty tile for 0.
func TileOf(value int64) (Tile, error) {
	switch {
	case value == 0:
		return 0, nil
	case value > MaxInput.Value():
		return 0, errTooLarge(strconv.FormatInt(value, 10))
	case value < 2 || value&(value-1) != 0:
		return 0, errNoTile(strconv.FormatInt(value, 10))
	}
	return Tile(bits.TrailingZeros64(uint64(value))), nil
}

// ParseTile reads the number on a tile, or "0" for an empty cell.
func ParseTile(text string) (Tile, error) {
	value, err := strconv.ParseInt(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) && value > 0:
		return 0, errTooLarge(text)
	case err != nil:
		return 0, errNoTile(fmt.Sprintf("%.20q", text))
	}
	return TileOf(value)
}

func errNoTile(shown string) error {
	return errs.Errorf("%s is not a tile: tiles are 2, 4, 8 and so on, and 0 is an empty cell", shown)
}

func errTooLarge(shown string) error {
	return errs.Errorf("%.30s is past the limit: the largest tile accepted is 2^%d", shown, MaxInput)
}

// Value returns the number on the tile, or 0 for an empty cell.
func (t Tile) Value() int64 { return 1 << t &^ 1 }

// String returns the number on the tile.
func (t Tile) String() string { return strconv.FormatInt(t.Value(), 10) }
