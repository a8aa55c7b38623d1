// Package risk is the network that plays the hard parts of a 4×4 game. It gives a board's
// risk: how much less likely the game is to go on from it than from a good board with the same sum.
//
// Each line and each square of four cells picks a row of weights. The rows are added up, and go
// through one small hidden layer. All of it is in integers, so every CPU and kernel gets the same value.
package risk

import (
	"github.com/project/2048/internal/base/sysmem"
)

// These give the network's shape and units.
const (
	// Width is the number of weights in a row, and Hidden that of the units in the hidden layer.
	Width  = 64
	Hidden = 16

	// RowUnit times a weight, plus RowZero, is what a row holds. Reads such weights add up within 16 bits.
	RowUnit = 1 << 9
	RowZero = 1<<15/Reads - 1
	// HiddenUnit and OutputUnit stand for a weight of 1 into the hidden layer, and out of it.
	HiddenUnit = 1 << 12
	OutputUnit = 1 << 13
	// LeakShift halves a hidden unit's negative sum so many times. The first unit passes on all of it.
	LeakShift = 4

	// hiddenShift takes HiddenUnit out of a hidden unit's sum.
	hiddenShift = 12

	// Par is the value of a board with no risk. A lost game's is 0, and none is above Most.
	Par  = 1 << 28
	Most = 4 * Par

	// SegmentShift divides the sums of tiles into the segments that each have their own par.
	SegmentShift = 5
	// Segments covers a game to the end of the stretch after 65536.
	Segments = (1<<16 + 2*Stretch) >> SegmentShift
	// Stretch is the sum that the tiles gain between one tile of 512 and the next.
	Stretch = 512
)

// Row is the weights of one pattern in one place.
type Row [Width]uint16

// Head is the layers after the rows.
type Head struct {
	// Weights is laid out for a multiply-add of two inputs at once.
	Weights [Width / 2][Hidden][2]int16
	// Biases are in RowUnit times HiddenUnit, and Bias in RowUnit times OutputUnit.
	Biases  [Hidden]int32
	Outputs [Hidden]int32
	Bias    int32
}

// Network is safe for concurrent reading.
type Network struct {
	Rows  []Row
	Heads [HeadCount]Head
	// Pars gives the share of a segment's par that is par in the one before, out of Par. Measured
	// from there, small differences between good boards are not drowned by the risk that they all share.
	Pars [Segments]int32
}

// New returns a network whose weights are all 0.
func New() *Network {
	n := &Network{Rows: sysmem.Allocate[Row](RowCount)}
	var zero Row
	for i := range zero {
		zero[i] = RowZero
	}
	for i := range n.Rows {
		n.Rows[i] = zero
	}
	for i := range n.Pars {
		n.Pars[i] = Par
	}
	return n
}

// Segment returns the segment of a sum of tiles. Any past the last count as the last.
func Segment(sum int) int { return min(sum>>SegmentShift, Segments-1) }

// Rebase restates a value from the par of one sum of tiles to that of the sum before its last spawn.
func (n *Network) Rebase(value int32, sum, before int) int32 {
	if Segment(sum) == Segment(before) {
		return value
	}
	return int32(min(int64(value)*Par/int64(n.Pars[Segment(sum)]), Most))
}

// ChanceAtPar returns the chance that a board at par gets to the end of its stretch.
func (n *Network) ChanceAtPar(sum int) float64 {
	end := int(stretchOf(sum)+1)*Stretch + Settling
	chance := 1.0
	for _, par := range n.Pars[Segment(sum)+1 : Segment(end)+1] {
		chance *= float64(par) / Par
	}
	return chance
}
