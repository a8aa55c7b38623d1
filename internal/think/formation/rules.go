package formation

import (
	"cmp"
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
	// patterns holds the masked boards with no free tiles.
	patterns []bitboard.Board
	// goalCells has a 1 in each goal cell, and goalTiles has the goal there.
	goalCells, goalTiles bitboard.Board
}

func newRules(e Endgame) rules {
	const everyCell = 0x1111111111111111
	r := rules{grid: bitboard.NewGrid(size), goalCells: cmp.Or(ones(e.Goals), everyCell)}
	r.goalTiles = r.goalCells * bitboard.Board(e.Goal)
	for _, cells := range e.patterns() {
		r.patterns = append(r.patterns, wall*ones(cells))
	}
	return r
}

// ones returns the board with a 1 in each of the cells.
func ones(cells []int) (b bitboard.Board) {
	for _, cell := range cells {
		b |= 1 << (4 * cell)
	}
	return b
}

// broken is the pattern of a board whose locked tiles stand in none.
const broken = -1

// patternOf returns the place among the patterns of a board's locked tiles.
func (r *rules) patternOf(b bitboard.Board) int {
	for pattern, walls := range r.patterns {
		if b&walls == walls {
			return pattern
		}
	}
	return broken
}

// allows reports whether a slide changed the board and kept the formation, and in which pattern.
func (r *rules) allows(before, after bitboard.Board) (pattern int, ok bool) {
	pattern = r.patternOf(after)
	return pattern, after != before && pattern != broken
}

func (r *rules) won(after bitboard.Board) bool {
	return r.grid.Empty(after^r.goalTiles)&r.goalCells != 0
}

// freeSum adds up the tiles of a masked board that are not walls.
func freeSum(b bitboard.Board) int { return b.Sum() % (1 << wall) }

func countCells(cells bitboard.Board) int { return bits.OnesCount64(uint64(cells)) }
