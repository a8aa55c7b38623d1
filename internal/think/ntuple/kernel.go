package ntuple

import (
	"math"

	"github.com/project/2048/internal/think/bitboard"
)

// indicesPortable defines how a board indexes the tables, and the offset that its
// large tiles add to its value; the assembly must agree.
//
// An index starts with the low two bits of each of the tuple's first four
// cells, then their high two bits, then the other cells whole. Boards that
// differ only in small tiles, as neighbours in a game do, so share cache lines.
func indicesPortable(l *layout, b bitboard.Board, out []uint32) (offset int32) {
	var large uint8
	var halfSum, earned uint32
	for i := range 16 {
		e := b.Cell(i)
		large |= l.largeBit[e]
		halfSum += uint32(l.halfLow[e]) + uint32(l.halfHigh[e])<<8
		earned += uint32(l.earned[e])
	}
	stage := min(halfSum>>l.stageShift, l.lastStage)
	large |= uint8(stage)
	// The entries from 16 on stay zero, for noCell.
	var whole, split [32]uint32
	for i := range 16 {
		label := uint32(l.relabel[large][b.Cell(i)])
		whole[i], split[i] = label, label&3|label>>2<<8
	}
	for i := range l.tuples {
		t := &l.tuples[i]
		table := t.base + stage*t.stride
		indices := out[i*symmetries:][:symmetries]
		for s := range indices {
			head, tail := &t.head[s], &t.tail[s]
			index := split[head[0]&31] | split[head[1]&31]<<2 | split[head[2]&31]<<4 | split[head[3]&31]<<6
			if tail[0] != noCell {
				index |= whole[tail[0]&31]<<16 | whole[tail[1]&31]<<20 | whole[tail[2]&31]<<24
			}
			indices[s] = table + index
		}
	}
	return l.usuallyEarned[stage] - int32(earned*l.earnedUnit)
}

func sumPortable(weights []int16, indices []uint32) int32 {
	var sum int32
	for _, i := range indices {
		sum += int32(weights[i])
	}
	return sum * pointsPerUnit
}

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
