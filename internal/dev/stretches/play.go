package main

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/solver"
)

const (
	// A stretch is left once its merges are made, and no sooner than this much after its sum.
	settling   = 100
	fourChance = 10
)

// stretch counts the 512s that have been made and merged.
type stretch int64

func stretchOf(b board.Board) stretch {
	var large int64
	for _, t := range b.All() {
		if t.Value() >= risk.Stretch {
			large |= t.Value()
		}
	}
	return stretch(large / risk.Stretch)
}

func (s stretch) largeTiles() int { return bits.OnesCount64(uint64(s)) }

// isLeft reports whether a board has the tiles of a later stretch, all merged.
func (s stretch) isLeft(b board.Board) bool {
	return stretchOf(b) > s && b.Sum() >= int64(s+1)*risk.Stretch+settling
}

// result is how one stretch went.
type result struct {
	stretch
	end   board.Board
	lost  bool
	moves int
	took  time.Duration
}

type player struct {
	solver *solver.Solver
	limits solver.Limits
}

func (p player) run(b board.Board, random *rand.Rand) (results []result, err error) {
	first := stretchOf(b)
	if *opening != "" {
		d, err := board.ParseDirection(*opening)
		if err != nil || !b.CanSlide(d) {
			return nil, fmt.Errorf("%q is not a move on %s", *opening, b)
		}
		b = move(b, d, random)
	}
	for s := first; s < first+stretch(*length); s++ {
		r, err := p.play(s, b, random)
		results = append(results, r)
		if err != nil || r.lost {
			return results, err
		}
		b = r.end
	}
	return results, nil
}

func (p player) play(s stretch, b board.Board, random *rand.Rand) (result, error) {
	began := time.Now()
	r := result{stretch: s, end: b}
	for !s.isLeft(r.end) {
		a, err := p.solver.Analyze(context.Background(), r.end, fourChance, p.limits)
		if err != nil {
			return r, err
		}
		best, ok := a.Best()
		if !ok {
			r.lost = true
			break
		}
		r.end = move(r.end, best.Direction, random)
		r.moves++
	}
	r.took = time.Since(began)
	return r, nil
}

func move(b board.Board, d board.Direction, random *rand.Rand) board.Board {
	after, _ := b.Slide(d)
	return after.With(after.Spawn(fourChance, random.Float64()))
}
