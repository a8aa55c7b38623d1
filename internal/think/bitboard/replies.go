package bitboard

import (
	"math/bits"

	"github.com/project/2048/board"
)

const (
	// MaxSpawns is the most spawns that a board can have.
	MaxSpawns = 32
	// Illegal is the place in Replies of a slide that changes nothing. No board is kept there.
	Illegal = 255
)

// Replies holds the boards that every slide leaves after every spawn on one
// board. A spawn often slides to where its neighbour does, so such a board is kept once.
type Replies struct {
	// Spawns counts the spawns. Each empty cell has two: a 2, then a 4.
	Spawns int
	// Places gives, by spawn and direction, an index into After and Gained.
	Places [MaxSpawns][4]uint8
	After  [Illegal + 1]Board
	Gained [Illegal + 1]int32
	count  uint8
}

// Boards returns the boards that the slides leave: at most four for each spawn.
func (r *Replies) Boards() []Board { return r.After[:r.count] }

// Replies fills r with the spawns on some of a board's empty cells, given as by Empty.
func (g *Grid) Replies(after, cells Board, r *Replies) {
	turned := after.transpose()
	left, right, across := g.rows.slide(after)
	up, down, along := g.rows.slide(turned)
	up, down = up.transpose(), down.transpose()
	// last holds the latest board from each direction, line and tile. No slide leaves an empty one.
	var last [4][8]kept
	var count uint8
	spawns := 0
	for ; cells != 0; cells &= cells - 1 {
		at := uint(bits.TrailingZeros64(uint64(cells))) & 63
		rowAt, colAt := at&48, at&12
		row, col := uint16(after>>rowAt), uint16(turned>>(4*colAt))
		otherRows, otherCols := ^(Board(0xffff) << rowAt), ^(Board(firstColumn) << colAt)
		otherAcross, otherAlong := across-g.rows[row].gained, along-g.rows[col].gained
		for tile := range uint(2) {
			b := after | 1<<(at+tile)
			newRow, newCol := &g.rows[row|1<<(colAt+tile)], &g.rows[col|1<<(rowAt/4+tile)]
			inRow, inCol := (rowAt/8+tile)%8, (colAt/2+tile)%8
			places := &r.Places[uint(spawns)%MaxSpawns]
			places[board.Up], count = r.add(count, b, up&otherCols|column(newCol.left)<<colAt, otherAlong+newCol.gained, &last[board.Up][inCol])
			places[board.Down], count = r.add(count, b, (down&otherCols|column(newCol.right)<<colAt)>>(g.spareRows&63), otherAlong+newCol.gained, &last[board.Down][inCol])
			places[board.Left], count = r.add(count, b, left&otherRows|Board(newRow.left)<<rowAt, otherAcross+newRow.gained, &last[board.Left][inRow])
			places[board.Right], count = r.add(count, b, (right&otherRows|Board(newRow.right)<<rowAt)>>(g.spareCols&63), otherAcross+newRow.gained, &last[board.Right][inRow])
			spawns++
		}
	}
	r.Spawns, r.count = spawns, count
}

// kept is a board of Replies, with its place.
type kept struct {
	after Board
	place uint8
}

// add returns the place of a slide from b, and the count of boards with it. It
// compiles to no branch, since the CPU could predict none.
func (r *Replies) add(count uint8, b, slid Board, gained int32, last *kept) (place, counted uint8) {
	r.After[count] = slid
	r.Gained[count] = gained
	after := last.after
	if slid != b {
		after = slid
	}
	fresh := mask(after != last.after)
	last.after = after
	last.place ^= (last.place ^ count) & fresh
	return last.place | mask(slid == b), count - fresh
}

// mask is all ones if set, which is -1.
func mask(set bool) (m uint8) {
	if set {
		m = 1
	}
	return -m
}

const firstColumn = 0x000f000f000f000f

// column stands a row on end, in the first column.
func column(row uint16) Board {
	b := Board(row) | Board(row)<<24
	return (b | b<<12) & firstColumn
}
