package main

import (
	"context"
	"fmt"
	"sync"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/solver"
)

var theSolver = sync.OnceValue(func() *solver.Solver { return must(solver.New(solver.Options{})) })

func reviewOf(g *game.Game) *review.Review {
	return must(review.Reviewer{Solver: theSolver(), ChancesOnly: true, Threads: 1}.Review(context.Background(), g))
}

func countGrades() {
	type totals struct{ games, inaccuracies, mistakes, blunders, reasoned, turns, accuracy float64 }
	var order []string
	byPlayer := map[string]*totals{}
	chief := map[review.ReasonKind]int{}
	turns := map[review.TurnKind]int{}
	for _, g := range peoplesGames() {
		r := reviewOf(g.Game)
		for _, player := range []string{"all", g.player} {
			if byPlayer[player] == nil {
				byPlayer[player] = new(totals)
				order = append(order, player)
			}
			t := byPlayer[player]
			t.games++
			t.inaccuracies += float64(r.Count(review.Inaccuracy))
			t.mistakes += float64(r.Count(review.Mistake))
			t.blunders += float64(r.Count(review.Blunder))
			t.turns += float64(len(r.TurningPoints))
			t.accuracy += r.Accuracy
		}
		for _, m := range r.Moves {
			if m.Grade >= review.Mistake && len(m.Reasons) > 0 {
				byPlayer["all"].reasoned++
				byPlayer[g.player].reasoned++
				chief[m.Reasons[0].Kind]++
			}
		}
		for _, turn := range r.TurningPoints {
			turns[turn.Kind]++
		}
	}
	fmt.Printf("%-12s %5s %8s %12s %8s %8s %13s %6s\n", "a game of", "games", "accuracy", "inaccuracies", "mistakes", "blunders", "with a reason", "turns")
	for _, player := range order {
		t := byPlayer[player]
		fmt.Printf("%-12s %5.0f %8.1f %12.1f %8.1f %8.1f %12.1f%% %6.1f\n", player, t.games, t.accuracy/t.games,
			t.inaccuracies/t.games, t.mistakes/t.games, t.blunders/t.games, 100*t.reasoned/(t.mistakes+t.blunders), t.turns/t.games)
	}
	fmt.Println("chief reasons:", chief)
	fmt.Println("turning points:", turns)
}
