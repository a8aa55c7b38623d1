package cli

import (
	"context"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
)

// showsHabits reports whether a filter lets through the games that habits come from.
func showsHabits(filter stats.Filter) bool {
	return (filter.Size == nil || *filter.Size == human.Size) && (filter.Class == nil || *filter.Class != game.Machine)
}

// profile returns the player's habits, once the latest games are scanned.
func (a *app) profile(ctx context.Context, games []store.Summary, notes store.CoachNotes) practice.Profile {
	bar := a.progress(a.T("Looking through your recent games..."))
	err := practice.CatchUp(ctx, a.store, games, &notes, bar.show)
	bar.done()
	if err != nil && ctx.Err() == nil {
		a.note(a.T("Could not save: %v", err))
	}
	return practice.ProfileOf(games, notes)
}

// printHabits ends the text of a review of one of the player's own games.
func (a *app) printHabits(ctx context.Context, g *game.Game) error {
	if a.json || !practice.IsOwn(a.store, g) {
		return nil
	}
	bar := a.progress(a.T("Looking through your recent games..."))
	profile, _ := practice.LoadProfile(ctx, a.store, bar.show) // the review has told of any fault in storing
	bar.done()
	if ctx.Err() != nil || len(profile.Habits) == 0 {
		return ctx.Err()
	}
	return a.print(a.Habits(profile)...)
}
