package core

import (
	"cmp"
	"context"
	"runtime"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/think/exact"
)

// Reviewed is what came of a review.
type Reviewed struct {
	// Review is nil if Err says why there is none.
	Review *review.Review
	Err    error
	// Notice says if the review could not be kept for practice and the statistics.
	Notice Notice
}

// Review judges a game, which nothing else may change meanwhile. progress hears
// the number of moves judged, from any goroutine.
func (a *App) Review(g *game.Game, progress func(moves int), done func(Reviewed)) (cancel func()) {
	config := a.config
	reviewer := review.Reviewer{
		Solver: config.Solver, Goal: config.ReviewGoal, Depth: config.Limits.Depth, Effort: config.Limits.Effort, Progress: progress,
		Threads: cmp.Or(config.Limits.Threads, runtime.GOMAXPROCS(0)),
	}
	return a.scheduler.Schedule(func(ctx context.Context) func() {
		var result Reviewed
		result.Review, result.Err = reviewer.Review(ctx, g)
		if result.Err == nil {
			if err := practice.Remember(config.Store, g, result.Review); err != nil {
				result.Notice = Notice{Kind: SaveFailed, Err: err}
			}
		}
		return func() { done(result) }
	})
}

// WaitsForTable reports whether the first review on a board may have to build its exact table, which takes seconds.
func WaitsForTable(size board.Size) bool { return size.Cells() == exact.MaxCells }
