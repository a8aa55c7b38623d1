package cli

import (
	"context"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/words"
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

// progressLines writes the player's rating, and the habit to work on with the commands that cure it.
func (a *app) progressLines(p practice.Profile) []string {
	sections := a.RatingOverTime(p)
	if habit := words.HabitToWorkOn(p); habit != nil {
		section := a.Habit(habit)
		section.Lines = append(section.Lines, a.Join("2048 learn "+habit.ID, "2048 practice --habit "+habit.ID))
		sections = append(sections, section)
	}
	sections = append(sections, a.Drills(p)...)
	if sections == nil {
		return nil
	}
	return append([]string{""}, a.Sections(sections, reportWidth)...)
}
