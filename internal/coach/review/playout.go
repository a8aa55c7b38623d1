package review

import (
	"context"
	"math"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/solver"
)

// This file checks a grade by expected points against play-outs, where the solver's values are not exact.

const (
	playOuts     = 32
	playOutMoves = 24
)

// bearOut lowers a bad move's cost to what play-outs find, and doubts one that they cannot tell from none.
// A rule of thumb's points are only a scale, so there the play-outs alone give the cost.
func (j Judge) bearOut(ctx context.Context, b board.Board, v *Verdict) error {
	isRuleOfThumb := v.Analysis.Kind == solver.Heuristic
	playOut := j.pointsAfter
	if isRuleOfThumb {
		playOut = j.survivalAfter
	}
	var worth, lead, squaredLead mean
	for dice := range human.Dice(playOuts) {
		best, err := playOut(ctx, b, v.Best, dice)
		if err != nil {
			return err
		}
		played, err := playOut(ctx, b, v.Played, dice)
		if err != nil {
			return err
		}
		worth.add(best)
		lead.add(best - played)
		squaredLead.add(float64((best - played) * (best - played)))
	}
	variance := max(0, squaredLead.value()-float64(lead.value()*lead.value()))
	if worth.value() <= 0 || lead.value() <= 2*math.Sqrt(variance/(playOuts-1)) {
		v.doubt()
		return nil
	}
	if share := min(1, lead.value()/worth.value()); isRuleOfThumb || share < v.Share {
		v.Share = share
		v.Loss = share * v.Expected
	}
	v.Grade = max(Good, PointsScale.grade(v.Share))
	return nil
}

// pointsAfter returns the points that one play-out expects of a move. Each new tile's luck is taken out by the
// network's own measure of it, which averages zero however wrong the network is. What is left is how much
// more each board proved to be worth than it looked, and a few play-outs are enough to know that.
func (j Judge) pointsAfter(ctx context.Context, b board.Board, d board.Direction, dice human.Dice) (float64, error) {
	first, err := j.atDepth(ctx, b, 2)
	if err != nil {
		return 0, err
	}
	points := valueOf(first, d)
	for range playOutMoves {
		b = j.move(b, d, &dice)
		if b.Stuck() {
			break
		}
		glance, err := j.atDepth(ctx, b, 1)
		if err != nil {
			return 0, err
		}
		look, err := j.atDepth(ctx, b, 2)
		if err != nil {
			return 0, err
		}
		seemed, _ := glance.Best()
		proved, _ := look.Best()
		points += proved.Value - seemed.Value
		d = proved.Direction
	}
	return points, nil
}

// survivalAfter returns 1 if the game is still going at the end of one play-out, and otherwise 0.
func (j Judge) survivalAfter(ctx context.Context, b board.Board, d board.Direction, dice human.Dice) (float64, error) {
	// The solver all but never loses from a board with this much room.
	const roomEnough = 8
	for range playOutMoves {
		b = j.move(b, d, &dice)
		if b.Stuck() {
			return 0, nil
		}
		if b.Count(0) >= roomEnough {
			break
		}
		a, err := j.atDepth(ctx, b, 1)
		if err != nil {
			return 0, err
		}
		next, _ := a.Best()
		d = next.Direction
	}
	return 1, nil
}

func valueOf(a solver.Analysis, d board.Direction) float64 {
	for _, m := range a.Moves {
		if m.Direction == d {
			return m.Value
		}
	}
	return 0
}
