package main

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/dev/stretch"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/solver"
)

// starts has the boards of the file by their large tiles, from four to seven.
var starts = sync.OnceValue(func() (groups [][]board.Board) {
	boards := must(stretch.ReadBoards(*startsFile))
	for large := 4; large <= 7; large++ {
		group := slices.DeleteFunc(slices.Clone(boards), func(b board.Board) bool { return stretch.Of(b).LargeTiles() != large })
		if len(group) > 0 {
			groups = append(groups, group)
		}
	}
	return groups
})

// hardBoard returns one that quick play meets in a stretch with four large tiles or more. With
// outOfPlace, random moves then follow, until large tiles have left their cells and a few more moves are made.
func hardBoard(outOfPlace bool, random *rand.Rand) board.Board {
	const stretchMoves, mostLater = 230, 6
	for {
		group := starts()[random.IntN(len(starts()))]
		b := playOn(group[random.IntN(len(group))], random.IntN(stretchMoves), random)
		if outOfPlace {
			b = playOn(upset(b, random), random.IntN(mostLater), random)
		}
		if !b.Stuck() && (!outOfPlace || !isPacked(b)) {
			return b
		}
	}
}

func playOn(b board.Board, moves int, random *rand.Rand) board.Board {
	for ; moves > 0 && !b.Stuck(); moves-- {
		b = stretch.Move(b, quicksMove(b), random)
	}
	return b
}

func upset(b board.Board, random *rand.Rand) board.Board {
	for isPacked(b) && !b.Stuck() {
		moves := slices.Collect(b.Moves())
		b = stretch.Move(b, moves[random.IntN(len(moves))].Direction, random)
	}
	return b
}

// isPacked reports whether the large tiles fill a corner, with no smaller tile or gap between them and its edges.
func isPacked(b board.Board) bool {
	for turn := range board.Symmetry(4) {
		turned, packed := b.Turn(turn), true
		for c, t := range turned.All() {
			above, beside := board.Cell{Row: max(0, c.Row-1), Col: c.Col}, board.Cell{Row: c.Row, Col: max(0, c.Col-1)}
			packed = packed && (t.Value() < risk.Stretch || min(turned.At(above), turned.At(beside)).Value() >= risk.Stretch)
		}
		if packed {
			return true
		}
	}
	return false
}

func quicksMove(b board.Board) board.Direction {
	d, _, err := quick.Choose(b)
	return must(d, err)
}

// judgesMove returns the best move by the look that a hint takes, with its chances.
func judgesMove(b board.Board) solver.MoveChance {
	moves := must(quick.Solver.Chances(context.Background(), b, b.Max()+1, stretch.FourChance, solver.Limits{Effort: solver.Strong, Threads: 1}))
	return slices.MaxFunc(moves, func(x, y solver.MoveChance) int { return cmp.Compare(x.Survival, y.Survival) })
}

func printOutOfPlace() {
	for _, b := range each(*count, func(_ int, random *rand.Rand) board.Board { return hardBoard(true, random) }) {
		fmt.Println(b)
	}
}
