package puzzle

import (
	"math/rand/v2"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/plan"
)

// Outcome says how an attempt stands.
type Outcome uint8

// The outcomes.
const (
	Open Outcome = iota
	Solved
	Missed
)

// Attempt is one try at a puzzle, played to its end.
type Attempt struct {
	Board   board.Board
	Outcome Outcome
	// Left is the number of moves that may still be made.
	Left int
	// Chance is that of the aim after the last move.
	Chance float64

	puzzle *Puzzle
	search *plan.Search
}

// Begin starts an attempt.
func (p *Puzzle) Begin() *Attempt {
	a := &Attempt{Board: p.Board, Left: p.Moves(), puzzle: p}
	if p.Plan != nil {
		a.search = plan.NewSearch(p.Board, p.Plan.Aim, p.FourChance)
	}
	return a
}

// Begun reports whether a move has been made.
func (a *Attempt) Begun() bool { return a.Board != a.puzzle.Board }

// Play makes a legal move in an open attempt. It returns the new tile, or nil if the move ended the attempt.
func (a *Attempt) Play(d board.Direction, random *rand.Rand) *game.Spawn {
	isRight := slices.Contains(a.RightMoves(), d)
	a.Board, _ = a.Board.Slide(d)
	a.Left--
	ends := true
	if a.search != nil {
		a.Chance, ends = a.search.ChanceAfter(a.Board, a.Left)
	}
	switch {
	case !isRight:
		a.Outcome = Missed
	case ends:
		a.Outcome = Solved
	default:
		after := a.Board
		a.Board = a.kindSpawn(random)
		cell, tile := a.Board.Added(after)
		return &game.Spawn{Cell: cell, Tile: tile}
	}
	return nil
}

// RightMoves returns the moves that keep an open attempt going, the best first. After
// the first move, nobody can be asked to tell a good chance from a slightly better one.
func (a *Attempt) RightMoves() (right []board.Direction) {
	if !a.Begun() {
		return a.puzzle.Answers
	}
	best := a.search.ChanceFrom(a.Board, a.Left)
	for m := range a.Board.Moves() {
		switch chance, _ := a.search.ChanceAfter(m.After, a.Left-1); {
		case chance == best:
			right = slices.Insert(right, 0, m.Direction)
		case chance > unlikelyUpTo*best:
			right = append(right, m.Direction)
		}
	}
	return right
}

// kindSpawn draws a new tile from those that leave the aim nearly as sure as any does, so that luck defeats no right answer.
func (a *Attempt) kindSpawn(random *rand.Rand) (drawn board.Board) {
	var kindest, total float64
	for b := range a.Board.Spawns(a.puzzle.FourChance) {
		kindest = max(kindest, a.search.ChanceFrom(b, a.Left))
	}
	for b, chance := range a.Board.Spawns(a.puzzle.FourChance) {
		if a.search.ChanceFrom(b, a.Left) < sureFrom*kindest {
			continue
		}
		total += chance
		if random.Float64()*total <= chance {
			drawn = b
		}
	}
	return drawn
}
