package review

import (
	"slices"

	"github.com/project/2048/board"
)

// Manner is how a game was played as a whole. No single move matters much to a player who holds no corner.
type Manner struct {
	// OffCorner is the share of the moves that began with the largest tile out of the corner.
	OffCorner float64
	// Cornerless says that the player held no corner, and Mashing that their choices also look like keys pressed blindly.
	Cornerless, Mashing bool
}

func (r *Review) findManner() (manner Manner) {
	const (
		fewestMoves = 20
		// Someone who loses a corner that they held is not told to start holding one.
		cornerlessFrom = 0.7
		// People's moves are 1.2 to 2.6 times as natural as blind ones, and mashed keys under 1.1 times.
		thoughtfulFrom = 1.15
		// Whoever makes 2048 with no corner has a way of their own.
		provenFrom board.Tile = 11
	)
	var (
		offCorner        mean
		natural, ifBlind float64
	)
	spare := r.leastPlayed()
	for i := range r.Moves {
		m := &r.Moves[i]
		if !m.IsPersonal() || m.Board.Max() <= large {
			continue
		}
		offCorner.count++
		if !m.Board.Cornered() {
			offCorner.sum++
		}
		played, blind := m.naturalness(spare)
		natural += played
		ifBlind += blind
	}
	manner.OffCorner = offCorner.value()
	manner.Cornerless = offCorner.count >= fewestMoves && manner.OffCorner >= cornerlessFrom && r.End.Max() < provenFrom
	manner.Mashing = manner.Cornerless && natural < thoughtfulFrom*ifBlind
	return manner
}

func (r *Review) leastPlayed() board.Direction {
	var counts [4]int
	for i := range r.Moves {
		counts[r.Moves[i].Played]++
	}
	return board.Direction(slices.Index(counts[:], slices.Min(counts[:])))
}

// naturalness returns how often the model of a person picks the move played, and the
// mean of that over the legal moves but one, since people who mash keys mostly mash three.
func (v *Verdict) naturalness(spare board.Direction) (played, blind float64) {
	var mashed mean
	for _, m := range v.Chances {
		if m.Direction == v.Played {
			played = m.Picked
		}
		if m.Direction != spare || len(v.Chances) == 1 {
			mashed.add(m.Picked)
		}
	}
	return played, mashed.value()
}
