// Package board knows how the tiles of 2048 slide and merge, on boards from
// 2×2 to 10×10. It knows nothing of chance or history; package game adds those.
package board

import (
	"iter"
	"slices"

	"github.com/project/2048/internal/base/errs"
)

// Board is a grid of tiles. It is a small value: methods return changed
// copies, == compares positions, and a Board can key a map. The zero Board has
// no cells.
type Board struct {
	rows, cols uint8
	tiles      [MaxSide * MaxSide]Tile // in reading order, with no gaps between rows
}

// Cell is a place on the board, counted from 0 at the top left.
type Cell struct{ Row, Col int }

// New returns an empty board.
func New(size Size) (Board, error) {
	if err := size.Validate(); err != nil {
		return Board{}, err
	}
	return Board{rows: uint8(size.Rows), cols: uint8(size.Cols)}, nil
}

// FromRows returns the board with the given rows, from the top.
func FromRows(rows [][]Tile) (Board, error) {
	size := Size{Rows: len(rows)}
	for i, row := range rows {
		if i > 0 && len(row) != size.Cols {
			return Board{}, errs.Errorf("row %d has %d cells, but row 1 has %d", i+1, len(row), size.Cols)
		}
		if len(row) > 0 && slices.Max(row) > MaxInput {
			return Board{}, errs.Errorf("row %d: a Tile is an exponent up to %d, not %d", i+1, MaxInput, slices.Max(row))
		}
		size.Cols = len(row)
	}
	b, err := New(size)
	if err != nil {
		return Board{}, err
	}
	for i, row := range rows {
		copy(b.tiles[i*size.Cols:], row)
	}
	return b, nil
}

// Size returns the board's shape.
func (b Board) Size() Size { return Size{int(b.rows), int(b.cols)} }

// At returns the tile in a cell. It panics if the cell is off the board.
func (b Board) At(c Cell) Tile { return b.tiles[b.index(c)] }

// With returns the board with t in a cell. It panics if the cell is off the board.
func (b Board) With(c Cell, t Tile) Board {
	b.tiles[b.index(c)] = t
	return b
}

// All yields every cell and its tile, in reading order.
func (b Board) All() iter.Seq2[Cell, Tile] {
	return func(yield func(Cell, Tile) bool) {
		var c Cell
		for _, t := range b.used() {
			if !yield(c, t) {
				return
			}
			c.Col++
			if c.Col == int(b.cols) {
				c = Cell{Row: c.Row + 1}
			}
		}
	}
}

// Count returns how many cells hold t. Count(0) counts the empty cells.
func (b Board) Count(t Tile) int {
	n := 0
	for _, other := range b.used() {
		if other == t {
			n++
		}
	}
	return n
}

// Max returns the largest tile.
func (b Board) Max() Tile {
	var largest Tile
	for _, t := range b.used() {
		largest = max(largest, t)
	}
	return largest
}

// Sum returns the numbers on all the tiles, added up.
func (b Board) Sum() int64 {
	var sum int64
	for _, t := range b.used() {
		sum += t.Value()
	}
	return sum
}

func (b *Board) used() []Tile { return b.tiles[:b.rows*b.cols] }

func (b *Board) index(c Cell) int {
	if uint(c.Row) >= uint(b.rows) || uint(c.Col) >= uint(b.cols) {
		panic("board: cell is off the board")
	}
	return c.Row*int(b.cols) + c.Col
}

func (b *Board) cell(index int) Cell { return Cell{index / int(b.cols), index % int(b.cols)} }

// Corner returns a corner that holds the largest tile, or false if none does.
func (b Board) Corner() (Cell, bool) {
	size, largest := b.Size(), b.Max()
	for _, row := range []int{0, size.Rows - 1} {
		for _, col := range []int{0, size.Cols - 1} {
			c := Cell{Row: row, Col: col}
			if b.At(c) == largest {
				return c, true
			}
		}
	}
	return Cell{}, false
}

// Cornered reports whether a corner holds the largest tile.
func (b Board) Cornered() bool {
	_, found := b.Corner()
	return found
}
