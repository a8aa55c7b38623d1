package main

import (
	"flag"
	"math"
	"slices"

	"github.com/project/2048/internal/coach/human"
)

var (
	rate     = flag.Float64("rate", 0.12, "the learning rate of the rows")
	headRate = flag.Float64("head-rate", 0.02, "the learning rate of the heads")
)

// settled keeps a row's first few errors from moving it too far.
const settled = 0.5

// layer has a number for each unit of the hidden layer.
type layer [human.Width]float32

// learner is a human.Network in floating point, without its factors.
type learner struct {
	Rows   []layer
	Heads  [human.Heads]layer
	Biases [human.Heads]float32
	// RowUse and HeadUse add up the squared errors of each, and slow it down (AdaGrad).
	RowUse  []float32
	HeadUse [human.Heads]float32
}

func newLearner(layout human.Layout, dice *human.Dice) learner {
	l := learner{Rows: make([]layer, layout.Rows()), RowUse: slices.Repeat([]float32{settled}, layout.Rows())}
	for head := range l.Heads {
		l.Biases[head] = 1
		l.HeadUse[head] = settled
		for unit := range human.Width {
			l.Heads[head][unit] = 0.25 * float32(1-2*(unit%2))
		}
	}
	// The units must start unlike each other. In a rare row, a random weight would never be unlearned.
	first, end := layout.NeighbourRows()
	for i := first; i < end; i++ {
		for unit := range human.Width {
			l.Rows[i][unit] = float32(dice.Roll()%1000)/5000 - 0.08
		}
	}
	return l
}

// quality also fills in the hidden layer, which correct needs.
func (l *learner) quality(in *human.Inputs, hidden *layer) float32 {
	sumRows(l.Rows, in.Rows[:], hidden)
	logit := l.Biases[in.Head]
	for unit, sum := range hidden {
		logit += sum * l.Heads[in.Head][unit]
	}
	return float32(1 / (1 + math.Exp(float64(-logit))))
}

func (l *learner) correct(in *human.Inputs, hidden *layer, miss float32) {
	head := &l.Heads[in.Head]
	l.HeadUse[in.Head] += miss * miss
	headStep := float32(*headRate) * miss / float32(math.Sqrt(float64(l.HeadUse[in.Head])))
	l.Biases[in.Head] += headStep
	var slope layer
	for unit, sum := range hidden {
		// A unit that is off learns nothing. A product costs less here than a branch that cannot be predicted.
		isOn := float32((math.Float32bits(sum) + math.MaxInt32) >> 31)
		slope[unit] = isOn * float32(*rate) * miss * head[unit]
		head[unit] += headStep * sum
	}
	moveRows(l.Rows, l.RowUse, in.Rows[:], &slope, miss*miss, human.LargestWeight)
}

// sumRowsPortable adds up the picked rows, and keeps the sums that are positive.
func sumRowsPortable(rows []layer, picked []int32, hidden *layer) {
	*hidden = layer{}
	for _, i := range picked {
		for unit, weight := range &rows[i] {
			hidden[unit] += weight
		}
	}
	for unit, sum := range hidden {
		hidden[unit] = max(0, sum)
	}
}

// moveRowsPortable adds squaredMiss to the use of each picked row, and moves the row along a slope, but no weight past largest.
func moveRowsPortable(rows []layer, use []float32, picked []int32, slope *layer, squaredMiss, largest float32) {
	for _, i := range picked {
		use[i] += squaredMiss
		step := float32(1 / math.Sqrt(float64(use[i])))
		for unit := range slope {
			rows[i][unit] = min(max(rows[i][unit]+step*slope[unit], -largest), largest)
		}
	}
}

// sumRows and moveRows are where training spends its time.
var sumRows, moveRows = sumRowsPortable, moveRowsPortable
