package words

import (
	"fmt"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
)

// Moves writes a count of moves.
func (s Style) Moves(n int) string { return s.Count(n, "%s move", "%s moves") }

// Ending sums up a game that is over.
func (s Style) Ending(g *game.Game) string {
	end := g.Position()
	if end.Board.Max() == g.Origin().Board.Max() { // a tile that was loaded is not the player's
		return s.T("It ends at %s points, after %s.", locale.Number(end.Score), s.Moves(end.Moves))
	}
	return s.T("You made %s, and %s points in %s.", end.Board.Max(), locale.Number(end.Score), s.Moves(end.Moves))
}

// Stopwatch writes a time in tenths of a second.
func Stopwatch(d time.Duration) string {
	return fmt.Sprintf("%s.%d", locale.Clock(d), d%time.Second/(time.Second/10))
}

// Share writes the result of a daily game or a challenge, to paste to friends.
// It gives away no move. Any other game has none.
func (s Style) Share(g *game.Game) []string {
	var title string
	switch {
	case g.Len() == 0:
		return nil
	case g.Info.Daily != "":
		title = s.T("2048 daily %s", locale.Printable(g.Info.Daily))
	case g.Info.Challenge != "":
		title = s.T("2048 challenge \"%s\"", locale.Printable(g.Info.Challenge))
	default:
		return nil
	}
	result := game.Result{Class: g.Class(), Position: g.Position()}
	if results := g.Results(); len(results) > 0 {
		result = results[0] // help taken later does not spoil what was done without it
	}
	largest := result.Board.Max()
	ladder := strings.Repeat(s.Glyph("🟧", "#"), int(largest)) + strings.Repeat(s.Glyph("⬜", "."), max(0, int(g.Rules().Goal)-int(largest)))
	facts := []string{s.T("%s points", locale.Number(result.Score)), s.Moves(result.Moves), s.Class(result.Class)}
	for _, split := range g.UnaidedSplits() {
		if split.Tile == g.Info.Speedrun {
			facts = append(facts, s.T("%s in %s", split.Tile, Stopwatch(split.Elapsed)))
		}
	}
	if !g.Over() && result.Class == g.Class() {
		facts = append(facts, s.T("still playing"))
	}
	return []string{title, fmt.Sprint(ladder, " ", largest), s.Join(facts...)}
}

// Narrate says all that a move did, for a player who cannot glance at the board.
func (s Style) Narrate(before board.Board, m game.Move, score int64) string {
	parts := []string{s.T("Moved %s.", s.Direction(m.Direction))}
	for _, motion := range before.Trace(m.Direction) {
		if motion.Merged {
			parts = append(parts, s.T("Merged %s at row %d, column %d.", motion.Tile+1, motion.To.Row+1, motion.To.Col+1))
		}
	}
	spawn := s.T("New %s at row %d, column %d.", m.Spawn.Tile, m.Spawn.Cell.Row+1, m.Spawn.Cell.Col+1)
	return strings.Join(append(parts, spawn, s.T("Score %d.", score)), " ")
}

// ReviewOffer ends the sentence that invites the player to review a game that is over.
func (s Style) ReviewOffer(won bool) string {
	if won {
		return s.T("review the game")
	}
	return s.T("see where the game was lost")
}
