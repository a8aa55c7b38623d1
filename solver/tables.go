package solver

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/exact"
)

const (
	// tableMemory is what the small boards' tables may hold together, about one
	// whole 3×3 table. One that is dropped comes back from the cache a layer at a time.
	tableMemory = 256 << 20
	// mostTables bounds what tables hold beside their layers.
	mostTables = 64
	// fewestTables are kept whatever their size, so that a caller who goes to and
	// fro between two never waits for a build, even with no cache.
	fewestTables = 2
)

// tables finds, or builds, the exact table of each small board that is asked about.
type tables struct {
	options Options
	// ctx outlives any one question, so that a build goes on between hints.
	ctx      context.Context
	stop     context.CancelFunc
	builders sync.WaitGroup
	// largeBuild lets one 3×3 table be built at a time, as each takes hundreds of megabytes.
	largeBuild sync.Mutex
	memory     int64

	mu sync.Mutex
	// entries has the most recently used last.
	entries []*tableEntry

	formations *formationTables
}

type tableKey struct {
	size       board.Size
	fourChance float64
}

func (k tableKey) large() bool { return k.size.Cells() == exact.MaxCells }

// tableEntry's table and err may be read once ready is closed.
type tableEntry struct {
	key   tableKey
	ready chan struct{}
	table *exact.Table
	err   error
}

func (e *tableEntry) isReady() bool {
	select {
	case <-e.ready:
		return true
	default:
		return false
	}
}

func newTables(options Options) *tables {
	t := &tables{options: options, memory: tableMemory, formations: newFormationTables(options)}
	t.ctx, t.stop = context.WithCancel(context.Background())
	return t
}

func (t *tables) close() {
	t.mu.Lock() // so that no build starts during the wait
	t.stop()
	t.mu.Unlock()
	t.builders.Wait()
	t.formations.close()
}

// analyze reports false if there is no exact answer to be had now.
func (t *tables) analyze(ctx context.Context, b board.Board, fourChance float64, noWait bool) (Analysis, bool, error) {
	key := tableKey{exact.Landscape(b.Size()), fourChance}
	var damaged *tableEntry
	for {
		e := t.entry(key, damaged)
		if noWait && key.large() && !e.isReady() {
			return Analysis{}, false, nil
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
	var e *tableEntry
	if i := slices.IndexFunc(t.entries, func(e *tableEntry) bool { return e.key == key }); i >= 0 {
		e = t.entries[i]
		t.entries = slices.Delete(t.entries, i, i+1)
	}
	if e == nil || e == damaged {
		e = t.load(key, damaged != nil)
	}
	t.entries = append(t.entries, e)
	t.trim()
	return e
}

// trim drops the tables that were used longest ago, until the rest are within bounds.
func (t *tables) trim() {
	var held int64
	for i, e := range slices.Backward(t.entries) {
		if !e.isReady() {
			continue
		}
		if e.table != nil {
			held += e.table.Held()
		}
		newer := len(t.entries) - 1 - i
		if newer >= fewestTables && (held > t.memory || newer >= mostTables) {
			t.entries = slices.Delete(t.entries, i, i+1)
		}
	}
}

// load opens a table, or starts to build it.
func (t *tables) load(key tableKey, damaged bool) *tableEntry {
	e := &tableEntry{key: key, ready: make(chan struct{}), err: t.ctx.Err()}
	cache := exact.Cache{Dir: t.options.CacheDir, Size: key.size, FourChance: key.fourChance, Note: t.options.Note}
	switch {
	case e.err != nil:
	case damaged:
		cache.NoteDamage()
	default:
		e.table = cache.Open()
	}
	if e.err != nil || e.table != nil {
		close(e.ready)
		return e
	}
	t.builders.Go(func() {
		defer close(e.ready)
		e.table, e.err = t.build(key, cache)
	})
	return e
}

func (t *tables) build(key tableKey, cache exact.Cache) (table *exact.Table, err error) {
	// A panic on this goroutine would end the program with its terminal in disarray.
	defer func() {
		if cause := recover(); cause != nil {
			err = errs.Errorf("solving %s: %v", key.size, cause)
		}
	}()
	if key.large() {
		t.largeBuild.Lock()
		defer t.largeBuild.Unlock()
	}
	work := exact.Work{Threads: runtime.GOMAXPROCS(0), Progress: func(done float64) {
		if t.options.Progress != nil {
			t.options.Progress(key.size, done)
		}
	}}
	return cache.Build(t.ctx, work)
}
