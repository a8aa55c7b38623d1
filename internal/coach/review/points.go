package review

import (
	"cmp"
	"context"

	"github.com/project/2048/board"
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
	return j.atDepth(ctx, b, max(1, depth-1))
}

func (j Judge) atDepth(ctx context.Context, b board.Board, depth int) (solver.Analysis, error) {
	return j.Solver.Analyze(ctx, b, j.FourChance, solver.Limits{Depth: depth, Threads: 1, NoWait: j.NoWait})
}

// selective returns the judge for a 4×4 board with many large tiles, where only the selective search knows how the game should go.
func (j Judge) selective() Judge {
	if j.Depth == 0 {
		j.Effort = cmp.Or(j.Effort, solver.Quick)
	}
	return j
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

// gradeByPoints is the solver's verdict. A suspected mistake gets a second, deeper look, and is then played out.
func (j Judge) gradeByPoints(ctx context.Context, b board.Board, played board.Direction) (Verdict, error) {
	limits := j.limits(b.Size())
	v, err := j.lookAtPoints(ctx, b, played, limits)
	if err != nil {
		return Verdict{}, err
	}
	isEstimate := v.Analysis.Kind != solver.Exact
	if isEstimate && v.Grade >= Mistake {
		v, err = j.lookAtPoints(ctx, b, played, deeper(limits))
	}
	if err == nil && isEstimate && v.Grade >= Inaccuracy {
		err = j.bearOut(ctx, b, &v)
	}
	if err != nil {
		return Verdict{}, err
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
	if value := valueOf(a, played); value < best.Value {
		v.Loss = best.Value - value
		v.Share = v.Loss / best.Value
	}
	v.settle(best.Direction, PointsScale, len(a.Moves))
	return v
}

// luckInPoints returns the points that a spawn gave beyond the mean of all that could have come, and those as a share of that mean.
func (j Judge) luckInPoints(ctx context.Context, after, spawned board.Board) (points, share float64, err error) {
	got, mean, err := j.spawnWorth(after, spawned, func(b board.Board) (float64, error) {
		a, err := j.peek(ctx, b)
		best, _ := a.Best()
		return best.Value, err
	})
	if err != nil || mean == 0 {
		return 0, 0, err
	}
	return got - mean, got/mean - 1, nil
}
