package review

import (
	"cmp"
	"context"
	"fmt"

	"github.com/project/2048/board"
	"github.com/project/2048/solver"
)

// Judge grades single moves.
type Judge struct {
	Solver     *solver.Solver
	FourChance float64
	// Depth is that of the first look, or 0 for one that suits the board. A
	// suspected mistake gets a second look, one move deeper.
	Depth int
	// Impatient is that of solver.Limits.
	Impatient bool
}

// Verdict compares a move with the others from the same position, before its spawn.
type Verdict struct {
	Played board.Direction `json:"played"`
	Best   board.Direction `json:"best"`
	// Loss is the expected points given up, and Share that as a part of Expected.
	Loss  float64 `json:"loss"`
	Share float64 `json:"share"`
	// Expected is the points still to come after the best move, its own included.
	Expected float64  `json:"expected"`
	Grade    Grade    `json:"grade"`
	Reasons  []Reason `json:"reasons,omitempty"`

	Analysis solver.Analysis `json:"-"`
}

func (j Judge) depth(size board.Size) int { return cmp.Or(j.Depth, solver.QuickDepth(size)) }

func (j Judge) analyze(ctx context.Context, b board.Board, depth int) (solver.Analysis, error) {
	return j.Solver.Analyze(ctx, b, j.FourChance, solver.Limits{Depth: min(depth, solver.MaxDepth), Threads: 1, Impatient: j.Impatient})
}

// Grade judges a legal move.
func (j Judge) Grade(ctx context.Context, b board.Board, played board.Direction) (Verdict, error) {
	depth := j.depth(b.Size())
	v, err := j.look(ctx, b, played, depth)
	if err == nil && v.Grade >= Mistake && v.Analysis.Kind != solver.Exact {
		v, err = j.look(ctx, b, played, depth+1)
	}
	if err == nil && v.Grade >= Inaccuracy {
		v.Reasons = reasons(b, played, v.Best, j.FourChance)
	}
	return v, err
}

func (j Judge) look(ctx context.Context, b board.Board, played board.Direction, depth int) (Verdict, error) {
	a, err := j.analyze(ctx, b, depth)
	if err != nil {
		return Verdict{}, err
	}
	best, _ := a.Best()
	for _, m := range a.Moves {
		if m.Direction != played {
			continue
		}
		v := Verdict{Played: played, Best: best.Direction, Loss: best.Value - m.Value, Expected: best.Value, Analysis: a}
		if v.Loss > 0 {
			v.Share = v.Loss / best.Value
		}
		if v.Grade = gradeOf(v.Share); v.Grade == Best {
			v.Best = played
		}
		if len(a.Moves) == 1 {
			v.Grade = Forced
		}
		return v, nil
	}
	return Verdict{}, fmt.Errorf("%s is not a legal move on %s", played, b)
}

// luck returns what a spawn gave beyond the mean of all that could have come,
// as a share of that mean. Whatever the judge's faults, it averages zero.
func (j Judge) luck(ctx context.Context, after, spawned board.Board) (float64, error) {
	// Every spawn is valued, so each gets one move less than a whole look.
	depth := max(1, j.depth(after.Size())-1)
	var mean, got float64
	for b, chance := range spawns(after, j.FourChance) {
		a, err := j.analyze(ctx, b, depth)
		if err != nil {
			return 0, err
		}
		best, _ := a.Best()
		if mean += chance * best.Value; b == spawned {
			got = best.Value
		}
	}
	if mean == 0 {
		return 0, nil
	}
	return got/mean - 1, nil
}
