package exact

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// Cache is the place where one board's table is kept. A table can always be
// built again, so no problem with the cache is an error: it is only noted.
type Cache struct {
	// Dir may be empty, to keep nothing.
	Dir        string
	Size       board.Size
	FourChance float64
	// Note may be nil.
	Note func(problem error)
}

// Landscape returns the size whose table serves a board: one taller than wide is transposed.
func Landscape(size board.Size) board.Size {
	return board.Size{Rows: min(size.Rows, size.Cols), Cols: max(size.Rows, size.Cols)}
}

// UsualGoal is the goal whose chance a table holds unless another was asked for.
func UsualGoal(size board.Size) board.Tile { return board.Tile(max(5, size.Cells())) }

// Open returns the table that was kept, or nil if it must be built.
func (c Cache) Open() *Table {
	if c.Dir == "" {
		return nil
	}
	t, err := open(c.path(), c.Size, c.FourChance)
	if errors.Is(err, ErrDamaged) {
		c.NoteDamage()
	}
	if t != nil {
		touch(c.path())
	}
	return t
}

// Build solves the board for a solver that needs its table. The cache keeps
// such tables only up to a cap, so it may drop others.
func (c Cache) Build(ctx context.Context, work Work) (*Table, error) {
	t, err := c.build(ctx, UsualGoal(c.Size), work)
	if err == nil && c.Dir != "" {
		unpin(c.path())
		evict(c.Dir, mostUnpinned)
	}
	return t, err
}

// build solves the board and keeps its table. The goal affects only what Solve can later answer at once.
func (c Cache) build(ctx context.Context, goal board.Tile, work Work) (*Table, error) {
	t, err := build(ctx, c.Size, c.FourChance, goal, work)
	if err == nil && c.Dir != "" {
		if err := t.save(c.path()); err != nil {
			c.note(errs.Errorf("working from memory, as the table cannot be kept: %w", err))
		}
	}
	return t, err
}

// Solve returns the outcome of a whole game, from the kept table if that is sound. The table stays until it is removed.
func (c Cache) Solve(ctx context.Context, goal board.Tile, work Work) (Solution, error) {
	if c.Dir != "" {
		Pin(c.path())
	}
	if t := c.Open(); t != nil {
		solution, err := t.solve(ctx, goal, work)
		if !errors.Is(err, ErrDamaged) {
			return solution, err
		}
		c.NoteDamage()
	}
	t, err := c.build(ctx, goal, work)
	if err != nil {
		return Solution{}, err
	}
	return t.header.Solution, nil
}

// NoteDamage says that the kept table is about to be built again.
func (c Cache) NoteDamage() { c.note(errs.Errorf("building %s again: %w", c.path(), ErrDamaged)) }

func (c Cache) note(problem error) {
	if c.Note != nil {
		c.Note(problem)
	}
}

func (c Cache) path() string {
	return filepath.Join(c.Dir, fmt.Sprintf("exact-%s-%v.table", c.Size, c.FourChance))
}
