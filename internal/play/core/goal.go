package core

import (
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

// Games lists the stored games, from the oldest.
type Games interface {
	Summaries() ([]store.Summary, error)
}

// GoalInPlay returns the tile that hints and the live coach go by: the winning
// tile if the player chose one, and otherwise the one that their recent games point to.
func GoalInPlay(rules game.Rules, stored Games) board.Tile {
	if rules.Size != human.Size || rules.Goal != game.DefaultRules(rules.Size).Goal {
		return rules.Goal
	}
	// If the games cannot be listed, the player is advised as a newcomer is.
	games, _ := stored.Summaries()
	var largest []board.Tile
	for _, g := range games {
		if g.Board.Size() == human.Size && g.Board.Stuck() && len(g.Results) > 0 && g.Results[len(g.Results)-1].Class != game.Machine {
			largest = append(largest, g.Board.Max())
		}
	}
	return review.UsualGoal(largest)
}

// goalMemo keeps a goal for as long as one game lasts, so that the chances in it can be compared.
type goalMemo struct {
	game  *game.Game
	rules game.Rules
	goal  func() board.Tile
}

// goalFor returns a function for background work to call, since the first call reads the stored games.
func (a *App) goalFor(rules game.Rules) func() board.Tile {
	if a.goal.goal == nil || a.goal.game != a.Game() || a.goal.rules != rules {
		storage := a.config.Store
		a.goal = goalMemo{a.Game(), rules, sync.OnceValue(func() board.Tile { return GoalInPlay(rules, storage) })}
	}
	return a.goal.goal
}
