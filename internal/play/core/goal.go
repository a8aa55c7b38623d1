package core

import (
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
)

// GoalInPlay returns the tile that hints and the live coach go by: the winning
// tile if the player chose one, and otherwise the one that their recent games point to.
func GoalInPlay(rules game.Rules, stored *store.Store) board.Tile {
	if rules.Size != human.Size || rules.Goal != game.DefaultRules(rules.Size).Goal {
		return rules.Goal
	}
	// If the games cannot be listed, the player is advised as a newcomer is.
	games, _ := stored.Summaries()
	return practice.Level(games)
}

// goalMemo keeps a goal for as long as one game lasts, so that the chances in it can be compared.
type goalMemo struct {
	game  *game.Game
	rules game.Rules
	goal  func() board.Tile
}

// goalFor returns a function for background work to call, since the first call reads the stored games.
func (a *App) goalFor(rules game.Rules) func() board.Tile {
	if a.config.Goal == rules.Goal {
		return func() board.Tile { return rules.Goal }
	}
	if a.goal.goal == nil || a.goal.game != a.Game() || a.goal.rules != rules {
		stored := a.config.Store
		a.goal = goalMemo{a.Game(), rules, sync.OnceValue(func() board.Tile { return GoalInPlay(rules, stored) })}
	}
	return a.goal.goal
}
