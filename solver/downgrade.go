package solver

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// largestKnown is the largest tile that the networks for points have seen often: 16384.
const largestKnown = 14

// smallestGap is the smallest missing tile that downgrading closes by choice.
// Closing a smaller gap would offer merges that are not there.
const smallestGap = 5

// labels gives the tile that stands for each on a packed board.
type labels [64]board.Tile

// downgrade packs the boards that the legal moves leave. While they hold tiles
// above the largest that the network knows, it halves every tile above the largest
// missing one: play is much the same, since those tiles are out of reach either way.
// All the boards are mapped alike, so that their values can be compared.
func downgrade(b board.Board, turn board.Symmetry, largest int) []root {
	var present uint64
	moves := make([]board.Move, 0, 4)
	for m := range b.Moves() {
		moves = append(moves, m)
		for _, t := range m.After.All() {
			present |= 1 << t
		}
	}
	label, mapped := closeGaps(present, largest)
	roots := make([]root, len(moves))
	for i, m := range moves {
		roots[i] = root{direction: m.Direction, gained: m.Gained, packedGained: m.Gained}
		after := m.After
		if turn != 0 {
			after = after.Turn(turn)
		}
		if mapped {
			roots[i].packedGained = label.gained(b, m.Direction)
			for c, t := range after.All() {
				after = after.With(c, label[t])
			}
		}
		roots[i].after, _ = bitboard.Pack(after) // it fits by now
	}
	return roots
}

// closeGaps labels a set of tiles, and reports whether any has changed.
func closeGaps(present uint64, largest int) (label labels, mapped bool) {
	for t := range label {
		label[t] = board.Tile(t)
	}
	for {
		top := bits.Len64(present) - 1
		if top <= largest {
			return label, mapped
		}
		gap := bits.Len64(^present&(1<<top-1)&^1) - 1
		if gap < smallestGap && top <= bitboard.MaxExponent {
			return label, mapped
		}
		// With no gap left at all, the two smallest tiles share a label.
		gap = max(gap, 1)
		for t := range label {
			if int(label[t]) > gap {
				label[t]--
			}
		}
		present = present&(1<<(gap+1)-1) | present>>(gap+1)<<gap
		mapped = true
	}
}

// gained returns a slide's points, with each tile that it makes counted as its label.
func (label *labels) gained(b board.Board, d board.Direction) (points int64) {
	for _, motion := range b.Trace(d) {
		if motion.Merged {
			points += label[motion.Tile+1].Value()
		}
	}
	return points
}
