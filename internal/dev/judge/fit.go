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

// sample is a board after a move, and how one play-out from there went.
type sample struct {
	after    bitboard.Board
	survived bool
}

// fit prints, for each number of large tiles, the calibration that makes the play-outs likeliest.
func fit() {
	samples := each(*count, func(i int, random *rand.Rand) sample {
		b := hardBoard(i%3 == 0, random)
		d := quicksMove(b)
		after, _ := b.Slide(d)
		packed, fits := bitboard.Pack(after)
		return sample{packed, fits && survives(b, d, random)}
	})
	byLarge := map[int][]sample{}
	for _, s := range samples {
		large := risk.LargeTiles(s.after.Sum())
		byLarge[large] = append(byLarge[large], s)
	}
	for large := 4; large <= 7; large++ {
		fmt.Printf("%d large, %d boards: %+.2v\n", large, len(byLarge[large]), likeliest(byLarge[large]))
	}
}

// likeliest climbs from no calibration at all, by ever smaller steps.
func likeliest(samples []sample) risk.Calibration {
	best := risk.Calibration{Par: 1, Slope: 1}
	most := logLikelihood(samples, best)
	for step := 0.4; step > 0.04; {
		from := best
		for _, change := range []risk.Calibration{{Par: -step}, {Par: step}, {Slope: -step}, {Slope: step}, {Shift: -2 * step}, {Shift: 2 * step}} {
			tried := risk.Calibration{Par: max(0, from.Par+change.Par), Slope: from.Slope + change.Slope, Shift: from.Shift + change.Shift}
			if l := logLikelihood(samples, tried); l > most {
				best = tried
				most = l
			}
		}
		if best == from {
			step /= 2
		}
	}
	return best
}

func logLikelihood(samples []sample, c risk.Calibration) (sum float64) {
	const depth, surest = 3, 0.9995
	net := must(risk.BuiltIn()).Calibrated(risk.Calibrations{c, c, c, c, c})
	pool := search.NewPool(board.Size{Rows: 4, Cols: 4}, func() search.Evaluator { return search.ByRisk(net, false) })
	plan := search.Plan{FourChance: stretch.FourChance, Selective: true}
	for _, term := range each(len(samples), func(i int, _ *rand.Rand) float64 {
		s := samples[i]
		var result [1]search.Result
		err := pool.Search(context.Background(), plan, []bitboard.Board{s.after}, depth, 1, result[:])
		chance := net.ChanceAtPar(s.after.Sum()) * float64(must(result[0].Value, err)) / risk.Par
		if !s.survived {
			chance = 1 - chance
		}
		return math.Log(min(max(chance, 1-surest), surest))
	}) {
		sum += term
	}
	return sum
}
