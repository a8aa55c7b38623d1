package core

import (
	"context"
	"time"

	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// remind says in one line what is waiting for a player who uses puzzles or the daily
// game. It reads their files in the background, and says nothing once they have begun to play.
func (p *play) remind() {
	stored, now := p.config.Store, p.config.Now()
	position := p.Game().Position()
	p.start(&p.reminder, func(context.Context) func() {
		notes, _ := stored.CoachNotes() // practice will name any fault
		due := 0
		if notes.Puzzles != (store.PuzzleRecord{}) || len(notes.Reviews) > 0 {
			due = practice.Due(notes, now)
		}
		streak, playedToday := practice.DailyStreak(stored, now)
		return func() {
			var facts []string
			if due > 0 {
				facts = append(facts, p.Count(due, "%s puzzle is due", "%s puzzles are due"))
			}
			if streak > 0 && !playedToday && p.Game().Info.Daily == "" {
				facts = append(facts, p.Streak(streak))
			}
			if facts != nil && p.top() == p && p.Game().Position() == position {
				note := view.Note{Text: p.T("%s.", p.Join(facts...))}
				if p.puzzlesDue = due > 0; p.puzzlesDue {
					note.Next = offer(view.Puzzles, p.T("start"))
				}
				p.emit(view.Event{Kind: view.Reminded, Note: note})
			}
		}
	})
}

// streak returns the days in a row of the daily game. It is asked for at every frame of an ending, and so is kept.
func (a *App) streak() int {
	if a.streakOf != a.Game() {
		a.streakOf = a.Game()
		a.streakDays = 0
		// A game that was begun before midnight still counts, but an older one is no part of the streak.
		if now := a.config.Now(); a.Game().Info.Daily >= now.AddDate(0, 0, -1).Format(time.DateOnly) {
			a.streakDays, _ = practice.DailyStreak(a.config.Store, now)
		}
	}
	return a.streakDays
}

// Result returns the current game's result to paste to friends, or nil if it is no daily game or challenge.
func (a *App) Result() []string {
	g := a.Game()
	if g == nil {
		return nil
	}
	result := a.Share(g)
	if result == nil {
		return nil
	}
	if g.Info.Daily != "" && a.streak() > 1 {
		result = append(result, a.Streak(a.streak()))
	}
	if !g.Over() {
		return result
	}
	if address, err := a.addressOf(link.Link{Game: g}); err == nil { // a game too long for a link still has a result
		result = append(result, address)
	}
	return result
}
