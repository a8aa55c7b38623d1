package risk

import "unsafe"

// This is the portable kernel. It defines the result, and a test holds the assembly to it.

// pairedWeights has the weights from each input to two hidden units in the halves of a word, so that one product serves both.
type pairedWeights [Width][Hidden / 2]int64

func (h *Head) paired() *pairedWeights {
	paired := new(pairedWeights)
	for input := range paired {
		for unit, weights := range h.Weights[input/2] {
			paired[input][unit/2] += int64(weights[input%2]) << (32 * (unit % 2))
		}
	}
	return paired
}

// output is in RowUnit times OutputUnit.
func (n *Network) output(paired *pairedWeights, f *Features) int32 {
	var sums [Hidden / 2]int64
	for input, sum := range n.sumRows(f) {
		if active := int64(sum) - Reads*RowZero; active > 0 {
			w := &paired[input]
			sums[0] += active * w[0]
			sums[1] += active * w[1]
			sums[2] += active * w[2]
			sums[3] += active * w[3]
			sums[4] += active * w[4]
			sums[5] += active * w[5]
			sums[6] += active * w[6]
			sums[7] += active * w[7]
		}
	}
	head := &n.Heads[f.Head]
	output := head.Bias
	for unit, bias := range &head.Biases {
		both := sums[unit/2]
		if unit%2 == 1 {
			both = (both - int64(int32(both))) >> 32
		}
		hidden := (int32(both) + bias) >> hiddenShift
		if unit > 0 {
			hidden = max(hidden, hidden>>LeakShift)
		}
		output += hidden * head.Outputs[unit]
	}
	return output
}

// sumRows adds four weights at a time, since no sum carries into its neighbour.
func (n *Network) sumRows(f *Features) Row {
	type words = [Width / 4]uint64
	var sums words
	for i := 0; i < Reads; i += 4 {
		a, b := (*words)(unsafe.Pointer(&n.Rows[f.Rows[i]])), (*words)(unsafe.Pointer(&n.Rows[f.Rows[i+1]]))
		c, d := (*words)(unsafe.Pointer(&n.Rows[f.Rows[i+2]])), (*words)(unsafe.Pointer(&n.Rows[f.Rows[i+3]]))
		for word := range sums {
			sums[word] += a[word] + b[word] + c[word] + d[word]
		}
	}
	return *(*Row)(unsafe.Pointer(&sums))
}
