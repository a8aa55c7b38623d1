package ntuple

import (
	"encoding/binary"

	"github.com/project/2048/internal/think/bitboard"
)

// The portable kernel reads a board a byte, which is two cells, at a time. This
// file defines how a board indexes the tables; the assembly must agree.

// part is what one byte of a board adds to a tuple's index.
type part struct {
	at   uint8
	adds [256]uint32
}

// cellIndex returns what a label adds to an index as the tuple's nth cell.
//
// An index starts with the low two bits of each of the first four cells, then
// their high two bits, then the other cells whole. Boards that differ only in
// small tiles, as neighbours in a game do, so share cache lines.
func cellIndex(nth int, label uint32) uint32 {
	if nth < smallCells {
		return (label&3 | label>>2<<8) << (2 * nth)
	}
	return label << (4 * nth)
}

// partsOf returns the parts that add up to the index of some cells.
func partsOf(cells []int, index func(nth int, label uint32) uint32) (parts []part) {
	for at := range 8 {
		p := part{at: uint8(at)}
		for nth, cell := range cells {
			if cell/2 != at {
				continue
			}
			for pair := range uint32(len(p.adds)) {
				p.adds[pair] += index(nth, pair>>(4*(cell%2))&0xf)
			}
		}
		if p.adds[0xff] != 0 {
			parts = append(parts, p)
		}
	}
	return parts
}

// turnedBytes holds a board's bytes under each symmetry.
type turnedBytes [symmetries][8]uint8

func (t *turnedBytes) set(grid *bitboard.Grid, b bitboard.Board) {
	var turns [symmetries]bitboard.Board
	grid.Turns(b, &turns)
	for s, turned := range &turns {
		binary.LittleEndian.PutUint64(t[s][:], uint64(turned))
	}
}

// index sets a tuple's indices at a stage. It is written out, since the compiler unrolls no loop.
func (t *tuple) index(b *turnedBytes, stage uint32, out *[symmetries]uint32) {
	table := t.base + stage*t.stride
	i0, i1, i2, i3, i4, i5, i6, i7 := table, table, table, table, table, table, table, table
	for n := range t.parts {
		adds, at := &t.parts[n].adds, t.parts[n].at%8
		i0 += adds[b[0][at]]
		i1 += adds[b[1][at]]
		i2 += adds[b[2][at]]
		i3 += adds[b[3][at]]
		i4 += adds[b[4][at]]
		i5 += adds[b[5][at]]
		i6 += adds[b[6][at]]
		i7 += adds[b[7][at]]
	}
	out[0], out[1], out[2], out[3], out[4], out[5], out[6], out[7] = i0, i1, i2, i3, i4, i5, i6, i7
}

// indicesPortable returns the offset that a board's large tiles add to its value.
func indicesPortable(l *layout, grid *bitboard.Grid, b bitboard.Board, out []uint32) (offset int32) {
	totals, large := l.survey(b)
	stage := min(uint32(totals)>>l.stageShift, l.lastStage)
	var bytes turnedBytes
	bytes.set(grid, l.relabeled(b, large|uint8(stage)))
	for i := range l.tuples {
		l.tuples[i].index(&bytes, stage, (*[symmetries]uint32)(out[i*symmetries:]))
	}
	return l.usuallyEarned[stage] - int32(uint32(totals>>32)*l.earnedUnit)
}

func riskIndicesPortable(l *layout, grid *bitboard.Grid, b bitboard.Board, out []uint32) {
	totals, _ := l.survey(b)
	stages := l.riskStages[min(uint32(totals)>>(stepShift-1), lastStep)]
	var bytes turnedBytes
	bytes.set(grid, b)
	for i := range l.tuples {
		stage := stages.small
		if i < l.big {
			stage = stages.big
		}
		l.tuples[i].index(&bytes, stage, (*[symmetries]uint32)(out[i*symmetries:]))
	}
}

func sumPortable(weights []int16, indices []uint32) int32 {
	var sum int32
	for ; len(indices) >= symmetries; indices = indices[symmetries:] {
		sum += int32(weights[indices[0]]) + int32(weights[indices[1]]) + int32(weights[indices[2]]) + int32(weights[indices[3]]) +
			int32(weights[indices[4]]) + int32(weights[indices[5]]) + int32(weights[indices[6]]) + int32(weights[indices[7]])
	}
	return sum * pointsPerUnit
}
