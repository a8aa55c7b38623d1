package plan

import (
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
)

// MostMoves is the longest that a plan can be.
const MostMoves = 6

var (
	size = board.Size{Rows: 4, Cols: 4}
	grid = sync.OnceValue(func() *bitboard.Grid { return bitboard.NewGrid(size) })
)

// Search gives the exact chances of one aim from one position, when every later
// move is the best one for that aim alone. It is for one goroutine.
type Search struct {
	// Work counts the boards whose new tiles have been tried.
	Work int

	aim   Aim
	start board.Board
	grid  *bitboard.Grid
	isMet func(after bitboard.Board) bool
	// two and four are the chances of each new tile.
	two, four float64
	// known has the chances found so far, by the slides that are left.
	known [MostMoves]map[bitboard.Board]float64
}

// NewSearch returns a search for an aim on a board, on which fourChance percent of new tiles are 4s.
func NewSearch(b board.Board, aim Aim, fourChance float64) *Search {
	return &Search{aim: aim, start: b, grid: grid(), isMet: aim.test(pack(b)), two: 1 - fourChance/100, four: fourChance / 100}
}

func pack(b board.Board) bitboard.Board {
	packed, _ := bitboard.Pack(b)
	return packed
}

// Chance returns that of the aim within so many moves, of which the first is a legal one in a direction.
func (s *Search) Chance(first board.Direction, moves int) float64 {
	after, _ := s.start.Slide(first)
	return s.afterSlide(pack(after), moves-1)
}

// ChanceFrom returns that of the aim from a later board, which awaits the first of so many slides that are left.
func (s *Search) ChanceFrom(b board.Board, left int) float64 { return s.beforeSlide(pack(b), left) }

// ChanceAfter returns that of the aim from a later board, which has just been slid.
// It also reports whether the aim has been met or missed there, so that the line ends.
func (s *Search) ChanceAfter(after board.Board, left int) (chance float64, ends bool) {
	_, ends = s.settled(pack(after), left)
	return s.afterSlide(pack(after), left), ends
}

// settled returns the chance of a board that has just been slid, if that needs no search.
func (s *Search) settled(after bitboard.Board, left int) (chance float64, is bool) {
	met, lasting := s.isMet(after), s.aim.Kind.Lasting()
	switch {
	case met && (!lasting || left == 0):
		return 1, true
	case !met && (lasting || left == 0):
		return 0, true
	}
	return 0, false
}

// afterSlide values a board that awaits its new tile, with some slides left.
func (s *Search) afterSlide(after bitboard.Board, left int) float64 {
	if chance, is := s.settled(after, left); is {
		return chance
	}
	if chance, is := s.known[left][after]; is {
		return chance
	}
	switch {
	case s.aim.Kind == Survive && emptyCells(after) > left:
		return 1 // a board with an empty cell always has a move
	case s.aim.Kind == Make && !s.couldMake(after, left):
		return 0
	}
	s.Work++
	const yieldEvery = 64
	if s.Work%yieldEvery == 0 {
		parallel.Yield()
	}
	var twos, fours, cells float64
	for empty := s.grid.Empty(after); empty != 0; empty &= empty - 1 {
		cell := empty & -empty
		cells++
		if s.two > 0 {
			twos += s.beforeSlide(after|cell, left)
		}
		if s.four > 0 {
			fours += s.beforeSlide(after|cell<<1, left)
		}
	}
	chance := min(1, float64(s.two*(twos/cells))+float64(s.four*(fours/cells)))
	if twos+fours == cells*s.kindsOfTile() {
		chance = 1 // rounding must not spoil a certainty
	}
	if s.known[left] == nil {
		s.known[left] = map[bitboard.Board]float64{}
	}
	s.known[left][after] = chance
	return chance
}

func (s *Search) kindsOfTile() float64 {
	if s.two > 0 && s.four > 0 {
		return 2
	}
	return 1
}

// beforeSlide values a board by its best slide, which is one of those that are left.
func (s *Search) beforeSlide(b bitboard.Board, left int) (best float64) {
	var slides bitboard.Slides
	s.grid.Slide(b, &slides)
	for _, after := range &slides.After {
		if after != b {
			best = max(best, s.afterSlide(after, left-1))
		}
		if best == 1 {
			break
		}
	}
	return best
}

// couldMake reports whether the tile could be made in time, were every pair to meet at once and both new tiles to come.
func (s *Search) couldMake(after bitboard.Board, left int) bool {
	var counts [bitboard.MaxExponent + 2]uint8
	for ; after != 0; after >>= 4 {
		counts[after&15]++
	}
	half := s.aim.tile() - 1
	for range left {
		counts[1]++
		counts[2]++
		if counts[half] >= 2 {
			return true
		}
		for t := half - 1; t > 0; t-- {
			counts[t+1] += counts[t] / 2
			counts[t] %= 2
		}
	}
	return false
}
