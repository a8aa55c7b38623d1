package solver

import (
	"context"
	"iter"
	"math"
	"math/bits"
	"sync"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

const (
	// certain is a chance of 1. Chances and values are integers, so that every
	// CPU gets the same result.
	certain = 1 << 16
	// seenBits sizes a searcher's transposition table: 2 MiB.
	seenBits = 17
	// sharedDepth is the depth from which a search is worth sharing among threads.
	sharedDepth = 4
)

// searcher runs expectimax on packed boards for one goroutine.
//
// A node's value depends on its board and depth alone, never on the path to
// it. That is what lets tables outlive a search, and threads split it freely,
// without changing the result.
type searcher struct {
	stopper
	net  *ntuple.Network
	grid *bitboard.Grid
	eval *ntuple.Evaluator
	four int64
	seen []seenNode
	// leaves and values are the last level's batch.
	leaves [ntuple.MaxBatch]bitboard.Board
	values [ntuple.MaxBatch]int32
}

type seenNode struct {
	after        bitboard.Board
	depth, value int32
}

// searcherPool keeps searchers, and their tables, between searches.
type searcherPool struct {
	portable bool
	// idle gives each core back its own searcher, whose table is in its cache.
	idle sync.Pool
}

func (p *searcherPool) get(ctx context.Context, net *ntuple.Network, four int64) *searcher {
	s, _ := p.idle.Get().(*searcher)
	if s == nil || s.net != net || s.four != four {
		s = &searcher{net: net, grid: bitboard.NewGrid(net.Size), eval: net.Evaluator(p.portable), four: four, seen: make([]seenNode, 1<<seenBits)}
	}
	s.stopper = stopper{ctx: ctx}
	return s
}

func (p *searcherPool) put(s *searcher) error {
	err := s.err
	p.idle.Put(s)
	return err
}

// search returns the search of the boards that the legal moves leave.
func (p *searcherPool) search(net *ntuple.Network, turn board.Symmetry, afters []board.Board, fourChance float64, threads int) search {
	four := int64(math.Round(fourChance / 100 * certain))
	roots := downgrade(afters, turn)
	return func(ctx context.Context, depth int, values []float64) (err error) {
		var found [4]int32
		if depth < sharedDepth || threads == 1 {
			s := p.get(ctx, net, four)
			s.roots(roots, depth, found[:])
			err = p.put(s)
		} else {
			err = p.share(ctx, net, four, roots, depth, threads, found[:])
		}
		for i := range values {
			values[i] = float64(found[i])
		}
		return err
	}
}

// share makes a job of each spawn after each root.
func (p *searcherPool) share(ctx context.Context, net *ntuple.Network, four int64, roots []bitboard.Board, depth, threads int, found []int32) error {
	type job struct {
		root   int
		b      bitboard.Board
		weight int64
	}
	var jobs []job
	grid := bitboard.NewGrid(net.Size)
	for i, after := range roots {
		for b, weight := range spawns(after, grid.Empty(after), four) {
			jobs = append(jobs, job{i, b, weight})
		}
	}
	var totals [4]atomic.Int64
	searchers := make([]*searcher, min(threads, len(jobs)))
	for i := range searchers {
		searchers[i] = p.get(ctx, net, four)
	}
	err := parallel.For(len(jobs), threads, func(worker, i int) error {
		s := searchers[worker]
		totals[jobs[i].root].Add(jobs[i].weight * int64(s.choose(jobs[i].b, depth-1)))
		return s.err
	})
	for _, s := range searchers {
		_ = p.put(s) // err has the first of these
	}
	for i, after := range roots {
		found[i] = mean(totals[i].Load(), grid.Empty(after))
	}
	return err
}

// spawns yields each board that a spawn can make, with its tile's chance.
func spawns(after, empty bitboard.Board, four int64) iter.Seq2[bitboard.Board, int64] {
	return func(yield func(bitboard.Board, int64) bool) {
		for ; empty != 0; empty &= empty - 1 {
			two := empty & -empty
			if four < certain && !yield(after|two, certain-four) || four > 0 && !yield(after|two<<1, four) {
				return
			}
		}
	}
}

// mean turns a total weighted by spawns into an expected value.
func mean(total int64, empty bitboard.Board) int32 {
	weight := certain * int64(bits.OnesCount64(uint64(empty)))
	return int32((total + weight/2) / weight)
}

func (s *searcher) roots(afters []bitboard.Board, depth int, found []int32) {
	if depth == 1 {
		s.eval.Values(afters, found)
	}
	for i, after := range afters {
		if depth == 1 {
			found[i] = max(0, found[i])
		} else {
			found[i] = s.expect(after, depth-1)
		}
	}
}

// expect values a board that awaits its spawn, by looking depth moves ahead.
func (s *searcher) expect(after bitboard.Board, depth int) int32 {
	slot := &s.seen[(uint64(after)+uint64(depth))*0x9e3779b97f4a7c15>>(64-seenBits)]
	if slot.after == after && slot.depth == int32(depth) {
		return slot.value
	}
	if s.stopped() {
		return 0
	}
	var total int64
	empty := s.grid.Empty(after)
	if depth == 1 {
		total = s.lastLevel(after, empty)
	} else {
		for b, weight := range spawns(after, empty, s.four) {
			total += weight * int64(s.choose(b, depth))
		}
	}
	value := mean(total, empty)
	if s.err == nil {
		*slot = seenNode{after, int32(depth), value}
	}
	return value
}

// choose values a board that awaits its slide. With no slide it is worth nothing.
func (s *searcher) choose(b bitboard.Board, depth int) (best int32) {
	var slides bitboard.Slides
	s.grid.Slide(b, &slides)
	for d, after := range &slides.After {
		if after != b {
			best = max(best, slides.Gained[d]+s.expect(after, depth-1))
		}
	}
	return best
}

// lastLevel does the work of expect and choose for the final move, with all
// its boards in one batch for the network.
func (s *searcher) lastLevel(after, empty bitboard.Board) (total int64) {
	var (
		slides  bitboard.Slides
		gained  [ntuple.MaxBatch]int32
		ends    [32]int
		weights [32]int64
	)
	leaves, spawned := 0, 0
	for b, weight := range spawns(after, empty, s.four) {
		s.grid.Slide(b, &slides)
		for d, slid := range &slides.After {
			s.leaves[leaves], gained[leaves] = slid, slides.Gained[d]
			if slid != b {
				leaves++
			}
		}
		ends[spawned], weights[spawned] = leaves, weight
		spawned++
	}
	if leaves == 0 {
		return 0
	}
	s.eval.Start(s.leaves[:leaves])
	s.eval.Finish(s.values[:leaves])
	leaf := 0
	for i, end := range ends[:spawned] {
		var best int32
		for ; leaf < end; leaf++ {
			best = max(best, gained[leaf]+max(0, s.values[leaf]))
		}
		total += weights[i] * int64(best)
	}
	return total
}
