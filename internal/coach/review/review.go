// Package review grades the moves of a game, and tells its skill from its luck.
// It gives data; the front ends find the words.
package review

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/solver"
)

// ErrNoMoves says that there is nothing to review.
var ErrNoMoves = errors.New("there are no moves to review: for the best move in a position, use 2048 hint")

// Move is one move of a reviewed game.
type Move struct {
	// N counts the recorded moves from 1.
	N int `json:"n"`
	// Board is the position that the move was made from.
	Board board.Board `json:"board"`
	Verdict
	// Luck is the percentage by which the move's spawn changed the points still to come.
	Luck float64 `json:"luck"`
}

// Review is a whole game, judged.
type Review struct {
	// Kind is the least trustworthy that any move was judged by.
	Kind solver.Kind `json:"kind"`
	// Accuracy, from 0 to 100, is the mean over the moves that were not forced.
	Accuracy float64 `json:"accuracy"`
	// Luck is the sum of the moves' luck.
	Luck  float64 `json:"luck"`
	Moves []Move  `json:"moves"`
}

// Reviewer reviews games.
type Reviewer struct {
	Solver *solver.Solver
	// Depth is Judge's.
	Depth   int
	Threads int
	// Progress hears the number of moves judged, from any thread.
	Progress func(moves int)
}

// Review judges every move of a game.
func (r Reviewer) Review(ctx context.Context, g *game.Game) (*Review, error) {
	if g.Len() == 0 {
		return nil, ErrNoMoves
	}
	moves, before := make([]Move, 0, g.Len()), g.At(0).Board
	for _, p := range g.History() {
		moves, before = append(moves, Move{N: len(moves) + 1, Board: before}), p.Board
	}
	judge := Judge{Solver: r.Solver, FourChance: g.Rules().FourChance, Depth: r.Depth}
	var judged atomic.Int64
	err := parallel.For(len(moves), r.Threads, func(_, i int) (err error) {
		m, played := &moves[i], g.MoveAt(i)
		if m.Verdict, err = judge.Grade(ctx, m.Board, played.Direction); err != nil {
			return err
		}
		after, _ := m.Board.Slide(played.Direction)
		luck, err := judge.luck(ctx, after, after.With(played.Spawn.Cell, played.Spawn.Tile))
		m.Luck = 100 * luck
		r.Progress(int(judged.Add(1)))
		return err
	})
	if err != nil {
		return nil, err
	}
	return summarize(moves), nil
}

func summarize(moves []Move) *Review {
	r := &Review{Kind: moves[0].Analysis.Kind, Accuracy: 100, Moves: moves}
	choices := 0.0
	for i := range moves {
		m := &moves[i]
		r.Luck += m.Luck
		if m.Analysis.Kind == solver.Heuristic {
			r.Kind = solver.Heuristic
		}
		if m.Grade != Forced {
			choices++
			r.Accuracy += (accuracyOf(m.Share) - r.Accuracy) / choices
		}
	}
	return r
}

// Count returns the number of moves with a grade.
func (r *Review) Count(g Grade) (n int) {
	for i := range r.Moves {
		if r.Moves[i].Grade == g {
			n++
		}
	}
	return n
}

// Costliest returns up to n of the inaccuracies and worse, from the one that lost the most points.
func (r *Review) Costliest(n int) []*Move {
	var bad []*Move
	for i := range r.Moves {
		if r.Moves[i].Grade >= Inaccuracy {
			bad = append(bad, &r.Moves[i])
		}
	}
	slices.SortStableFunc(bad, func(a, b *Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return bad[:min(n, len(bad))]
}

// Stretch sums up some consecutive moves, as one column of a chart.
type Stretch struct {
	// Outlook is the least that any of them had still to come, as a share of the game's most.
	Outlook float64
	Worst   Grade
}

// Chart divides the game into at most n stretches.
func (r *Review) Chart(n int) []Stretch {
	most := 1.0
	for i := range r.Moves {
		most = max(most, r.Moves[i].Expected)
	}
	chart := slices.Repeat([]Stretch{{Outlook: 1}}, min(n, len(r.Moves)))
	for i := range r.Moves {
		s, m := &chart[i*len(chart)/len(r.Moves)], &r.Moves[i]
		s.Outlook, s.Worst = min(s.Outlook, m.Expected/most), max(s.Worst, m.Grade)
	}
	return chart
}
