package formation

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// wall stands for a locked tile on a masked board: a packed board that is
// turned as its formation is written, with this in every locked cell. Packed
// boards never merge two of them.
const wall = bitboard.MaxExponent

const (
	four = FourChance / 100.0
	two  = 1 - four
)

var size = board.Size{Rows: 4, Cols: 4}

// rules plays an endgame on masked boards.
type rules struct {
	grid *bitboard.Grid
	// walls is the masked board with no free tiles.
	walls bitboard.Board
	// goalCells has a 1 in each goal cell, and goalTiles has the goal there.
	goalCells, goalTiles bitboard.Board
}

func newRules(e Endgame) rules {
	r := rules{grid: bitboard.NewGrid(size), walls: wall * ones(e.Locked), goalCells: ones(e.Goals)}
	r.goalTiles = r.goalCells * bitboard.Board(e.Goal)
	return r
}

// ones returns the board with a 1 in each of the cells.
func ones(cells []int) (b bitboard.Board) {
	for _, cell := range cells {
		b |= 1 << (4 * cell)
	}
	return b
}

// allows reports whether a slide changed the board and moved no locked tile.
func (r *rules) allows(before, after bitboard.Board) bool {
	return after != before && after&r.walls == r.walls
}

func (r *rules) won(after bitboard.Board) bool {
	return r.grid.Empty(after^r.goalTiles)&r.goalCells != 0
}

func (r *rules) freeSum(b bitboard.Board) int { return (b &^ r.walls).Sum() }

func countCells(cells bitboard.Board) int { return bits.OnesCount64(uint64(cells)) }
