package core

import (
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/store"
)

// Speedrun is the state of a game that is timed to a tile.
type Speedrun struct {
	Goal board.Tile
	// Clock is the time so far, which is growing if Running, and final if Done.
	Clock         time.Duration
	Running, Done bool
	// Best is the player's best time to the goal before this game, or 0.
	Best   time.Duration
	Splits []Split
}

// Split is the time to a tile, beside the player's best, which is 0 if there is none.
type Split struct {
	game.Split
	Best time.Duration
}

// firstSplit is 8: a 4 can come by itself.
const firstSplit board.Tile = 3

// StartSpeedrun starts a game that is timed to a tile, as are the new games
// after it. With 0 they are ordinary games again.
func (a *App) StartSpeedrun(goal board.Tile) Reply {
	rules := a.Game().Rules()
	if err := CheckSpeedrun(rules, goal); err != nil {
		return failure(Failed, err)
	}
	notice := Notice{Kind: SpeedrunReady}
	if goal == 0 {
		notice.Kind = NewGame
	}
	return a.switchGame(notice, func() error {
		a.session.SetSpeedrun(goal)
		return a.startNew(rules)
	})
}

// CheckSpeedrun reports a goal that cannot be made under some rules.
func CheckSpeedrun(rules game.Rules, goal board.Tile) error {
	if goal != 0 {
		rules.Goal = goal
	}
	return rules.Validate()
}

// Speedrun returns the state of the game in hand, or false if it is not timed.
func (a *App) Speedrun() (Speedrun, bool) {
	g := a.Game()
	run := Speedrun{Goal: g.Info.Speedrun}
	if run.Goal == 0 {
		return run, false
	}
	best := map[board.Tile]time.Duration{}
	for _, split := range a.session.Bests().Splits(store.Speedrun{Size: g.Rules().Size, FourChance: g.Rules().FourChance, Goal: run.Goal}) {
		best[split.Tile] = split.Elapsed
	}
	run.Best = best[run.Goal]
	for _, split := range g.Splits() {
		if firstSplit <= split.Tile && split.Tile <= run.Goal {
			run.Splits = append(run.Splits, Split{split, best[split.Tile]})
		}
		if split.Tile == run.Goal {
			run.Done = true
			run.Clock = split.Elapsed
		}
	}
	switch {
	case run.Done:
	case g.Over():
		run.Clock = g.Position().Elapsed
	default:
		run.Clock, run.Running = a.session.Clock()
	}
	return run, true
}
