package review

import (
	"math/bits"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
)

// The goals whose chance the coach knows. Up to MaxPersonGoal it is a person's chance, and beyond it that of strong play.
const (
	MinGoal                  = human.MinGoal
	MaxPersonGoal            = human.MaxGoal
	MaxGoal       board.Tile = 17
	// highestFirstGoal is as far as a goal goes unless it is asked for. The next is too unlikely to tell the story of a game.
	highestFirstGoal = MaxPersonGoal + 1
)

// eightLargeTiles is the sum of one of each from 512 to 65536. The solver cannot tell such a board from a far easier one.
const eightLargeTiles = 1<<17 - 512

// RecentGames is how many games UsualGoal looks at.
const RecentGames = 10

// GoalOn returns the goal that a board is judged by: the one wanted, or the tile after the board's largest
// if that is further. It is 0 where expected points are the judge: from eight large tiles on, and on any board but 4×4.
func GoalOn(b board.Board, wanted board.Tile) board.Tile {
	goal := max(min(wanted, MaxGoal), b.Max()+1, MinGoal)
	if b.Size() != human.Size || b.Sum() >= eightLargeTiles {
		return 0
	}
	return goal
}

// IsPersonGoal reports whether a goal, which may be 0, is judged by a person's chance.
func IsPersonGoal(goal board.Tile) bool { return goal != 0 && goal <= MaxPersonGoal }

// IsStrongGoal reports whether the tile with a number is judged by its chance with strong play.
func IsStrongGoal(goal int64) bool { return goal > MaxPersonGoal.Value() }

func tileOf(value int64) board.Tile { return board.Tile(bits.TrailingZeros64(uint64(value))) }

// UsualGoal returns the goal that a player's finished games point to, given
// their largest tiles from the oldest on: the first tile that no more than half
// of the recent ones made. With no games it is 2048.
func UsualGoal(largest []board.Tile) board.Tile {
	if len(largest) == 0 {
		return 11
	}
	recent := slices.Sorted(slices.Values(largest[max(0, len(largest)-RecentGames):]))
	return min(max(recent[(len(recent)-1)/2]+1, MinGoal), highestFirstGoal)
}
