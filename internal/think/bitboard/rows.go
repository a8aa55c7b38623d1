package bitboard

import "sync"

// rowTable holds the result of sliding every possible row.
type rowTable [1 << 16]rowSlides

type rowSlides struct {
	left, right uint16
	gained      int32 // the same either way
}

// rows is built on first use, so that a game which
// never asks the solver does not pay for it.
var rows = sync.OnceValue(func() *rowTable {
	t := new(rowTable)
	for i := range t {
		row := uint16(i)
		t[row].left, t[row].gained = slideLeft(row)
		t[reverse(row)].right = reverse(t[row].left)
	}
	return t
})

func (t *rowTable) slide(b Board) (left, right Board, gained int32) {
	r0, r1, r2, r3 := &t[uint16(b)], &t[uint16(b>>16)], &t[uint16(b>>32)], &t[uint16(b>>48)]
	left = Board(r0.left) | Board(r1.left)<<16 | Board(r2.left)<<32 | Board(r3.left)<<48
	right = Board(r0.right) | Board(r1.right)<<16 | Board(r2.right)<<32 | Board(r3.right)<<48
	return left, right, r0.gained + r1.gained + r2.gained + r3.gained
}

func slideLeft(row uint16) (slid uint16, gained int32) {
	var shift, open uint16 // open is the last tile placed, while it may still merge
	for ; row != 0; row >>= 4 {
		switch tile := row & 0xf; {
		case tile == 0:
		case tile == open && tile < MaxExponent:
			slid += 1 << (shift - 4)
			gained += 2 << tile
			open = 0
		default:
			slid |= tile << shift
			shift += 4
			open = tile
		}
	}
	return slid, gained
}

func reverse(row uint16) uint16 {
	return row>>12 | row>>4&0x00f0 | row<<4&0x0f00 | row<<12
}
