// Package stretch has the solver play a 4×4 game from one multiple of 512 in the sum of its tiles to the next.
package stretch

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"os"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/solver"
)

// FourChance is the percentage of new tiles that are 4s.
const FourChance = 10

// A stretch is left once its merges are made, and no sooner than this much after its sum.
const settling = 100

// Stretch counts the 512s that have been made and merged.
type Stretch int64

// Of goes by a board's large tiles.
func Of(b board.Board) Stretch {
	var large int64
	for _, t := range b.All() {
		if t.Value() >= risk.Stretch {
			large |= t.Value()
		}
	}
	return Stretch(large / risk.Stretch)
}

// LargeTiles returns how many it carries.
func (s Stretch) LargeTiles() int { return bits.OnesCount64(uint64(s)) }

// isLeft reports whether a board has the tiles of a later stretch, all merged.
func (s Stretch) isLeft(b board.Board) bool {
	return Of(b) > s && b.Sum() >= int64(s+1)*risk.Stretch+settling
}

// Result is how one stretch went.
type Result struct {
	Stretch
	End   board.Board
	Lost  bool
	Moves int
	Took  time.Duration
}

// Player is the solver, with its limits.
type Player struct {
	Solver *solver.Solver
	Limits solver.Limits
}

// Choose returns its move, or false if the game is over.
func (p Player) Choose(b board.Board) (d board.Direction, canMove bool, err error) {
	a, err := p.Solver.Analyze(context.Background(), b, FourChance, p.Limits)
	best, canMove := a.Best()
	return best.Direction, canMove, err
}

// Play goes on from a board until a stretch is left or lost.
func (p Player) Play(s Stretch, b board.Board, random *rand.Rand) (Result, error) {
	began := time.Now()
	r := Result{Stretch: s, End: b}
	for !s.isLeft(r.End) {
		d, canMove, err := p.Choose(r.End)
		if err != nil {
			return r, err
		}
		if !canMove {
			r.Lost = true
			break
		}
		r.End = Move(r.End, d, random)
		r.Moves++
	}
	r.Took = time.Since(began)
	return r, nil
}

// Move makes a legal move, with its new tile.
func Move(b board.Board, d board.Direction, random *rand.Rand) board.Board {
	after, _ := b.Slide(d)
	return after.With(after.Spawn(FourChance, random.Float64()))
}

// ReadBoards reads a file that has one on each line.
func ReadBoards(path string) (boards []board.Board, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	for line := range strings.FieldsSeq(string(text)) {
		b, err := board.Parse(line)
		if err != nil {
			return nil, err
		}
		boards = append(boards, b)
	}
	return boards, nil
}
