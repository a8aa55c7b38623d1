package human

import (
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// pull is how hard a row's tiles draw the eye to each of its ends.
type pull struct{ left, right int32 }

var pulls = sync.OnceValue(func() *[1 << 16]pull {
	table := new([1 << 16]pull)
	for row := range table {
		for i, tile := range cellsOf(uint16(row)) {
			value := int32(1) << tile &^ 1
			table[row].left += value << (3 - i)
			table[row].right += value << i
		}
	}
	return table
})

// cellsOf returns the exponents in a packed row, from the left.
func cellsOf(row uint16) [4]int {
	return [4]int{int(row & 15), int(row >> 4 & 15), int(row >> 8 & 15), int(row >> 12)}
}

// Frame turns a board to the way a person sees it: the heavy corner at the top
// left, and the heavier of that corner's edges at the top. All the turns and
// mirrors of a board give the same result.
func Frame(b bitboard.Board) (framed bitboard.Board, turn board.Symmetry) {
	table := pulls()
	r0, r1, r2, r3 := table[uint16(b)], table[uint16(b>>16)], table[uint16(b>>32)], table[uint16(b>>48)]
	// The index is the mirror that brings each corner to the top left.
	corners := [4]int32{
		8*r0.left + 4*r1.left + 2*r2.left + r3.left,
		8*r0.right + 4*r1.right + 2*r2.right + r3.right,
		r0.left + 2*r1.left + 4*r2.left + 8*r3.left,
		r0.right + 2*r1.right + 4*r2.right + 8*r3.right,
	}
	heaviest := max(corners[0], corners[1], corners[2], corners[3])
	framed = ^bitboard.Board(0)
	for corner, weight := range corners {
		if weight != heaviest {
			continue
		}
		s := board.Symmetry(corner)
		turned := b.Turn(s)
		across := turned.Turn(board.Transpose)
		top, side := table[uint16(turned)].left, table[uint16(across)].left
		if side > top || side == top && across < turned {
			turned = across
			s |= board.Transpose
		}
		if turned <= framed {
			framed, turn = turned, s
		}
	}
	return framed, turn
}
