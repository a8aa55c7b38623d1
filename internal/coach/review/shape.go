package review

import (
	"iter"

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

// onEdge reports whether a largest tile lies on the edge of the board.
func onEdge(b board.Board) bool {
	size, largest := b.Size(), b.Max()
	for c, t := range b.All() {
		if t == largest && (c.Row == 0 || c.Col == 0 || c.Row == size.Rows-1 || c.Col == size.Cols-1) {
			return true
		}
	}
	return false
}

// partnerOf returns the tile that another has to join: its twin, or else the next larger one on the board.
func partnerOf(b board.Board, t board.Tile) board.Tile {
	if b.Count(t) > 1 {
		return t
	}
	partner := t + 1
	for partner < b.Max() && b.Count(partner) == 0 {
		partner++
	}
	return partner
}

// distance returns the fewest steps from a tile x to another tile y, or 0 if there are no such tiles.
func distance(b board.Board, x, y board.Tile) (fewest int) {
	for from, t := range b.All() {
		if t != x {
			continue
		}
		for to, other := range b.All() {
			steps := max(from.Row-to.Row, to.Row-from.Row) + max(from.Col-to.Col, to.Col-from.Col)
			if other == y && steps > 0 && (fewest == 0 || steps < fewest) {
				fewest = steps
			}
		}
	}
	return fewest
}

// buried counts the tiles whose neighbours are all larger, and but for one at
// least four times as large. It also returns the smallest of them.
func buried(b board.Board) (count int, smallest board.Tile) {
	for c, t := range b.All() {
		if t == 0 {
			continue
		}
		open, near := false, 0
		for beside := range neighbours(b, c) {
			open = open || beside <= t
			if beside == t+1 {
				near++
			}
		}
		if open || near > 1 {
			continue
		}
		count++
		if smallest == 0 || t < smallest {
			smallest = t
		}
	}
	return count, smallest
}

// riskOf returns the chance that the next tile makes a board on which something holds.
func riskOf(after board.Board, fourChance float64, holds func(board.Board) bool) (risk float64) {
	for b, chance := range after.Spawns(fourChance) {
		if holds(b) {
			risk += chance
		}
	}
	return min(1, risk)
}
