// Judge fits the chances of strong play, and checks them and their grades against play-outs.
// docs/internals/coach.md shows its use.
package main

import (
	"flag"
	"log"
	"math/rand/v2"
	"runtime"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/dev/stretch"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/solver"
)

var (
	startsFile = flag.String("starts", "", "the file of boards that play starts from, as the tool stretches keeps them")
	count      = flag.Int("count", 60, "the number of boards or moves")
	playOuts   = flag.Int("play-outs", 400, "the play-outs of each")
	seed       = flag.Uint64("seed", 1, "the seed of the boards and the play-outs")
)

// quick plays every play-out.
var quick = stretch.Player{Solver: must(solver.New(solver.Options{})), Limits: solver.Limits{Effort: solver.Quick, Threads: 1}}

func main() {
	flag.Parse()
	log.SetFlags(0)
	commands := map[string]func(){
		"fit": fit, "boards": printOutOfPlace, "chances": checkChances, "planted": checkPlanted, "mistakes": checkMistakes, "stages": checkStages,
	}
	command := commands[flag.Arg(0)]
	if command == nil {
		log.Fatal("name one of fit, boards, chances, planted, mistakes GAME... and stages GAME...")
	}
	command()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// each makes n things on every core. Each has dice of its own, so the result does not depend on the cores.
func each[T any](n int, makeOne func(i int, random *rand.Rand) T) []T {
	made := make([]T, n)
	_ = parallel.For(n, runtime.GOMAXPROCS(0), func(_, i int) error { // never fails
		made[i] = makeOne(i, rand.New(rand.NewPCG(*seed, uint64(i))))
		return nil
	})
	return made
}

// survives plays out a move to the end of the stretch that the judge takes the board to be in.
func survives(b board.Board, d board.Direction, random *rand.Rand) bool {
	s := stretch.Stretch((b.Sum() - risk.Settling) / risk.Stretch)
	return !must(quick.Play(s, stretch.Move(b, d, random), random)).Lost
}

// survival returns the share of a move's play-outs that get through.
func survival(b board.Board, d board.Direction, random *rand.Rand) float64 {
	survived := 0
	for range *playOuts {
		if survives(b, d, random) {
			survived++
		}
	}
	return float64(survived) / float64(*playOuts)
}
