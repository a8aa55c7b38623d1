package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

const (
	shelfSize          = 256
	segmentsInAStretch = risk.Stretch >> risk.SegmentShift
	// shakenShare of the wild episodes start from a board that is shaken anew.
	shakenShare = 0.2
	// laidOutSnakes of the episodes in a snake start from a board laid out anew.
	laidOutSnakes = 0.12
)

// stretchWeights says how often a stretch is practised, by its large tiles.
var stretchWeights = [8]float64{0.03, 0.03, 0.06, 0.3, 0.8, 2.5, 4.5, 6}

// segmentWeights says the same of the segments within one. Most games are lost near its end, or in the merges after it.
var segmentWeights = [segmentsInAStretch]float64{1, 0.8, 0.5, 0.3, 0.3, 0.2, 0.2, 0.3, 0.4, 0.4, 0.5, 1, 1, 1, 1, 1}

// snakeWeights scales the stretches' weights for the snakes.
var snakeWeights = [8]float64{4: 0.5, 1, 1, 1}

// laidOutShares says how many of the tidy episodes start from a board laid out anew, by its large tiles. With few, the
// risk is too far off to teach an order, and play that is left to itself settles into habits that lose later.
var laidOutShares = [8]float64{0.5, 0.5, 0.5, 0.4, 0.3, 0.06, 0.03, 0.03}

// These list cells from the largest tile's on.
var (
	block = []int{0, 1, 2, 4, 5, 6, 8, 9, 10, 11, 7, 3}
	// fullBlock makes its next tiles at its end, which is as good as below it.
	fullBlock = []int{0, 1, 2, 4, 5, 6, 3, 7, 11, 10, 9, 8}
	// The snake four wide is listed twice, as most people play that one.
	snake  = []int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11}
	snakes = [][]int{snake, snake, {0, 1, 2, 6, 5, 4, 8, 9, 10, 11, 7, 3}}
)

// shelf keeps the latest boards with which play entered a segment.
type shelf struct {
	Boards [shelfSize]bitboard.Board
	Count  int64
}

// school is a kind of episode. Each has its own boards to start from.
type school int

const (
	// tidy boards come of good play, and wild ones of accidents.
	tidy school = iota
	wild
	// snaking boards have their large tiles in a snake. The block is better, so among the tidy ones they would die out.
	snaking
	schools
)

// shelves keeps boards to start from again.
type shelves [schools][risk.Segments]shelf

// starts deals the boards that episodes begin with, most often where games are lost.
type starts struct {
	shelves *shelves
	grid    *bitboard.Grid
	random  *rand.Rand
	// odds adds up the segments' weights.
	odds [schools][risk.Segments - 1]float64
}

func newStarts(kept *shelves, grid *bitboard.Grid, random *rand.Rand) *starts {
	s := &starts{shelves: kept, grid: grid, random: random}
	var totals [schools]float64
	for segment := range risk.Segments - 1 {
		sum := segment << risk.SegmentShift
		large := risk.LargeTiles(sum + risk.Stretch/8)
		weight := stretchWeights[large] * segmentWeights[segment%segmentsInAStretch]
		// Every game that goes further has come through these.
		if sum < 1<<15+risk.Stretch/8 && large >= 4 {
			weight *= 2
		}
		totals[tidy] += weight
		totals[wild] += min(weight, 1.5)
		totals[snaking] += weight * snakeWeights[large]
		for of, total := range totals {
			s.odds[of][segment] = total
		}
	}
	return s
}

func (s *starts) shelve(of school, segment int, b bitboard.Board) {
	on := &s.shelves[of][segment]
	on.Boards[on.Count%shelfSize] = b
	on.Count++
}

// deal returns a board that awaits its spawn.
func (s *starts) deal(of school) bitboard.Board {
	odds := s.odds[of][:]
	segment, _ := slices.BinarySearch(odds, s.random.Float64()*odds[len(odds)-1])
	return s.dealAt(of, segment)
}

func (s *starts) dealAt(of school, segment int) bitboard.Board {
	sum := segment << risk.SegmentShift
	large := risk.LargeTiles(sum + risk.Stretch/8)
	anew := [schools]float64{tidy: laidOutShares[large], wild: shakenShare, snaking: laidOutSnakes}
	switch from := &s.shelves[of][segment]; {
	case from.Count > 0 && s.random.Float64() >= anew[of]:
		return from.Boards[s.random.Int64N(min(from.Count, shelfSize))]
	case of == wild:
		return s.shake(s.dealAt(tidy, segment))
	case of == snaking:
		return s.layOut(sum, snakes[s.random.IntN(len(snakes))])
	case large >= 6 && s.random.IntN(2) == 0:
		return s.layOut(sum, fullBlock)
	}
	return s.layOut(sum, block)
}

// layOut returns the board with the fewest tiles that add up to sum, and two new ones.
func (s *starts) layOut(sum int, layout []int) (b bitboard.Board) {
	rest := uint(sum)
	for _, cell := range layout {
		if rest != 0 {
			exponent := min(bits.Len(rest)-1, bitboard.MaxExponent)
			b |= bitboard.Board(exponent) << (4 * cell)
			rest -= 1 << exponent
		}
	}
	return s.spawn(s.spawn(b))
}

func (s *starts) spawn(b bitboard.Board) bitboard.Board {
	return s.grid.Spawn(b, s.random.Uint64(), 1<<32/10)
}

// shake makes a few slides at random, as a slip of the hand does, or swaps some cells.
func (s *starts) shake(b bitboard.Board) bitboard.Board {
	if s.random.IntN(3) == 0 {
		for range 1 + s.random.IntN(6) {
			i, j := s.random.IntN(16), s.random.IntN(16)
			differ := bitboard.Board(b.Cell(i) ^ b.Cell(j))
			b ^= differ<<(4*i) | differ<<(4*j)
		}
		return b
	}
	var slides bitboard.Slides
	for range 1 + s.random.IntN(8) {
		spawned := s.spawn(b)
		s.grid.Slide(spawned, &slides)
		if slid := slides.After[s.random.IntN(4)]; slid != spawned {
			b = slid
		}
	}
	return b
}

// isOverdue reports whether a board still has large tiles to merge, well after its stretch has ended.
func isOverdue(b bitboard.Board, segment int) bool {
	const dueBy = 5
	large := 0
	for cell := range 16 {
		if 1<<b.Cell(cell) >= risk.Stretch {
			large++
		}
	}
	// A packed board keeps 65536 as two tiles.
	carried := bits.OnesCount(uint(segment/segmentsInAStretch)) + segment<<risk.SegmentShift/65536
	return segment%segmentsInAStretch >= dueBy && large > carried
}
