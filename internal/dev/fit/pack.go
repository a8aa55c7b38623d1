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

// fileBytes shares 4 MB among the goals. Those that most players aim for get the most for their size.
var fileBytes = map[int64]int{512: 620_000, 1024: 800_000, 2048: 900_000, 4096: 650_000, 8192: 520_000, 16384: 480_000}

// pack rounds each network's weights until it fits its file. It then sets the
// factors from games with no exploring move, since those bias them.
func pack() {
	for _, goal := range goals() {
		t := newTrainer(goal)
		fine, coarse := 0.001, 1.0
		for range 7 {
			middle := math.Sqrt(fine * coarse)
			if len(t.encode(t.rounded(middle))) > fileBytes[goal.Value()] {
				fine = middle
			} else {
				coarse = middle
			}
		}
		logits := t.rounded(coarse)
		for i, logit := range logits {
			t.Cells[2*i] = logit
		}
		for game := range *calibrationGames {
			t.playGame(chanceShares[game%len(chanceShares)], calibrating)
		}
		for fourIndex := range t.ledgers {
			t.ledgers[fourIndex].balance(&t.StageFactors[fourIndex])
		}
		file := t.encode(logits)
		check(os.WriteFile(filepath.Join(*weightsDir, goal.String()+".chances"), file, 0o644))
		fmt.Printf("%6s takes %d bytes, at a coarseness of %.3f\n", goal, len(file), coarse)
	}
}

func (t *trainer) encode(logits []float32) []byte {
	return must(human.Quantize(t.layout, &t.StageFactors, logits).Encode())
}

// rounded returns the weights, each rounded the more the less it was used. Most of the rarest become zero.
func (t *trainer) rounded(coarseness float64) []float32 {
	logits := make([]float32, t.layout.Size())
	for i := range logits {
		weight, use := float64(t.Cells[2*i]), float64(t.Cells[2*i+1])
		if weight == 0 {
			continue
		}
		step := max(human.WeightStep, math.Exp2(math.Round(math.Log2(coarseness/math.Sqrt(use)))))
		logits[i] = float32(step * math.Round(weight/step))
	}
	return logits
}
