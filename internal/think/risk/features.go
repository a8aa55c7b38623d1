package risk

import (
	"math/bits"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// A board is first turned so that its large tiles lie towards the top left, and then read three ways.
//
//   - Its four rows, four columns and nine squares see every large tile as the same
//     wall, so a formation is learned once for all sizes and orders of tiles.
//   - Its rows and columns again see only the tiles from 128 up, and the large ones by their
//     rank. So they know whether those stand in an order that can merge.
//   - Its sum says how far the stretch has come, and how many merges will end it.
const (
	wall       = 9
	wallRadix  = wall + 1
	wallTuples = 17
	wallRows   = wallRadix * wallRadix * wallRadix * wallRadix

	rankRadix  = 10
	rankTuples = 8
	rankRows   = rankRadix * rankRadix * rankRadix * rankRadix

	// Settling is how much later than its sum a stretch is read as ending, since its last merges come a little after that.
	Settling   = 128
	stretches  = Segments << SegmentShift / Stretch
	phaseShift = 4
	phases     = Stretch >> phaseShift
	// counts is the numbers of large tiles that a stretch can carry: 0 to 7.
	counts = 8
	// Stages is the number of values that Stage has.
	Stages = counts * counts * phases

	// There is a head for each quarter of a stretch, and for each number of large tiles from fewestWithHeads up.
	fewestWithHeads = 3
	quarters        = 4
	// HeadCount is the number of heads in a network.
	HeadCount = (counts - fewestWithHeads) * quarters

	firstRankRow = wallTuples * wallRows
	// FirstSumRow is the first of the rows that the sum picks.
	FirstSumRow   = firstRankRow + rankTuples*rankRows
	firstPhaseRow = FirstSumRow + stretches
	firstStageRow = firstPhaseRow + counts*phases

	// RowCount is the number of rows in a network, and Reads of those in one board's value.
	RowCount = firstStageRow + Stages
	Reads    = wallTuples + rankTuples + 3
)

// Features lists the rows that a board picks, and its head.
type Features struct {
	Rows [Reads]uint32
	Head uint32
}

// Reader finds the features of boards.
type Reader struct {
	lines [1 << 16]line
	// walls gives four cells' place in a table of wallRows.
	walls [1 << 16]uint16
	// ranks gives two cells' digits of rankRadix, by the set of large tiles on the board.
	ranks [1 << (counts - 1)][1 << 8]uint8
}

// line sums up four cells in a row.
type line struct {
	// sumAndLarge has the tiles' sum above its low byte, and in that a bit for each large tile.
	sumAndLarge uint32
	// moment is positive if the line's mass lies towards its end.
	mass, moment int16
}

// masses are nearly equal for the large tiles, so that their shape decides the turn, and not their order.
var masses = [16]int16{5: 1, 2, 4, 16, 64, 66, 68, 70, 72, 74, 76}

// TheReader is built on first use.
var TheReader = sync.OnceValue(func() *Reader {
	r := new(Reader)
	for cells := range bitboard.Board(len(r.lines)) {
		l := &r.lines[cells]
		l.sumAndLarge = uint32(cells.Sum()) << 8
		for i := range 4 {
			tile := cells.Cell(i)
			l.sumAndLarge |= 1 << tile / Stretch
			l.mass += masses[tile]
			l.moment += masses[tile] * int16(2*i-3)
			r.walls[cells] = r.walls[cells]*wallRadix + uint16(min(tile, wall))
		}
	}
	for large := range r.ranks {
		labels := rankLabels(large)
		for pair := range r.ranks[large] {
			r.ranks[large][pair] = labels[pair&0xf]*rankRadix + labels[pair>>4]
		}
	}
	return r
})

// rankLabels counts down from the largest of a set of tiles, so that a tile keeps its label while smaller ones come and go.
func rankLabels(large int) [16]uint8 {
	labels := [16]uint8{7: 1, 8: 2}
	next := uint8(rankRadix - 1)
	for tile := bitboard.MaxExponent; large != 0 && tile >= 9; tile-- {
		if large&(1<<tile/Stretch) != 0 {
			labels[tile] = next
			next--
		}
	}
	return labels
}

// LargeTiles returns how many tiles from 512 up a tidy board with this sum carries, those that are about to merge included.
func LargeTiles(sum int) int { return bits.OnesCount(stretchOf(sum) % (1 << (counts - 1))) }

// Stage is the same for all sums that carry as many large tiles, have as many to merge, and are as near to that.
func Stage(sum int) int {
	merging := bits.TrailingZeros(^stretchOf(sum))
	phase := (sum + Stretch - Settling) >> phaseShift % phases
	return (LargeTiles(sum)*counts+merging)*phases + phase
}

func stretchOf(sum int) uint { return uint(min(max(sum-Settling, 0)/Stretch, stretches-1)) }

// Read sets f to the features of a board.
func (r *Reader) Read(b bitboard.Board, f *Features) {
	l0, l1, l2, l3 := r.lines[uint16(b)], r.lines[uint16(b>>16)], r.lines[uint16(b>>32)], r.lines[uint16(b>>48)]
	b = upright(b, l0.moment+l1.moment+l2.moment+l3.moment, 3*(l3.mass-l0.mass)+l2.mass-l1.mass)
	transposed := b.Turn(board.Transpose)
	ranks := &r.ranks[(l0.sumAndLarge|l1.sumAndLarge|l2.sumAndLarge|l3.sumAndLarge)%uint32(len(r.ranks))]
	for i := range uint32(4) {
		row, column := uint16(b>>(16*i)), uint16(transposed>>(16*i))
		f.Rows[i] = i*wallRows + uint32(r.walls[row])
		f.Rows[4+i] = (4+i)*wallRows + uint32(r.walls[column])
		f.Rows[wallTuples+i] = firstRankRow + i*rankRows + rankIndex(ranks, row)
		f.Rows[wallTuples+4+i] = firstRankRow + (4+i)*rankRows + rankIndex(ranks, column)
	}
	for i := range uint32(3) {
		rows := uint32(b >> (16 * i))
		first := 8 + 3*i
		f.Rows[first] = first*wallRows + uint32(r.walls[square(rows)])
		f.Rows[first+1] = (first+1)*wallRows + uint32(r.walls[square(rows>>4)])
		f.Rows[first+2] = (first+2)*wallRows + uint32(r.walls[square(rows>>8)])
	}

	sum := int(l0.sumAndLarge>>8 + l1.sumAndLarge>>8 + l2.sumAndLarge>>8 + l3.sumAndLarge>>8)
	stage := uint32(Stage(sum))
	f.Rows[Reads-3] = FirstSumRow + uint32(stretchOf(sum))
	f.Rows[Reads-2] = firstPhaseRow + stage/(counts*phases)*phases + stage%phases
	f.Rows[Reads-1] = firstStageRow + stage
	f.Head = (max(stage/(counts*phases), fewestWithHeads)-fewestWithHeads)*quarters + stage%phases/(phases/quarters)
}

// upright turns a board whose mass lies so far to the right and down. Every turn of a board comes out the same.
func upright(b bitboard.Board, right, down int16) bitboard.Board {
	var turn board.Symmetry
	if right > 0 {
		turn |= board.MirrorLeftRight
	}
	if down > 0 {
		turn |= board.MirrorUpDown
	}
	across, along := max(right, -right), max(down, -down)
	if across > along {
		turn |= board.Transpose
	}
	b = b.Turn(turn)
	switch {
	case across == 0 && along == 0:
		least := b
		for turn := range board.Symmetry(8) {
			least = min(least, b.Turn(turn))
		}
		return least
	case across == along:
		return min(b, b.Turn(board.Transpose))
	case across == 0 || along == 0:
		return min(b, b.Turn(board.MirrorLeftRight))
	}
	return b
}

func rankIndex(ranks *[1 << 8]uint8, cells uint16) uint32 {
	return uint32(ranks[uint8(cells)])*rankRadix*rankRadix + uint32(ranks[cells>>8])
}

// square returns the first two cells of each of two rows.
func square(rows uint32) uint16 { return uint16(rows&0xff | rows>>8&0xff00) }
