package lesson

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

// hintBudget is the number of moves that a hint may try after each first one. No key waits for so few.
const hintBudget = 10_000

// Hint returns a move from which an open attempt can be won, or false if it finds none.
func (a *Attempt) Hint() (board.Direction, bool) {
	if d, ok := a.Scripted(); ok {
		return d, true
	}
	model, err := human.BuiltIn()
	if err != nil {
		return 0, false
	}
	player, err := model.Player(human.MaxLightGoal)
	if err != nil {
		return 0, false
	}
	s := hintSearch{player: player}
	s.attempt = &Attempt{Step: a.Step, game: a.game.Fork(a.Len()), held: a.held}
	for _, d := range s.likeliestFirst() {
		s.budget = hintBudget
		if s.wins(d) {
			return d, true
		}
	}
	return 0, false
}

// hintSearch tries first the moves that a strong person would, so the way that it finds is a natural one.
type hintSearch struct {
	attempt *Attempt
	player  *human.Player
	budget  int
}

func (s *hintSearch) wins(d board.Direction) bool {
	if s.budget == 0 {
		return false
	}
	s.budget--
	parallel.Yield()
	s.attempt.Move(d)
	defer s.attempt.Undo()
	if outcome := s.attempt.Outcome(); outcome != Open {
		return outcome == Won
	}
	return slices.ContainsFunc(s.likeliestFirst(), s.wins)
}

func (s *hintSearch) likeliestFirst() (moves []board.Direction) {
	packed, _ := bitboard.Pack(s.attempt.Board())
	var options human.Options
	s.player.Weigh(packed, &options)
	var shares [4]float64
	for i := range options.Len {
		d := options.Played(i)
		moves = append(moves, d)
		shares[d] = options.Share[i]
	}
	slices.SortStableFunc(moves, func(x, y board.Direction) int { return cmp.Compare(shares[y], shares[x]) })
	return moves
}
