package solver

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/exact"
)

// tables finds, or builds, the exact table of each small board that is asked about.
type tables struct {
	options Options
	// ctx outlives any one question, so that a build goes on between hints.
	ctx      context.Context
	stop     context.CancelFunc
	builders sync.WaitGroup
	mu       sync.Mutex
	entries  map[tableKey]*tableEntry
}

type tableKey struct {
	size       board.Size
	fourChance float64
}

// tableEntry's other fields may be read once ready is closed.
type tableEntry struct {
	ready chan struct{}
	table *exact.Table
	err   error
}

func newTables(options Options) *tables {
	t := &tables{options: options, entries: map[tableKey]*tableEntry{}}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

func (t *tables) close() {
	t.mu.Lock() // so that no build starts during the wait
	t.stop()
	t.mu.Unlock()
	t.builders.Wait()
}

// analyze reports false if there is no exact answer to be had now.
func (t *tables) analyze(ctx context.Context, b board.Board, fourChance float64, impatient bool) (Analysis, bool, error) {
	key := tableKey{exact.Landscape(b.Size()), fourChance}
	for damaged := (*tableEntry)(nil); ; {
		e := t.entry(key, damaged)
		select {
		case <-e.ready:
		default:
			if impatient && key.size.Cells() == exact.MaxCells {
				return Analysis{}, false, nil
			}
		}
		select {
		case <-e.ready:
		case <-ctx.Done():
			return Analysis{}, false, ctx.Err()
		}
		if e.err != nil {
			return Analysis{}, false, e.err
		}
		moves, err := exactMoves(e.table, b, turnTo(key.size, b))
		if !errors.Is(err, exact.ErrDamaged) {
			return Analysis{Kind: Exact, Moves: moves}, err == nil, nil
		}
		damaged = e
	}
}

func exactMoves(table *exact.Table, b board.Board, turn board.Symmetry) ([]Move, error) {
	moves, afters := legalMoves(b)
	for i, after := range afters {
		packed, ok := bitboard.Pack(after.Turn(turn))
		if !ok {
			return nil, exact.ErrOffTable
		}
		value, err := table.Value(packed)
		if err != nil {
			return nil, err
		}
		moves[i].Value += value
	}
	return moves, nil
}

// entry returns a board's entry, and makes a new one if there is none yet or
// only the one that proved damaged.
func (t *tables) entry(key tableKey, damaged *tableEntry) *tableEntry {
	t.mu.Lock()
	defer t.mu.Unlock()
	if e := t.entries[key]; e != damaged && e != nil {
		return e
	}
	e := &tableEntry{ready: make(chan struct{})}
	if e.err = t.ctx.Err(); e.err != nil {
		close(e.ready)
		return e
	}
	t.entries[key] = e
	cache := exact.Cache{Dir: t.options.CacheDir, Size: key.size, FourChance: key.fourChance, Note: t.options.Note}
	if damaged != nil {
		cache.NoteDamage()
	} else if e.table = cache.Open(); e.table != nil {
		close(e.ready)
		return e
	}
	work := exact.Work{Threads: runtime.GOMAXPROCS(0), Progress: func(done float64) {
		if t.options.Progress != nil {
			t.options.Progress(key.size, done)
		}
	}}
	t.builders.Go(func() {
		defer close(e.ready)
		// A panic on this goroutine would end the program with its terminal in disarray.
		defer func() {
			if cause := recover(); cause != nil {
				e.err = fmt.Errorf("solving %s: %v", key.size, cause)
			}
		}()
		e.table, e.err = cache.Build(t.ctx, exact.UsualGoal(key.size), work)
	})
	return e
}
