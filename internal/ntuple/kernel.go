package ntuple

import (
	"math"

	"github.com/project/2048/internal/bitboard"
)

// indicesPortable defines how a board indexes the tables; the assembly must agree.
//
// An index starts with the low two bits of each of the tuple's first four
// cells, then their high two bits, then the other cells whole. Boards that
// differ only in small tiles, as neighbours in a game do, so share cache lines.
func indicesPortable(l *layout, b bitboard.Board, out []uint32) {
	var stage uint8
	for i := range 16 {
		stage |= l.stageBit[b.Cell(i)]
	}
	// The entries from 16 on stay zero, for noCell.
	var whole, split [32]uint32
	for i := range 16 {
		label := uint32(l.relabel[stage][b.Cell(i)])
		whole[i], split[i] = label, label&3|label>>2<<8
	}
	for i := range l.tuples {
		t := &l.tuples[i]
		table := t.base + uint32(stage)*t.stride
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
}

func sumPortable(weights []int16, indices []uint32) int32 {
	var sum int32
	for _, i := range indices {
		sum += int32(weights[i])
	}
	return sum * pointsPerUnit
}

// stepPortable adds a step in 16.16 fixed point to each weight. The carry is
// the fraction that rounding left over: it passes from weight to weight, so
// steps far smaller than one unit still add up.
func stepPortable(weights []int16, indices []uint32, step, carry int64) int64 {
	for _, i := range indices {
		carry = stepWeight(&weights[i], carry+step)
	}
	return carry
}

// stepCoherentlyPortable is stepPortable with each weight's own rate.
func stepCoherentlyPortable(weights []int16, sums []errorSums, indices []uint32, step float32, carry int64) int64 {
	for _, i := range indices {
		s := &sums[i]
		// The added 1 makes a fresh weight's rate 1 without a branch.
		scaled := (abs(s.signed) + 1) * step / (s.absolute + 1)
		s.signed += step
		s.absolute += abs(step)
		carry = stepWeight(&weights[i], carry+int64(scaled))
	}
	return carry
}

// stepWeight leaves a weight as it is rather than let it overflow.
func stepWeight(weight *int16, step int64) (carry int64) {
	if sum := int32(*weight) + int32(int16(step>>16)); sum == int32(int16(sum)) {
		*weight = int16(sum)
	}
	return step & 0xffff
}

func abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }
