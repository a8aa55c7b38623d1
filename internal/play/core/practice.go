package core

import (
	"context"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/practice"
)

// Practice returns a new sitting of practice, on one habit or with nil on all.
func (a *App) Practice(habit *lesson.Lesson) *practice.Drill {
	return practice.NewDrill(a.config.Store, a.config.Solver, habit)
}

// Habits finds the player's costliest habits, as practice.LoadProfile does.
func (a *App) Habits(done func(practice.Profile, error)) {
	storage := a.config.Store
	a.scheduler.Schedule(func(ctx context.Context) func() {
		profile, err := practice.LoadProfile(ctx, storage, func(float64) {})
		return func() { done(profile, err) }
	})
}

// IsPlayers reports whether a game is one of those that the player's habits come from.
func (a *App) IsPlayers(g *game.Game) bool { return practice.IsOwn(a.config.Store, g) }
