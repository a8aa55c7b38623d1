package main

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"

	"github.com/project/2048/internal/coach/human"
)

var calibrationGames = flag.Int("games", 8000, "games to calibrate each network on")

// fileBytes is smallest for the goals up to 4096, which a phone must fetch.
var fileBytes = map[int64]int{512: 620_000, 1024: 800_000, 2048: 900_000, 4096: 1_000_000, 8192: 1_800_000, 16384: 2_000_000}

// pack rounds each network's weights until it fits its file. It then sets the
// factors from games with no exploring move, since those bias them.
func pack() {
	for _, goal := range goals() {
		t := newTrainer(goal)
		fine, coarse := 0.005, 2.0
		for range 6 {
			middle := math.Sqrt(fine * coarse)
			if len(t.encode(t.rounded(middle))) > fileBytes[goal.Value()] {
				fine = middle
			} else {
				coarse = middle
			}
		}
		t.Learner.Rows = t.rounded(coarse)
		for game := range *calibrationGames {
			t.playGame(chanceShares[game%len(chanceShares)], calibrating)
		}
		for fourIndex := range t.ledgers {
			t.ledgers[fourIndex].balance(&t.StageFactors[fourIndex])
		}
		file := t.encode(t.Learner.Rows)
		check(os.WriteFile(filepath.Join(*weightsDir, goal.String()+".chances"), file, 0o644))
		fmt.Printf("%6s takes %d bytes, at a coarseness of %.3f\n", goal, len(file), coarse)
	}
}

func (t *trainer) encode(rows []layer) []byte {
	n := human.NewNetwork(t.layout)
	for fourIndex, factors := range &t.StageFactors {
		for stage, factor := range factors {
			n.Factors[fourIndex][stage] = uint16(min(math.Round(float64(factor)*human.FactorUnit), math.MaxUint16))
		}
	}
	for i, head := range &t.Learner.Heads {
		n.Heads[i] = human.Head{Weights: head.inUnits(human.HeadUnit), Bias: inUnits(t.Learner.Biases[i], human.HeadUnit)}
	}
	for i := range rows {
		n.SetRow(i, new(rows[i].inUnits(human.WeightUnit)))
	}
	return must(n.Encode())
}

func inUnits(weight float32, unit float64) int16 {
	return int16(min(max(math.Round(float64(weight)*unit), math.MinInt16), math.MaxInt16))
}

func (l *layer) inUnits(unit float64) (weights [human.Width]int16) {
	for i, weight := range l {
		weights[i] = inUnits(weight, unit)
	}
	return weights
}

// rounded returns the rows, each rounded the more the less it was used. Most of the rarest become zero.
func (t *trainer) rounded(coarseness float64) []layer {
	rows := make([]layer, len(t.Learner.Rows))
	for i, row := range t.Learner.Rows {
		use := float64(t.Learner.RowUse[i])
		step := math.Exp2(math.Round(math.Log2(coarseness / math.Cbrt(use))))
		step = min(max(step, 1.0/human.WeightUnit), 1)
		for unit, weight := range row {
			rows[i][unit] = float32(step * math.Round(float64(weight)/step))
		}
	}
	return rows
}
