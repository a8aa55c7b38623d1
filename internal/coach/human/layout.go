package human

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// FourChances are the percentages of 4s that the networks are trained for. A chance
// between two of them is interpolated.
var FourChances = [...]float64{0, 10, 20, 50, 80, 100}

// The tuples of cells that pick rows of weights, on a framed board.
var (
	// fours are the rows, the columns and the squares.
	fours = [...][4]uint8{
		{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15},
		{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
		{0, 1, 4, 5}, {1, 2, 5, 6}, {2, 3, 6, 7}, {4, 5, 8, 9}, {5, 6, 9, 10}, {6, 7, 10, 11},
		{8, 9, 12, 13}, {9, 10, 13, 14}, {10, 11, 14, 15},
	}
	// neighbours are met so often that they also speak for a board whose fours training never saw.
	neighbours = [...][2]uint8{
		{0, 1}, {1, 2}, {2, 3}, {4, 5}, {5, 6}, {6, 7}, {8, 9}, {10, 11}, {12, 13}, {14, 15},
		{0, 4}, {1, 5}, {2, 6}, {3, 7}, {4, 8}, {5, 9}, {6, 10}, {7, 11},
	}
)

const (
	// Stages divides the way to the goal by the sum of the tiles; the last takes any larger sum.
	Stages        = 272
	stagesPerGoal = 256
	// phases are coarser stages, which go on further past the goal.
	stagesPerPhase = 16
	phases         = 24
	// digitPatterns divides the binary digits of the sum.
	digitPatterns = 16 * 32
	// outlooks divides the points that the solver expects.
	outlooks = 128

	// Reads is how many rows of weights a board picks.
	Reads = len(fours) + len(neighbours) + 5
	// Width is how many weights a row has.
	Width = 16
	// Heads is the number of output layers: one for each chance of a 4 and phase.
	Heads = len(FourChances) * phases
)

// Layout says where a goal's weights lie.
type Layout struct{ Goal board.Tile }

// Inputs are what a network reads of a board.
type Inputs struct {
	Rows        [Reads]int32
	Head, Stage int
}

// Rows returns the number of rows of weights.
func (l Layout) Rows() int {
	_, tuples := l.NeighbourRows()
	perChance := phases*16 + digitPatterns + Stages
	return tuples + len(FourChances)*perChance + phases*outlooks + largeTileSets
}

// NeighbourRows returns the range of the rows that pairs of neighbours pick.
func (l Layout) NeighbourRows() (first, end int) {
	two := int(l.Goal * l.Goal)
	first = len(fours) * two * two
	return first, first + len(neighbours)*two
}

// largeTileSets counts the ways to have none, one, two or more of each of the five tiles below the goal.
const largeTileSets = 1 << (2 * 5)

// Read finds the inputs of a board that awaits its spawn, and whose tiles are
// all below the goal. points is what the solver expects of it.
func (l Layout) Read(after bitboard.Board, points int32, fourIndex int, f *Inputs) {
	after, _ = Frame(after)
	var c, counts [16]int
	for i := range c {
		c[i] = int(after.Cell(i))
		counts[c[i]&15]++
	}
	sum := after.Sum()
	f.Stage = min(sum*stagesPerGoal>>l.Goal, Stages-1)
	phase := min(sum*stagesPerGoal>>l.Goal/stagesPerPhase, phases-1)
	f.Head = fourIndex*phases + phase

	read, base := 0, 0
	add := func(index, tableSize int) {
		f.Rows[read] = int32(base + index)
		read++
		base += tableSize
	}
	radix := int(l.Goal)
	for _, t := range &fours {
		add(((c[t[0]&15]*radix+c[t[1]&15])*radix+c[t[2]&15])*radix+c[t[3]&15], radix*radix*radix*radix)
	}
	for _, t := range &neighbours {
		add(c[t[0]&15]*radix+c[t[1]&15], radix*radix)
	}
	add(f.Head*16+min(counts[0], 15), Heads*16)
	add(fourIndex*Stages+f.Stage, len(FourChances)*Stages)
	// The digits of the sum say how many different tiles the board must hold, and how soon they fold into one.
	digits := bits.OnesCount(uint(sum >> 5))
	add(fourIndex*digitPatterns+digits*32+sum>>3&31, len(FourChances)*digitPatterns)
	add(phase*outlooks+min(int(max(points, 0))>>l.outlookShift(), outlooks-1), phases*outlooks)
	set := 0
	for _, count := range counts[radix-5 : radix] {
		set = set<<2 | min(count, 3)
	}
	add(set, largeTileSets)
}

// outlookShift fits the outlooks to the points that a level's network expects.
func (l Layout) outlookShift() int {
	if l.Goal <= MaxLightGoal {
		return 10
	}
	return 12
}

// RowIn returns the row of a lower goal's layout that is most like one of this layout's.
// Large tiles keep their distance from the goal there, and small ones their size.
func (l Layout) RowIn(lower Layout, row int) int {
	const largestSmall = 5
	convert := func(index, cells int) (converted int) {
		place := 1
		for range cells {
			tile := index % int(l.Goal)
			converted += place * max(min(tile, largestSmall), tile-int(l.Goal-lower.Goal))
			index /= int(l.Goal)
			place *= int(lower.Goal)
		}
		// What is left of the index is the number of the tuple.
		return converted + index*place
	}
	first, end := l.NeighbourRows()
	lowerFirst, lowerEnd := lower.NeighbourRows()
	switch {
	case row < first:
		return convert(row, len(fours[0]))
	case row < end:
		return lowerFirst + convert(row-first, len(neighbours[0]))
	}
	return lowerEnd + row - end
}
