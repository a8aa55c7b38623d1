package formation

import (
	"slices"

	"github.com/project/2048/internal/think/bitboard"
)

// maxLayers is a power of two, so that a mask can stand in for a bounds check.
const maxLayers = 512

// index numbers masked boards without gaps, so that a table needs no keys.
//
// A spawn adds 2 or 4 to the sum of the free tiles and a slide keeps it, so
// boards fall into layers by half that sum, their weight, and each layer leads
// only to the next two. Within a layer, boards are in order of their top row,
// then of the next; rows are in order of weight, then of their packed value.
type index struct {
	layers int
	rows   [4]rowIndex
	// ranks holds the place of every row. Rows with different locked cells never
	// look the same, so all four can share it.
	ranks [1 << 16]rowRank
}

type rowRank struct {
	weight uint16
	// rank counts the earlier rows of that weight.
	rank uint16
}

// rowIndex numbers the part of a board from one row down.
type rowIndex struct {
	// byWeight lists the ways to fill this row.
	byWeight [maxLayers][]uint16
	// count is the number of ways to fill this row and those below, by their weight.
	count [maxLayers]uint32
	// first is the number of the first such part, by its weight and that of this row.
	first [maxLayers][maxLayers]uint32
}

func weightOf(exponent int) int { return 1 << exponent / 2 }

func newIndex(e Endgame) *index {
	x := &index{layers: e.Limit/2 + 1}
	walls := wall * ones(e.Locked)
	below := [maxLayers]uint32{1}
	for r := 3; r >= 0; r-- {
		row := &x.rows[r]
		x.listRows(row, uint16(walls>>(16*r)), 3, 0)
		for weight, rows := range row.byWeight[:x.layers] {
			if len(rows) == 0 {
				continue
			}
			for rest, count := range below[:x.layers-weight] {
				if count > 0 {
					row.first[rest+weight][weight] = row.count[rest+weight]
					row.count[rest+weight] += uint32(len(rows)) * count
				}
			}
		}
		below = row.count
	}
	return x
}

// listRows lists the ways to fill the free cells of a row, from one column down to the first.
func (x *index) listRows(into *rowIndex, row uint16, col, weight int) {
	switch {
	case col < 0:
		x.ranks[row] = rowRank{uint16(weight), uint16(len(into.byWeight[weight]))}
		into.byWeight[weight] = append(into.byWeight[weight], row)
	case row>>(4*col)&0xf == wall:
		x.listRows(into, row, col-1, weight)
	default:
		for tile := 0; weight+weightOf(tile) < x.layers; tile++ {
			x.listRows(into, row|uint16(tile)<<(4*col), col-1, weight+weightOf(tile))
		}
	}
}

// size returns the number of boards in a layer.
func (x *index) size(layer int) int { return int(x.rows[0].count[layer]) }

// largest returns the number of boards in the largest layer.
func (x *index) largest() int { return int(slices.Max(x.rows[0].count[:])) }

// number returns a board's number in its layer, which must be within the limit.
func (x *index) number(b bitboard.Board) uint32 {
	const mask = maxLayers - 1
	r0, r1, r2, r3 := x.ranks[uint16(b)], x.ranks[uint16(b>>16)], x.ranks[uint16(b>>32)], x.ranks[uint16(b>>48)]
	below2 := r3.weight & mask
	below1 := (below2 + r2.weight) & mask
	below0 := (below1 + r1.weight) & mask
	layer := (below0 + r0.weight) & mask
	return x.rows[0].first[layer][r0.weight&mask] + uint32(r0.rank)*x.rows[1].count[below0] +
		x.rows[1].first[below0][r1.weight&mask] + uint32(r1.rank)*x.rows[2].count[below1] +
		x.rows[2].first[below1][r2.weight&mask] + uint32(r2.rank)*x.rows[3].count[below2] +
		uint32(r3.rank)
}

// run is a stretch of a layer: under two given rows, every third row of one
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

// appendRuns divides a layer into runs, in order.
func (x *index) appendRuns(runs []run, layer int) []run {
	var next uint32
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
