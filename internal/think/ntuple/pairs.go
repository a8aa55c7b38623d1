package ntuple

import "slices"

// windowBytes is how many of a board's bytes a window reads: two rows' worth, which is all of most pairs.
const windowBytes = 4

// A pair is two tuples whose indices are found together, in the halves of a
// 64-bit word. Tuples overlap, so that nearly halves a search's lookups on a
// CPU with no assembly. A tuple that is left over has the low half, and the other reads weight 0.
type pair struct {
	// A stage's tables start at base + stage*stride.
	base, stride uint64
	// windows has one or two, which cover any board.
	windows []window
}

// A window is what some neighbouring bytes of a board add to a pair's indices.
type window struct {
	adds  [windowBytes][256]uint64
	first uint8
}

// setPairs gives each tuple the partner that leaves the fewest windows to read.
func (l *layout) setPairs() {
	var single []tuple
	for i, t := range l.tuples {
		if len(t.parts) == 0 {
			l.constants = append(l.constants, i)
		} else {
			single = append(single, t)
		}
	}
	for len(single) > 1 {
		first, others := single[0], single[1:]
		partner := 0
		for i, other := range others {
			if len(newPair(first, other).windows) < len(newPair(first, others[partner]).windows) {
				partner = i
			}
		}
		l.pairs = append(l.pairs, newPair(first, others[partner]))
		single = slices.Delete(others, partner, partner+1)
	}
	if len(single) == 1 {
		l.pairs = append(l.pairs, newPair(single[0]))
		l.leftOver = true
	}
}

func newPair(tuples ...tuple) (p pair) {
	var adds [boardBytes][256]uint64
	for half, t := range tuples {
		p.base |= uint64(t.base) * pageStride << (32 * half)
		p.stride |= uint64(t.stride) * pageStride << (32 * half)
		for _, part := range t.parts {
			for cells, add := range part.adds {
				adds[part.at][cells] |= uint64(add) << (32 * half)
			}
		}
	}
	for at := range adds {
		if adds[at][0xff] == 0 {
			continue
		}
		first := min(at, boardBytes-windowBytes)
		read := adds[first:][:windowBytes]
		p.windows = append(p.windows, window{[windowBytes][256]uint64(read), uint8(first)})
		clear(read)
	}
	return p
}

// pairIndices holds a pair's indices under each symmetry.
type pairIndices [symmetries]uint64

// index adds what the window reads to the start of some tables. It is written out, since the compiler unrolls no loop.
func (w *window) index(r *reading, tables uint64, indices *pairIndices) {
	first := min(int(w.first), boardBytes-windowBytes)
	of := func(symmetry int) uint64 {
		b := (*[windowBytes]uint8)(r.bytes[symmetry][first:])
		return tables + w.adds[0][b[0]] + w.adds[1][b[1]] + w.adds[2][b[2]] + w.adds[3][b[3]]
	}
	indices[0] = of(0)
	indices[1] = of(1)
	indices[2] = of(2)
	indices[3] = of(3)
	indices[4] = of(4)
	indices[5] = of(5)
	indices[6] = of(6)
	indices[7] = of(7)
}

// add is for the rare pair that has a second window.
func (w *window) add(r *reading, indices *pairIndices) {
	var more pairIndices
	w.index(r, 0, &more)
	for symmetry, add := range &more {
		indices[symmetry] += add
	}
}

// indexPairs fills out, and returns the part of the board's value that is not in those weights.
func (r *reading) indexPairs(n *Network, out []pairIndices) int32 {
	l := n.layout
	for i := range l.pairs {
		p := &l.pairs[i]
		p.windows[0].index(r, p.base+uint64(r.stage)*p.stride, &out[i])
		if len(p.windows) > 1 {
			p.windows[1].add(r, &out[i])
		}
	}
	var rest int32
	if l.leftOver {
		rest -= int32(n.weights[0])
	}
	for _, i := range l.constants {
		rest += int32(n.weights[r.table(l, i)])
	}
	return r.offset + rest*symmetries*pointsPerUnit
}

// sumPairs has few instructions between its reads, so that more of their cache misses overlap.
func sumPairs(weights []int16, pairs []pairIndices) int32 {
	both := func(i uint64) int32 { return int32(weights[uint32(i)]) + int32(weights[i>>32]) }
	var sum int32
	for n := range pairs {
		i := &pairs[n]
		sum += both(i[0]) + both(i[1]) + both(i[2]) + both(i[3]) + both(i[4]) + both(i[5]) + both(i[6]) + both(i[7])
	}
	return sum * pointsPerUnit
}
