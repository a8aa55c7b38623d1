package core

import (
	"github.com/project/2048/board"
)

// Moment is something to celebrate.
type Moment uint8

// The moments, from the least to the greatest. A move gets the greatest that it earns.
const (
	NoMoment Moment = iota
	// NewLargestTile is left out for the tiles of a game's first minute.
	NewLargestTile
	NewBestScore
	Win
	SpeedrunDone
)

// firstCelebrated is 128.
const firstCelebrated board.Tile = 7

func (a *App) momentOf(turn Turn) Moment {
	g := a.Game()
	largest := g.Board().Max()
	grew := largest > turn.Before.Max()
	score := g.Position().Score
	toBeat := a.session.ScoreToBeat()
	switch {
	case grew && largest == g.Info.Speedrun:
		return SpeedrunDone
	case turn.Won && largest > g.Info.Speedrun: // a speedrun is not held up on its way
		return Win
	case a.BeatingBest() && score-turn.Gained <= toBeat:
		return NewBestScore
	case grew && largest >= firstCelebrated:
		return NewLargestTile
	}
	return NoMoment
}

// BeatingBest reports whether the game in hand has passed a best score that stood before it.
func (a *App) BeatingBest() bool {
	toBeat := a.session.ScoreToBeat()
	return toBeat > 0 && a.Game().Position().Score > toBeat
}

// Goal returns the tile to play for: the one that wins, and after that the next.
func (a *App) Goal() board.Tile {
	g := a.Game()
	return max(g.Rules().Goal, g.Board().Max()+1)
}
