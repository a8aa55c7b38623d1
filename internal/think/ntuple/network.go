// Package ntuple is the value network for boards up to 4×4: its kernels, its
// learning rules, its file format and the weights built into the program.
//
// A board's value, the points still to come after a slide and before its
// spawn, is a sum of table entries. Each tuple of cells picks one entry under
// each of the board's eight symmetries. Weights are integers, so every CPU and
// kernel gets the same sum.
package ntuple

import (
	"math"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/sysmem"
)

// pointsPerUnit is what a weight of 1 is worth. Sixteen-bit weights halve the
// memory traffic that bounds the speed; at this scale they still reach ±131,000.
const pointsPerUnit = 4

// Info is what a network file says about its weights.
type Info struct {
	Shape
	// FourChance is the percentage of 4s that the network learned with.
	FourChance float64 `json:"four_chance"`
	// Games and Moves count the training so far.
	Games int64 `json:"games"`
	Moves int64 `json:"moves"`
	// Start is the value that every weight began with.
	Start int16 `json:"start"`
}

// Network values boards. It is safe for concurrent reading.
type Network struct {
	Info
	layout  *layout
	weights []int16
	// coherence holds temporal-coherence learning's sums, if it is in use.
	coherence []errorSums
}

// New returns a network that gives every board the value start.
func New(shape Shape, fourChance, start float64) (*Network, error) {
	n, err := blank(Info{Shape: shape, FourChance: fourChance})
	if err != nil {
		return nil, err
	}
	n.Start = saturate(int32(start / pointsPerUnit / float64(n.reads())))
	fill(n.weights, n.Start)
	return n, nil
}

func blank(info Info) (*Network, error) {
	l, err := info.layout()
	if err != nil {
		return nil, err
	}
	if err := fitsInMemory(2 * l.size()); err != nil {
		return nil, err
	}
	return &Network{Info: info, layout: l, weights: sysmem.Allocate[int16](l.size())}, nil
}

func fitsInMemory(bytes int) error {
	if total := sysmem.Memory(); total > 0 && int64(bytes) > total/4*3 {
		return errs.Errorf("these tuples are too large for memory: they need %s, and the limit here is %s", sysmem.Format(int64(bytes)/3*4), sysmem.Format(total))
	}
	return nil
}

// Kernel names the code that an Evaluator runs: "avx2" or "portable".
func Kernel(portable bool) string {
	if hasAVX2 && !portable {
		return "avx2"
	}
	return "portable"
}

// reads is the number of weights in one value.
func (n *Network) reads() int { return symmetries * len(n.layout.tuples) }

func saturate(v int32) int16 { return int16(max(math.MinInt16, min(math.MaxInt16, v))) }

func fill(weights []int16, value int16) {
	weights[0] = value
	for done := 1; done < len(weights); done *= 2 {
		copy(weights[done:], weights[:done])
	}
}
