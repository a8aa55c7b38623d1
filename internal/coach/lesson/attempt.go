package lesson

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
)

// Outcome says how an attempt stands.
type Outcome uint8

// The outcomes. All those after Won are failures.
const (
	Open Outcome = iota
	Won
	// Trapped: the first move was one of the step's traps.
	Trapped
	// Shifted: a tile that had to stay put was moved.
	Shifted
	// NoSafeMove: every move would shift such a tile, or there is no move at all.
	NoSafeMove
	OutOfMoves
)

// Failed reports whether the attempt has to be taken back.
func (o Outcome) Failed() bool { return o > Won }

// Attempt is one try at a step.
type Attempt struct {
	Step *Step
	game *game.Game
	held []board.Cell
}

// Begin returns an attempt with no moves made.
func (s *Step) Begin() *Attempt {
	g, err := game.From(game.DefaultRules(s.Board.Size()), s.Seed, game.Position{Board: s.Board})
	if err != nil {
		panic(err) // Read has checked the board
	}
	return &Attempt{Step: s, game: g, held: s.heldCells()}
}

// Board returns the position.
func (a *Attempt) Board() board.Board { return a.game.Board() }

// Len returns the number of moves made.
func (a *Attempt) Len() int { return a.game.Len() }

// Move makes a move, and reports false if nothing can slide that way.
func (a *Attempt) Move(d board.Direction) (game.Move, bool) {
	m, err := a.game.Move(d, 0)
	return m, err == nil
}

// Undo takes back a move, and reports whether there was one.
func (a *Attempt) Undo() bool { return a.game.Undo() }

// Outcome judges the attempt by its last move.
func (a *Attempt) Outcome() Outcome {
	switch {
	case !a.Step.IsTask() && a.Len() == len(a.Step.Play):
		return Won
	case !a.Step.IsTask() || a.Len() == 0:
		return Open
	case a.Trap() != nil:
		return Trapped
	case a.ShiftedTile() != 0:
		return Shifted
	case a.aimIsMet():
		return Won
	case !a.hasSafeMove():
		return NoSafeMove
	case a.Len() >= a.Step.Within:
		return OutOfMoves
	}
	return Open
}

// Trap returns the trap that the first move fell into, or nil.
func (a *Attempt) Trap() *Trap {
	for i, trap := range a.Step.Traps {
		if a.Len() > 0 && a.game.MoveAt(0).Direction == trap.Move {
			return &a.Step.Traps[i]
		}
	}
	return nil
}

// ShiftedTile returns the held tile that the last move shifted, or 0.
func (a *Attempt) ShiftedTile() board.Tile { return a.shiftedBy(a.lastMove()) }

func (a *Attempt) lastMove() (before board.Board, d board.Direction) {
	last := a.Len() - 1
	return a.game.At(last).Board, a.game.MoveAt(last).Direction
}

// shiftedBy lets a held tile go only into a merge that is nearer the corner.
func (a *Attempt) shiftedBy(before board.Board, d board.Direction) board.Tile {
	after, _ := before.Slide(d)
	for _, c := range a.held {
		switch {
		case after.At(c) > before.At(c):
			return 0
		case after.At(c) < before.At(c):
			return before.At(c)
		}
	}
	return 0
}

func (a *Attempt) hasSafeMove() bool {
	b := a.Board()
	for m := range b.Moves() {
		if a.shiftedBy(b, m.Direction) == 0 {
			return true
		}
	}
	return false
}

func (a *Attempt) aimIsMet() bool {
	b := a.Board()
	bottom := b.Size().Rows - 1
	switch a.Step.Kind {
	case Make:
		before, d := a.lastMove()
		return slices.ContainsFunc(before.Trace(d), func(m board.Motion) bool { return m.Merged && 2*m.Tile.Value() == a.Step.Tile })
	case Grow:
		return b.At(a.Step.Marked()[0]).Value() == a.Step.Tile
	case Corner:
		return b.At(board.Cell{Row: bottom}) == b.Max()
	case Lock:
		return review.Locked(b, bottom)
	case Room:
		return b.Count(0) >= a.Step.Empty
	}
	return true
}

// Scripted returns the next move of the step's Play, if the attempt has kept to that.
func (a *Attempt) Scripted() (board.Direction, bool) {
	if a.Len() >= len(a.Step.Play) {
		return 0, false
	}
	for n := range a.Len() {
		if a.game.MoveAt(n).Direction != a.Step.Play[n] {
			return 0, false
		}
	}
	return a.Step.Play[a.Len()], true
}

// Clone returns a copy of the attempt, which another goroutine may use.
func (a *Attempt) Clone() *Attempt { return &Attempt{Step: a.Step, game: a.game.Clone(), held: a.held} }
