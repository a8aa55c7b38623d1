package human

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// FourChances are the percentages of 4s that the networks have weights for. A chance
// between two of them is interpolated.
var FourChances = [...]float64{0, 10, 20, 50, 80, 100}

// The tuples of cells that pick weights, on a framed board.
var (
	fives = [...][5]uint8{
		{0, 1, 2, 3, 4}, {0, 1, 2, 3, 7}, {3, 4, 5, 6, 7}, {4, 5, 6, 7, 8}, {4, 5, 6, 7, 11}, {7, 8, 9, 10, 11},
		{0, 1, 2, 4, 5}, {1, 2, 3, 5, 6}, {2, 3, 6, 7, 11}, {4, 5, 6, 8, 9}, {5, 6, 7, 9, 10}, {6, 7, 10, 11, 15},
		{8, 9, 10, 12, 13}, {9, 10, 11, 13, 14}, {0, 4, 5, 8, 12}, {1, 5, 9, 12, 13},
	}
	// perChanceFours have a table for each chance of a 4.
	perChanceFours = [...][4]uint8{{8, 9, 10, 11}, {12, 13, 14, 15}, {2, 6, 10, 14}, {3, 7, 11, 15}, {10, 11, 14, 15}}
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
	outlooks     = 128
	outlookShift = 12

	// Reads is how many weights make up the quality of one board.
	Reads = len(fives) + len(perChanceFours) + 3
)

// Layout says where a goal's weights lie.
type Layout struct{ Goal board.Tile }

// Size returns the number of weights.
func (l Layout) Size() int {
	radix := int(l.Goal)
	four := radix * radix * radix * radix
	perChance := len(perChanceFours)*four + phases*16 + digitPatterns
	return len(FourChances)*perChance + len(fives)*four*radix + phases*outlooks
}

// Index finds the weights and the stage of a board that awaits its spawn, and whose
// tiles are all below the goal. points is what the solver expects of it.
func (l Layout) Index(after bitboard.Board, points int32, fourIndex int, indices *[Reads]int32) (stage int) {
	after, _ = Frame(after)
	var c [16]int
	sum, empty := 0, 0
	for i := range c {
		c[i] = int(after >> (4 * i) & 15)
		sum += 1 << c[i] &^ 1
		empty += 1 - min(c[i], 1)
	}
	radix := int(l.Goal)
	four := radix * radix * radix * radix
	stage = min(sum*stagesPerGoal>>l.Goal, Stages-1)
	phase := min(sum*stagesPerGoal>>l.Goal/stagesPerPhase, phases-1)
	read, base := 0, 0
	add := func(index, tableSize int) {
		indices[read] = int32(base + index)
		read++
		base += tableSize
	}
	for i := range fives {
		t := &fives[i]
		add((((c[t[0]&15]*radix+c[t[1]&15])*radix+c[t[2]&15])*radix+c[t[3]&15])*radix+c[t[4]&15], four*radix)
	}
	for i := range perChanceFours {
		t := &perChanceFours[i]
		add((((fourIndex*radix+c[t[0]&15])*radix+c[t[1]&15])*radix+c[t[2]&15])*radix+c[t[3]&15], len(FourChances)*four)
	}
	add((fourIndex*phases+phase)*16+min(empty, 15), len(FourChances)*phases*16)
	// The digits of the sum say how many different tiles the board must hold, and how soon they fold into one.
	digits := bits.OnesCount(uint(sum >> 5))
	add(fourIndex*digitPatterns+digits*32+sum>>3&31, len(FourChances)*digitPatterns)
	add(phase*outlooks+min(int(max(points, 0))>>outlookShift, outlooks-1), phases*outlooks)
	return stage
}
