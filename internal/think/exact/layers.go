// Package exact solves small boards: it finds the expected score of every
// position under perfect play.
//
// A spawn adds 2 or 4 to the sum of the tiles and a slide keeps it, so the
// positions fall into layers by that sum, each leading only to the next two.
// The package lists the layers forwards, then values them backwards. It keeps
// positions as they are after a slide, one for each set of symmetric ones.
package exact

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
)

// MaxCells is the most cells that a board can have and be solved.
const MaxCells = 9

// chunk is the number of positions in one thread's job.
const chunk = 1024

// layer holds the positions whose tiles add up to twice its index.
type layer struct {
	keys []uint32 // sorted
	// values holds the points still to come after each position.
	values []float32
}

// space is the positions of one board size.
type space struct {
	size board.Size
	grid *bitboard.Grid
	// four is the chance of a 4, from 0 to 1.
	four float64
}

// CheckSize reports a board that is too large to solve.
func CheckSize(size board.Size) error {
	if size.Cells() > MaxCells {
		return errs.Errorf("a %s board has %d cells: the limit for an exact solution is %d, as on 3x3 or 2x4", size, size.Cells(), MaxCells)
	}
	return nil
}

func newSpace(size board.Size, fourChance float64) space {
	return space{size, bitboard.NewGrid(size), fourChance / 100}
}

// key names a position within its layer. It holds eight cells; a ninth follows
// from the layer's sum. No reachable position has the key 0, which marks a
// free slot in a hash table.
func (s space) key(b bitboard.Board) uint32 {
	b = s.grid.Canonical(b)
	width := uint(4*s.size.Cols) & 63
	return uint32(b&0xffff | b>>16&0xffff<<width | b>>32&0xffff<<(2*width&63) | b>>48<<(3*width&63))
}

// board is the inverse of key.
func (s space) board(key uint32, layer int) bitboard.Board {
	var b bitboard.Board
	width := 4 * s.size.Cols
	for row := range s.size.Rows {
		b |= bitboard.Board(key>>(row*width)&(1<<width-1)) << (16 * row)
	}
	if s.size.Cells() == 9 {
		if missing := 2*layer - b.Sum(); missing > 0 {
			b |= bitboard.Board(bits.TrailingZeros(uint(missing))) << 40
		}
	}
	return b
}

// openings calls visit with each way to place the first two tiles, and its chance.
func (s space) openings(four float64, visit func(b bitboard.Board, chance float64)) {
	s.spawns(0, four, func(first bitboard.Board, _ int, p float64) {
		s.spawns(first, four, func(b bitboard.Board, _ int, q float64) { visit(b, p*q) })
	})
}

// spawns calls visit with each board that a spawn can make of b, the new
// tile's exponent, and its chance, even where that is 0.
func (s space) spawns(b bitboard.Board, four float64, visit func(b bitboard.Board, exponent int, chance float64)) {
	empty := s.grid.Empty(b)
	share := 1 / float64(bits.OnesCount64(uint64(empty)))
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		visit(b|two, 1, (1-four)*share)
		visit(b|two<<1, 2, four*share)
	}
}

// explore lists every position that a game can reach, under either opening.
func (s space) explore(ctx context.Context, threads int, progress func(layer int)) ([]layer, error) {
	layers := make([]layer, 2) // no position has a sum under 4
	var set keySet
	for n := 2; n <= 4 || len(layers[n-1].keys)+len(layers[n-2].keys) > 0; n++ {
		set.reset(2*(len(layers[n-1].keys)+len(layers[n-2].keys)) + 256)
		for {
			err := s.fill(ctx, &set, layers, threads)
			if err == nil {
				break
			}
			if !errors.Is(err, errSetFull) {
				return nil, err
			}
			set.reset(2 * len(set.slots))
		}
		layers = append(layers, layer{keys: set.keys()})
		progress(n)
	}
	return layers, parallel.For(len(layers), threads, func(_, n int) error {
		slices.Sort(layers[n].keys)
		return ctx.Err()
	})
}

// fill adds to set the positions of the layer that comes after layers.
func (s space) fill(ctx context.Context, set *keySet, layers []layer, threads int) error {
	n := len(layers)
	addSlides := func(b bitboard.Board) bool {
		var slides bitboard.Slides
		s.grid.Slide(b, &slides)
		for _, after := range &slides.After {
			if after != b && !set.add(s.key(after)) {
				return false
			}
		}
		return true
	}
	if n <= 4 {
		s.openings(s.four, func(b bitboard.Board, _ float64) {
			if b.Sum() == 2*n {
				addSlides(b) // the smallest set has room for these
			}
		})
	}
	for exponent := 1; exponent <= 2; exponent++ {
		err := eachChunk(ctx, len(layers[n-exponent].keys), threads, func(from, to int) error {
			for _, key := range layers[n-exponent].keys[from:to] {
				b := s.board(key, n-exponent)
				for empty := s.grid.Empty(b); empty != 0; empty &= empty - 1 {
					if !addSlides(b | (empty&-empty)<<(exponent-1)) {
						return errSetFull
					}
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func eachChunk(ctx context.Context, count, threads int, do func(from, to int) error) error {
	return parallel.For((count+chunk-1)/chunk, threads, func(_, job int) error {
		if err := ctx.Err(); err != nil {
			return err
		}
		return do(job*chunk, min(count, (job+1)*chunk))
	})
}

var errSetFull = errs.New("the set is full")

// keySet is a hash set that several threads can add to.
type keySet struct{ slots []atomic.Uint32 }

func (s *keySet) reset(slots int) {
	s.slots = slices.Grow(s.slots[:0], slots)[:slots]
	clear(s.slots)
}

// add reports false if the set is too full to be quick.
func (s *keySet) add(key uint32) bool {
	i := home(key, len(s.slots))
	for range 128 {
		slot := &s.slots[i]
		if found := slot.Load(); found == key || found == 0 && (slot.CompareAndSwap(0, key) || slot.Load() == key) {
			return true
		}
		i++
		if i == len(s.slots) {
			i = 0
		}
	}
	return false
}

func (s *keySet) keys() []uint32 {
	keys := make([]uint32, 0, len(s.slots))
	for i := range s.slots {
		if key := s.slots[i].Load(); key != 0 {
			keys = append(keys, key)
		}
	}
	return slices.Clone(keys) // without the spare room
}

// home returns the slot where the search for a key starts.
func home(key uint32, slots int) int {
	return int(uint64(key) * 0x9e3779b97f4a7c15 >> 32 * uint64(slots) >> 32)
}
