package bitboard

import (
	"math/bits"

	"github.com/project/2048/board"
)

// Grid plays on packed boards of one size.
type Grid struct {
	rows *rowTable
	// cells has a 1 in every cell of the board.
	cells Board
	// spareCols and spareRows are the shifts that bring a board back from the
	// right and the bottom of the 4×4 frame.
	spareCols, spareRows uint8
}

// NewGrid returns the grid for a size that Fits.
func NewGrid(size board.Size) *Grid {
	g := &Grid{rows: rows(), spareCols: uint8(4 * (4 - size.Cols)), spareRows: uint8(16 * (4 - size.Rows))}
	for row := range size.Rows {
		g.cells |= 0x1111 >> g.spareCols << (16 * row)
	}
	return g
}

// Slides holds a board's four slides, indexed by board.Direction. A slide is
// legal if it changes the board.
type Slides struct {
	After  [4]Board
	Gained [4]int32
}

// Slide fills s with the four slides of b.
func (g *Grid) Slide(b Board, s *Slides) {
	left, right, across := g.rows.slide(b)
	up, down, along := g.rows.slide(b.transpose())
	s.After[board.Up], s.After[board.Down] = up.transpose(), down.transpose()>>(g.spareRows&63)
	s.After[board.Left], s.After[board.Right] = left, right>>(g.spareCols&63)
	s.Gained[board.Up], s.Gained[board.Down] = along, along
	s.Gained[board.Left], s.Gained[board.Right] = across, across
}

// Empty returns a board with a 1 in every empty cell of b. One such bit times
// an exponent is a tile in that cell.
func (g *Grid) Empty(b Board) Board { return b.zeros() & g.cells }

// Spawn adds a tile to a board that has room. The high half of random picks
// the cell; the tile is a 4 if the low half is under fourBelow.
func (g *Grid) Spawn(b Board, random, fourBelow uint64) Board {
	empty := g.Empty(b)
	nth := Board((random >> 32) * uint64(bits.OnesCount64(uint64(empty))) >> 32)
	// The product counts, in each cell, the empty cells before it. That finds
	// the nth without a loop, whose exit the CPU could not predict.
	before := (empty << 4) * lowBits
	tile := (before ^ nth*lowBits).zeros() & empty
	if random&0xffffffff < fourBelow {
		tile <<= 1
	}
	return b | tile
}

// Cornered reports whether a corner holds the largest tile.
func (g *Grid) Cornered(b Board) bool {
	right, bottom := 3-int(g.spareCols/4), 12-int(g.spareRows/4)
	return max(b.Cell(0), b.Cell(right), b.Cell(bottom), b.Cell(bottom+right)) == b.Max()
}

// Canonical returns the same board for b and for all its turns and mirrors.
func (g *Grid) Canonical(b Board) Board {
	least := g.leastMirror(b)
	if 4*g.spareCols == g.spareRows { // a square
		least = min(least, g.leastMirror(b.transpose()))
	}
	return least
}

// Turns fills in b under each symmetry, transposed before it is mirrored. An
// oblong board is not transposed, so it has each of its four twice.
func (g *Grid) Turns(b Board, turns *[8]Board) {
	transposed := b
	if 4*g.spareCols == g.spareRows {
		transposed = b.transpose()
	}
	const across, down = board.MirrorLeftRight, board.MirrorUpDown
	mirrors := func(turn board.Symmetry, plain Board) {
		mirrored := plain.mirror() >> (g.spareCols & 63)
		turns[turn] = plain
		turns[turn|across] = mirrored
		turns[turn|down] = plain.upsideDown() >> (g.spareRows & 63)
		turns[turn|across|down] = mirrored.upsideDown() >> (g.spareRows & 63)
	}
	mirrors(0, b)
	mirrors(board.Transpose, transposed)
}

func (g *Grid) leastMirror(b Board) Board {
	mirrored, spare := b.mirror()>>(g.spareCols&63), (g.spareCols+g.spareRows)&63
	return min(b, mirrored, b.halfTurn()>>spare, mirrored.halfTurn()>>spare)
}
