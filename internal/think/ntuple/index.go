package ntuple

import (
	"encoding/binary"

	"github.com/project/2048/internal/think/bitboard"
)

// The portable kernel reads a board a byte, which is two cells, at a time. This
// file defines how a board indexes the tables; pairs.go and the assembly must agree.

// part is what one byte of a board adds to a tuple's index.
type part struct {
	at   uint8
	adds [256]uint32
}

// cellIndex returns what a label adds to an index as the tuple's nth cell.
//
// An index starts with the low two bits of each of the first four cells, then
// their high two bits, and the other cells give the page. Boards that differ only in
// small tiles, as neighbours in a game do, so share cache lines.
func cellIndex(nth int, label uint32) uint32 {
	if nth < smallCells {
		return (label&3 | label>>2<<8) << (2 * nth)
	}
	return (label << (4 * (nth - smallCells))) * pageStride
}

// partsOf returns the parts that add up to the index of some cells.
func partsOf(cells []int) (parts []part) {
	for at := range boardBytes {
		p := part{at: uint8(at)}
		for nth, cell := range cells {
			if cell/2 != at {
				continue
			}
			for pair := range uint32(len(p.adds)) {
				p.adds[pair] += cellIndex(nth, pair>>(4*(cell%2))&0xf)
			}
		}
		if p.adds[0xff] != 0 {
			parts = append(parts, p)
		}
	}
	return parts
}

// reading is a board as the tuples read it.
type reading struct {
	// bytes holds its bytes under each symmetry.
	bytes [symmetries][boardBytes]uint8
	stage uint32
	// offset is what its large tiles add to its value.
	offset int32
}

func (r *reading) set(n *Network, grid *bitboard.Grid, b bitboard.Board) {
	l := n.layout
	totals, large := l.summarize(b)
	r.stage = min(uint32(totals)>>l.stageShift, l.lastStage)
	r.offset = l.usuallyEarned[r.stage] - int32(uint32(totals>>32)*l.earnedUnit)
	b = l.relabeled(b, large|uint8(r.stage))
	var turns [symmetries]bitboard.Board
	grid.Turns(b, &turns)
	for s, turned := range &turns {
		binary.LittleEndian.PutUint64(r.bytes[s][:], uint64(turned))
	}
}

// table returns the index at which tuple i's table starts, at this board's stage.
func (r *reading) table(l *layout, i int) uint32 {
	t := &l.tuples[i]
	return (uint32(t.base) + r.stage*uint32(t.stride)) * pageStride
}

// of returns what a part adds to the index under a symmetry.
func (p *part) of(bytes *[boardBytes]uint8) uint32 { return p.adds[bytes[p.at%boardBytes]] }

func (r *reading) indices(l *layout, out []uint32) {
	for i := range l.tuples {
		parts := l.tuples[i].parts
		for s := range symmetries {
			index := r.table(l, i)
			for n := range parts {
				index += parts[n].of(&r.bytes[s])
			}
			out[i*symmetries+s] = index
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
