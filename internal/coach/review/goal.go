package review

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
)

// The goals whose chance the coach knows.
const (
	MinGoal = human.MinGoal
	MaxGoal = human.MaxGoal
)

// RecentGames is how many games UsualGoal looks at.
const RecentGames = 10

// GoalOn returns the goal that a board is judged by: the one wanted, or the
// tile after the board's largest if that is further. It is 0 where the solver
// is the judge: past MaxGoal, and on any board but 4×4.
func GoalOn(b board.Board, wanted board.Tile) board.Tile {
	goal := max(wanted, b.Max()+1, MinGoal)
	if b.Size() != human.Size || goal > MaxGoal {
		return 0
	}
	return goal
}

// UsualGoal returns the goal that a player's finished games point to, given
// their largest tiles from the oldest on: the first tile that no more than half
// of the recent ones made. With no games it is 2048.
func UsualGoal(largest []board.Tile) board.Tile {
	if len(largest) == 0 {
		return 11
	}
	recent := slices.Sorted(slices.Values(largest[max(0, len(largest)-RecentGames):]))
	return min(max(recent[(len(recent)-1)/2]+1, MinGoal), MaxGoal)
}
