package present

import (
	"fmt"

	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/words"
)

// HabitRows lists the habits, a line for each.
func (s Style) HabitRows(p practice.Profile) []string {
	rows := make([][]string, len(p.Habits))
	for i, h := range p.Habits {
		rows[i] = []string{
			fmt.Sprintf("%d. %s", i+1, h.Lesson.Habit.In(s.Lang)), s.T("%s of the damage", words.Chance(h.Share)),
			s.T("%.1f times a game", h.Moves), s.Trend(h.Trend),
		}
	}
	return Table("lrrl", rows)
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
