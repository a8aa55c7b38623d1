package core

import (
	"cmp"
	"context"
	"runtime"
	"sync/atomic"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/think/exact"
)

// Review judges a game, which nothing may change meanwhile, and keeps what it shows for practice
// and the statistics. It may run on any goroutine. progress hears the number of moves judged.
func (c Config) Review(ctx context.Context, g *game.Game, progress func(moves int)) (Reviewed, error) {
	reviewer := review.Reviewer{
		Solver: c.Solver, Points: c.Points, Depth: c.Limits.Depth, Effort: c.Limits.Effort, Progress: progress,
		Threads: cmp.Or(c.Limits.Threads, runtime.GOMAXPROCS(0)),
	}
	reviewer.Goal = c.Goal
	if practice.IsOwn(c.Store, g) {
		reviewer.Goal = c.GoalFor(g)
	}
	r, err := reviewer.Review(ctx, g)
	if err != nil {
		return Reviewed{}, err
	}
	return Reviewed{Game: g, Review: r, SaveError: practice.Remember(c.Store, g, r)}, nil
}

// Reviewed is what came of a review.
type Reviewed struct {
	Game   *game.Game
	Review *review.Review
	// SaveError says why the review could not be kept.
	SaveError error
	// Habits are the player's, once they are known, if the game is their own.
	Habits practice.Profile
}

// reviewer controls a review's screen. Its view shows only the wait: the front
// ends draw the finished review from App.Reviewed.
type reviewer struct {
	*App
	game   *game.Game
	work   task
	judged atomic.Int64
	// result is nil until the review is done, and failure says why it never will be.
	result  *Reviewed
	failure string
}

// Reviewed returns the finished review that the view with an ID shows, or nil.
func (a *App) Reviewed(id int) *Reviewed {
	for _, screen := range a.stack {
		if r, ok := screen.controller.(*reviewer); ok && screen.id == id {
			return r.result
		}
	}
	return nil
}

// OpenReview opens on the review of a game, which nothing else may change. The caller has used CheckReview.
func (a *App) OpenReview(g *game.Game) { a.startReview(g, a.config) }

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
	r.result = &result
	if result.SaveError != nil {
		r.couldNotSave(result.SaveError)
	}
	if practice.IsOwn(r.config.Store, r.game) {
		// Any fault in storing has just been told.
		r.findHabits(&r.work, func(profile practice.Profile, _ error) { result.Habits = profile })
	}
}

func (r *reviewer) close() {
	r.work.stop()
	if r.result == nil {
		r.failure = r.T("The review was cancelled.")
	}
}

func (r *reviewer) act(action view.Action) {
	isMove := 0 <= action.Index && action.Index < r.game.Len()
	switch name := action.Name; {
	case name == view.Back:
		r.close()
		r.back()
	case r.result == nil:
	case name == view.Habits && len(r.result.Habits.Habits) > 0:
		r.openHabits()
	case name == view.Help:
		marks := r.T("The chart's shaded part is chance that was on offer, and was lost. Under it, ! is a blunder, ? a mistake and . an inaccuracy. The numbers are the turning points, and ^ is the place that you are looking at.")
		r.openHelp(r.T("Reading a review"), append(r.Guide(r.result.Review), marks)...)
	case name == view.Analyze && isMove:
		r.analyze(r.game, action.Index)
	case name == view.PlayOn && isMove:
		r.playFrom(r.game, action.Index, false, r.T("Try move %s again, in a new game.", locale.Number(action.Index+1)))
	}
}

func (r *reviewer) view() view.View {
	v := view.View{Screen: view.ReviewScreen, Offers: r.exits(r)}
	switch {
	case r.result != nil:
	case r.failure != "":
		v.Notes = notes("", r.failure)
	default:
		judged := r.judged.Load()
		v.Busy = true
		v.Progress = &view.Progress{Done: float64(judged) / float64(r.game.Len()), Label: r.T("Reviewing %s...", r.Moves(r.game.Len()))}
		if judged == 0 && r.game.Rules().Size.Cells() == exact.MaxCells {
			v.Notes = notes("", r.T("The first review on this board waits some seconds for its table."))
		}
		v.Offers = []view.Offer{offer(view.Back, r.T("cancel")), offer(view.Quit, r.T("quit"))}
	}
	return v
}
