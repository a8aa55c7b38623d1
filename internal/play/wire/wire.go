// Package wire holds the JSON that commands, the engine and bots have in
// common. Programs rely on these names: add fields, but never change one.
package wire

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/words"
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
	switch d {
	case board.Up:
		b.Up = &value
	case board.Right:
		b.Right = &value
	case board.Down:
		b.Down = &value
	case board.Left:
		b.Left = &value
	}
}

// Show is a position. It never holds the seed, since bots read it.
type Show struct {
	Board  board.Board        `json:"board"`
	Score  int64              `json:"score"`
	Moves  int                `json:"moves"`
	Won    bool               `json:"won"`
	Over   bool               `json:"over"`
	Slides ByDirection[Slide] `json:"slides"`
	// Rows has the same tiles as numbers, with 0 for an empty cell.
	Rows [][]int64 `json:"rows"`
}

// Slide is a legal move's result before its spawn.
type Slide struct {
	Board  board.Board `json:"board"`
	Gained int64       `json:"gained"`
}

// ShowOf describes a position in a game with the given goal.
func ShowOf(p game.Position, goal board.Tile) Show {
	s := Show{Board: p.Board, Score: p.Score, Moves: p.Moves, Won: p.Board.Max() >= goal, Over: true}
	s.Rows = make([][]int64, p.Board.Size().Rows)
	for c, t := range p.Board.All() {
		s.Rows[c.Row] = append(s.Rows[c.Row], t.Value())
	}
	for m := range p.Board.Moves() {
		s.Slides.set(m.Direction, Slide{m.After, m.Gained})
		s.Over = false
	}
	return s
}

// Hint is the solver's answer and the coach's.
type Hint struct {
	// Best is null when no move is left.
	Best   *board.Direction     `json:"best"`
	Kind   solver.Kind          `json:"kind"`
	Depth  int                  `json:"depth"`
	Values ByDirection[float64] `json:"values"`
	// Advice is the move that the coach would have a person play, if one is left.
	Advice *board.Direction `json:"advice,omitempty"`
	// Unsure says that the solver has little experience of such boards.
	Unsure bool `json:"unsure,omitempty"`
	// HintChances is nil where expected points are the judge.
	*HintChances
	// Plan is what Advice achieves, and the most tempting bad move does not.
	Plan *plan.Plan `json:"plan,omitempty"`
	// Endgame is the one that the board is in, and Exact what a table says of it, if one is built.
	Endgame *review.Endgame `json:"endgame,omitempty"`
	Exact   *ExactChances   `json:"exact,omitempty"`
}

// ExactChances are those of a formation's table.
type ExactChances struct {
	Formation string `json:"formation"`
	HintChances
}

// HintChances are the chances, from 0 to 1, of making a goal.
type HintChances struct {
	Goal int64 `json:"goal"`
	// Chance leaves the move to whoever the chances are for, and Chances has that after each legal move.
	Chance  float64              `json:"chance"`
	Chances ByDirection[float64] `json:"chances"`
}

// HintOf describes the coach's advice.
func HintOf(a review.Advice) Hint {
	h := Hint{Kind: a.Analysis.Kind, Depth: a.Analysis.Depth, Unsure: a.Analysis.Unsure, Plan: a.Plan(), Endgame: a.Endgame}
	if best, ok := a.Analysis.Best(); ok {
		h.Best = &best.Direction
		h.Advice = &a.Move
	}
	for _, m := range a.Analysis.Moves {
		h.Values.set(m.Direction, m.Value)
	}
	if a.Goal != 0 {
		h.HintChances = &HintChances{Goal: a.Goal.Value(), Chance: a.Chance}
	}
	for _, m := range a.Chances {
		h.Chances.set(m.Direction, m.Chance)
	}
	if a.Table != nil {
		h.Exact = exactChances(a.Table)
	}
	return h
}

// exactChances leaves out the moves that break the formation, of which a table knows nothing.
func exactChances(table *solver.Endgame) *ExactChances {
	exact := &ExactChances{table.Formation, HintChances{Goal: table.Goal.Value(), Chance: table.Chance}}
	for _, m := range table.Moves {
		if !m.Breaks {
			exact.Chances.set(m.Direction, m.Chance)
		}
	}
	return exact
}

// Review is a judged game, with its story.
type Review struct {
	*review.Review
	Summary string `json:"summary"`
	practice.Rating
}

// ReviewOf describes a review. As everywhere in JSON, its words are English.
func ReviewOf(r *review.Review, rating practice.Rating) Review {
	english := words.Style{Lang: locale.English}
	return Review{r, english.Sentences(english.Summary(r)...), rating}
}
