package present

import (
	"fmt"
	"strings"

	"github.com/project/2048/internal/play/practice"
)

// HabitsTitle says which games the habits come from.
func (s Style) HabitsTitle(p practice.Profile) string {
	return s.T("Your costliest habits, from %s", s.Count(p.Games, "%s recent game", "%s recent games"))
}

// HabitRows lists the habits, a line for each.
func (s Style) HabitRows(p practice.Profile) []string {
	rows := make([][]string, len(p.Habits))
	for i, h := range p.Habits {
		rows[i] = []string{
			fmt.Sprintf("%d. %s", i+1, h.Lesson.Habit.In(s.Lang)), s.T("%s of the damage", Chance(h.Share)),
			s.T("%.1f times a game", h.Moves), s.trend(h.Trend),
		}
	}
	return Table("lrrl", rows)
}

// HabitsInBrief names the habits in one sentence, with any clear trend and the key that opens them.
func (s Style) HabitsInBrief(p practice.Profile, key string) string {
	names := make([]string, len(p.Habits))
	for i, h := range p.Habits {
		names[i] = strings.ToLower(h.Lesson.Habit.In(s.Lang))
		if h.Trend == practice.Better || h.Trend == practice.Worse {
			names[i] = s.T("%s (%s)", names[i], s.trend(h.Trend))
		}
	}
	return s.T("Press %s for your habits: %s.", key, strings.Join(names, s.T(", ")))
}

func (s Style) trend(t practice.Trend) string {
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

// Habits writes the habits with the commands that cure each, after an empty line. With none it writes nothing.
func (s Style) Habits(p practice.Profile) []string {
	if len(p.Habits) == 0 {
		return nil
	}
	lines := []string{"", s.HabitsTitle(p)}
	for i, row := range s.HabitRows(p) {
		id := p.Habits[i].ID
		lines = append(lines, "  "+row, "     "+s.Join("2048 learn "+id, "2048 practice --habit "+id))
	}
	return lines
}
