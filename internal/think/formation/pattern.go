package formation

import (
	"github.com/project/2048/internal/think/bitboard"
)

// maxLayers is a power of two, so that a mask can stand in for a bounds check.
const maxLayers = 512

// patternIndex numbers the masked boards of one pattern without gaps, so that a table needs no keys.
//
// A spawn adds 2 or 4 to the sum of the free tiles and a slide keeps it, so
// boards fall into layers by half that sum, their weight, and each layer leads
// only to the next two. Within a layer, boards are in order of their top row,
// then of the next; rows are in order of weight, then of their packed value.
type patternIndex struct {
	layers int
	rows   [4]rowIndex
	// ranks holds the place of every row. Rows with different locked cells never
	// look the same, so all four can share it.
	ranks [1 << 16]rowRank
}

// rowRank is a row's place. Four tiles can have at most 256 weights under
// maxLayers, and can make each in far fewer ways than that.
type rowRank struct {
	weight uint16
	// group counts the smaller weights that the row can have, and rank the earlier rows of its own.
	group, rank uint8
}

// rowIndex numbers the part of a board from one row down.
type rowIndex struct {
	// byWeight lists the ways to fill this row.
	byWeight [maxLayers][]uint16
	groups   int
	// count is the number of ways to fill this row and those below, by their weight.
	count [maxLayers]uint32
	// first is the number of the first such part, by its weight and then by the group of this row.
	first []uint32
}

func weightOf(exponent int) int { return 1 << exponent / 2 }

func newPatternIndex(walls bitboard.Board, layers int) *patternIndex {
	x := &patternIndex{layers: layers}
	below := [maxLayers]uint32{1}
	for r := 3; r >= 0; r-- {
		row := &x.rows[r]
		x.listRows(row, uint16(walls>>(16*r)), 3, 0)
		weights := x.rankRows(row)
		row.groups = len(weights)
		row.first = make([]uint32, x.layers*row.groups)
		for group, weight := range weights {
			for rest, count := range below[:x.layers-weight] {
				if count > 0 {
					row.first[(rest+weight)*row.groups+group] = row.count[rest+weight]
					row.count[rest+weight] += uint32(len(row.byWeight[weight])) * count
				}
			}
		}
		below = row.count
	}
	return x
}

// listRows lists the ways to fill the free cells of a row, from one column down to the first.
func (x *patternIndex) listRows(into *rowIndex, row uint16, col, weight int) {
	switch {
	case col < 0:
		into.byWeight[weight] = append(into.byWeight[weight], row)
	case row>>(4*col)&0xf == wall:
		x.listRows(into, row, col-1, weight)
	default:
		for tile := 0; weight+weightOf(tile) < x.layers; tile++ {
			x.listRows(into, row|uint16(tile)<<(4*col), col-1, weight+weightOf(tile))
		}
	}
}

// rankRows gives the listed rows their places, and returns the weights that they have.
func (x *patternIndex) rankRows(listed *rowIndex) (weights []int) {
	for weight, rows := range &listed.byWeight {
		for rank, row := range rows {
			x.ranks[row] = rowRank{uint16(weight), uint8(len(weights)), uint8(rank)}
		}
		if len(rows) > 0 {
			weights = append(weights, weight)
		}
	}
	return weights
}

// size returns the number of boards in a layer.
func (x *patternIndex) size(layer int) uint32 { return x.rows[0].count[layer] }

// number returns a board's number in its layer, which must be within the limit.
func (x *patternIndex) number(b bitboard.Board) uint32 {
	r0, r1, r2, r3 := x.ranks[uint16(b)], x.ranks[uint16(b>>16)], x.ranks[uint16(b>>32)], x.ranks[uint16(b>>48)]
	below2 := int(r3.weight)
	below1 := below2 + int(r2.weight)
	below0 := below1 + int(r1.weight)
	return x.rowsBefore(0, r0, below0) + x.rowsBefore(1, r1, below1) + x.rowsBefore(2, r2, below2) + uint32(r3.rank)
}

// rowsBefore counts the parts from row r down that have the same weight as a board's, and an earlier row r.
func (x *patternIndex) rowsBefore(r int, row rowRank, below int) uint32 {
	first := x.rows[r].first[(below+int(row.weight))*x.rows[r].groups+int(row.group)]
	return first + uint32(row.rank)*x.rows[r+1].count[below&(maxLayers-1)]
}

// run is a part of a layer: under two given rows, every third row of one
// weight with every fourth row of another.
type run struct {
	first, end      uint32
	top             bitboard.Board
	thirds, fourths []uint16
}

func (r *run) board(number uint32) bitboard.Board {
	i, across := number-r.first, uint32(len(r.fourths))
	return r.top | bitboard.Board(r.thirds[i/across])<<32 | bitboard.Board(r.fourths[i%across])<<48
}

// appendRuns divides a layer into runs, in order, and numbers their boards from next.
func (x *patternIndex) appendRuns(runs []run, layer int, next uint32) []run {
	var walk func(r int, top bitboard.Board, left int)
	walk = func(r int, top bitboard.Board, left int) {
		for weight, rows := range x.rows[r].byWeight[:left+1] {
			if r < 2 {
				for _, row := range rows {
					walk(r+1, top|bitboard.Board(row)<<(16*r), left-weight)
				}
				continue
			}
			fourths := x.rows[3].byWeight[left-weight]
			if count := uint32(len(rows) * len(fourths)); count > 0 {
				runs = append(runs, run{next, next + count, top, rows, fourths})
				next += count
			}
		}
	}
	walk(0, 0, layer)
	return runs
}
