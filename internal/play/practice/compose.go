package practice

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/solver"
)

// One move in slipEvery is random, which leads to the tight spots that people get into.
const slipEvery = 8

// compose plays careless games until one reaches a position where a single
// move is right and every other is at least an inaccuracy.
func (d *Drill) compose(ctx context.Context) (store.Card, error) {
	rules := game.DefaultRules(board.Size{Rows: 4, Cols: 4})
	for {
		g, err := game.New(rules, d.Random.Uint64())
		if err != nil {
			return store.Card{}, err
		}
		for !g.Over() {
			b := g.Board()
			a, err := d.Solver.Analyze(ctx, b, rules.FourChance, solver.Limits{Depth: 1})
			if err != nil {
				return store.Card{}, err
			}
			if len(a.Moves) >= 3 && b.Count(0) <= 3 && b.Max() >= 7 {
				if sharp, err := d.isSharp(ctx, b, a.Moves, rules.FourChance); sharp || err != nil {
					return store.Card{Board: b, FourChance: rules.FourChance}, err
				}
			}
			move, _ := a.Best()
			if d.Random.IntN(slipEvery) == 0 {
				move = a.Moves[d.Random.IntN(len(a.Moves))]
			}
			if _, err := g.Move(move.Direction, 0); err != nil {
				return store.Card{}, err
			}
		}
	}
}

func (d *Drill) isSharp(ctx context.Context, b board.Board, moves []solver.Move, fourChance float64) (bool, error) {
	right := 0
	for _, m := range moves {
		v, err := review.Judge{Solver: d.Solver, FourChance: fourChance}.Grade(ctx, b, m.Direction)
		if err != nil {
			return false, err
		}
		if v.Grade <= review.Good {
			right++
		}
	}
	return right == 1, nil
}
