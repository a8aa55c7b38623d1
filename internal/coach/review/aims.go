package review

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/think/bitboard"
)

// The boards in this file are framed: the heavy corner is the top left, and the home row is the top.

const (
	// large is the smallest tile that a player has to keep in order: 16.
	large board.Tile = 4
	// smallestForExperts is the smallest tile whose making they are told of: 64.
	smallestForExperts board.Tile = 6
	// tightFrom is the most empty cells that a board which is short of room has.
	tightFrom = 4
)

// candidate is an aim that may explain a bad move.
type candidate struct {
	plan.Aim
	// weight says how much a strong player makes of such an aim.
	weight float64
	// leastLead is how far the better move must be ahead, within mostMoves.
	leastLead float64
	mostMoves int
}

// leastChance is how often the better move must reach the aim.
func (c candidate) leastChance() float64 {
	if c.Kind.Lasting() {
		return 0.6
	}
	return 1.5 * c.leastLead
}

// candidates returns the aims that make sense on the board, the weightiest first.
func (c comparison) candidates() []candidate {
	played, _ := c.board.Slide(c.played)
	all := candidatesOn(c.board, played)
	if IsStrongGoal(c.goal) {
		return slices.DeleteFunc(all, candidate.isTrifle)
	}
	return all
}

// isTrifle reports whether an aim is too small to put to an expert, or too large for a plan's search.
func (c candidate) isTrifle() bool {
	isAboutTile := c.Kind == plan.Make || c.Kind == plan.Grow
	return isAboutTile && (c.Tile < smallestForExperts.Value() || tileOf(c.Tile) > bitboard.MaxExponent)
}

func candidatesOn(b, played board.Board) []candidate {
	all := slices.Concat(roomAims(b), cornerAims(b), mergeAims(b), holdAims(b, played), growAims(b))
	slices.SortStableFunc(all, func(x, y candidate) int { return cmp.Compare(y.weight, x.weight) })
	return all
}

// AimsOn returns the aims that make sense on a framed board, the weightiest first.
func AimsOn(b board.Board) (aims []plan.Aim) {
	for _, c := range candidatesOn(b, b) {
		aims = append(aims, c.Aim)
	}
	return aims
}

func roomAims(b board.Board) (aims []candidate) {
	empty := b.Count(0)
	if empty > tightFrom {
		return nil
	}
	aims = []candidate{{Aim: plan.Aim{Kind: plan.Survive}, weight: 1.4, leastLead: 0.05, mostMoves: 6}}
	weight := 0.45 - 0.04*float64(empty)
	for wanted := empty + 3; wanted >= max(3, empty+2); wanted-- {
		aims = append(aims, candidate{Aim: plan.Aim{Kind: plan.Room, Empty: wanted}, weight: weight, leastLead: 0.4, mostMoves: 4})
	}
	return aims
}

func cornerAims(b board.Board) []candidate {
	switch {
	case b.Max() <= large: // it does not matter yet where the tiles lie
		return nil
	case b.Cornered():
		return []candidate{{Aim: plan.Aim{Kind: plan.KeepCorner}, weight: 1.3, leastLead: 0.1, mostMoves: 4}}
	default:
		return []candidate{{Aim: plan.Aim{Kind: plan.RegainCorner}, weight: 1, leastLead: 0.2, mostMoves: 5}}
	}
}

// mergeAims makes the less of a tile, the further it is below the largest. A fair
// chance of a large tile is worth telling, and of a small one only a clear way.
func mergeAims(b board.Board) (aims []candidate) {
	weight := 1.3
	for t := b.Max() + 1; t >= large; t-- {
		aim := candidate{Aim: plan.Aim{Kind: plan.Make, Tile: t.Value()}, weight: weight, leastLead: 0.4, mostMoves: 5}
		switch {
		case t > large+2 && t+3 >= b.Max():
			aim.leastLead = 0.2
			aim.mostMoves = plan.MostMoves
		case t <= large+1:
			aim.mostMoves = int(t) - 2
		}
		aims = append(aims, aim)
		weight *= 0.86
	}
	return aims
}

// holdAims keeps in place the large tiles of the home row: those that the move played shifts at once, if there are any.
func holdAims(b, played board.Board) []candidate {
	var all, shifted []plan.Cell
	for col := range b.Size().Cols {
		cell := board.Cell{Col: col}
		if t := b.At(cell); t > large && t+3 >= b.Max() {
			all = append(all, plan.CellAt(cell))
			if played.At(cell) < t {
				shifted = append(shifted, plan.CellAt(cell))
			}
		}
	}
	// Nobody is told to keep the largest tile from sliding into a corner.
	if len(all) == 0 || len(all) == 1 && b.Cornered() || played.Cornered() && !b.Cornered() {
		return nil
	}
	if len(shifted) > 0 {
		all = shifted
	}
	return []candidate{{Aim: plan.Aim{Kind: plan.Hold, Cells: all}, weight: 0.55, leastLead: 0.3, mostMoves: 3}}
}

// growAims doubles a small tile that is in the way in the home row: between two larger ones, or under one.
func growAims(b board.Board) (aims []candidate) {
	for col := 1; col < b.Size().Cols; col++ {
		cell, inner := board.Cell{Col: col}, board.Cell{Col: col - 1}
		small := b.At(cell)
		outer := b.At(board.Cell{Row: 1, Col: col})
		if col+1 < b.Size().Cols {
			outer = max(outer, b.At(board.Cell{Col: col + 1}))
		}
		if small != 0 && min(b.At(inner), outer) > small+1 && b.At(inner) > large {
			aim := plan.Aim{Kind: plan.Grow, Tile: (small + 1).Value(), Cells: []plan.Cell{plan.CellAt(cell), plan.CellAt(inner)}}
			aims = append(aims, candidate{Aim: aim, weight: 0.6, leastLead: 0.3, mostMoves: 4})
		}
	}
	return aims
}
