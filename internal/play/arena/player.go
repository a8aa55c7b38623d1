// Package arena has the programs that play, and measures them over many games.
package arena

import (
	"cmp"
	"context"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/solver"
)

// Player chooses moves. It is shown the position and the rules, never the
// seed, and is asked only while a move is left.
type Player interface {
	Choose(ctx context.Context, p game.Position, rules game.Rules) (board.Direction, error)
	// Close frees whatever the player holds.
	Close()
}

// Learner is a player that may want to see how each game ends.
type Learner interface{ ShowFinal(position wire.Show) }

// End shows a game's final position to a player that is a Learner.
func End(player Player, g *game.Game) {
	if learner, ok := player.(Learner); ok {
		learner.ShowFinal(wire.ShowOf(g.Position(), g.Rules().Goal))
	}
}

// SolverName is the player that needs a solver; Simple has the others.
const SolverName = "solver"

// Solver plays the solver's best move.
type Solver struct {
	Solver *solver.Solver
	Limits solver.Limits
}

// Analyze values a board's moves. With no limit it makes a quick effort,
// since a time limit would not repeat.
func (s Solver) Analyze(ctx context.Context, b board.Board, rules game.Rules) (solver.Analysis, error) {
	if s.Limits.Depth == 0 && s.Limits.Time == 0 {
		s.Limits.Effort = cmp.Or(s.Limits.Effort, solver.Quick)
	}
	return s.Solver.Analyze(ctx, b, rules.FourChance, s.Limits)
}

// Choose implements Player.
func (s Solver) Choose(ctx context.Context, p game.Position, rules game.Rules) (board.Direction, error) {
	a, err := s.Analyze(ctx, p.Board, rules)
	best, _ := a.Best()
	return best.Direction, err
}

// Close implements Player. The solver stays its owner's.
func (Solver) Close() {}

// rater is a simple player: it makes the legal move that it rates highest, and
// among equals the first of left, down, right and up.
type rater func(p *game.Position, d board.Direction, after *board.Board, gained int64) int64

// raters lists the simple players. To add one, add a row.
var raters = []struct {
	name string
	rate rater
}{
	{"greedy", func(_ *game.Position, _ board.Direction, _ *board.Board, gained int64) int64 { return gained }},
	{"corner", rateCorner},
	{"one-way", func(*game.Position, board.Direction, *board.Board, int64) int64 { return 0 }},
	{"random", rateRandom},
}

// Names lists the built-in players.
func Names() []string {
	names := []string{SolverName, personName}
	for _, r := range raters {
		names = append(names, r.name)
	}
	return names
}

// Simple returns the player with this name, which is any but the solver.
func Simple(name string) (Player, error) {
	if name == personName {
		return newPerson()
	}
	for _, r := range raters {
		if r.name == name {
			return r.rate, nil
		}
	}
	return nil, errs.Errorf("%q is not a player: use %s", name, strings.Join(Names(), ", "))
}

func (rate rater) Choose(_ context.Context, p game.Position, _ game.Rules) (best board.Direction, _ error) {
	highest := int64(-1)
	for _, d := range [...]board.Direction{board.Left, board.Down, board.Right, board.Up} {
		if after, gained := p.Board.Slide(d); after != p.Board {
			if rating := rate(&p, d, &after, gained); rating > highest {
				best = d
				highest = rating
			}
		}
	}
	return best, nil
}

func (rater) Close() {}

// rateCorner plays as people are first taught to: big tiles toward the bottom
// left corner, and merge what can be merged.
func rateCorner(_ *game.Position, _ board.Direction, after *board.Board, gained int64) int64 {
	size := after.Size()
	rating := 4 * gained
	for c, t := range after.All() {
		rating += t.Value() * int64(2*c.Row+size.Cols-c.Col)
	}
	return rating
}

// rateRandom draws from the position, so that a bench repeats without the
// player knowing the seed.
func rateRandom(p *game.Position, d board.Direction, _ *board.Board, _ int64) int64 {
	return int64(hashOf(p, uint64(d)) >> 1)
}

func hashOf(p *game.Position, salt uint64) uint64 {
	hash := uint64(p.Score)<<24 ^ uint64(p.Moves)<<2 ^ salt
	for _, t := range p.Board.All() {
		hash = (hash ^ hash>>29 + uint64(t) + 1) * 0x9e3779b97f4a7c15
	}
	return hash
}
