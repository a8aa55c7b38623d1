package words

import (
	"fmt"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

// RatingRange writes how sure a rating is.
func RatingRange(r practice.Rating) string { return locale.Number(r.Low) + "-" + locale.Number(r.High) }

// RatingLine gives a rating with its range.
func (s Style) RatingLine(r practice.Rating) string {
	return s.T("Rating: %s (likely %s)", locale.Number(r.Score), RatingRange(r))
}

// RatingMeaning says what a rating is.
func (s Style) RatingMeaning() string {
	return s.T("A rating is the typical score of someone who plays like this. It goes by the moves too, so luck sways it less than it does a score.")
}

// RatingOverTime gives the player's rating, and once there are enough games a chart of it.
func (s Style) RatingOverTime(p practice.Profile) []view.Section {
	if len(p.Ratings) == 0 {
		return nil
	}
	section := view.Section{Title: s.RatingLine(p.Rating)}
	if len(p.Ratings) >= practice.EnoughGames {
		for _, rating := range p.Ratings {
			section.Series = append(section.Series, float64(rating))
		}
	}
	return []view.Section{section}
}

// Progress shows as much of how the player is doing as their games can support.
func (s Style) Progress(p practice.Profile) []view.Section {
	sections := s.RatingOverTime(p)
	if p.WholeGames >= practice.EnoughGames {
		const mostTiles = 5
		shares := TileShares(p.LargestTiles)
		title := s.T("Largest tile, in your last %d games", p.WholeGames)
		sections = append(sections, view.Section{Title: title, Shares: shares[max(0, len(shares)-mostTiles):]})
	}
	if len(sections) == 0 {
		sections = []view.Section{{Lines: []string{s.T("Finish a game on the usual board without hints, undo or the live coach, and your rating will show here.")}}}
	} else if p.Games < practice.EnoughGames {
		sections = append(sections, view.Section{Lines: []string{s.T("After three games, the habit to work on will show here.")}})
	}
	return append(sections, s.Drills(p)...)
}

// Drills shows how the endgames that were drilled last have gone, if any was.
func (s Style) Drills(p practice.Profile) []view.Section {
	const mostEndgames, mostAttempts = 3, 4
	if len(p.Drills) == 0 {
		return nil
	}
	table := &view.Table{Align: "lrrl", Head: []string{"", s.T("won"), s.T("best"), s.T("lately")}}
	for _, record := range p.Drills[:min(mostEndgames, len(p.Drills))] {
		best := ""
		if record.Won > 0 {
			best = Chance(record.Best)
		}
		var lately []string
		for _, kept := range record.Kept[max(0, len(record.Kept)-mostAttempts):] {
			lately = append(lately, WholeChance(kept))
		}
		name := locale.Printable(fmt.Sprintf("%s-%d", record.Formation, record.Goal))
		table.Rows = append(table.Rows, []string{name, fmt.Sprintf("%d/%d", record.Won, len(record.Kept)), best, strings.Join(lately, s.Glyph(" → ", " > "))})
	}
	return []view.Section{{Title: s.T("Endgames: the share of the chance that you kept"), Table: table}}
}

// HabitToWorkOn returns the player's costliest habit, or nil while too few games show it.
func HabitToWorkOn(p practice.Profile) *practice.Habit {
	if p.Games < practice.EnoughGames || len(p.Habits) == 0 {
		return nil
	}
	return &p.Habits[0]
}

// Habit names a habit, with any clear trend, and says what to do instead.
func (s Style) Habit(h *practice.Habit) view.Section {
	name := h.Lesson.Habit.In(s.Lang)
	switch h.Trend {
	case practice.Better:
		name = s.T("%s (%s)", name, s.T("getting better"))
	case practice.Worse:
		name = s.T("%s (%s)", name, s.T("getting worse"))
	}
	return view.Section{Title: s.T("To work on: %s", name), Lines: []string{h.Lesson.Remedy.In(s.Lang)}}
}

// Streak counts the days in a row of the daily game.
func (s Style) Streak(days int) string {
	return s.T("Daily streak: %s", s.Count(days, "%s day", "%s days"))
}
