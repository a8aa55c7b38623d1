package solver

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// largestKnown is the largest tile that the networks have seen often: 16384.
const largestKnown = 14

// smallestGap is the smallest missing tile that downgrading closes by choice.
// Closing a smaller gap would offer merges that are not there.
const smallestGap = 5

// downgrade packs the boards that the legal moves leave. While they hold tiles
// that the network hardly knows, it halves every tile above the largest missing
// one: play is much the same, since those tiles are out of reach either way.
// All the boards are mapped alike, so that their values can be compared.
func downgrade(afters []board.Board, turn board.Symmetry) []bitboard.Board {
	var present uint64
	for _, b := range afters {
		for _, t := range b.All() {
			present |= 1 << t
		}
	}
	var label [64]board.Tile
	for t := range label {
		label[t] = board.Tile(t)
	}
	mapped := false
	for {
		top := bits.Len64(present) - 1
		if top <= largestKnown {
			break
		}
		gap := bits.Len64(^present&(1<<top-1)&^1) - 1
		if gap < smallestGap && top <= bitboard.MaxExponent {
			break
		}
		// With no gap left at all, the two smallest tiles share a label.
		gap = max(gap, 1)
		for t := range label {
			if int(label[t]) > gap {
				label[t]--
			}
		}
		present, mapped = present&(1<<(gap+1)-1)|present>>(gap+1)<<gap, true
	}
	roots := make([]bitboard.Board, len(afters))
	for i, b := range afters {
		if turn != 0 {
			b = b.Turn(turn)
		}
		if mapped {
			for c, t := range b.All() {
				b = b.With(c, label[t])
			}
		}
		roots[i], _ = bitboard.Pack(b) // it fits by now
	}
	return roots
}
