// Command fit derives the review's thresholds from simulated players, and shows
// what grades those players then get. Its output is rounded into grade.go.
//
//	go run ./internal/dev/fit
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/solver"
)

// firstSeed is far from the seeds of any bench or test.
const firstSeed = 1 << 40

var movesPerPlayer = flag.Int("moves", 60_000, "play whole games until each player has made this many moves")

// subject is a player who makes a random move in place of its own with the chance slips.
type subject struct {
	name   string
	player arena.Player
	slips  float64

	games, score int64
	// shares is sorted, and leaves out the forced moves.
	shares []float64
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	flag.Parse()
	s := must(solver.New(solver.Options{}))
	depth := func(n int) arena.Player { return arena.Solver{Solver: s, Limits: solver.Limits{Depth: n}} }
	subjects := []*subject{
		{name: "random", player: must(arena.Simple("random"))},
		{name: "corner", player: must(arena.Simple("corner"))},
		{name: "depth 1, 10% slips", player: depth(1), slips: 0.1},
		{name: "depth 1, 1% slips", player: depth(1), slips: 0.01},
		{name: "depth 1", player: depth(1)},
		{name: "depth 2", player: depth(2)},
	}
	for _, who := range subjects {
		who.play(review.Judge{Solver: s, FourChance: 10})
	}
	// A player who usually makes 2048 should be shown an inaccuracy in 25 moves
	// and a mistake in 100, and one who seldom does two blunders a game.
	learner, keen := subjects[2], subjects[3]
	inaccuracy, mistake := keen.exceeded(1.0/25), keen.exceeded(1.0/100)
	blunder := learner.exceeded(2 * float64(learner.games) / float64(len(learner.shares)))
	half := mostTellingHalf(subjects)
	fmt.Printf("inaccuracyFrom %.2g\nmistakeFrom %.2g\nblunderFrom %.2g\nhalfAccuracy %.2g\n\n", inaccuracy, mistake, blunder, half)
	fmt.Printf("%-20s %6s %8s %9s %11s %8s %8s\n", "player", "games", "score", "accuracy", "inaccuracy+", "mistake+", "blunder")
	for _, who := range subjects {
		fmt.Printf("%-20s %6d %8d %9.1f %10.2f%% %7.2f%% %7.2f%%\n", who.name, who.games, who.score/who.games,
			who.accuracy(half), who.percentFrom(inaccuracy), who.percentFrom(mistake), who.percentFrom(blunder))
	}
}

func (who *subject) play(judge review.Judge) {
	ctx, random := context.Background(), rand.New(rand.NewPCG(1, 1))
	rules, careless := game.DefaultRules(board.Size{Rows: 4, Cols: 4}), must(arena.Simple("random"))
	for ; len(who.shares) < *movesPerPlayer; who.games++ {
		g := must(game.New(rules, firstSeed+uint64(who.games)))
		for !g.Over() {
			player := who.player
			if random.Float64() < who.slips {
				player = careless
			}
			d := must(player.Choose(ctx, g.Position(), rules))
			if v := must(judge.Grade(ctx, g.Board(), d)); v.Grade != review.Forced {
				who.shares = append(who.shares, v.Share)
			}
			must(g.Move(d, 0))
		}
		who.score += g.Position().Score
	}
	slices.Sort(who.shares)
}

// exceeded returns the share that this part of the moves gives up, or more.
func (who *subject) exceeded(part float64) float64 {
	return who.shares[int((1-part)*float64(len(who.shares)))]
}

func (who *subject) percentFrom(share float64) float64 {
	below, _ := slices.BinarySearch(who.shares, share)
	return 100 - 100*float64(below)/float64(len(who.shares))
}

func (who *subject) accuracy(half float64) (mean float64) {
	for _, share := range who.shares {
		mean += 100 * half / (half + share) / float64(len(who.shares))
	}
	return mean
}

// mostTellingHalf returns the scale that puts the weakest and the strongest
// furthest apart, among those that keep all the players in order.
func mostTellingHalf(subjects []*subject) (best float64) {
	widest := 0.0
	for exponent := -5.0; exponent < -1; exponent += 0.1 {
		half := math.Pow(10, exponent)
		var accuracies []float64
		for _, who := range subjects {
			accuracies = append(accuracies, who.accuracy(half))
		}
		if width := accuracies[len(accuracies)-1] - accuracies[0]; width > widest && slices.IsSorted(accuracies) {
			best, widest = half, width
		}
	}
	return best
}
