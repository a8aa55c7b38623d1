package main

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

type vector = [human.Features]float64

// decision is a position in which a person had a choice.
type decision struct {
	options []vector
	chosen  int
}

func decisionsByPlayer() map[string][]decision {
	grid := bitboard.NewGrid(human.Size)
	byPlayer := map[string][]decision{}
	for _, g := range peoplesGames() {
		before := g.At(0).Board
		for move, position := range g.History() {
			packed, _ := bitboard.Pack(before)
			framed, turn := human.Frame(packed)
			var slides bitboard.Slides
			grid.Slide(framed, &slides)
			var one decision
			for _, d := range board.Directions() {
				if d == move.Direction.Turn(turn) {
					one.chosen = len(one.options)
				}
				if slides.After[d] != framed {
					one.options = append(one.options, human.Describe(framed, slides.After[d], d, slides.Gained[d]))
				}
			}
			if len(one.options) > 1 {
				byPlayer[g.player] = append(byPlayer[g.player], one)
			}
			before = position.Board
		}
	}
	return byPlayer
}

// fitStyle fits the weights to everybody, after showing how well a fit that
// leaves each player out picks that player's moves.
func fitStyle() {
	byPlayer := decisionsByPlayer()
	var picked, total int
	fmt.Printf("%-12s %7s %9s\n", "left out", "choices", "picked")
	for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
		others := maps.Clone(byPlayer)
		delete(others, player)
		hits := countPicked(maximumLikelihood(others), byPlayer[player])
		fmt.Printf("%-12s %7d %8.1f%%\n", player, len(byPlayer[player]), percent(hits, len(byPlayer[player])))
		picked += hits
		total += len(byPlayer[player])
	}
	fmt.Printf("%-12s %7d %8.1f%%\n", "all", total, percent(picked, total))
	fitted := readFitted()
	fitted.Style = map[string]float64{}
	weights := maximumLikelihood(byPlayer)
	for i, name := range human.FeatureNames() {
		fitted.Style[name] = math.Round(1000*weights[i]) / 1000
	}
	writeFitted(fitted)
}

func (d decision) chances(weights vector) []float64 {
	chances := make([]float64, len(d.options))
	for i := range d.options {
		for f, amount := range &d.options[i] {
			chances[i] += weights[f] * amount
		}
	}
	top, sum := slices.Max(chances), 0.0
	for i := range chances {
		chances[i] = math.Exp(chances[i] - top)
		sum += chances[i]
	}
	for i := range chances {
		chances[i] /= sum
	}
	return chances
}

func countPicked(weights vector, decisions []decision) (hits int) {
	for _, d := range decisions {
		chances := d.chances(weights)
		if slices.Index(chances, slices.Max(chances)) == d.chosen {
			hits++
		}
	}
	return hits
}

// maximumLikelihood fits a softmax by Newton's method. A player counts for the
// square root of their moves, so that the keenest does not drown the others.
func maximumLikelihood(byPlayer map[string][]decision) (weights vector) {
	const (
		rounds = 7
		// ridge keeps the weights that the games say little about near zero.
		ridge = 0.03
	)
	for range rounds {
		var slope vector
		var curvature [human.Features]vector
		for f := range weights {
			slope[f] = -ridge * weights[f]
			curvature[f][f] = ridge
		}
		for _, player := range slices.Sorted(maps.Keys(byPlayer)) {
			importance := 1 / math.Sqrt(float64(len(byPlayer[player])))
			for _, d := range byPlayer[player] {
				d.accumulate(weights, importance, &slope, &curvature)
			}
		}
		for f, step := range solveLinear(curvature, slope) {
			weights[f] += step
		}
	}
	return weights
}

// accumulate adds a decision's part of the log-likelihood's first two derivatives.
func (d decision) accumulate(weights vector, importance float64, slope *vector, curvature *[human.Features]vector) {
	chances := d.chances(weights)
	var mean vector
	for i, chance := range chances {
		for f := range mean {
			mean[f] += chance * d.options[i][f]
		}
	}
	for i, chance := range chances {
		var deviation vector
		for f := range mean {
			deviation[f] = d.options[i][f] - mean[f]
		}
		for f, amount := range deviation {
			if i == d.chosen {
				slope[f] += importance * amount
			}
			if math.Abs(amount) < 1e-9 {
				continue
			}
			scale := importance * chance * amount
			for g := range deviation {
				curvature[f][g] += scale * deviation[g]
			}
		}
	}
}

// solveLinear returns x with a·x = b, for a positive definite a, which needs no pivoting.
func solveLinear(a [human.Features]vector, b vector) (x vector) {
	for pivot := range a {
		for row := range a {
			if row == pivot {
				continue
			}
			factor := a[row][pivot] / a[pivot][pivot]
			for col := range a {
				a[row][col] -= factor * a[pivot][col]
			}
			b[row] -= factor * b[pivot]
		}
	}
	for i := range x {
		x[i] = b[i] / a[i][i]
	}
	return x
}
