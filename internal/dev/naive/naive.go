// Package naive checks plans in the tests. It follows the manual's words for each
// aim on the true rules, and shares no code with the search that it checks.
package naive

import (
	"math"
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
)

type position struct {
	board board.Board
	moves int
}

type search struct {
	start      board.Board
	aim        plan.Aim
	fourChance float64
	known      map[position]float64
}

// Chance returns that of an aim within so many moves, after a first one.
func Chance(b board.Board, aim plan.Aim, first board.Direction, moves int, fourChance float64) float64 {
	s := search{b, aim, fourChance, map[position]float64{}}
	after, _ := b.Slide(first)
	return s.chance(after, moves-1)
}

func (s search) chance(after board.Board, moves int) float64 {
	mustLast := slices.Contains([]plan.Kind{plan.KeepCorner, plan.Survive, plan.Hold}, s.aim.Kind)
	if met := s.meets(after); met != mustLast || moves == 0 {
		return map[bool]float64{true: 1}[met]
	}
	chance, isKnown := s.known[position{after, moves}]
	if isKnown {
		return chance
	}
	for spawned, likelihood := range after.Spawns(s.fourChance) {
		best := 0.0
		for move := range spawned.Moves() {
			if best < 1 {
				best = max(best, s.chance(move.After, moves-1))
			}
		}
		chance += likelihood * best
	}
	s.known[position{after, moves}] = chance
	return chance
}

func (s search) meets(b board.Board) bool {
	shrunk := func(c plan.Cell) bool { return b.At(c.OnBoard()) < s.start.At(c.OnBoard()) }
	switch s.aim.Kind {
	case plan.Make:
		return sumFrom(b, s.aim.Tile) > sumFrom(s.start, s.aim.Tile)
	case plan.KeepCorner, plan.RegainCorner:
		return b.Cornered()
	case plan.Room:
		return b.Count(0) >= s.aim.Empty
	case plan.Hold:
		return !slices.ContainsFunc(s.aim.Cells, shrunk)
	case plan.Grow:
		return b.At(s.aim.Cells[0].OnBoard()).Value() >= s.aim.Tile && !slices.ContainsFunc(s.aim.Cells[1:], shrunk)
	}
	return s.aim.Kind == plan.Survive
}

func sumFrom(b board.Board, least int64) (sum int64) {
	for _, t := range b.All() {
		if t.Value() >= least {
			sum += t.Value()
		}
	}
	return sum
}

// CheckPlan fails a test unless a plan's chances are right, its cells hold tiles, and its line is legal and meets the aim.
func CheckPlan(t testing.TB, p *plan.Plan, fourChance float64) {
	t.Helper()
	for first, got := range map[board.Direction]float64{p.Line[0]: p.Chance, p.Against: p.PlayedChance} {
		if want := Chance(p.Start, p.Aim, first, p.Moves, fourChance); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s on %s, for %+v in %d moves: got %v, want %v", first, p.Start, p.Aim, p.Moves, got, want)
		}
	}
	if len(p.Cells) == 0 || slices.ContainsFunc(p.Cells, func(c plan.Cell) bool { return p.Start.At(c.OnBoard()) == 0 }) {
		t.Errorf("on %s the cells are %v", p.Start, p.Cells)
	}
	CheckLine(t, p.Start, p.Steps)
	end := p.Steps[len(p.Steps)-1].Board
	if !(search{start: p.Start, aim: p.Aim}).meets(end) || len(p.Steps) > p.Moves || p.Kind.Lasting() && len(p.Steps) < p.Moves {
		t.Errorf("on %s, %v leads to %s, which is not %+v in %d moves", p.Start, p.Line, end, p.Aim, p.Moves)
	}
}

// CheckLine fails a test unless each board of a line can follow from the one before.
func CheckLine(t testing.TB, b board.Board, steps []plan.Step) {
	t.Helper()
	for i, step := range steps {
		after, _ := b.Slide(step.Direction)
		possible := i == len(steps)-1 && step.Board == after
		for spawned := range after.Spawns(50) {
			possible = possible || spawned == step.Board
		}
		if after == b || !possible {
			t.Fatalf("%s on %s cannot give %s", step.Direction, b, step.Board)
		}
		b = step.Board
	}
}
