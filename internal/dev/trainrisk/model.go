package main

import (
	"math"
	"math/rand/v2"

	"github.com/project/2048/internal/think/risk"
)

// model is the network in full precision, and all else that a checkpoint keeps of its learning.
type model struct {
	Rows  [risk.RowCount]vector
	Uses  [risk.RowCount]use
	Heads [risk.HeadCount]head
	// Squares is the running mean of the squares of each head's gradients.
	Squares [risk.HeadCount]head
	// Typical is the risk of a good board as it enters a segment, by its stage.
	Typical [risk.Stages]float32
	Samples int64
}

// use says how much a row has learned.
type use struct {
	// Squares adds up the squares of its recent gradients.
	Squares float32
	// Count stops growing at 2^24, which is as good as any more.
	Count float32
}

// head is risk.Head in full precision.
type head struct {
	Weights [risk.Hidden]vector
	Biases  [risk.Hidden]float32
	Outputs [risk.Hidden]float32
	Bias    float32
}

// start leaves the rows of the board's tiles at 0, so that those never met cost nothing to store.
func (m *model) start(random *rand.Rand) {
	const firstOutput, firstTypical = -2, 0.01
	first := head{Bias: firstOutput}
	for unit := range risk.Hidden {
		for i := range risk.Width {
			first.Weights[unit][i] = (random.Float32() - 0.5) * 3 / float32(math.Sqrt(risk.Width))
		}
		first.Outputs[unit] = (random.Float32() - 0.5) * 3 / float32(math.Sqrt(risk.Hidden))
	}
	for i := range m.Heads {
		m.Heads[i] = first
	}
	for row := risk.FirstSumRow; row < risk.RowCount; row++ {
		for i := range risk.Width {
			m.Rows[row][i] = (random.Float32() - 0.3) / 4
		}
	}
	for i := range m.Typical {
		m.Typical[i] = firstTypical
	}
}

// par returns the share of a segment's par that is par in the one before. It is
// above a typical board's value, since a board that beats par looks no better than one that meets it.
func (m *model) par(segment int) float64 { return 1 - *slack*float64(m.Typical[stageOf(segment)]) }

// network returns the model in integers.
func (m *model) network() *risk.Network {
	net := risk.New()
	for row := range m.Rows {
		quantize(&net.Rows[row], &m.Rows[row])
	}
	m.copyHeads(net)
	return net
}

// copyHeads gives a network all but its rows.
func (m *model) copyHeads(net *risk.Network) {
	for i := range m.Heads {
		m.Heads[i].round(&net.Heads[i])
	}
	for segment := range net.Pars {
		net.Pars[segment] = int32(m.par(segment) * risk.Par)
	}
}

func (h *head) round(to *risk.Head) {
	whole := func(x float32, unit float64) int32 { return int32(math.Round(float64(x) * unit)) }
	for unit := range risk.Hidden {
		for i, weight := range &h.Weights[unit] {
			to.Weights[i/2][unit][i%2] = int16(min(max(whole(weight, risk.HiddenUnit), -math.MaxInt16), math.MaxInt16))
		}
		// The added half makes the network round the unit's sum, and not cut it off.
		to.Biases[unit] = whole(h.Biases[unit], risk.RowUnit*risk.HiddenUnit) + risk.HiddenUnit/2
		to.Outputs[unit] = whole(h.Outputs[unit], risk.OutputUnit)
	}
	to.Bias = whole(h.Bias, risk.RowUnit*risk.OutputUnit)
}

func stageOf(segment int) int { return risk.Stage(segment << risk.SegmentShift) }
