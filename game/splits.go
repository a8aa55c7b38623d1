package game

import (
	"slices"
	"time"

	"github.com/project/2048/board"
)

// Split is the time that a game's moves had taken when it first made a tile.
type Split struct {
	Tile    board.Tile
	Elapsed time.Duration
}

// Splits returns the time to each new largest tile on the way to the present
// position, the smallest first.
func (g *Game) Splits() []Split {
	var splits []Split
	for _, f := range g.history.firstsMade() {
		splits = append(splits, f.Split)
	}
	return splits
}

// UnaidedSplits returns the splits that the game made before it had any help.
func (g *Game) UnaidedSplits() []Split {
	if g.class == Unaided && g.moved {
		return g.Splits()
	}
	return slices.Clone(g.unaidedSplits)
}
