package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/think/bitboard"
)

// remembered returns what measure gave on an earlier run, or else runs it.
// Play-outs take minutes, and hold for as long as model.json is the same.
func remembered[T any](name string, measure func() T) (result T) {
	path := filepath.Join(*workDir, name+".json")
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		result = measure()
		check(os.WriteFile(path, must(json.Marshal(result)), 0o644))
		return result
	}
	check(err)
	check(json.Unmarshal(saved, &result))
	return result
}

// outcome is how often the model made a goal from a position.
type outcome struct {
	Player     string
	Board      board.Board
	FourChance float64
	Made       float64
}

// playOutPositions draws positions from people's games. Half are played out with
// their own game's chance of a 4, and half with the usual one.
func playOutPositions(goal board.Tile) (outcomes []outcome) {
	const playOuts = 1000
	positions := 400
	// Games to the higher goals are long.
	if goal.Value() > 2048 {
		positions = 400_000 / int(goal.Value())
	}
	p := must(must(human.BuiltIn()).Player(goal))
	games := peoplesGames()
	dice := human.Dice(uint64(goal) + *sampleSeed<<32)
	for len(outcomes) < positions {
		g := games[dice.Roll()%uint64(len(games))]
		one := outcome{Player: g.player, Board: g.At(int(dice.Roll() % uint64(g.Len()))).Board, FourChance: usualFourChance}
		if one.Board.Max() >= goal {
			continue
		}
		if len(outcomes)%2 == 0 {
			one.FourChance = g.Rules().FourChance
		}
		packed, _ := bitboard.Pack(one.Board)
		var o human.Options
		p.Weigh(packed, &o)
		for range playOuts {
			if p.PlayOut(o.After[o.Pick(dice.Roll())], goal, one.FourChance, &dice) {
				one.Made += 1.0 / playOuts
			}
		}
		outcomes = append(outcomes, one)
	}
	return outcomes
}

// checkChances gives the errors over all the positions, and over those whose largest tile is off the corner.
func checkChances() {
	model := must(human.BuiltIn())
	fmt.Printf("%6s %-12s %9s %10s %6s %6s\n", "goal", "of", "positions", "mean error", "bias", "worst")
	for _, goal := range goals() {
		outcomes := remembered(fmt.Sprintf("positions-%s-%d", goal, *sampleSeed), func() []outcome { return playOutPositions(goal) })
		network := must(human.DecodeNetwork(goal, must(os.ReadFile(filepath.Join(*weightsDir, goal.String()+".chances")))))
		misses := map[string][]float64{}
		for _, one := range outcomes {
			packed, _ := bitboard.Pack(one.Board)
			miss := 100 * (must(model.Forecast(network, one.FourChance)).Before(packed, review.Glance) - one.Made)
			misses["all"] = append(misses["all"], miss)
			if !one.Board.Cornered() {
				misses["off corner"] = append(misses["off corner"], miss)
			}
			misses["by "+one.Player] = append(misses["by "+one.Player], miss)
		}
		for _, group := range slices.Sorted(maps.Keys(misses)) {
			printErrors(goal, group, misses[group])
		}
	}
}

func printErrors(goal board.Tile, group string, misses []float64) {
	var total, bias, worst float64
	for _, miss := range misses {
		total += math.Abs(miss)
		bias += miss
		worst = max(worst, math.Abs(miss))
	}
	count := float64(len(misses))
	fmt.Printf("%6s %-14s %7d %10.2f %+6.2f %6.1f\n", goal, group, len(misses), total/count, bias/count, worst)
}
