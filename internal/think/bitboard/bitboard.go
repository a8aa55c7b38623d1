// Package bitboard holds a board of up to 4×4 in 64 bits, for search and training.
//
// It is a fast approximation of the rules, not the rules: a cell has four
// bits, so two 32768s cannot merge here. Callers map such boards down first.
package bitboard

import (
	"math/bits"

	"github.com/project/2048/board"
)

// Board holds cell i of a 4×4 board, counted in reading order, as an exponent
// in bits 4i to 4i+3. A smaller board lies in the top left corner.
type Board uint64

// MaxExponent is the largest tile that a cell can hold: 32768.
const MaxExponent = 15

// lowBits has the lowest bit of every cell set.
const lowBits = 0x1111111111111111

// Pack returns b in 64 bits, or false if it or one of its tiles is too large.
func Pack(b board.Board) (packed Board, ok bool) {
	if !Fits(b.Size()) || b.Max() > MaxExponent {
		return 0, false
	}
	for c, t := range b.All() {
		packed |= Board(t) << (16*c.Row + 4*c.Col)
	}
	return packed, true
}

// Fits reports whether boards of a size have a packed form.
func Fits(size board.Size) bool { return size.Rows <= 4 && size.Cols <= 4 }

// Cell returns the exponent in cell i, or 0 if it is empty.
func (b Board) Cell(i int) uint8 { return uint8(b>>(4*i)) & 0xf }

// zeros returns a board with a 1 wherever b has a 0.
func (b Board) zeros() Board {
	b |= b >> 2
	b |= b >> 1
	return ^b & lowBits
}

// Sum returns the numbers on all the tiles, added up.
func (b Board) Sum() int {
	sum := 0
	for ; b != 0; b >>= 4 {
		sum += 1 << (b & 0xf) &^ 1
	}
	return sum
}

// Max returns the largest exponent on the board.
func (b Board) Max() uint8 {
	var largest uint8
	for i := range 16 {
		largest = max(largest, b.Cell(i))
	}
	return largest
}

// transpose mirrors the board in its main diagonal: first within each 2×2
// block, then the blocks themselves.
func (b Board) transpose() Board {
	swap := (b ^ b>>12) & 0x0000f0f00000f0f0
	b ^= swap | swap<<12
	swap = (b ^ b>>24) & 0x00000000ff00ff00
	return b ^ (swap | swap<<24)
}

// mirror reverses each row.
func (b Board) mirror() Board {
	b = b>>8&0x00ff00ff00ff00ff | b&0x00ff00ff00ff00ff<<8
	return b>>4&0x0f0f0f0f0f0f0f0f | b&0x0f0f0f0f0f0f0f0f<<4
}

// upsideDown reverses each column.
func (b Board) upsideDown() Board {
	b = Board(bits.RotateLeft64(uint64(b), 32))
	return b>>16&0x0000ffff0000ffff | b&0x0000ffff0000ffff<<16
}

// halfTurn reverses all sixteen cells.
func (b Board) halfTurn() Board {
	b = Board(bits.ReverseBytes64(uint64(b)))
	return b>>4&0x0f0f0f0f0f0f0f0f | b&0x0f0f0f0f0f0f0f0f<<4
}
