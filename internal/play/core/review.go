package core

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/think/exact"
)

// Reviewed is what came of a review.
type Reviewed struct {
	Game   *game.Game
	Review *review.Review
	Rating practice.Rating
	// SaveError says why the review could not be kept.
	SaveError error
}

// Review judges a game, which nothing may change meanwhile, and keeps what it shows for the
// puzzles and the progress. It may run on any goroutine. progress hears the number of moves judged.
func (c Config) Review(ctx context.Context, g *game.Game, progress func(moves int)) (Reviewed, error) {
	reviewer := review.Reviewer{
		Solver: c.Solver, Goal: c.GoalFor(g), Points: c.Points, Depth: c.Limits.Depth, Effort: c.Limits.Effort, Progress: progress,
		Memo: c.memo, Threads: cmp.Or(c.Limits.Threads, runtime.GOMAXPROCS(0)),
	}
	r, err := reviewer.Review(ctx, g)
	if err != nil {
		return Reviewed{}, err
	}
	rating, err := practice.RateGame(ctx, g)
	if err != nil {
		return Reviewed{}, err
	}
	return Reviewed{Game: g, Review: r, Rating: rating, SaveError: practice.Remember(c.Store, g, r)}, nil
}

// reviewer controls a review's screen: first the wait, and then the moments that decided the game, or the stages of a long one.
type reviewer struct {
	*App
	game   *game.Game
	work   task
	judged atomic.Int64
	// first is nil until the review is done, and failure says why it never will be.
	first   firstView
	failure string
}

// firstView is what a review opens on.
type firstView interface {
	controller
	closer
}

// OpenReview opens on the review of a game, which nothing else may change. The caller has used CheckReview.
func (a *App) OpenReview(g *game.Game) { a.startReview(g, a.config) }

// OpenReviewed opens on a review that is done.
func (a *App) OpenReviewed(result Reviewed) {
	r := &reviewer{App: a, game: result.Game}
	a.open(r)
	result.SaveError = nil // whoever made the review has told of it
	r.finish(result, nil)
}

// openReview judges by the goal that the game's hints had, which need not be the one that this run was given.
func (a *App) openReview(g *game.Game) {
	if a.refusesReview(g) {
		return
	}
	config := a.config
	if config.Goal != g.Rules().Goal {
		config.Goal = 0
	}
	a.startReview(g, config)
}

func (a *App) startReview(g *game.Game, config Config) {
	r := &reviewer{App: a, game: g}
	a.open(r)
	a.start(&r.work, func(ctx context.Context) func() {
		result, err := config.Review(ctx, g, func(moves int) { r.judged.Store(int64(moves)) })
		return func() { r.finish(result, err) }
	})
}

func (r *reviewer) finish(result Reviewed, err error) {
	if err != nil {
		r.failure = r.ErrorText(err)
		r.fail(err)
		return
	}
	story := &story{App: r.App, Reviewed: result, chart: r.Chart(result.Review), isOwn: practice.IsOwn(r.config.Store, r.game)}
	if result.Review.IsLong() {
		r.first = story.stages(r)
	} else {
		r.first = story.decisiveMoments(r)
	}
	r.changed()
	if result.SaveError != nil {
		r.couldNotSave(result.SaveError)
	}
}

func (r *reviewer) close() {
	r.work.stop()
	if r.first == nil {
		r.failure = r.T("The review was cancelled.")
		return
	}
	r.first.close()
}

func (r *reviewer) act(action view.Action) {
	switch {
	case r.first != nil:
		r.first.act(action)
	case action.Name == view.Back:
		r.close()
		r.back()
	}
}

func (r *reviewer) explain() { r.explainReview() }

func (a *App) explainReview() {
	a.openHelp(a.T("Review"),
		a.T("A review shows the moments that decided the game. At each, slide the way that you now think best: you get a verdict, and then see the plan played out. Nothing here changes your game."),
		a.T("The figures are your chance of making the goal tile, before and after. The chart shows that chance through the game, and its shaded part is chance that was lost."),
		a.T("The coach's goal is the tile that your recent games point to, and once that is made the next one."),
		a.StagesMeaning(), a.RatingMeaning())
}

func (r *reviewer) view() view.View {
	if r.first != nil {
		return r.first.view()
	}
	v := view.View{Screen: view.ReviewScreen, Notes: notes("", r.failure), Offers: r.exits(r)}
	if r.failure != "" {
		return v
	}
	judged := r.judged.Load()
	v.Busy = true
	v.Progress = &view.Progress{Done: float64(judged) / float64(r.game.Len()), Label: r.T("Reviewing %s...", r.Moves(r.game.Len()))}
	if judged == 0 && !r.config.NoTables && r.game.Rules().Size.Cells() == exact.MaxCells {
		v.Notes = notes("", r.T("The first review on this board waits some seconds for its table."))
	}
	v.Offers = r.withQuit(offer(view.Back, r.T("cancel")))
	return v
}
