package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/dev/stretch"
)

// tenth is the share of the chance from which an error is costly.
const tenth = 0.1

// checkChances compares the stated chance of getting through with play-outs. Every third board is out of place.
func checkChances() {
	errors := each(*count, func(i int, random *rand.Rand) float64 {
		b := hardBoard(i%3 == 0, random)
		best := judgesMove(b)
		found := survival(b, best.Direction, random)
		fmt.Printf("%s %s: said %.3f, found %.3f\n", b, best.Direction, best.Survival, found)
		return math.Abs(float64(best.Survival) - found)
	})
	var all, outOfPlace float64
	for i, e := range errors {
		all += e / float64(len(errors))
		if i%3 == 0 {
			outOfPlace += e / float64((len(errors)+2)/3)
		}
	}
	fmt.Printf("mean error %.1f points, and %.1f out of place; worst %.1f\n", 100*all, 100*outOfPlace, 100*slices.Max(errors))
}

// costInPlayOuts returns the share of a better move's chance that another gives up. It plays on until
// the better one has survived often enough, or a small chance would make that share mere noise.
func costInPlayOuts(b board.Board, played, better board.Direction, random *rand.Rand) float64 {
	const mostTimesOver = 15
	var afterPlayed, afterBetter int
	for n := 0; afterBetter < *playOuts && n < mostTimesOver**playOuts; n++ {
		if survives(b, better, random) {
			afterBetter++
		}
		if survives(b, played, random) {
			afterPlayed++
		}
	}
	if afterBetter == 0 {
		return 0
	}
	return 1 - float64(afterPlayed)/float64(afterBetter)
}

// checkMistakes plays out moves of some games that are said to cost a tenth or more. One is confirmed if it costs half of that.
func checkMistakes() {
	var costly []review.Move
	for _, r := range reviews() {
		costly = append(costly, slices.DeleteFunc(r.Moves, func(m review.Move) bool { return m.Counted() < review.Mistake || m.Cost() < tenth })...)
	}
	rand.New(rand.NewPCG(*seed, 0)).Shuffle(len(costly), func(i, j int) { costly[i], costly[j] = costly[j], costly[i] })
	costs := each(min(*count, len(costly)), func(i int, random *rand.Rand) float64 {
		m := &costly[i]
		cost := costInPlayOuts(m.Board, m.Played, m.Best, random)
		fmt.Printf("%s %s, not %s: said %.3f, found %.3f\n", m.Board, m.Best, m.Played, m.Cost(), cost)
		return cost
	})
	atLeast := func(least float64) int {
		return len(slices.DeleteFunc(slices.Clone(costs), func(cost float64) bool { return cost < least }))
	}
	fmt.Printf("of %d mistakes, %d are confirmed, and %d cost the whole tenth\n", len(costs), atLeast(tenth/2), atLeast(tenth))
}

// checkPlanted makes a random move in place of the solver's on tight boards. Play-outs alone say which of those cost a tenth.
func checkPlanted() {
	const mostEmpty = 3
	type outcome struct{ isCostly, isFound bool }
	judge := review.Judge{Solver: quick.Solver, FourChance: stretch.FourChance, Goal: review.MaxPersonGoal + 1}
	outcomes := each(*count, func(_ int, random *rand.Rand) outcome {
		b := hardBoard(false, random)
		for b.Count(0) > mostEmpty || len(slices.Collect(b.Moves())) < 2 {
			b = hardBoard(false, random)
		}
		own := quicksMove(b)
		others := slices.DeleteFunc(slices.Collect(b.Moves()), func(m board.Move) bool { return m.Direction == own })
		planted := others[random.IntN(len(others))].Direction
		v := must(judge.Grade(context.Background(), b, planted))
		cost := costInPlayOuts(b, planted, own, random)
		fmt.Printf("%s %s, not %s: %s, said %.3f, found %.3f\n", b, own, planted, v.Grade, v.Cost(), cost)
		return outcome{cost >= tenth, v.Grade >= review.Mistake}
	})
	costly := slices.DeleteFunc(outcomes, func(o outcome) bool { return !o.isCostly })
	found := slices.DeleteFunc(slices.Clone(costly), func(o outcome) bool { return !o.isFound })
	fmt.Printf("of %d planted errors that cost a tenth, %d are called mistakes\n", len(costly), len(found))
}

// checkStages prints the share that each stage of some games kept.
func checkStages() {
	for _, r := range reviews() {
		for _, stage := range r.Stages {
			fmt.Printf("%d: %.1f%%  ", stage.Tile, 100*stage.Kept)
		}
		fmt.Printf("%d mistakes and blunders; unsure of %d moves in %d\n", r.Count(review.Mistake)+r.Count(review.Blunder), r.UnsureMoves, len(r.Moves))
	}
}

// reviews has one of each game that is named after the command.
func reviews() (all []*review.Review) {
	reviewer := review.Reviewer{Solver: quick.Solver, Goal: review.MaxPersonGoal + 1, GradesOnly: true, Threads: runtime.GOMAXPROCS(0)}
	for _, path := range flag.Args()[1:] {
		g := must(game.Read(bytes.NewReader(must(os.ReadFile(path)))))
		all = append(all, must(reviewer.Review(context.Background(), g)))
	}
	return all
}
