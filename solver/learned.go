package solver

import (
	"context"
	"slices"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/internal/think/search"
)

// pools keeps a pool of searchers for each evaluation in use.
type pools struct {
	portable     bool
	mu           sync.Mutex
	byEvaluation map[evaluation]*search.Pool
}

func (p *pools) of(e evaluation) *search.Pool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byEvaluation[e] == nil {
		p.byEvaluation[e] = e.newPool(p.portable)
	}
	return p.byEvaluation[e]
}

// Statistics count the work of the searches over networks.
type Statistics struct {
	// Nodes is the number of boards whose spawns were tried, and Leaves of those that a network valued.
	Nodes, Leaves int64
	// Hits is the number of nodes that a table of those already seen spared.
	Hits int64
}

// Statistics returns the solver's work so far. Unlike its answers, the counts
// depend on the threads, and on what it was asked before.
func (s *Solver) Statistics() (total Statistics) {
	s.pools.mu.Lock()
	defer s.pools.mu.Unlock()
	for _, pool := range s.pools.byEvaluation {
		work := pool.Statistics()
		total.Nodes += work.Nodes
		total.Leaves += work.Leaves
		total.Hits += work.Hits
	}
	return total
}

// learned is the method that searches over a network.
type learned struct {
	selection
	// risks is set if that network is the judge.
	risks   *risk.Network
	pool    *search.Pool
	plan    search.Plan
	threads int
	board   board.Board
	roots   []root
	// firstSight is what the best move was worth with no search.
	firstSight int32
}

// root is a legal move, made by the true rules whatever the search beyond it approximates.
type root struct {
	direction board.Direction
	after     bitboard.Board
	// gained is the move's true points, and packedGained those that it has on the downgraded board.
	gained, packedGained int64
	// Result is that of the latest search of the board that it leaves, in the pool's unit.
	search.Result
}

func (s *Solver) newLearned(e evaluation, b board.Board, turn board.Symmetry, fourChance float64, limits Limits) *learned {
	largest := largestKnown
	// A packed board cannot merge two 32768s.
	if e.risks != nil && b.Count(bitboard.MaxExponent) < 2 {
		largest = bitboard.MaxExponent
	}
	return &learned{
		selection: selectionFor(limits.Effort, e, b), risks: e.risks,
		pool: s.pools.of(e), plan: search.Plan{FourChance: fourChance, Selective: limits.Depth == 0},
		threads: limits.Threads, board: b, roots: downgrade(b, turn, largest),
	}
}

func (l *learned) search(ctx context.Context, depth int) error {
	roots := make([]*root, 0, 4)
	afters := make([]bitboard.Board, 0, 4)
	for i, r := range l.roots {
		if l.allMoves || depth <= l.everyMove || l.contends(r) {
			roots = append(roots, &l.roots[i])
			afters = append(afters, r.after)
		}
	}
	results := make([]search.Result, len(roots))
	if err := l.pool.Search(ctx, l.plan, afters, depth-1, l.threads, results); err != nil {
		return err
	}
	for i, r := range roots {
		r.Result = results[i]
	}
	if depth == 1 {
		l.firstSight = l.worth(l.best())
	}
	return nil
}

// worth is what the search ranks a move by.
func (l *learned) worth(r root) int32 {
	if l.risks == nil {
		return r.Value + int32(min(r.packedGained, 1<<20))
	}
	return r.Value
}

func (l *learned) best() root {
	return slices.MaxFunc(l.roots, func(a, b root) int { return int(l.worth(a) - l.worth(b)) })
}

func (l *learned) analysis() Analysis {
	if l.risks != nil {
		return l.survivalAnalysis()
	}
	a := Analysis{Kind: Learned, Moves: make([]Move, len(l.roots))}
	for i, r := range l.roots {
		a.Moves[i] = Move{r.direction, float64(r.gained) + float64(r.Value)}
	}
	l.creditPostponedMerges(a)
	return a
}

// creditPostponedMerges puts every move in true points. A merge of downgraded
// tiles earns its true points as the first move, and fewer inside the search,
// so the moves that leave it for later are owed the difference. That never
// lifts one above the best: the search knows a later merge only as an estimate.
func (l *learned) creditPostponedMerges(a Analysis) {
	var hidden int64
	for _, r := range l.roots {
		hidden = max(hidden, r.gained-r.packedGained)
	}
	best, _ := a.Best()
	for i, r := range l.roots {
		owed := float64(hidden - (r.gained - r.packedGained))
		value := a.Moves[i].Value
		if r.Value > 0 {
			a.Moves[i].Value = max(value, min(value+owed, best.Value-1))
		}
	}
}
