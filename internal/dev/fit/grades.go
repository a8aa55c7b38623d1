package main

import (
	"context"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

var sampleSeed = flag.Uint64("seed", 1, "the seed that draws a sample")

func reviewOf(g played) *review.Review {
	return must(review.Reviewer{GradesOnly: true, Threads: 1}.Review(context.Background(), g.Game))
}

// gradeCounts adds up some games. Its mistakes take in the blunders.
type gradeCounts struct {
	games, mistakes, planned, blunders, plannedBlunders int
	// fresh mistakes are no repeats, and close ones come within three moves of the last mistake.
	fresh, close int
}

func (c *gradeCounts) add(r *review.Review) {
	const closeWithin = 3
	c.games++
	last := -closeWithin
	for _, m := range r.Moves {
		if m.Grade < review.Mistake {
			continue
		}
		c.mistakes++
		c.planned += count(m.Plan != nil)
		c.blunders += count(m.Grade == review.Blunder)
		c.plannedBlunders += count(m.Grade == review.Blunder && m.Plan != nil)
		c.fresh += count(m.Repeats == 0)
		c.close += count(m.Repeats == 0 && m.N-last <= closeWithin)
		last = m.N
	}
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func countGrades() {
	byPlayer := map[string]*gradeCounts{}
	faults := map[review.Fault]int{}
	for _, g := range peoplesGames() {
		r := reviewOf(g)
		for _, player := range []string{"all", g.player} {
			if byPlayer[player] == nil {
				byPlayer[player] = new(gradeCounts)
			}
			byPlayer[player].add(r)
		}
		for _, m := range r.Moves {
			faults[m.Fault] += count(m.Counted() >= review.Mistake)
		}
	}
	fmt.Printf("%-12s %5s %8s %11s %8s %11s %21s %19s %14s\n",
		"player", "games", "mistakes", "with a plan", "blunders", "with a plan", "a game, repeats aside", "close, of those new", "close, of all")
	for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
		c := byPlayer[player]
		fmt.Printf("%-12s %5d %8d %10.1f%% %8d %10.1f%% %21.1f %18.1f%% %13.1f%%\n", player, c.games, c.mistakes, percent(c.planned, c.mistakes),
			c.blunders, percent(c.plannedBlunders, c.blunders), float64(c.fresh)/float64(c.games), percent(c.close, c.fresh), percent(c.close, c.mistakes))
	}
	fmt.Println("faults, repeats aside:", faults)
}

// printSample draws mistakes at random, with what the coach says of them, for someone to read against their boards.
func printSample() {
	const sampleSize = 40
	english := words.Style{Lang: locale.English}
	var told []string
	for _, g := range peoplesGames() {
		for _, m := range reviewOf(g).Moves {
			if m.Grade < review.Mistake {
				continue
			}
			lines := []string{fmt.Sprintf("%s, move %d, with %v%% of 4s: %s was played", g.name, m.N, g.Rules().FourChance, m.Played)}
			lines = slices.Concat(lines, present.Grid(m.Board), english.Explain(&m.Verdict))
			if m.Plan != nil {
				lines = append(lines, fmt.Sprintf("One way: %v. Marked, by row and column: %v", m.Plan.Line, m.Plan.Cells))
			}
			told = append(told, strings.Join(lines, "\n"))
		}
	}
	for i, drawn := range rand.New(rand.NewPCG(*sampleSeed, 0)).Perm(len(told))[:min(sampleSize, len(told))] {
		fmt.Printf("%d. %s\n\n", i+1, told[drawn])
	}
}
