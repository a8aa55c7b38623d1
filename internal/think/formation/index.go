package formation

import (
	"slices"

	"github.com/project/2048/internal/think/bitboard"
)

// index numbers an endgame's masked boards within their layers, one pattern after another.
type index struct {
	layers   int
	patterns []*patternIndex
	// firsts gives the number of each pattern's first board, by layer. A last entry has the layers' sizes.
	firsts [][maxLayers]uint32
}

func newIndex(e Endgame) *index {
	x := &index{layers: e.Limit/2 + 1, firsts: make([][maxLayers]uint32, 1)}
	var next [maxLayers]uint32
	for _, cells := range e.patterns() {
		pattern := newPatternIndex(wall*ones(cells), x.layers)
		for layer := range x.layers {
			next[layer] += pattern.size(layer)
		}
		x.patterns = append(x.patterns, pattern)
		x.firsts = append(x.firsts, next)
	}
	return x
}

// size returns the number of boards in a layer.
func (x *index) size(layer int) int { return int(x.firsts[len(x.patterns)][layer]) }

// largest returns the number of boards in the largest layer.
func (x *index) largest() int { return int(slices.Max(x.firsts[len(x.patterns)][:])) }

// number returns a board's number in its layer, which must be within the limit.
func (x *index) number(b bitboard.Board, pattern, layer int) uint32 {
	return x.firsts[pattern][layer] + x.patterns[pattern].number(b)
}

// appendRuns divides a layer into runs, in order.
func (x *index) appendRuns(runs []run, layer int) []run {
	for i, pattern := range x.patterns {
		runs = pattern.appendRuns(runs, layer, x.firsts[i][layer])
	}
	return runs
}
