package search

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
)

// sharedDepth is the depth from which a search is worth sharing among threads.
const sharedDepth = 3

// Pool searches with one kind of evaluator, for any number of goroutines. It
// keeps its searchers, and their tables, between searches, and has at most a
// few for each core: any more callers wait their turn.
type Pool struct {
	// idle gives each core back its own searcher, whose table is in its cache.
	idle                sync.Pool
	inUse               chan struct{}
	nodes, leaves, hits atomic.Int64
}

// NewPool returns a pool for boards of one size. Each searcher gets an evaluator of its own.
func NewPool(size board.Size, newEvaluator func() Evaluator) *Pool {
	p := &Pool{inUse: make(chan struct{}, 2*runtime.GOMAXPROCS(0)+2)}
	p.idle.New = func() any {
		s := &searcher{grid: bitboard.NewGrid(size), eval: newEvaluator()}
		s.unit = s.eval.Unit()
		if eval, ok := s.eval.(riskNetwork); ok {
			s.risks = eval.net
		}
		return s
	}
	return p
}

// Statistics returns the work of all the pool's searches so far.
func (p *Pool) Statistics() Statistics {
	return Statistics{Nodes: p.nodes.Load(), Leaves: p.leaves.Load(), Hits: p.hits.Load()}
}

// Search sets results[i] for afters[i], a board that awaits its spawn, by looking
// depth moves ahead. If ctx ends first, it returns ctx's error.
func (p *Pool) Search(ctx context.Context, plan Plan, afters []bitboard.Board, depth, threads int, results []Result) error {
	if depth >= sharedDepth && threads > 1 {
		return p.share(ctx, plan, afters, depth, threads, results)
	}
	return p.with(ctx, plan, func(s *searcher) {
		for i, after := range afters {
			results[i] = s.value(after, depth)
		}
	})
}

// share does the top of each board's tree itself, and makes a job of each reply.
func (p *Pool) share(ctx context.Context, plan Plan, afters []bitboard.Board, depth, threads int, results []Result) error {
	type top struct {
		level
		size atomic.Uint64
	}
	type job struct {
		*top
		place int
	}
	var jobs []job
	tops := make([]top, len(afters))
	err := p.with(ctx, plan, func(s *searcher) {
		for i, after := range afters {
			tops[i].size.Store(1)
			s.open(after, depth, &tops[i].level)
			for place, further := range tops[i].depths {
				if further > 0 {
					jobs = append(jobs, job{&tops[i], place})
				}
			}
		}
	})
	if err != nil {
		return err
	}
	err = parallel.For(len(jobs), threads, func(_, i int) error {
		return p.with(ctx, plan, func(s *searcher) {
			jobs[i].size.Add(s.follow(&jobs[i].level, jobs[i].place))
		})
	})
	if err != nil {
		return err
	}
	return p.with(ctx, plan, func(s *searcher) {
		for i, after := range afters {
			results[i] = s.close(after, &tops[i].level, tops[i].size.Load())
		}
	})
}

// with lends out a searcher, and returns the error that stopped it, if any.
func (p *Pool) with(ctx context.Context, plan Plan, use func(*searcher)) error {
	select {
	case p.inUse <- struct{}{}:
	case <-ctx.Done():
		return ctx.Err()
	}
	defer func() { <-p.inUse }()
	s, _ := p.idle.Get().(*searcher)
	defer p.idle.Put(s)
	s.Stopper = NewStopper(ctx)
	s.Statistics = Statistics{}
	s.setPlan(plan)
	use(s)
	p.nodes.Add(s.Nodes)
	p.leaves.Add(s.Leaves)
	p.hits.Add(s.Hits)
	return s.err
}
