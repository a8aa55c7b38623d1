package words

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

// SharedTitle names a daily game or a challenge, within a sentence.
func (s Style) SharedTitle(g *game.Game) string {
	if g.Info.Daily != "" {
		return s.T("the daily game of %s", locale.Printable(g.Info.Daily))
	}
	return s.T("the challenge \"%s\"", locale.Printable(g.Info.Challenge))
}

// Friend names whoever sent a game.
func (s Style) Friend(g *game.Game) string {
	if g.Info.Name == "" {
		return s.T("Your friend")
	}
	return locale.Printable(g.Info.Name)
}

// Rivalry says who won a shared game.
func (s Style) Rivalry(own, friend *game.Game) string {
	switch lead := own.Position().Score - friend.Position().Score; {
	case lead > 0:
		return s.T("%s scored %s less than you.", s.Friend(friend), locale.Number(lead))
	case lead < 0:
		return s.T("%s scored %s more than you.", s.Friend(friend), locale.Number(-lead))
	}
	return s.T("%s scored the same as you.", s.Friend(friend))
}

// SideBySide has a column for the player's result, and one for each friend's.
func (s Style) SideBySide(own *game.Game, friends []*game.Game) []view.Section {
	table := &view.Table{Align: "l", Head: []string{""}, Rows: [][]string{{s.T("Score")}, {s.T("Tile")}, {s.T("Moves")}, {""}}}
	addColumn := func(name string, g *game.Game) {
		end := g.Position()
		table.Align += "r"
		table.Head = append(table.Head, name)
		for i, cell := range []string{locale.Number(end.Score), end.Board.Max().String(), locale.Number(end.Moves), s.Class(g.Class())} {
			table.Rows[i] = append(table.Rows[i], cell)
		}
	}
	addColumn(s.T("You"), own)
	verdict := view.Section{Lines: []string{s.T("These are the results of %s.", s.SharedTitle(own))}}
	for _, friend := range friends {
		addColumn(s.Friend(friend), friend)
		verdict.Lines = append(verdict.Lines, s.Rivalry(own, friend))
	}
	return []view.Section{{Table: table}, verdict}
}
