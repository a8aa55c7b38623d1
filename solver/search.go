package solver

import (
	"cmp"
	"context"
)

// A method values the legal moves of one position.
type method interface {
	// search looks at depth moves, the first included. If it gives up with ctx's
	// error, the method stays as it was.
	search(ctx context.Context, depth int) error
	// enough reports whether a search at this depth is all that its effort asks.
	enough(depth int) bool
	// analysis returns the result of the latest search.
	analysis() Analysis
}

// deepen searches at the depth asked for, or at each depth in turn until the
// effort or the time is spent.
func deepen(ctx context.Context, m method, limits Limits) (Analysis, error) {
	if limits.Depth == 0 && limits.Effort == "" {
		limits.Time = cmp.Or(limits.Time, DefaultTime)
	}
	depth := max(1, limits.Depth)
	timed := ctx
	if limits.Time > 0 {
		var cancel context.CancelFunc
		timed, cancel = context.WithTimeout(ctx, limits.Time)
		defer cancel()
		depth = 1
	}
	if err := m.search(ctx, depth); err != nil {
		return Analysis{}, err
	}
	for depth < cmp.Or(limits.Depth, MaxDepth) {
		if limits.Effort != "" && m.enough(depth) {
			break
		}
		if m.search(timed, depth+1) != nil {
			break
		}
		depth++
	}
	if err := ctx.Err(); err != nil {
		return Analysis{}, err
	}
	a := m.analysis()
	a.Depth = depth
	return a, nil
}
