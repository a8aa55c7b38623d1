package ntuple

import (
	"slices"
	"unsafe"
)

// A pair is two tuples whose indices are found together, in the halves of a
// 64-bit word. Tuples overlap, so that nearly halves a search's lookups on a
// CPU with no assembly.
type pair struct {
	// second is -1 for a tuple left over.
	first, second int
	parts         []pairPart
}

type pairPart struct {
	at   uint8
	adds [256]uint64
}

// setPairs gives each tuple the partner that reads most of the same bytes.
func (l *layout) setPairs() {
	var single []int
	for i, t := range l.tuples {
		if len(t.parts) == 0 {
			l.constants = append(l.constants, i)
		} else {
			single = append(single, i)
		}
	}
	for len(single) > 1 {
		first, others := single[0], single[1:]
		second := slices.MinFunc(others, func(a, b int) int { return l.unshared(first, a) - l.unshared(first, b) })
		l.pairs = append(l.pairs, l.pair(first, second))
		single = slices.DeleteFunc(others, func(i int) bool { return i == second })
	}
	if len(single) == 1 {
		l.pairs = append(l.pairs, l.pair(single[0], -1))
	}
}

// unshared counts the bytes that only one of two tuples reads.
func (l *layout) unshared(a, b int) int {
	return 2*len(l.pair(a, b).parts) - len(l.tuples[a].parts) - len(l.tuples[b].parts)
}

func (l *layout) pair(first, second int) pair {
	p := pair{first: first, second: second}
	for half, i := range [2]int{first, second} {
		if i < 0 {
			continue
		}
		for _, own := range l.tuples[i].parts {
			n := slices.IndexFunc(p.parts, func(shared pairPart) bool { return shared.at == own.at })
			if n < 0 {
				n = len(p.parts)
				p.parts = append(p.parts, pairPart{at: own.at})
			}
			for cells, adds := range own.adds {
				p.parts[n].adds[cells] |= uint64(adds) << (32 * half)
			}
		}
	}
	return p
}

// pairIndices holds a pair's indices under each symmetry.
type pairIndices [symmetries]uint64

// index is written out, since the compiler unrolls no loop.
func (p *pair) index(r *reading, tables uint64, out *pairIndices) {
	i0, i1, i2, i3, i4, i5, i6, i7 := tables, tables, tables, tables, tables, tables, tables, tables
	for n := range p.parts {
		adds, at := &p.parts[n].adds, p.parts[n].at%8
		i0 += adds[r.bytes[0][at]]
		i1 += adds[r.bytes[1][at]]
		i2 += adds[r.bytes[2][at]]
		i3 += adds[r.bytes[3][at]]
		i4 += adds[r.bytes[4][at]]
		i5 += adds[r.bytes[5][at]]
		i6 += adds[r.bytes[6][at]]
		i7 += adds[r.bytes[7][at]]
	}
	out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7] = i0, i1, i2, i3, i4, i5, i6, i7
}

// indexPairs fills out, and returns the part of the board's value that is not in those weights.
func (r *reading) indexPairs(n *Network, out []pairIndices) int32 {
	l := n.layout
	var rest int32
	for i := range l.pairs {
		p := &l.pairs[i]
		tables := uint64(r.table(l, p.first))
		if p.second >= 0 {
			tables |= uint64(r.table(l, p.second)) << 32
		} else {
			rest -= int32(n.weights[0]) // which the idle half reads
		}
		p.index(r, tables, &out[i])
	}
	for _, i := range l.constants {
		rest += int32(n.weights[r.table(l, i)])
	}
	return r.offset + rest*symmetries*pointsPerUnit
}

// sumPairs checks no bounds, since an index is in its table by construction.
// With fewer instructions between them, more of its cache misses overlap.
func sumPairs(weights []int16, pairs []pairIndices) int32 {
	first := unsafe.Pointer(&weights[0])
	at := func(i uint32) int32 { return int32(*(*int16)(unsafe.Add(first, 2*uintptr(i)))) }
	var sum int32
	for n := range pairs {
		i := (*[2 * symmetries]uint32)(unsafe.Pointer(&pairs[n]))
		sum += at(i[0]) + at(i[1]) + at(i[2]) + at(i[3]) + at(i[4]) + at(i[5]) + at(i[6]) + at(i[7])
		sum += at(i[8]) + at(i[9]) + at(i[10]) + at(i[11]) + at(i[12]) + at(i[13]) + at(i[14]) + at(i[15])
	}
	return sum * pointsPerUnit
}
