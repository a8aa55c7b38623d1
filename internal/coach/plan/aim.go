// Package plan proves what a move achieves. It finds the exact chance of a plain
// aim within a few moves, as a chess problem has a mate in three.
//
// It works on 4×4 boards whose tiles are under 32768.
package plan

import (
	"math/bits"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// Kind says what an aim asks for. A board is judged just after a slide, before its new tile.
type Kind string

// The kinds of aim. Programs rely on these names.
const (
	// Make is met when a slide makes Tile, so that the tiles of at least that size add up to more.
	Make Kind = "make"
	// KeepCorner is met if, after every slide, a largest tile is in a corner.
	KeepCorner Kind = "keep-corner"
	// RegainCorner is met when a slide leaves a largest tile in a corner.
	RegainCorner Kind = "regain-corner"
	// Survive is met if all the slides can be made.
	Survive Kind = "survive"
	// Room is met when a slide leaves Empty cells empty, or more.
	Room Kind = "room"
	// Hold is met if, after every slide, each of Cells has a tile at least as large as it has now.
	Hold Kind = "hold"
	// Grow is met when a slide leaves Tile, or a larger one, in the first of
	// Cells, and in each of the others a tile at least as large as it has now.
	Grow Kind = "grow"
)

// Aim is something to achieve from one position.
type Aim struct {
	Kind Kind `json:"aim"`
	// Tile is the number on the tile to make or to grow.
	Tile  int64 `json:"tile,omitempty"`
	Empty int   `json:"empty,omitempty"`
	// Cells are the tiles to look at. Only those of Hold and Grow bear on whether the aim is met.
	Cells []Cell `json:"cells"`
}

// Cell is a row and a column, counted from 1.
type Cell [2]int

// CellAt converts from a board's own cell.
func CellAt(c board.Cell) Cell { return Cell{c.Row + 1, c.Col + 1} }

// OnBoard converts to a board's own cell.
func (c Cell) OnBoard() board.Cell { return board.Cell{Row: c[0] - 1, Col: c[1] - 1} }

// index is the cell's place in a packed board.
func (c Cell) index() int { return 4*(c[0]-1) + c[1] - 1 }

// Lasting reports whether an aim must hold after every slide. Any other is met once and for all.
func (k Kind) Lasting() bool { return k == KeepCorner || k == Survive || k == Hold }

func (a Aim) tile() board.Tile { return board.Tile(bits.TrailingZeros64(uint64(a.Tile))) }

// Suits reports whether an aim is well formed, and can be searched on a board.
func (a Aim) Suits(b board.Board) bool {
	const smallestGrown, largestMade = 4, 1 << bitboard.MaxExponent
	_, tileErr := board.TileOf(a.Tile)
	hasTile := tileErr == nil && smallestGrown <= a.Tile && a.Tile <= largestMade
	offBoard := func(c Cell) bool { return !b.Size().Contains(c.OnBoard()) }
	if b.Size() != size || b.Max() >= bitboard.MaxExponent || slices.ContainsFunc(a.Cells, offBoard) {
		return false
	}
	return map[Kind]bool{
		Make: hasTile && a.Tile > smallestGrown, KeepCorner: true, RegainCorner: true, Survive: true, Room: a.Empty > 0,
		Hold: len(a.Cells) > 0, Grow: hasTile && len(a.Cells) == 2,
	}[a.Kind]
}

// IsMet reports whether a board, just after a slide, meets an aim that was set on start.
func (a Aim) IsMet(start, after board.Board) bool { return a.test(pack(start))(pack(after)) }

// test returns the function that says whether a board, just after a slide, meets an aim that was set on start.
func (a Aim) test(start bitboard.Board) func(after bitboard.Board) bool {
	switch a.Kind {
	case Make:
		tile := uint8(a.tile())
		before := sumFrom(start, tile)
		return func(after bitboard.Board) bool { return sumFrom(after, tile) > before }
	case KeepCorner, RegainCorner:
		return grid().Cornered
	case Room:
		return func(after bitboard.Board) bool { return emptyCells(after) >= a.Empty }
	case Hold, Grow:
		least := a.leastTiles(start)
		return func(after bitboard.Board) bool { return covers(after, least) }
	default:
		return func(bitboard.Board) bool { return true }
	}
}

// leastTiles returns a board that has, in each of the aim's cells, the smallest tile that will do there.
func (a Aim) leastTiles(start bitboard.Board) (least bitboard.Board) {
	for i, c := range a.Cells {
		tile := start.Cell(c.index())
		if i == 0 && a.Kind == Grow {
			tile = uint8(a.tile())
		}
		least |= bitboard.Board(tile) << (4 * c.index())
	}
	return least
}

// Every other cell of a packed board has a byte to itself, whose spare bits take a carry or a borrow.
const (
	evenCells = 0x0f0f0f0f0f0f0f0f
	spareBits = 0x1010101010101010
)

// atLeast returns a board with a 1 in each cell where b's tile is no smaller than least's.
func atLeast(b, least bitboard.Board) bitboard.Board {
	even := ((b&evenCells | spareBits) - least&evenCells) & spareBits
	odd := ((b>>4&evenCells | spareBits) - least>>4&evenCells) & spareBits
	return even>>4 | odd
}

const everyCell = 0x1111111111111111

func covers(b, least bitboard.Board) bool { return atLeast(b, least) == everyCell }

// sumFrom adds up the tiles from one size up.
func sumFrom(b bitboard.Board, tile uint8) (sum int) {
	for cells := atLeast(b, bitboard.Board(tile)*everyCell); cells != 0; cells &= cells - 1 {
		sum += 1 << (b >> bits.TrailingZeros64(uint64(cells)) & 15)
	}
	return sum
}

func emptyCells(b bitboard.Board) int { return bits.OnesCount64(uint64(grid().Empty(b))) }
