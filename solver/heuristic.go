package solver

import (
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/search"
)

const (
	// sampledCells is the most cells on which the search tries a spawn. On a
	// board with more room, where the spawn falls matters little.
	sampledCells = 6
	// crowdedCells is the most empty cells with which a board is searched one move
	// deeper. Those are the boards on which games are lost, and they have few spawns to try.
	crowdedCells = 4

	// What disorder counts, in units of a tile's weight: its exponent cubed.
	tileCost    = 450 // for each tile on the board
	pairCredit  = 300 // for two equal tiles that one slide would merge
	breakFactor = 2   // for each step against a line's slope
	// halfDisorder, for each cell, halves a board's value.
	halfDisorder = 2000
)

// heuristic is the method for a board of any size, with no training.
type heuristic struct {
	board      board.Board
	fourChance float64
	threads    int
	effort     Effort
	moves      []Move
}

func (h *heuristic) search(ctx context.Context, depth int) error {
	// Good play makes a tile a little short of one doubling for each cell, and
	// a tile with exponent e has earned about e times its number.
	reach := max(h.board.Max()+1, board.Tile(min(h.board.Size().Cells()-1, 30)))
	horizon := float64(reach) * float64(reach.Value())
	if depth > 1 && h.board.Count(0) <= crowdedCells {
		depth++
	}
	workers := h.threads
	if depth <= 2 {
		workers = 1 // over before another thread could start
	}
	legal := slices.Collect(h.board.Moves())
	moves := make([]Move, len(legal))
	err := parallel.For(len(legal), workers, func(_, i int) error {
		r := ruleOfThumb{search.NewStopper(ctx), h.fourChance / 100, horizon}
		moves[i] = Move{legal[i].Direction, float64(legal[i].Gained) + r.expect(&legal[i].After, depth-1)}
		return r.Err()
	})
	if err == nil {
		h.moves = moves
	}
	return err
}

func (h *heuristic) enough(depth int) bool {
	return depth >= QuickDepth(h.board.Size())+h.effort.level()
}

func (h *heuristic) analysis() Analysis { return Analysis{Kind: Heuristic, Moves: h.moves} }

// ruleOfThumb runs expectimax for one goroutine.
type ruleOfThumb struct {
	search.Stopper
	four float64
	// horizon is the value of a board in perfect order.
	horizon float64
}

// expect values a board that awaits its spawn. The float64 conversions forbid
// a fused multiply-add, whose rounding would differ by CPU.
func (r *ruleOfThumb) expect(after *board.Board, depth int) float64 {
	if depth == 0 {
		scale := float64(halfDisorder * after.Size().Cells())
		return r.horizon * scale / (scale + float64(disorder(after)))
	}
	if r.Stopped() {
		return 0
	}
	empty := after.Count(0)
	tried := min(empty, sampledCells)
	total, turn := 0.0, 0
	for c, t := range after.All() {
		if t != 0 {
			continue
		}
		// This picks cells evenly along the reading order.
		turn += tried
		if turn < empty {
			continue
		}
		turn -= empty
		if r.four < 1 {
			total += float64((1 - r.four) * r.choose(after.With(c, 1), depth))
		}
		if r.four > 0 {
			total += float64(r.four * r.choose(after.With(c, 2), depth))
		}
	}
	return total / float64(tried)
}

func (r *ruleOfThumb) choose(b board.Board, depth int) (best float64) {
	for m := range b.Moves() {
		best = max(best, float64(m.Gained)+r.expect(&m.After, depth-1))
	}
	return best
}

// disorder is low when a board has few tiles, and each row and column runs
// from large to small, so that merges can follow one another.
func disorder(b *board.Board) int {
	var rows, cols [board.MaxSide]line
	total := 0
	for c, t := range b.All() {
		weight := int(t) * int(t) * int(t)
		rows[c.Row].add(weight, c.Col == 0)
		cols[c.Col].add(weight, c.Row == 0)
		if t != 0 {
			total += tileCost + weight
		}
	}
	for i := range board.MaxSide {
		total += rows[i].cost() + cols[i].cost()
	}
	return total
}

// line gathers one row's or column's share of the disorder.
type line struct {
	previous, lastTile int
	rises, falls       int
	pairs              int
}

func (l *line) add(weight int, first bool) {
	if !first {
		l.rises += max(0, weight-l.previous)
		l.falls += max(0, l.previous-weight)
	}
	l.previous = weight
	if weight != 0 {
		if weight == l.lastTile {
			l.pairs++
		}
		l.lastTile = weight
	}
}

func (l *line) cost() int { return breakFactor*min(l.rises, l.falls) - pairCredit*l.pairs }
