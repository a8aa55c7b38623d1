package practice

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/solver"
)

const (
	// A round has from fewestSteps to mostSteps moves.
	fewestSteps = 3
	mostSteps   = 8
	// roomyShare is the part of a board that is empty once the danger has passed.
	roomyShare = 4
)

// Phase says what a round waits for.
type Phase uint8

// The phases. In the first two the player is to move, and in the others to go on.
const (
	// Asking is the position as it was set.
	Asking Phase = iota
	PlayingOn
	// Missed: the board shows a bad move, which Continue takes back.
	Missed
	// Safe, Held and Lost end a round: the danger has passed, the moves have run out, or no move is left.
	Safe
	Held
	Lost
	// Answered ends the round of an endgame's card, whose answer is known for one move only.
	Answered
)

// AwaitsMove reports whether the player is to move.
func (p Phase) AwaitsMove() bool { return p <= PlayingOn }

// Round is the play from one position.
type Round struct {
	// Own says that the position is from the player's games or, with Endgame, from their endgame drills.
	Own, Endgame bool
	// Goal is the number on the tile that it is judged for, or 0.
	Goal  int64
	Phase Phase
	// Verdict is that on the last move, and Scored says that this was the answer that counts.
	Verdict *review.Verdict
	Scored  bool
	// Advice, after a right answer, says what was at stake.
	Advice *review.Advice
	// Before and Move are the last move, to draw.
	Before board.Board
	Move   game.Move
	// Better, once a bad move is taken back, is the move to make instead.
	Better *board.Direction
}

// State is all that there is to show. It is a copy, so it can be drawn while the drill works.
type State struct {
	Round
	Board board.Board
	// Right and Asked count the answers, and Due the player's own positions that are waiting.
	Right, Asked, Due int
	// SaveError says why the last write failed.
	SaveError error
	// Problem names the stored cards that cannot be used.
	Problem error
}

// State returns how a drill that has started stands.
func (d *Drill) State() State {
	state := d.state
	state.Board = d.game.Board()
	for _, p := range d.queue {
		if p != nil && p.own {
			state.Due++
		}
	}
	return state
}

// Play judges a legal move, and makes it. The round must await one.
func (d *Drill) Play(ctx context.Context, played board.Direction) error {
	before := d.game.Board()
	v, err := d.grade(ctx, before, played)
	if err != nil {
		return err
	}
	// The position itself is held to a higher standard than the play after it.
	bad := v.Grade >= review.Mistake || d.game.Len() == 0 && v.Grade > review.Good
	round := d.state.Round
	round.Advice = nil
	if d.game.Len() == 0 && !bad && !round.Endgame {
		advice, err := d.judge(d.puzzle.card).Advise(ctx, before, solver.Limits{Depth: 1, Threads: 1})
		if err != nil {
			return err
		}
		round.Advice = &advice
	}
	round.Move, err = d.game.Move(played, 0)
	if err != nil {
		return err
	}
	round.Before = before
	round.Verdict = &v
	round.Better = nil
	round.Scored = !d.answered
	round.Phase = d.phaseAfterMove(bad)
	d.state.Round = round
	if round.Scored {
		d.score(!bad)
	}
	return nil
}

func (d *Drill) grade(ctx context.Context, b board.Board, played board.Direction) (review.Verdict, error) {
	if d.puzzle.card.Endgame != nil {
		return gradeByStoredChances(d.puzzle.card, played), nil
	}
	return d.judge(d.puzzle.card).Grade(ctx, b, played)
}

func (d *Drill) phaseAfterMove(bad bool) Phase {
	switch {
	case bad:
		return Missed
	case d.state.Endgame:
		return Answered
	case d.game.Over():
		return Lost
	case d.game.Len() >= fewestSteps && isSafe(d.game.Board(), d.puzzle.card.Board):
		return Safe
	case d.game.Len() >= mostSteps:
		return Held
	}
	return PlayingOn
}

// isSafe reports whether a board has room, and has not lost a corner that the round's start had.
func isSafe(b, start board.Board) bool {
	roomy := b.Count(0)*roomyShare >= b.Size().Cells()
	return roomy && (b.Cornered() || !start.Cornered())
}

// Continue takes back a bad move, or goes on from a round that has ended.
func (d *Drill) Continue(ctx context.Context) error {
	if d.state.Phase != Missed {
		return d.Next(ctx)
	}
	d.game.Undo()
	d.state.Phase = PlayingOn
	d.state.Better = &d.state.Verdict.Best
	return nil
}
