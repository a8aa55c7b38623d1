package train

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

const (
	// Boards are shelved by their sum, 128 to a shelf.
	shelfShift = 7
	shelves    = 1 << (16 - shelfShift)
	shelfSize  = 2048

	// The shares of episodes that start from a board laid out anew, among the
	// tidy ones, and from a board shaken anew, among the wild ones.
	laidOutShare = 0.05
	shakenShare  = 0.5
)

// stretchWeights says how often a stretch is practised, by its large tiles.
var stretchWeights = [8]float64{0, 0, 1, 5, 12, 80, 200, 60}

// layouts list cells from the largest tile's on: the snake, and three ways to fill the block.
var layouts = [][]int{
	{0, 1, 2, 3, 7, 6, 5, 4, 8},
	{0, 1, 2, 6, 5, 4, 8, 9, 10},
	{0, 1, 5, 4, 8, 9, 10, 6, 2},
	{0, 1, 4, 5, 6, 2, 3, 7, 11},
}

// shelving keeps boards that play has reached, to start from again.
type shelving [shelves][]bitboard.Board

// shelve adds a board to a shelf, in the place of another if it is full.
func shelve(shelf []bitboard.Board, b bitboard.Board, random *rand.Rand) []bitboard.Board {
	if len(shelf) < shelfSize {
		return append(shelf, b)
	}
	shelf[random.IntN(shelfSize)] = b
	return shelf
}

// merged reports whether no two large tiles are still to be merged.
func merged(b bitboard.Board) bool {
	const smallestLarge = 9
	var seen uint
	for i := range 16 {
		tile := uint(1) << b.Cell(i) >> smallestLarge
		if seen&tile != 0 {
			return false
		}
		seen |= tile
	}
	return true
}

// starts deals the boards that episodes begin with, most often in the stretches
// where games are lost. Tidy boards come of good play, and wild ones of accidents.
type starts struct {
	grid       *bitboard.Grid
	random     *rand.Rand
	tidy, wild shelving
	// odds adds up the shelves' weights.
	odds [shelves]float64
}

func newStarts(grid *bitboard.Grid, random *rand.Rand) *starts {
	s := &starts{grid: grid, random: random}
	total := 0.0
	for shelf := range s.odds {
		sum := (shelf + 1) << shelfShift
		weight := stretchWeights[ntuple.LargeTiles(sum)]
		// The books play the second half of the hardest stretches, when it is tidy.
		if ntuple.LargeTiles(sum) < 5 || shelf%4 < 2 {
			weight *= float64(2 + bits.OnesCount(uint(shelf%4)))
		}
		// The way into the last stretch decides its formation.
		if sum > 32768-2048 && sum <= 32768-512 {
			weight *= 3
		}
		if sum > 32768+256 {
			weight /= 10
		}
		total += weight
		s.odds[shelf] = total
	}
	return s
}

// deal returns a board that awaits its spawn.
func (s *starts) deal(wild bool) bitboard.Board {
	shelf, _ := slices.BinarySearch(s.odds[:], s.random.Float64()*s.odds[shelves-1])
	switch {
	case !wild:
		return s.tidyBoard(shelf)
	case len(s.wild[shelf]) == 0 || s.random.Float64() < shakenShare:
		return s.shake(s.tidyBoard(shelf))
	}
	return s.wild[shelf][s.random.IntN(len(s.wild[shelf]))]
}

func (s *starts) tidyBoard(shelf int) bitboard.Board {
	if len(s.tidy[shelf]) > 0 && s.random.Float64() >= laidOutShare {
		return s.tidy[shelf][s.random.IntN(len(s.tidy[shelf]))]
	}
	// Most are snakes, since that is how the network for points hands a game over.
	return s.layOut(shelf<<shelfShift, layouts[s.random.IntN(2)*s.random.IntN(len(layouts))])
}

// layOut returns the board with the fewest tiles that add up to sum.
func (s *starts) layOut(sum int, layout []int) (b bitboard.Board) {
	rest := uint(sum)
	for _, cell := range layout {
		if rest != 0 {
			exponent := bits.Len(rest) - 1
			b |= bitboard.Board(exponent) << (4 * cell)
			rest -= 1 << exponent
		}
	}
	return b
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
		spawned := s.grid.Spawn(b, s.random.Uint64(), 1<<32/10)
		s.grid.Slide(spawned, &slides)
		if slid := slides.After[s.random.IntN(4)]; slid != spawned {
			b = slid
		}
	}
	return b
}
