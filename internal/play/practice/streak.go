package practice

import (
	"time"

	"github.com/project/2048/internal/keep/store"
)

// DailyStreak counts the days in a row, up to today or else yesterday, on which the player moved in the daily game.
func DailyStreak(s *store.Store, now time.Time) (days int, playedToday bool) {
	playedToday = s.PlayedDaily(now.Format(time.DateOnly))
	for s.PlayedDaily(now.AddDate(0, 0, -days-1).Format(time.DateOnly)) {
		days++
	}
	if playedToday {
		days++
	}
	return days, playedToday
}
