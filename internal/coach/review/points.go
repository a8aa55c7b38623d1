package review

import (
	"cmp"
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/solver"
)

// limits returns those of the solver's first look at a move.
func (j Judge) limits(size board.Size) solver.Limits {
	limits := solver.Limits{Effort: j.Effort, Threads: 1, NoWait: j.NoWait}
	if j.Effort == "" {
		limits.Depth = cmp.Or(j.Depth, solver.QuickDepth(size))
	}
	return limits
}

// peek is the solver's analysis with one move less than a first look, for work that needs many.
func (j Judge) peek(ctx context.Context, b board.Board) (solver.Analysis, error) {
	depth := cmp.Or(j.Depth, solver.QuickDepth(b.Size()))
	return j.Solver.Analyze(ctx, b, j.FourChance, solver.Limits{Depth: max(1, depth-1), Threads: 1, NoWait: j.NoWait})
}

// deeper returns the limits of a second look.
func deeper(limits solver.Limits) solver.Limits {
	switch limits.Effort {
	case "":
		limits.Depth = min(limits.Depth+1, solver.MaxDepth)
	case solver.Quick:
		limits.Effort = solver.Strong
	}
	return limits
}

// gradeByPoints is the solver's verdict. A suspected mistake gets a second, deeper look.
func (j Judge) gradeByPoints(ctx context.Context, b board.Board, played board.Direction) (Verdict, error) {
	// With large tiles on 4×4, only the selective search knows how the game should go.
	if j.Depth == 0 && b.Size() == human.Size {
		j.Effort = cmp.Or(j.Effort, solver.Quick)
	}
	limits := j.limits(b.Size())
	v, err := j.lookAtPoints(ctx, b, played, limits)
	if err != nil {
		return Verdict{}, err
	}
	if !j.gradeByTable(b, &v) && v.Grade >= Mistake && v.Analysis.Kind != solver.Exact && !v.Analysis.Unsure {
		v, err = j.lookAtPoints(ctx, b, played, deeper(limits))
		if err != nil {
			return Verdict{}, err
		}
	}
	if v.Exact == nil && v.Analysis.Unsure {
		v.Unsure = true
		v.Grade = min(v.Grade, Good)
	}
	if v.Grade >= Inaccuracy {
		v.giveReasons(b, j.FourChance)
	}
	if v.Grade >= Mistake {
		v.Line, err = j.tellingLine(ctx, b, played, v.Best)
	}
	return v, err
}

func (j Judge) lookAtPoints(ctx context.Context, b board.Board, played board.Direction, limits solver.Limits) (Verdict, error) {
	a, err := j.Solver.Analyze(ctx, b, j.FourChance, limits)
	if err != nil {
		return Verdict{}, err
	}
	return pointsVerdict(a, played), nil
}

func pointsVerdict(a solver.Analysis, played board.Direction) Verdict {
	best, _ := a.Best()
	v := Verdict{Played: played, Expected: best.Value, Analysis: a}
	for _, m := range a.Moves {
		if m.Direction == played && m.Value < best.Value {
			v.Loss = best.Value - m.Value
			v.Share = v.Loss / best.Value
		}
	}
	v.settle(best.Direction, PointsScale, len(a.Moves))
	return v
}

// luckInPoints returns what a spawn gave beyond the mean of all that could have
// come, as a share of that mean. Whatever the solver's faults, it averages zero.
func (j Judge) luckInPoints(ctx context.Context, after, spawned board.Board) (float64, error) {
	var mean, got float64
	for b, chance := range after.Spawns(j.FourChance) {
		a, err := j.peek(ctx, b)
		if err != nil {
			return 0, err
		}
		best, _ := a.Best()
		mean += float64(chance * best.Value)
		if b == spawned {
			got = best.Value
		}
	}
	if mean == 0 {
		return 0, nil
	}
	return got/mean - 1, nil
}
