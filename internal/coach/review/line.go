package review

import (
	"context"

	"github.com/project/2048/internal/coach/plan"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
)

// solverLineMoves is the length of the lines that the solver plays out.
const solverLineMoves = 10

// tellingLine lets the solver play on from both moves, with the same dice. Of a few
// tries it returns the best move's line in the one where the move played fares worst.
func (j Judge) tellingLine(ctx context.Context, b board.Board, played, best board.Direction) (line []plan.Step, err error) {
	const tries = 4
	var widest float64
	for dice := range human.Dice(tries) {
		_, playedPoints, err := j.solversLine(ctx, b, played, dice)
		if err != nil {
			return nil, err
		}
		bestLine, bestPoints, err := j.solversLine(ctx, b, best, dice)
		if err != nil {
			return nil, err
		}
		if line == nil || bestPoints-playedPoints > widest {
			line = bestLine
			widest = bestPoints - playedPoints
		}
	}
	return line, nil
}

// solversLine also returns the expected points at the line's end.
func (j Judge) solversLine(ctx context.Context, b board.Board, d board.Direction, dice human.Dice) (line []plan.Step, points float64, err error) {
	for range solverLineMoves {
		b = j.move(b, d, &dice)
		line = append(line, plan.Step{Direction: d, Board: b})
		a, err := j.peek(ctx, b)
		if err != nil {
			return nil, 0, err
		}
		next, canMove := a.Best()
		d, points = next.Direction, next.Value
		if !canMove {
			break
		}
	}
	return line, points, nil
}

// strongLine plays on from a move by the chance with strong play.
func (j Judge) strongLine(ctx context.Context, b board.Board, d board.Direction) (line []plan.Step, err error) {
	var dice human.Dice
	goal := GoalOn(b, j.Goal)
	for range solverLineMoves {
		b = j.move(b, d, &dice)
		line = append(line, plan.Step{Direction: d, Board: b})
		if b.Stuck() || b.Max() >= goal {
			break
		}
		moves, err := j.Solver.Chances(ctx, b, goal, j.FourChance, strongGlance)
		if err != nil {
			return nil, err
		}
		d = likeliest(moves).Direction
	}
	return line, nil
}

// move makes a legal move, and lets dice choose its new tile.
func (j Judge) move(b board.Board, d board.Direction, dice *human.Dice) board.Board {
	after, _ := b.Slide(d)
	roll := float64(float64(dice.Roll()>>11) / (1 << 53))
	return after.With(after.Spawn(j.FourChance, roll))
}
