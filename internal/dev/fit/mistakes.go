package main

import (
	"flag"
	"fmt"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/think/bitboard"
)

var (
	everyNth = flag.Int("every", 5, "check the mistakes of one game in so many")
	verbose  = flag.Bool("v", false, "print each move that is played out")
)

// trial is a position whose moves are played out.
type trial struct {
	forecast *human.Forecast
	options  human.Options
	packed   bitboard.Board
	played   int
	dice     human.Dice
}

func newTrial(m *review.Move, fourChance float64) *trial {
	t := &trial{forecast: must(human.NewForecast(must(board.TileOf(m.Goal)), fourChance))}
	t.packed, _ = bitboard.Pack(m.Board)
	t.dice = human.Dice(t.packed) + 1<<63
	t.forecast.Weigh(t.packed, &t.options)
	t.played = slices.Index(t.options.Direction[:], m.Played.Turn(t.options.Turn))
	return t
}

// shortCost is a rough cost, from short play-outs that end in the network's chance.
func (t *trial) shortCost() float64 {
	const playOuts, moves = 24, 16
	chances := make([]float64, t.options.Len)
	for range playOuts {
		dice := human.Dice(t.dice.Roll())
		for i := range chances {
			_, chance := t.forecast.Follow(t.packed, t.options.Played(i), make([]human.Ply, moves), dice)
			chances[i] += chance / playOuts
		}
	}
	return slices.Max(chances) - chances[t.played]
}

func (t *trial) playOut(i, times int) (made float64) {
	for range times {
		if t.forecast.PlayOut(t.options.After[i], t.forecast.Goal, t.forecast.FourChance, &t.dice) {
			made++
		}
	}
	return made / float64(times)
}

// cost plays every move out to the end, with no network. If the best of the
// others may be much better than the one played, or if sure is set, those two
// get a larger sample of their own, so that choosing the best does not flatter it.
func (t *trial) cost(sure bool) float64 {
	const firstSample, secondSample, worthMore = 400, 2500, 0.07
	chances := make([]float64, t.options.Len)
	for i := range chances {
		chances[i] = t.playOut(i, firstSample)
	}
	played := chances[t.played]
	chances[t.played] = -1
	rival := slices.Index(chances, slices.Max(chances))
	if !sure && chances[rival]-played < worthMore {
		return chances[rival] - played
	}
	return t.playOut(rival, secondSample) - t.playOut(t.played, secondSample)
}

// checkMistakes cannot play out every move. It takes those that the judge
// suspects, and those that short play-outs do, which is a far wider net.
func checkMistakes() {
	const suspectFrom, roughlyFrom = 0.04, 0.06
	var moves, playedOut, mistakes, cheap, costly, found int
	for n, g := range peoplesGames() {
		if n%*everyNth != 0 {
			continue
		}
		for _, m := range reviewOf(g.Game).Moves {
			if m.Grade == review.Forced {
				continue
			}
			moves++
			t := newTrial(&m, g.Rules().FourChance)
			if m.Cost() < suspectFrom && t.shortCost() < roughlyFrom {
				continue
			}
			playedOut++
			called := m.Grade >= review.Mistake
			name := fmt.Sprintf("cost-%s-%d-%t", g.name, m.N, called)
			cost := remembered(name, func() float64 { return newTrial(&m, g.Rules().FourChance).cost(called) })
			if *verbose {
				fmt.Printf("%s move %d: stated %.3f of %.3f, played out %.3f\n", g.name, m.N, m.Cost(), m.BestChance, cost)
			}
			if called {
				mistakes++
			}
			if called && cost < 0.02 {
				cheap++
			}
			if cost > 0.10 {
				costly++
			}
			if called && cost > 0.10 {
				found++
			}
		}
	}
	fmt.Printf("%d choices, of which %d were played out\n", moves, playedOut)
	fmt.Printf("mistakes and blunders that cost under 2 points: %d of %d (%.1f%%)\n", cheap, mistakes, percent(cheap, mistakes))
	fmt.Printf("moves that cost over 10 points and were called so: %d of %d (%.1f%%)\n", found, costly, percent(found, costly))
}
