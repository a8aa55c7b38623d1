package ntuple

import "math"

// ditherStride spreads successive dithers evenly: it is 2^32 over the golden ratio.
const ditherStride = 0x9e3779b9

// fractionMask is the bits of errorSums.signed that hold its weight's fraction.
// Without one, rounding would be noise as loud as a learning rate of 0.1, and
// would undo the fine steps that temporal coherence ends with.
const fractionMask = 0xff

// stepPortable adds a step in 16.16 fixed point to each weight, scaled by the
// weight's own rate if there are sums. Dither decides the rounding, so steps
// far smaller than one unit still add up. Like the assembly, it reads a tuple's
// eight entries before it writes any.
func stepPortable(weights []int16, sums []errorSums, indices []uint32, step float32, dither *[symmetries]uint32) {
	for ; len(indices) > 0; indices = indices[symmetries:] {
		var newWeights [symmetries]int16
		var newSums [symmetries]errorSums
		for lane, i := range indices[:symmetries] {
			dither[lane] += ditherStride
			total := int32(step) + int32(dither[lane]>>16)
			if sums != nil {
				s := sums[i]
				// The added 1 makes a fresh weight's rate 1 without a branch.
				scaled := (abs(s.signed) + 1) * step / (s.absolute + 1)
				total = int32(scaled) + int32(math.Float32bits(s.signed)&fractionMask<<8+dither[lane]>>24)
				signed := math.Float32bits(s.signed+step)&^fractionMask | uint32(total>>8)&fractionMask
				newSums[lane] = errorSums{math.Float32frombits(signed), s.absolute + abs(step)}
			}
			newWeights[lane] = saturate(int32(weights[i]) + total>>16)
		}
		for lane, i := range indices[:symmetries] {
			weights[i] = newWeights[lane]
			if sums != nil {
				sums[i] = newSums[lane]
			}
		}
	}
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
