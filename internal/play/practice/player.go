package practice

import (
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

// This file alone decides which games are the player's own, and how well they play.

// isOwn reports whether a person made a stored game's moves, here or in a game that was imported.
func isOwn(g store.Summary) bool { return len(g.Results) > 0 && g.Class() != game.Machine }

// IsOwn reports whether a game is one of the player's own, or a save from one.
// Someone else's file is not, until it is imported.
func IsOwn(s *store.Store, g *game.Game) bool { return g.Class() != game.Machine && s.Has(g.Info.ID) }

// isWholeGame reports whether the player played a 4×4 game from its opening to its end.
func isWholeGame(g store.Summary) bool {
	return isOwn(g) && g.Board.Size() == human.Size && g.Board.Stuck() && !g.Origin.Loaded
}

// Level returns the tile that the player's games point to as their next goal.
func Level(games []store.Summary) board.Tile {
	var largest []board.Tile
	for _, g := range games {
		if isWholeGame(g) {
			largest = append(largest, g.Board.Max())
		}
	}
	return review.UsualGoal(largest)
}

// GoalOf returns the tile that the hints and the review of one of the player's games start
// from: the winning tile if they chose one, and otherwise their level when the game began.
func GoalOf(s *store.Store, rules game.Rules, info game.Info) board.Tile {
	// If the games cannot be listed, the player is advised as a newcomer is.
	games, _ := s.Summaries()
	return goalAmong(s, games, rules, info)
}

func goalAmong(s *store.Store, games []store.Summary, rules game.Rules, info game.Info) board.Tile {
	if rules.Size != human.Size || rules.Goal != game.DefaultRules(rules.Size).Goal || s.GoalWasChosen(info.ID) {
		return rules.Goal
	}
	began := beginning(games, info)
	return Level(slices.DeleteFunc(slices.Clone(games), func(g store.Summary) bool {
		return g.ID == info.ID || !began.IsZero() && !g.Played.Before(began)
	}))
}

// beginning returns the time before which other games count toward a game's goal, or zero for a game that is yet to begin.
func beginning(games []store.Summary, info game.Info) time.Time {
	if !info.Started.IsZero() {
		return info.Started.Add(time.Second) // a record has its start in whole seconds
	}
	// Another program's game does not say when it began, and its goal must not change as later games arrive.
	for _, g := range games {
		if g.ID == info.ID {
			return g.Played
		}
	}
	return time.Time{}
}
