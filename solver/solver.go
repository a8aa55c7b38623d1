// Package solver values the moves of a 2048 position: a board goes in, and the
// points that each legal move can expect come out. It sees only the board, so
// it cannot know what will spawn.
//
// Boards of up to nine cells are solved exactly. On 4×4 and 3×4 it searches
// with learned networks that are built into the package. On any other it
// searches with a rule of thumb.
package solver

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/exact"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/search"
)

// Kind says how far to trust an answer.
type Kind string

// The kinds, from most to least trustworthy.
const (
	Exact     Kind = "exact"     // the values of perfect play
	Learned   Kind = "learned"   // a trained network's estimates
	Heuristic Kind = "heuristic" // good for ranking moves; the points are only a scale
)

// MaxDepth is the deepest search that can be asked for.
const MaxDepth = 20

// largestTile is beyond any that merges can make from input tiles, and well short of overflow.
const largestTile = board.MaxInput + 10

// DefaultTime is how long a search with no limit takes.
const DefaultTime = 40 * time.Millisecond

// QuickDepth returns a depth for a size that plays well, and takes a fraction
// of a millisecond to a few.
func QuickDepth(size board.Size) int {
	if size.Cells() <= 16 {
		return 3
	}
	return 2
}

// Options configure a Solver. The zero value is ready to use.
type Options struct {
	// Network is a file made by "2048 train", to use on boards of its size.
	Network string
	// Portable turns off the assembly kernel. The values stay the same.
	Portable bool
	// CacheDir keeps exact tables between runs. If empty, they stay in memory.
	CacheDir string
	// Tables lets a selective search play from the formation tables in CacheDir.
	// Without it, no answer on 4×4 depends on what is in the cache.
	Tables bool
	// Frugal solves no board of more than six cells, and searches those with the
	// rule of thumb instead. It is for a device with little memory.
	Frugal bool
	// Progress, if set, hears how much of an exact table is built, from 0 to 1.
	Progress func(size board.Size, done float64)
	// Note, if set, hears of problems that the solver worked around, such as a
	// damaged cache. Like Progress, it must not call the solver.
	Note func(problem error)
}

// Limits bound one search. Exact answers need none. With a Depth or an Effort,
// and no Time, the answer is the same on every CPU and for any number of threads.
type Limits struct {
	// Depth counts the moves looked at: 1 values each move and looks no further.
	Depth int
	// Effort, in place of a Depth, asks for a selective search.
	Effort Effort
	// Time ends the search at the deepest level finished by then, at least 1.
	// It starts once the network is unpacked. With no other limit the search
	// is selective, and Time is DefaultTime unless set.
	Time time.Duration
	// Threads is how many cores to use, or 0 for all.
	Threads int
	// NoWait accepts a heuristic answer on 3×3 while that table is built in
	// the background. Otherwise the first answer waits for it, some seconds.
	NoWait bool
}

// Move is a legal move and its value: the points expected from here to the end
// of the game, those of the move included.
type Move struct {
	Direction board.Direction
	Value     float64
}

// Chance is a probability, from 0 to 1.
type Chance float64

// Analysis is the solver's answer.
type Analysis struct {
	Kind Kind
	// Depth is the depth searched, or 0 where no search was needed.
	Depth int
	// Moves holds the legal moves in the order up, right, down, left.
	Moves []Move
	// Survival gives, by direction, the chance of making and merging the next 512.
	// It is set only where the moves were judged by it: on 4×4, by a selective
	// search, with three tiles or more from 512 up. From a formation's table, it is the chance of that table's goal.
	Survival [4]Chance
	// Unsure says that the values are rough, as with large tiles out of place.
	// The best move is still the solver's best guess, but no other should be called a blunder.
	Unsure bool
}

// Best returns the first move with the highest value, or false if the game is over.
func (a Analysis) Best() (best Move, ok bool) {
	for _, m := range a.Moves {
		if !ok || m.Value > best.Value {
			best = m
			ok = true
		}
	}
	return best, ok
}

// Solver values positions of any size. It comes from New, loads what a size
// needs on first use, and is safe for concurrent use.
type Solver struct {
	options Options
	// custom is the network from Options, if any.
	custom *ntuple.Network
	// wrongSize notes once that custom is not for the current board.
	wrongSize sync.Once
	pools     pools
	tables    *tables
}

// New returns a solver. It fails only if the options name a bad network.
func New(options Options) (*Solver, error) {
	s := &Solver{options: options, tables: newTables(options)}
	s.pools = pools{portable: options.Portable, byEvaluation: map[evaluation]*search.Pool{}}
	if options.Network != "" {
		custom, err := ntuple.Load(options.Network)
		if err != nil {
			return nil, err
		}
		s.custom = custom
	}
	return s, nil
}

// Close stops any table that is being built, and waits until it has stopped.
func (s *Solver) Close() { s.tables.close() }

// Kernel names the code that reads the networks: "avx2" or "portable".
func (s *Solver) Kernel() string { return ntuple.Kernel(s.options.Portable) }

// Analyze values every legal move on b, in a game where fourChance percent of
// new tiles are 4s: usually 10. If ctx ends first, it returns ctx's error.
func (s *Solver) Analyze(ctx context.Context, b board.Board, fourChance float64, limits Limits) (Analysis, error) {
	if err := errors.Join(ctx.Err(), check(b, fourChance, limits)); err != nil {
		return Analysis{}, err
	}
	limits.Threads = threadsFor(limits)
	if s.customFor(b.Size()) == nil && s.isSolved(b.Size()) {
		a, ok, err := s.tables.analyze(ctx, b, fourChance, limits.NoWait)
		if ok || err != nil {
			return a, err
		}
	}
	if s.options.Tables && limits.Depth == 0 && s.customFor(b.Size()) == nil {
		if endgame, ok := s.Endgame(b, fourChance); ok {
			return endgame.analysis(b), nil
		}
	}
	e, turn, err := s.evaluationFor(b, limits)
	switch {
	case err != nil:
		return Analysis{}, err
	case e == evaluation{} && b.Stuck():
		return Analysis{Kind: Heuristic, Moves: []Move{}}, nil
	case e == evaluation{}:
		return deepen(ctx, &heuristic{board: b, fourChance: fourChance, threads: limits.Threads, effort: limits.Effort}, limits)
	}
	l := s.newLearned(e, b, turn, fourChance, limits)
	if len(l.roots) == 0 {
		return Analysis{Kind: Learned, Moves: []Move{}}, nil
	}
	a, err := deepen(ctx, l, limits)
	a.Unsure = err == nil && l.unsure()
	return a, err
}

func threadsFor(limits Limits) int {
	cores := runtime.GOMAXPROCS(0)
	return min(cmp.Or(limits.Threads, cores), cores)
}

func (s *Solver) isSolved(size board.Size) bool {
	const frugalCells = 6
	return size.Cells() <= frugalCells || size.Cells() <= exact.MaxCells && !s.options.Frugal
}

func check(b board.Board, fourChance float64, limits Limits) error {
	switch {
	case math.IsNaN(fourChance) || fourChance < 0 || fourChance > 100:
		return errs.Errorf("the chance of a 4 is %v: use a percentage from 0 to 100", fourChance)
	case b.Max() > largestTile:
		return errs.Errorf("a tile with the exponent %d is past the limit of %d", b.Max(), largestTile)
	case limits.Depth < 0 || limits.Depth > MaxDepth:
		return errs.Errorf("depth %d is out of range: use 1 to %d", limits.Depth, MaxDepth)
	case limits.Effort != "" && limits.Depth != 0:
		return errs.New("a search takes a depth or an effort, not both")
	case limits.Effort != "" && limits.Effort.level() < 0:
		_, err := ParseEffort(string(limits.Effort))
		return err
	case limits.Time < 0 || limits.Threads < 0:
		return errs.New("a search's time and threads cannot be negative")
	}
	return b.Size().Validate()
}

// customFor returns the network from Options if it is for this size, either way up.
func (s *Solver) customFor(size board.Size) *ntuple.Network {
	if s.custom == nil || exact.Landscape(s.custom.Size) == exact.Landscape(size) {
		return s.custom
	}
	if s.options.Note != nil {
		s.wrongSize.Do(func() {
			s.options.Note(errs.Errorf("%s is a network for %s, so it is not used on %s", s.options.Network, s.custom.Size, size))
		})
	}
	return nil
}

// turnTo returns how to turn b for a network or a table that may lie the other way up.
func turnTo(size board.Size, b board.Board) board.Symmetry {
	if size != b.Size() {
		return board.Transpose
	}
	return 0
}

// legalMoves returns the moves, each valued at its own points, and the boards that they leave.
func legalMoves(b board.Board) (moves []Move, afters []board.Board) {
	moves = make([]Move, 0, 4)
	for m := range b.Moves() {
		moves = append(moves, Move{m.Direction, float64(m.Gained)})
		afters = append(afters, m.After)
	}
	return moves, afters
}
