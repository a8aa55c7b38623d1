package words

import (
	"fmt"
	"strings"

	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// HabitsTitle says which games the habits come from.
func (s Style) HabitsTitle(p practice.Profile) string {
	return s.T("Your costliest habits, from %s", s.Count(p.Games, "%s recent game", "%s recent games"))
}

// HabitsInBrief names the habits in a few words, with any clear trend.
func (s Style) HabitsInBrief(p practice.Profile) string {
	names := make([]string, len(p.Habits))
	for i, h := range p.Habits {
		names[i] = strings.ToLower(h.Lesson.Habit.In(s.Lang))
		if h.Trend == practice.Better || h.Trend == practice.Worse {
			names[i] = s.T("%s (%s)", names[i], s.trend(h.Trend))
		}
	}
	return strings.Join(names, s.T(", "))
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

// HabitRows lists the habits, a line for each.
func (s Style) HabitRows(p practice.Profile) view.Table {
	rows := make([][]string, len(p.Habits))
	for i, h := range p.Habits {
		rows[i] = []string{
			fmt.Sprintf("%d. %s", i+1, h.Lesson.Habit.In(s.Lang)), s.T("%s of the cost", Chance(h.Share)),
			s.T("%.1f times a game", h.Moves), s.trend(h.Trend),
		}
	}
	return view.Table{Align: "lrrl", Rows: rows}
}
