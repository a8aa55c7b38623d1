package formation

import (
	"cmp"
	"context"
	"io"
	"math"
	"runtime"
	"slices"

	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
)

// startTiles is how many free tiles a start may have, of any size and in any
// cells. From a clean start alone, a large tile would never reach the bottom
// row of a snake; from these, every position is in the table or a few moves from it.
const startTiles = 4

// exploreShare is the part of a build's time that finding the boards takes.
const exploreShare = 0.45

// Work says how to do a build.
type Work struct {
	// Threads is how many cores to use, or 0 for all.
	Threads int
	// Progress, if set, hears the share that is done, from 0 to 1.
	Progress func(done float64)
}

func (w Work) report(done float64) {
	if w.Progress != nil {
		w.Progress(done)
	}
}

// builder finds the boards that play can reach, layer by layer, and then values
// them from the last layer back. It keeps boards as they are after a slide,
// and leaves out those that have won.
type builder struct {
	rules
	endgame Endgame
	index   *index
	work    Work
	reached []set
	// runs is only kept for its memory.
	runs []run
}

// valued is a layer at full precision, for the two layers before it to read.
type valued struct {
	layer   int
	boards  ranked
	chances []float32
}

// build writes an endgame's table. The bytes do not depend on the machine.
func build(ctx context.Context, e Endgame, work Work, w io.Writer) error {
	cores := runtime.GOMAXPROCS(0)
	work.Threads = min(cmp.Or(work.Threads, cores), cores) // more would only take memory
	b := &builder{rules: newRules(e), endgame: e, index: newIndex(e), work: work}
	for layer := range b.index.layers {
		b.reached = append(b.reached, newSet(b.index.size(layer)))
	}
	if err := b.explore(ctx); err != nil {
		return err
	}
	return b.sweep(ctx, w)
}

func (b *builder) eachRun(ctx context.Context, layer int, do func(thread int, r *run)) error {
	b.runs = b.index.appendRuns(b.runs[:0], layer)
	return parallel.For(len(b.runs), b.work.Threads, func(thread, job int) error {
		do(thread, &b.runs[job])
		return ctx.Err()
	})
}

// shareBelow returns the part of all boards that lies in the layers before one.
func (b *builder) shareBelow(layer int) float64 {
	var below, all float64
	for n := range b.index.layers {
		if n == layer {
			below = all
		}
		all += float64(b.index.size(n))
	}
	return below / all
}

// finds holds the boards that one thread has found in the next two layers, by
// the layer's parity. Threads that shared a set would fight over its cache lines.
type finds [2]set

func (b *builder) explore(ctx context.Context) error {
	b.addStarts(b.patterns[0], b.grid.Empty(b.patterns[0]), 0, startTiles)
	found := make([]finds, b.work.Threads)
	for thread := range found {
		found[thread] = finds{newSet(b.index.largest()), newSet(b.index.largest())}
	}
	for layer, reached := range b.reached {
		b.work.report(exploreShare * b.shareBelow(layer))
		for _, f := range found {
			reached.take(f[layer%2])
		}
		err := b.eachRun(ctx, layer, func(thread int, r *run) { b.exploreRun(r, layer, &found[thread]) })
		if err != nil {
			return err
		}
	}
	return nil
}

// exploreRun finds what a spawn and a slide can make of a run's boards.
func (b *builder) exploreRun(r *run, layer int, found *finds) {
	for number := range b.reached[layer].between(r.first, r.end) {
		after := r.board(number)
		for empty := b.grid.Empty(after); empty != 0; empty &= empty - 1 {
			for tile := 1; tile <= 2 && layer+tile < len(b.reached); tile++ {
				b.addSlides(after|(empty&-empty)*bitboard.Board(tile), layer+tile, found[(layer+tile)%2])
			}
		}
	}
}

// addStarts adds the slides of a board, and of those with some more tiles in the open cells.
func (b *builder) addStarts(start, open bitboard.Board, layer, more int) {
	b.addSlides(start, layer, b.reached[layer])
	for ; open != 0 && more > 0; open &= open - 1 {
		cell := open & -open
		for tile := 1; tile < int(b.endgame.Goal) && layer+weightOf(tile) < len(b.reached); tile++ {
			b.addStarts(start|cell*bitboard.Board(tile), open^cell, layer+weightOf(tile), more-1)
		}
	}
}

func (b *builder) addSlides(before bitboard.Board, layer int, to set) {
	var slides bitboard.Slides
	b.grid.Slide(before, &slides)
	for _, after := range &slides.After {
		if pattern, ok := b.allows(before, after); ok && !b.won(after) {
			to.add(b.index.number(after, pattern, layer))
		}
	}
}

// newValued returns an empty layer with room for any.
func (b *builder) newValued() *valued {
	var words, boards int
	for _, reached := range b.reached {
		words = max(words, len(reached))
		boards = max(boards, reached.count())
	}
	return &valued{boards: make(ranked, 0, words), chances: make([]float32, 0, boards)}
}

func (b *builder) sweep(ctx context.Context, w io.Writer) error {
	file := newWriter(w, b.endgame)
	current, afterTwo, afterFour := b.newValued(), b.newValued(), b.newValued()
	for layer, reached := range slices.Backward(b.reached) {
		var count int
		current.layer = layer
		current.boards, count = reached.rank(current.boards)
		current.chances = current.chances[:count]
		err := b.eachRun(ctx, layer, func(_ int, r *run) {
			b.valueRun(r, reached, current.chances[current.boards.place(r.first):], afterTwo, afterFour)
		})
		if err != nil {
			return err
		}
		if err := file.writeLayer(layer, reached, current.chances); err != nil {
			return err
		}
		current, afterTwo, afterFour = afterFour, current, afterTwo
		b.work.report(1 - (1-exploreShare)*b.shareBelow(layer))
	}
	return file.finish()
}

func (b *builder) valueRun(r *run, reached set, chances []float32, afterTwo, afterFour *valued) {
	place := 0
	for number := range reached.between(r.first, r.end) {
		chances[place] = b.expect(r.board(number), afterTwo, afterFour)
		place++
	}
}

// expect values a board that awaits its spawn.
func (b *builder) expect(after bitboard.Board, afterTwo, afterFour *valued) float32 {
	empty := b.grid.Empty(after)
	cells := float32(countCells(empty))
	var twos, fours float32
	for ; empty != 0; empty &= empty - 1 {
		tile := empty & -empty
		twos += b.choose(after|tile, afterTwo)
		fours += b.choose(after|tile<<1, afterFour)
	}
	// The conversions forbid a fused multiply-add, whose rounding would differ by CPU.
	return (float32(two*twos) + float32(four*fours)) / cells
}

// choose values a board that awaits its slide. A layer past the limit is empty.
func (b *builder) choose(before bitboard.Board, next *valued) float32 {
	if len(next.boards) == 0 {
		return 0
	}
	var slides bitboard.Slides
	b.grid.Slide(before, &slides)
	var best uint32 // floats that are not negative order as their bits do, and those compare without a branch
	for _, after := range &slides.After {
		pattern, ok := b.allows(before, after)
		if !ok {
			continue
		}
		if b.won(after) {
			return 1
		}
		place := next.boards.place(b.index.number(after, pattern, next.layer))
		best = max(best, math.Float32bits(next.chances[place]))
	}
	return math.Float32frombits(best)
}
