package solver

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/risk"
)

// survivals gives the share of games that good play brings through a stretch,
// by how many tiles from 512 up it has to carry.
var survivals = [...]float64{1, 1, 0.9999, 0.9999, 0.9995, 0.992, 0.835, 0.135, 0.0001}

// survivalAnalysis turns the search's values into chances and points.
func (l *learned) survivalAnalysis() Analysis {
	a := Analysis{Kind: Learned}
	stake := pointsAtStake(l.board)
	par := l.risks.ChanceAtPar(l.roots[0].after.Sum())
	for _, r := range l.roots {
		a.addChance(r.direction, r.gained, stake, par*float64(r.Value)/risk.Par)
	}
	return a
}

// analysis gives a table's answer as the solver's.
func (e Endgame) analysis(b board.Board) Analysis {
	a := Analysis{Kind: Learned}
	stake := pointsAtStake(b)
	for _, m := range e.Moves {
		_, gained := b.Slide(m.Direction)
		a.addChance(m.Direction, gained, stake, m.Chance)
		a.Unsure = a.Unsure || m.Breaks // the table only takes such a move to be worthless
	}
	return a
}

// addChance adds a move that is worth its chance of getting through, times the points that
// await a game which does. An estimate may pass 1, and its points then still rank the move.
func (a *Analysis) addChance(d board.Direction, gained int64, stake, chance float64) {
	a.Survival[d] = Chance(min(chance, 1))
	a.Moves = append(a.Moves, Move{d, float64(gained) + float64(chance*max(0, stake-float64(gained)))})
}

// pointsAtStake returns the points that a game can expect if it gets through
// the stretch that it is in. The float64 conversions forbid a fused
// multiply-add, whose rounding would differ by CPU.
func pointsAtStake(b board.Board) float64 {
	var earned int64
	for _, t := range b.All() {
		earned += earnedBy(t.Value())
	}
	end := (b.Sum()/risk.Stretch + 1) * risk.Stretch
	stake := float64(earnedBy(end) - earned)
	for alive := 1.0; alive > 0.001; end += risk.Stretch {
		alive = float64(alive * survivalOf(end/risk.Stretch))
		stake += float64(alive * float64(earnedBy(end+risk.Stretch)-earnedBy(end)))
	}
	return stake
}

// earnedBy returns the points that merging 2s earns, on the way to the fewest tiles with this sum.
func earnedBy(sum int64) (points int64) {
	for ; sum != 0; sum &= sum - 1 {
		points += int64(bits.TrailingZeros64(uint64(sum))-1) * (sum & -sum)
	}
	return points
}
