package present

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/endgame"
)

// FormationHint writes a table's answer in full.
func (s Style) FormationHint(formation string, goal board.Tile, odds endgame.Odds) []string {
	if odds.Best == nil {
		return []string{s.T("No move keeps the formation.")}
	}
	lines := []string{s.T("Best move: %s (exact, in formation %s)", s.Direction(*odds.Best), formation)}
	lines = append(lines, s.FormationOdds(odds)...)
	return append(lines, s.T("The figures are the chance of making %s with perfect play.", goal))
}

// FormationOdds lists the moves, the best first.
func (s Style) FormationOdds(odds endgame.Odds) []string {
	rank := func(o endgame.Option) float64 {
		switch {
		case o.Breaks:
			return -1
		case odds.Best != nil && o.Direction == *odds.Best:
			return 2
		}
		return o.Chance
	}
	options := slices.Clone(odds.Options)
	slices.SortStableFunc(options, func(x, y endgame.Option) int { return cmp.Compare(rank(y), rank(x)) })
	var rows [][]string
	for _, o := range options {
		chance := fmt.Sprintf("%.2f%%", 100*o.Chance)
		if o.Breaks {
			chance = s.T("breaks it")
		}
		rows = append(rows, []string{s.Arrow(o.Direction) + " " + s.Direction(o.Direction), chance})
	}
	return Table("lr", rows)
}

// EndgameMap draws which cells are locked, and where the goal is.
func (s Style) EndgameMap(d *endgame.Drill) []string {
	locked, goal := s.Glyph("■", "#"), s.Glyph("○", "o")
	lines := make([]string, 4)
	for c := range d.Board().All() {
		mark := s.Glyph("·", ".")
		switch {
		case slices.Contains(d.Locked(), c):
			mark = locked
		case slices.Contains(d.GoalCells(), c):
			mark = goal
		}
		lines[c.Row] += mark + " "
	}
	lines[1] += "   " + locked + " " + s.T("must not move")
	lines[2] += "   " + goal + " " + s.T("make %s here", d.Choice().Goal)
	return lines
}
