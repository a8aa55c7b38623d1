package review

import (
	"iter"
	"slices"

	"github.com/project/2048/board"
)

// What a player sees in a board, on any size.

// Locked reports whether a row is full and has no pair, so that no sideways slide can shift it.
func Locked(b board.Board, row int) bool {
	var previous board.Tile
	for col := range b.Size().Cols {
		t := b.At(board.Cell{Row: row, Col: col})
		if t == 0 || t == previous {
			return false
		}
		previous = t
	}
	return true
}

// largestMerge returns the largest tile that a slide makes, or 0.
func largestMerge(b board.Board, d board.Direction) (made board.Tile) {
	for _, m := range b.Trace(d) {
		if m.Merged {
			made = max(made, m.Tile+1)
		}
	}
	return made
}

// largestPair returns the largest tile that has a twin to merge with at once, or 0.
func largestPair(b board.Board) board.Tile {
	return max(largestMerge(b, board.Left), largestMerge(b, board.Up), 1) - 1
}

// neighbours yields the tiles beside a cell.
func neighbours(b board.Board, c board.Cell) iter.Seq[board.Tile] {
	return func(yield func(board.Tile) bool) {
		for _, step := range [...]board.Cell{{Row: -1}, {Col: 1}, {Row: 1}, {Col: -1}} {
			beside := board.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}
			if b.Size().Contains(beside) && !yield(b.At(beside)) {
				return
			}
		}
	}
}

// touch reports whether a tile x lies beside a tile y.
func touch(b board.Board, x, y board.Tile) bool {
	for c, t := range b.All() {
		if t == x && slices.Contains(slices.Collect(neighbours(b, c)), y) {
			return true
		}
	}
	return false
}

// riskOfLoss returns the chance that the next tile leaves no move.
func riskOfLoss(after board.Board, fourChance float64) (risk float64) {
	for b, chance := range after.Spawns(fourChance) {
		if b.Stuck() {
			risk += chance
		}
	}
	return min(1, risk)
}

// shutIn counts the tiles whose neighbours are all larger, and all but one of them at least four times as large.
func shutIn(b board.Board) (count int) {
	for c, t := range b.All() {
		around := slices.Sorted(neighbours(b, c))
		if t != 0 && around[0] > t && around[1] > t+1 {
			count++
		}
	}
	return count
}
