package main

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/dev/stretch"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/internal/think/search"
)

// sample is what the network said of a board before any calibration, and how one play-out from there went.
type sample struct {
	large      int
	par, value float64
	survived   bool
}

// fit prints, for each number of large tiles, the two figures of the solver's calibration that make the play-outs likeliest.
func fit() {
	const depth = 3
	net := must(risk.BuiltIn())
	pool := search.NewPool(board.Size{Rows: 4, Cols: 4}, func() search.Evaluator { return search.ByRisk(net, false) })
	samples := each(*count, func(i int, random *rand.Rand) sample {
		b := hardBoard(i%3 == 0, random)
		d := quicksMove(b)
		after, _ := b.Slide(d)
		packed, fits := bitboard.Pack(after)
		if !fits {
			return sample{}
		}
		var result [1]search.Result
		err := pool.Search(context.Background(), search.Plan{FourChance: stretch.FourChance, Selective: true}, []bitboard.Board{packed}, depth, 1, result[:])
		value := float64(must(result[0].Value, err)) / risk.Par
		return sample{risk.LargeTiles(packed.Sum()), net.ChanceAtPar(packed.Sum()), value, survives(b, d, random)}
	})
	byLarge := map[int][]sample{}
	for _, s := range samples {
		byLarge[s.large] = append(byLarge[s.large], s)
	}
	for large := 4; large <= 7; large++ {
		par, own := likeliest(byLarge[large])
		fmt.Printf("%d large, %d boards: par %.2f, own %.2f\n", large, len(byLarge[large]), par, own)
	}
}

func likeliest(samples []sample) (par, own float64) {
	const step, most = 0.02, 1.5
	best := math.Inf(-1)
	for p := step; p < most; p += step {
		for o := step; o < most; o += step {
			if l := logLikelihood(samples, p, o); l > best {
				best = l
				par, own = p, o
			}
		}
	}
	return par, own
}

// logLikelihood has the formula of solver/chances.go.
func logLikelihood(samples []sample, par, own float64) (sum float64) {
	const surest = 0.9995
	for _, s := range samples {
		chance := (1 - par*(1-s.par)) * s.value / (s.value + own*(1-s.value))
		if !s.survived {
			chance = 1 - chance
		}
		sum += math.Log(min(max(chance, 1-surest), surest))
	}
	return sum
}
