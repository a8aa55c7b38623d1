package present

import (
	"github.com/project/2048/internal/play/practice"
)

// Habits writes the habits with the commands that cure each, after an empty line. With none it writes nothing.
func (s Style) Habits(p practice.Profile) []string {
	if len(p.Habits) == 0 {
		return nil
	}
	lines := []string{"", s.HabitsTitle(p)}
	for i, row := range Tabulate(s.HabitRows(p)) {
		id := p.Habits[i].ID
		lines = append(lines, "  "+row, "     "+s.Join("2048 learn "+id, "2048 practice --habit "+id))
	}
	return lines
}
