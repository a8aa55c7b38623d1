package human

import (
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// WeightUnit is a weight of 1 in a row, as it is stored.
	WeightUnit = 256
	// HeadUnit is the same in a head.
	HeadUnit = 4096
	// LargestWeight keeps the sum of a board's rows within 16 bits.
	LargestWeight = 3
	// FactorUnit is a factor of 1, as it is stored.
	FactorUnit = 1 << 14
	// surest keeps a network from calling a goal certain before it is made.
	surest = 0.998
)

// Network gives the chance that the model makes a goal. It is safe for concurrent use.
//
// A board's tuples pick rows of weights, whose sum is a hidden layer, as in a
// chess engine's NNUE. A head turns that into the board's quality. Each phase
// and chance of a 4 has its own head, since a trouble that is fatal in one game
// can be harmless in another. The chance is the quality times a factor, which
// says how much of the way to the goal is left.
type Network struct {
	Layout
	Factors [len(FourChances)][Stages]uint16
	Heads   [Heads]Head
	rows    []row
}

// Head has a weight for each unit of the hidden layer, and a bias. They give the logit of the quality.
type Head struct {
	Weights [Width]int16
	Bias    int16
}

// row packs its weights four to a word, so that one addition adds four of them.
type row [Width / 4]uint64

// laneZero is added to each of a word's four sums, so that none is negative and borrows from the next.
const (
	laneZero  = 1 << 15
	everyLane = 0x0001_0001_0001_0001
)

// NewNetwork returns a network whose weights are all zero.
func NewNetwork(layout Layout) *Network {
	return &Network{Layout: layout, rows: make([]row, layout.Rows())}
}

// SetRow sets the weights of one row.
func (n *Network) SetRow(i int, weights *[Width]int16) {
	var r row
	for unit, weight := range weights {
		r[unit/4] += uint64(weight) << (16 * (unit % 4))
	}
	n.rows[i] = r
}

func (r *row) unpack() (weights [Width]int16) {
	for unit := range weights {
		word := r[unit/4] + laneZero*everyLane
		weights[unit] = int16(uint16(word>>(16*(unit%4))) - laneZero)
	}
	return weights
}

// chance values a board that awaits its spawn, at one of FourChances.
func (n *Network) chance(after bitboard.Board, points int32, fourIndex int) float64 {
	var f Inputs
	n.Read(after, points, fourIndex, &f)
	var a, b, c, d uint64
	for _, i := range &f.Rows {
		r := &n.rows[i]
		a += r[0]
		b += r[1]
		c += r[2]
		d += r[3]
	}
	head := &n.Heads[f.Head]
	logit := int64(head.Bias) * WeightUnit
	for unit, sum := range (&row{a, b, c, d}).unpack() {
		logit += int64(max(0, sum)) * int64(head.Weights[unit])
	}
	quality := logistic(int(logit / (WeightUnit * HeadUnit / decayUnit)))
	return min(surest, float64(quality*float64(n.Factors[fourIndex][f.Stage])/FactorUnit))
}

// logistic takes its argument in steps of the decay table.
func logistic(x int) float64 {
	if x < 0 {
		return 1 - logistic(-x)
	}
	return 1 / (1 + decay()[min(x, decaySteps-1)])
}
