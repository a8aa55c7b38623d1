package risk

import "math"

// Calibration says how much of the risk that a network sees is borne out when a search plays on. The network learned with none.
type Calibration struct {
	// Par scales the risk that all boards with one sum share.
	Par float64
	// The log odds of what a board risks beyond that are multiplied by Slope, and then get Shift.
	Slope, Shift float64
}

// Calibrations has one for each number of large tiles from three up. The first serves for fewer too.
type Calibrations [counts - fewestWithHeads]Calibration

// Calibrated returns a network with the same rows. A search over it corrects only what the network
// guesses, so a loss that the search sees for itself keeps its whole weight.
func (n *Network) Calibrated(by Calibrations) *Network {
	calibrated := *n
	for i := range calibrated.Heads {
		head, c := &calibrated.Heads[i], by[i/quarters]
		for unit, weight := range head.Outputs {
			head.Outputs[unit] = times(weight, c.Slope)
		}
		head.Bias = times(head.Bias, c.Slope) + times(RowUnit*OutputUnit, c.Shift)
	}
	for segment, par := range n.Pars {
		large := max(LargeTiles(segment<<SegmentShift), fewestWithHeads)
		calibrated.Pars[segment] = Par - times(Par-par, by[large-fewestWithHeads].Par)
	}
	return &calibrated
}

func times(n int32, factor float64) int32 { return int32(math.Round(float64(n) * factor)) }
