package risk

import "math"

// Calibration says how much of the risk that a network sees is borne out when a search plays on. The network learned with none.
type Calibration struct {
	// Par scales the risk that all boards with one sum share. Shift is added to the log odds of what a board risks beyond that.
	Par, Shift float64
}

// Calibrations has one for each number of large tiles from three up. The first serves for fewer too.
type Calibrations [counts - fewestWithHeads]Calibration

// Calibrated returns a network with the same rows. A search over it corrects only what the network
// guesses, so a loss that the search sees for itself keeps its whole weight.
func (n *Network) Calibrated(by Calibrations) *Network {
	calibrated := *n
	for i := range calibrated.Heads {
		calibrated.Heads[i].Bias += int32(math.Round(by[i/quarters].Shift * RowUnit * OutputUnit))
	}
	for segment, par := range n.Pars {
		large := max(LargeTiles(segment<<SegmentShift), fewestWithHeads)
		calibrated.Pars[segment] = Par - int32(by[large-fewestWithHeads].Par*float64(Par-par))
	}
	return &calibrated
}
