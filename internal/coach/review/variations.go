package review

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
)

// Variations are one way that the game can go on after a bad move, and one after the best.
type Variations struct{ Played, Best Line }

// Line is up to Horizon moves, of which the first is the one that was judged.
type Line struct {
	Steps []LineMove
	// Chance is that of the goal at the end, or 0 where the solver is the judge.
	Chance float64
}

// LineMove is a move, and the board after it and its new tile.
type LineMove struct {
	Direction board.Direction
	Board     board.Board
}

// line returns the future whose chance is nearest to their mean, turned back to lie as the position does.
func (p *position) line(futures []future) Line {
	var chance mean
	for i := range futures {
		chance.add(futures[i].chance)
	}
	middling := slices.MinFunc(futures, func(a, b future) int {
		return cmp.Compare(math.Abs(a.chance-chance.value()), math.Abs(b.chance-chance.value()))
	})
	back := p.options.Turn.Inverse()
	line := Line{Chance: middling.chance}
	for i, step := range middling.steps {
		line.Steps = append(line.Steps, LineMove{step.Direction.Turn(back), middling.boards[i].Turn(back)})
	}
	return line
}

// solverVariations lets the solver play on from both moves, with the same dice.
// Of a few tries it keeps the one in which the move played fares worst.
func (j Judge) solverVariations(ctx context.Context, b board.Board, played, best board.Direction) (*Variations, error) {
	const tries = 4
	var (
		variations *Variations
		widest     float64
	)
	for dice := range human.Dice(tries) {
		playedLine, playedPoints, err := j.solversLine(ctx, b, played, dice)
		if err != nil {
			return nil, err
		}
		bestLine, bestPoints, err := j.solversLine(ctx, b, best, dice)
		if err != nil {
			return nil, err
		}
		if variations == nil || bestPoints-playedPoints > widest {
			variations = &Variations{playedLine, bestLine}
			widest = bestPoints - playedPoints
		}
	}
	return variations, nil
}

// solversLine also returns the points still to come at the line's end.
func (j Judge) solversLine(ctx context.Context, b board.Board, d board.Direction, dice human.Dice) (line Line, points float64, err error) {
	for range Horizon {
		after, _ := b.Slide(d)
		roll := float64(float64(dice.Roll()>>11) / (1 << 53))
		b = after.With(after.Spawn(j.FourChance, roll))
		line.Steps = append(line.Steps, LineMove{d, b})
		a, err := j.peek(ctx, b)
		if err != nil {
			return Line{}, 0, err
		}
		next, canMove := a.Best()
		d, points = next.Direction, next.Value
		if !canMove {
			break
		}
	}
	return line, points, nil
}
