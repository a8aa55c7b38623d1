package exact

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

// offTableBudget is how many positions that no game reaches are solved for one
// answer: about a tenth of a second's work.
const offTableBudget = 200_000

// ErrOffTable says that a set-up position is too far from any game's to be solved in a moment.
var ErrOffTable = errs.New("the position is too far from any in the table")

// Table holds the value of every position of one board. It is safe for concurrent use.
type Table struct {
	space
	header header
	// layers reads each layer on first use, so one hint reads one layer.
	layers []func() (layer, error)
	// held counts the positions that are in memory.
	held atomic.Int64
}

// Held returns the bytes of the layers that are in memory.
func (t *Table) Held() int64 { return positionBytes * t.held.Load() }

// Work says how to do a long computation.
type Work struct {
	Threads int
	// Progress hears the share that is done, from 0 to 1.
	Progress func(done float64)
}

func build(ctx context.Context, size board.Size, fourChance float64, goal board.Tile, work Work) (*Table, error) {
	if err := CheckSize(size); err != nil {
		return nil, err
	}
	t := &Table{space: newSpace(size, fourChance), header: header{Size: size, FourChance: fourChance}}
	// A full board holds at most one of each tile from 4 up.
	lastLayer := float64(int(2) << size.Cells())
	layers, err := t.explore(ctx, work.Threads, func(n int) { work.Progress(0.5 * float64(n) / lastLayer) })
	if err != nil {
		return nil, err
	}
	t.header.Solution, err = t.sweep(ctx, layers, goal, work.Threads, func(n int) { work.Progress(1 - 0.5*float64(n)/lastLayer) })
	if err != nil {
		return nil, err
	}
	work.Progress(1)
	for _, l := range layers {
		t.held.Add(int64(len(l.keys)))
		t.layers = append(t.layers, func() (layer, error) { return l, nil })
	}
	return t, nil
}

// solve returns the outcome of a whole game, after checking every layer. A
// goal other than the one that the table was built with takes another sweep.
func (t *Table) solve(ctx context.Context, goal board.Tile, work Work) (Solution, error) {
	layers, err := t.allLayers()
	if err != nil || goal == t.header.Solution.Goal {
		return t.header.Solution, err
	}
	return t.sweep(ctx, layers, goal, work.Threads, func(n int) { work.Progress(1 - float64(n)/float64(len(layers))) })
}

func (t *Table) allLayers() ([]layer, error) {
	layers := make([]layer, len(t.layers))
	for n, read := range t.layers {
		l, err := read()
		if err != nil {
			return nil, err
		}
		layers[n] = l
	}
	return layers, nil
}

// Value returns the points expected under perfect play after a slide has left
// this board, before its spawn. It fails with ErrOffTable or ErrDamaged.
func (t *Table) Value(after bitboard.Board) (float64, error) {
	l := lookup{table: t}
	value := l.value(after)
	return value, l.err
}

// lookup solves its way from a position to those that the table holds.
type lookup struct {
	table  *Table
	solved map[bitboard.Board]float64
	// entered counts the positions solved or under way.
	entered int
	err     error
}

func (l *lookup) value(after bitboard.Board) float64 {
	t := l.table
	if n := after.Sum() / 2; n < len(t.layers) && l.err == nil {
		var stored layer
		stored, l.err = t.layers[n]()
		if i, found := slices.BinarySearch(stored.keys, t.key(after)); found {
			return float64(stored.values[i])
		}
	}
	after = t.grid.Canonical(after)
	mean, known := l.solved[after]
	if known || l.err != nil {
		return mean
	}
	// A packed board cannot merge two 32768s, so a game that nears that is refused too.
	l.entered++
	if l.entered > offTableBudget || after.Sum() >= 1<<(bitboard.MaxExponent+1) {
		l.err = ErrOffTable
		return 0
	}
	t.spawns(after, t.four, func(b bitboard.Board, _ int, chance float64) {
		var slides bitboard.Slides
		t.grid.Slide(b, &slides)
		best := 0.0
		for d, next := range &slides.After {
			if next != b {
				best = max(best, float64(slides.Gained[d])+l.value(next))
			}
		}
		mean += float64(chance * best)
	})
	if l.solved == nil {
		l.solved = map[bitboard.Board]float64{}
	}
	l.solved[after] = mean
	return mean
}
