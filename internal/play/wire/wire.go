// Package wire holds the JSON that commands, the engine and bots have in
// common. Programs rely on these names: add fields, but never change one.
package wire

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/solver"
)

// ByDirection has a value for each legal direction.
type ByDirection[T any] struct {
	Up    *T `json:"up,omitempty"`
	Right *T `json:"right,omitempty"`
	Down  *T `json:"down,omitempty"`
	Left  *T `json:"left,omitempty"`
}

func (b *ByDirection[T]) set(d board.Direction, value T) {
	*[...]**T{&b.Up, &b.Right, &b.Down, &b.Left}[d] = &value
}

// Show is a position. It never holds the seed, since bots read it.
type Show struct {
	Board  board.Board        `json:"board"`
	Score  int64              `json:"score"`
	Moves  int                `json:"moves"`
	Won    bool               `json:"won"`
	Over   bool               `json:"over"`
	Slides ByDirection[Slide] `json:"slides"`
}

// Slide is a legal move's result before its spawn.
type Slide struct {
	Board  board.Board `json:"board"`
	Gained int64       `json:"gained"`
}

// ShowOf describes a position in a game with the given goal.
func ShowOf(p game.Position, goal board.Tile) Show {
	s := Show{Board: p.Board, Score: p.Score, Moves: p.Moves, Won: p.Board.Max() >= goal, Over: true}
	for _, d := range board.Directions() {
		if after, gained := p.Board.Slide(d); after != p.Board {
			s.Slides.set(d, Slide{after, gained})
			s.Over = false
		}
	}
	return s
}

// Hint is the solver's answer.
type Hint struct {
	// Best is null when no move is left.
	Best   *board.Direction     `json:"best"`
	Kind   solver.Kind          `json:"kind"`
	Depth  int                  `json:"depth"`
	Values ByDirection[float64] `json:"values"`
}

// HintOf describes an analysis.
func HintOf(a solver.Analysis) Hint {
	h := Hint{Kind: a.Kind, Depth: a.Depth}
	if best, ok := a.Best(); ok {
		h.Best = &best.Direction
	}
	for _, m := range a.Moves {
		h.Values.set(m.Direction, m.Value)
	}
	return h
}
