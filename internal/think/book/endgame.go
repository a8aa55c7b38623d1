package book

import (
	"math/bits"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/formation"
)

// lockedTiles is how many tiles the formations with books lock.
const lockedTiles = 6

// Endgames lists those that have a built-in book: the block and the snake, to
// 256 and to 512. Smaller goals are all but certain.
var Endgames = sync.OnceValue(func() (endgames []formation.Endgame) {
	for _, e := range formation.All() {
		if len(e.Locked) == lockedTiles && e.Goal >= 8 {
			endgames = append(endgames, e)
		}
	}
	return endgames
})

// Census counts a board's tiles by exponent.
type Census [64]uint8

// Goal returns the tile that a game must make next, if it has six large tiles
// that cannot merge before then. They may or may not stand in a formation.
func (c *Census) Goal() (goal board.Tile, ok bool) {
	var large uint64
	for t := len(c) - 1; t >= 8; t-- {
		if c[t] == 0 {
			continue
		}
		if bits.OnesCount64(large) == lockedTiles {
			// A seventh can only be the 256 on the way to a 512.
			return goal, t == 8
		}
		if c[t] > 1 {
			return 0, false
		}
		large |= 1 << t
		goal = min(board.Tile(t), formation.MaxGoal)
	}
	return goal, bits.OnesCount64(large) == lockedTiles
}
