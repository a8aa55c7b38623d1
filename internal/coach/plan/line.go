package plan

import (
	"github.com/project/2048/board"
)

// Step is a move of a line, and the board that it leaves. That has its new tile, unless the line ends there.
type Step struct {
	Direction board.Direction
	Board     board.Board
}

// Taste rates a board that awaits its new tile. It decides between moves that serve an aim equally well.
type Taste func(after board.Board) float64

// Line plays for the aim from a first move, until it is met or missed.
// The new tiles are the likeliest of those with which it is met.
func (s *Search) Line(first board.Direction, moves int, taste Taste) (steps []Step) {
	b, d := s.start, first
	for left := moves - 1; ; left-- {
		after, _ := b.Slide(d)
		if _, ended := s.settled(pack(after), left); ended {
			return append(steps, Step{d, after})
		}
		b = s.likeliestSpawn(after, left)
		steps = append(steps, Step{d, b})
		if b.Stuck() {
			return steps
		}
		d = s.bestMove(b, left, taste)
	}
}

func (s *Search) likeliestSpawn(after board.Board, left int) (likeliest board.Board) {
	most := -1.0
	for b, chance := range after.Spawns(100 * s.four) {
		outcome := s.beforeSlide(pack(b), left)
		if weight := float64(chance * outcome); weight > most {
			likeliest, most = b, weight
		}
	}
	return likeliest
}

// bestMove takes, of the moves that serve the aim best, one that meets it at once, or else the most tasteful.
func (s *Search) bestMove(b board.Board, left int, taste Taste) (best board.Direction) {
	const (
		rounding = 1e-9
		// atOnce outweighs any taste, which runs from 0 to 1.
		atOnce = 2
	)
	enough := s.beforeSlide(pack(b), left) - rounding
	most := -1.0
	for move := range b.Moves() {
		if s.afterSlide(pack(move.After), left-1) < enough {
			continue
		}
		appeal := taste(move.After)
		if s.isMet(pack(move.After)) {
			appeal += atOnce
		}
		if appeal > most {
			best, most = move.Direction, appeal
		}
	}
	return best
}
