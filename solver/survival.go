package solver

import (
	"math/bits"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/ntuple"
)

// stretch is the sum that the tiles gain between one tile of 512 and the next.
const stretch = 512

// survivals gives the share of games that good play brings through a stretch,
// by how many tiles from 512 up it has to carry.
var survivals = [...]float64{1, 1, 0.9998, 0.9995, 0.997, 0.98, 0.75, 0.05}

// survivalAnalysis turns chances into points: a move is worth its chance of
// getting through, times the points that await a game which does.
func (l *learned) survivalAnalysis() Analysis {
	a := Analysis{Kind: Learned, Moves: make([]Move, len(l.roots))}
	stake := pointsAtStake(l.board)
	hardest := ntuple.LargeTiles(int(l.board.Sum()%(1<<16))) >= 6
	for i, r := range l.roots {
		survival := float64(r.Value) / ntuple.Certain
		if !hardest {
			survival = 1 - searchedRisk(1-survival)
		}
		a.Survival[r.direction] = Chance(survival)
		a.Moves[i] = Move{r.direction, float64(r.gained) + float64(survival*max(0, stake-float64(r.gained)))}
	}
	return a
}

// searchedRisk corrects the network's risk, which is that of its own play with no
// search. A search spares most of a small risk, and little of a large one.
func searchedRisk(risk float64) float64 { return float64(risk * (0.1 + float64(0.9*risk))) }

// pointsAtStake returns the points that a game can expect if it gets through
// the stretch that it is in. The float64 conversions forbid a fused
// multiply-add, whose rounding would differ by CPU.
func pointsAtStake(b board.Board) float64 {
	var earned int64
	for _, t := range b.All() {
		earned += earnedBy(t.Value())
	}
	end := (b.Sum()/stretch + 1) * stretch
	stake := float64(earnedBy(end) - earned)
	for alive := 1.0; alive > 0.001; end += stretch {
		large := bits.OnesCount64(uint64(end / stretch))
		alive = float64(alive * survivals[min(large, len(survivals)-1)])
		stake += float64(alive * float64(earnedBy(end+stretch)-earnedBy(end)))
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
