package main

import (
	"flag"
	"fmt"
	"maps"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/think/bitboard"
)

var (
	everyNth = flag.Int("every", 5, "check the mistakes of one in so many of each player's games")
	chooser  = flag.String("chooser", "treemonster", "the player on whose games a threshold is chosen")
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

// costs are what a move gave up, as the judge states it and as play-outs find it.
type costs struct{ stated, playedOut float64 }

// playOutSuspects cannot play out every move. It takes those that the judge
// suspects, and those that short play-outs do, which is a far wider net.
func playOutSuspects(g played) (suspects []costs) {
	const suspectFrom, roughlyFrom, surelyFrom = 0.04, 0.06, 0.06
	for _, m := range reviewOf(g).Moves {
		if m.Grade == review.Forced || m.Cost() < suspectFrom && newTrial(&m, g.Rules().FourChance).shortCost() < roughlyFrom {
			continue
		}
		sure := m.Cost() >= surelyFrom
		name := fmt.Sprintf("cost-%s-%d-%t", g.name, m.N, sure)
		cost := remembered(name, func() float64 { return newTrial(&m, g.Rules().FourChance).cost(sure) })
		suspects = append(suspects, costs{m.Cost(), cost})
	}
	return suspects
}

// checkMistakes tries several thresholds, so that one can be chosen on the games of -chooser, and checked on the others'.
func checkMistakes() {
	byPlayer := map[string][]costs{}
	seen := map[string]int{}
	for _, g := range peoplesGames() {
		seen[g.player]++
		if (seen[g.player]-1)%*everyNth != 0 {
			continue
		}
		suspects := playOutSuspects(g)
		byPlayer[g.player] = append(byPlayer[g.player], suspects...)
		if g.player != *chooser {
			byPlayer["all others"] = append(byPlayer["all others"], suspects...)
		}
	}
	fmt.Printf("%-12s %9s %22s %22s\n", "player", "threshold", "mistakes under 2 points", "costly moves found")
	for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
		for _, threshold := range []float64{0.06, 0.07, 0.08, 0.09} {
			var mistakes, cheap, costly, found int
			for _, c := range byPlayer[player] {
				called := c.stated >= threshold
				mistakes += count(called)
				cheap += count(called && c.playedOut < 0.02)
				costly += count(c.playedOut > 0.10)
				found += count(called && c.playedOut > 0.10)
			}
			fmt.Printf("%-12s %9.2f %6d of %4d (%4.1f%%) %6d of %4d (%4.1f%%)\n",
				player, threshold, cheap, mistakes, percent(cheap, mistakes), found, costly, percent(found, costly))
		}
	}
}
