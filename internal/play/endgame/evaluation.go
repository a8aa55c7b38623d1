package endgame

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/formation"
)

// Evaluation is what a table says of a position.
type Evaluation struct {
	// Options holds the legal moves in the order up, right, down, left.
	Options []Option
	// Best is nil if every move would break the formation.
	Best *board.Direction
	// Chance is that of the best move.
	Chance float64
}

// Option is a legal move, and the chance of the goal after it under perfect play.
type Option struct {
	Direction board.Direction
	Chance    float64
	// Breaks says that the move would break the formation, which leaves it no chance.
	Breaks bool
}

// Chances returns the chance after each legal move.
func (o Evaluation) Chances() map[board.Direction]float64 {
	chances := map[board.Direction]float64{}
	for _, option := range o.Options {
		chances[option.Direction] = option.Chance
	}
	return chances
}

// Judge returns the evaluation of a board in any orientation.
func Judge(table *formation.Table, b board.Board) (Evaluation, error) {
	slides, err := table.Judge(b)
	if err != nil {
		return Evaluation{}, err
	}
	return evaluationOf(b, slides), nil
}

func evaluationOf(b board.Board, slides formation.Slides) Evaluation {
	evaluation := Evaluation{Chance: slides.Chance()}
	for m := range b.Moves() {
		slide := slides[m.Direction]
		evaluation.Options = append(evaluation.Options, Option{m.Direction, slide.Chance, !slide.Allowed})
	}
	if best, ok := slides.Best(); ok {
		evaluation.Best = &best
	}
	return evaluation
}
