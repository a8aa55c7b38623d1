package core

import (
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
)

// GoalFor returns the tile that a game's hints and its review start from. It is 0
// for a game that is not the player's own, which is judged alike for everyone.
func (c Config) GoalFor(g *game.Game) board.Tile {
	// Whoever gets past the model of a person is judged as an expert throughout, unless hints by another judge led them there.
	isExpert := g.Board().Max() >= review.MaxPersonGoal && (g.Info.Imported || g.Class() != game.Assisted)
	if c.Goal != 0 || isExpert || !practice.IsOwn(c.Store, g) {
		return c.Goal
	}
	return practice.GoalOf(c.Store, g.Rules(), g.Info)
}

// goalMemo spares each hint in a game a reading of the stored games.
type goalMemo struct {
	info  game.Info
	rules game.Rules
	goal  func() board.Tile
}

// goalInPlay returns a function for background work to call, since the first call reads the stored games.
// The goal is that of the current game, or with other rules that of a game that began now.
func (a *App) goalInPlay(rules game.Rules) func() board.Tile {
	var info game.Info
	if g := a.Game(); g != nil && g.Rules() == rules {
		info = g.Info
	}
	if a.config.Goal == rules.Goal {
		return func() board.Tile { return rules.Goal }
	}
	if a.goal.goal == nil || a.goal.info != info || a.goal.rules != rules {
		stored := a.config.Store
		a.goal = goalMemo{info, rules, sync.OnceValue(func() board.Tile { return practice.GoalOf(stored, rules, info) })}
	}
	return a.goal.goal
}

// noteChosenGoal keeps, for later runs, that the player asked for the current game's goal.
func (a *App) noteChosenGoal() {
	g := a.Game()
	if a.config.Goal == g.Rules().Goal && a.config.Goal == game.DefaultRules(g.Rules().Size).Goal {
		_ = a.config.Store.ChooseGoal(g.Info.ID) // a store that cannot be written has been warned of
	}
}
