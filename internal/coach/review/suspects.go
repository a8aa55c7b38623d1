package review

import (
	"slices"

	"github.com/project/2048/board"
)

// The boards in this file are framed: the heavy corner is the top left, and the home row is the top.

const (
	// large is the smallest tile that a player has to keep in order: 16.
	large board.Tile = 4
	// soon is the number of moves after which a harm that is still there has lasted.
	soon = 4
)

// choice is a bad move and the best one, with the boards that they leave.
type choice struct {
	before, played, best board.Board
}

// suspects returns the faults that a move may have.
func (p *position) suspects(v *Verdict) (found []suspect) {
	turn := p.options.Turn
	c := choice{before: p.board.Turn(turn)}
	c.played, _ = c.before.Slide(v.Played.Turn(turn))
	c.best, _ = c.before.Slide(v.Best.Turn(turn))
	for _, fact := range plainFacts(p.board, v.Played, v.Best, p.forecast.FourChance) {
		found = append(found, c.suspectOf(fact))
	}
	return slices.Concat(found, c.cornerRisks(), c.letIn(), c.leftEdge(), c.brokenLinks(), c.scattering(), c.burial(), c.missedPairs(), c.stalls(), []suspect{
		{Reason: Reason{Kind: Crowded}, harm: crowded, risk: true, clarity: 0.3},
		{Reason: Reason{Kind: Choked}, harm: lost, risk: true, clarity: 0.35},
	})
}

func lost(f *future) bool { return f.at(Horizon).Stuck() }

func crowded(f *future) bool { return f.at(soon).Count(0) <= 2 }

func outOfCorner(moves int) func(*future) bool {
	return func(f *future) bool { return !f.at(moves).Cornered() }
}

// suspectOf says what would be the harm of a plain fact.
func (c choice) suspectOf(fact Reason) suspect {
	switch fact.Kind {
	case RiskedLoss:
		return suspect{Reason: fact, harm: func(f *future) bool { return f.at(1).Stuck() }, clarity: 1.5}
	case LeftCorner, MissedCorner:
		return suspect{Reason: fact, harm: outOfCorner(2), clarity: 2}
	case MissedMerge:
		made, _ := board.TileOf(fact.Tile)
		return suspect{Reason: fact, harm: c.unmerged(made-1, 2), clarity: sizeClarity(made - 1)}
	default:
		return suspect{Reason: fact, harm: outOfCorner(Horizon), clarity: 1.1}
	}
}

// sizeClarity makes less of a fault that is about small tiles.
func sizeClarity(t board.Tile) float64 { return min(1, float64(t+2)/8) }

// unmerged returns the harm that, after so many moves, no more tiles have grown past one than had before.
func (c choice) unmerged(t board.Tile, moves int) func(*future) bool {
	above := func(b board.Board) (sum int64) {
		for _, other := range b.All() {
			if other > t {
				sum += other.Value()
			}
		}
		return sum
	}
	enough := above(c.before) + (t + 1).Value()
	return func(f *future) bool { return above(f.at(moves)) < enough }
}

// cornerRisks are the ways to lose later a corner that the move itself keeps.
func (c choice) cornerRisks() []suspect {
	largest := c.played.Max()
	if c.played.At(board.Cell{}) != largest {
		return nil
	}
	forcedOff := func(b board.Board) bool {
		for move := range b.Moves() {
			if move.After.At(board.Cell{}) >= largest {
				return false
			}
		}
		return b.At(board.Cell{}) >= largest && !b.Stuck()
	}
	return []suspect{
		{
			Reason: Reason{Kind: ForcedOff, Tile: largest.Value()}, risk: true, clarity: 1.6,
			harm: func(f *future) bool { return slices.ContainsFunc(f.boards[:min(soon, len(f.boards))], forcedOff) },
		},
		{Reason: Reason{Kind: LooseCorner, Tile: largest.Value()}, harm: outOfCorner(Horizon), risk: true, clarity: 0.8},
	}
}

// blocked returns the largest tile that a much smaller one keeps from the edge, or
// from the corner along the edge. It is 0 if there is none.
func blocked(b board.Board) (largest board.Tile) {
	const muchSmaller = 3
	for col := range 4 {
		inner := b.At(board.Cell{Col: col})
		outer := b.At(board.Cell{Row: 1, Col: col})
		if col < 3 {
			outer = max(outer, b.At(board.Cell{Col: col + 1}))
		}
		if inner != 0 && outer >= max(large, inner+muchSmaller) {
			largest = max(largest, outer)
		}
	}
	return largest
}

// letIn suspects, for each large tile that is not blocked yet, that it soon is.
func (c choice) letIn() (found []suspect) {
	for t := c.played.Max(); t >= large && t > blocked(c.before); t-- {
		if c.played.Count(t) > 0 {
			harm := func(f *future) bool { return blocked(f.at(2)) == t }
			found = append(found, suspect{Reason: Reason{Kind: LetIn, Tile: t.Value()}, harm: harm, risk: true, clarity: 1.2})
		}
	}
	return found
}

// brokenLinks are the tiles that the best move leaves beside their double, and the move played does not.
func (c choice) brokenLinks() (found []suspect) {
	for t := c.played.Max() - 1; t >= large; t-- {
		apart := func(b board.Board) bool { return distance(b, t, t+1) > 1 }
		if distance(c.best, t, t+1) == 1 && apart(c.played) {
			reason := Reason{Kind: BrokeSnake, Tile: t.Value(), Other: (t + 1).Value()}
			found = append(found, suspect{Reason: reason, harm: func(f *future) bool { return apart(f.at(soon - 1)) }, clarity: sizeClarity(t)})
		}
	}
	return found
}

// burial suspects a move that leaves more tiles shut in than the best one does.
func (c choice) burial() []suspect {
	count, smallest := buried(c.played)
	bestCount, _ := buried(c.best)
	if count <= bestCount {
		return nil
	}
	harm := func(f *future) bool {
		still, _ := buried(f.at(soon - 1))
		return still > bestCount
	}
	return []suspect{{Reason: Reason{Kind: Buried, Tile: smallest.Value()}, harm: harm, clarity: 0.9}}
}

// missedPairs are the twins that the best move lines up, and the move played leaves apart.
func (c choice) missedPairs() (found []suspect) {
	for t := c.best.Max(); t >= 2; t-- {
		if c.played.Count(t) >= 2 && linedUp(c.best, t) && !linedUp(c.played, t) {
			harm := func(f *future) bool { return f.at(soon-1).Count(t) >= 2 && !linedUp(f.at(soon-1), t) }
			found = append(found, suspect{Reason: Reason{Kind: MissedPair, Tile: t.Value()}, harm: harm, clarity: sizeClarity(t)})
		}
	}
	return found
}

// stalls suspects, for each large tile, that making another is put off.
func (c choice) stalls() (found []suspect) {
	for t := large; t <= c.before.Max(); t++ {
		reason := Reason{Kind: Stalled, Tile: (t + 1).Value()}
		found = append(found, suspect{Reason: reason, harm: c.unmerged(t, Horizon), risk: true, clarity: 0.6 * sizeClarity(t)})
	}
	return found
}

func (c choice) leftEdge() []suspect {
	if !onEdge(c.before) || !onEdge(c.best) || onEdge(c.played) {
		return nil
	}
	harm := func(f *future) bool { return !onEdge(f.at(2)) }
	return []suspect{{Reason: Reason{Kind: LeftEdge, Tile: c.played.Max().Value()}, harm: harm, clarity: 1.2}}
}

// scattering suspects each large tile that is left further from its partner than the best move leaves it.
func (c choice) scattering() (found []suspect) {
	for t := c.played.Max(); t >= large; t-- {
		partner := partnerOf(c.played, t)
		near := distance(c.best, t, partner)
		if near == 0 || distance(c.played, t, partner) <= near {
			continue
		}
		harm := func(f *future) bool { return distance(f.at(soon-1), t, partner) > near }
		reason := Reason{Kind: Scattered, Tile: t.Value(), Other: partner.Value()}
		found = append(found, suspect{Reason: reason, harm: harm, clarity: 0.7 * sizeClarity(t)})
	}
	return found
}

// linedUp reports whether one slide can merge two of a tile.
func linedUp(b board.Board, t board.Tile) bool {
	merges := func(m board.Motion) bool { return m.Merged && m.Tile == t }
	return slices.ContainsFunc(b.Trace(board.Left), merges) || slices.ContainsFunc(b.Trace(board.Up), merges)
}
