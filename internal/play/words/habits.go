package words

import (
	"strings"

	"github.com/project/2048/internal/play/practice"
)

// HabitsTitle says which games the habits come from.
func (s Style) HabitsTitle(p practice.Profile) string {
	return s.T("Your costliest habits, from %s", s.Count(p.Games, "%s recent game", "%s recent games"))
}

// HabitsInBrief names the habits in one sentence, with any clear trend and the key that opens them.
func (s Style) HabitsInBrief(p practice.Profile, key string) string {
	names := make([]string, len(p.Habits))
	for i, h := range p.Habits {
		names[i] = strings.ToLower(h.Lesson.Habit.In(s.Lang))
		if h.Trend == practice.Better || h.Trend == practice.Worse {
			names[i] = s.T("%s (%s)", names[i], s.Trend(h.Trend))
		}
	}
	return s.T("Press %s for your habits: %s.", key, strings.Join(names, s.T(", ")))
}

// Trend says which way a habit is going.
func (s Style) Trend(t practice.Trend) string {
	switch t {
	case practice.Better:
		return s.T("getting better")
	case practice.Worse:
		return s.T("getting worse")
	case practice.Steady:
		return s.T("no change yet")
	}
	return s.T("too soon to tell")
}
