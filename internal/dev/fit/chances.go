package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"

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
	p := must(human.BuiltIn()).Player(goal)
	games := peoplesGames()
	dice := human.Dice(goal)
	for len(outcomes) < positions {
		g := games[dice.Roll()%uint64(len(games))]
		one := outcome{Board: g.At(int(dice.Roll() % uint64(g.Len()))).Board, FourChance: usualFourChance}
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

func checkChances() {
	model := must(human.BuiltIn())
	fmt.Printf("%6s %9s %10s %6s\n", "goal", "positions", "mean error", "bias")
	for _, goal := range goals() {
		outcomes := remembered("positions-"+goal.String(), func() []outcome { return playOutPositions(goal) })
		network := must(human.DecodeNetwork(goal, must(os.ReadFile(filepath.Join(*weightsDir, goal.String()+".chances")))))
		var misses, bias float64
		for _, one := range outcomes {
			packed, _ := bitboard.Pack(one.Board)
			miss := must(model.Forecast(network, one.FourChance)).Before(packed, review.Glance) - one.Made
			misses += math.Abs(miss)
			bias += miss
		}
		count := float64(len(outcomes))
		fmt.Printf("%6s %9d %10.2f %+6.2f\n", goal, len(outcomes), 100*misses/count, 100*bias/count)
	}
}
