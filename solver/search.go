package solver

import (
	"cmp"
	"context"
	"time"
)

// A search sets values[i] to the points expected after the ith legal move,
// looking depth-1 moves further. It gives up with ctx's error.
type search func(ctx context.Context, depth int, values []float64) error

// deepen runs a search at the depth asked for, or under a time limit at each
// depth in turn.
func deepen(ctx context.Context, kind Kind, moves []Move, limits Limits, run search) (Analysis, error) {
	a := Analysis{Kind: kind, Moves: moves}
	if len(moves) == 0 {
		return a, nil
	}
	first, last, timed := limits.Depth, limits.Depth, ctx
	if limits.Depth == 0 {
		last, limits.Time = MaxDepth, cmp.Or(limits.Time, DefaultTime)
	}
	if limits.Time > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
		first = 1
	}
	var finished, values [4]float64
	for depth := first; depth <= last; depth++ {
		if depth == first {
			if err := run(ctx, depth, values[:len(moves)]); err != nil {
				return Analysis{}, err
			}
		} else if run(timed, depth, values[:len(moves)]) != nil {
			break
		}
		a.Depth, finished = depth, values
	}
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	for i := range moves {
		moves[i].Value += finished[i]
	}
	return a, nil
}

// stopper lets a search notice the end of its context without asking at every node.
type stopper struct {
	ctx   context.Context
	nodes int
	err   error
}

func (s *stopper) stopped() bool {
	if s.nodes++; s.nodes%16 == 1 && s.err == nil {
		s.err = s.ctx.Err()
		// A timer can fire late when the search keeps every core busy.
		if deadline, ok := s.ctx.Deadline(); ok && s.err == nil && time.Now().After(deadline) {
			s.err = context.DeadlineExceeded
		}
	}
	return s.err != nil
}
