package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/solver"
)

const usualFourChance = 10

// question is a request about a position, with what it left out filled in.
type question struct {
	board  board.Board
	judge  review.Judge
	limits solver.Limits
}

func (e *Engine) question(r request) (q question, err error) {
	q.judge = review.Judge{Solver: e.Solver, FourChance: usualFourChance, Points: true}
	if e.game != nil {
		q.board = e.game.Board()
		q.judge.FourChance = e.game.Rules().FourChance
	}
	if r.Board != nil {
		q.board = *r.Board
	} else if e.game == nil {
		return q, fmt.Errorf("a %s needs a board, or a game", r.Op)
	}
	if r.FourChance != nil {
		q.judge.FourChance = *r.FourChance
	}
	q.judge.Goal, err = board.ParseTile(cmp.Or(string(r.Goal), "0"))
	if err != nil {
		return q, err
	}
	q.limits, err = e.limits(r)
	return q, err
}

// limits returns a request's own limits if it gives any, and otherwise the engine's.
func (e *Engine) limits(r request) (limits solver.Limits, err error) {
	limits = e.Limits
	if r.Depth == 0 && r.Time == "" && r.Effort == "" {
		return limits, nil
	}
	limits.Depth = r.Depth
	limits.Effort = ""
	limits.Time, err = time.ParseDuration(cmp.Or(r.Time, "0"))
	if err != nil {
		return limits, fmt.Errorf("%.20q is not a time such as 50ms", r.Time)
	}
	if r.Effort != "" {
		limits.Effort, err = solver.ParseEffort(r.Effort)
	}
	return limits, err
}

func (e *Engine) hint(ctx context.Context, r request) (any, error) {
	q, err := e.question(r)
	if err != nil {
		return nil, err
	}
	advice, err := q.judge.Advise(ctx, q.board, q.limits)
	return wire.HintOf(advice), err
}

// graded is one move of a review, but for what depends on the rest of a game.
type graded struct {
	Board board.Board `json:"board"`
	review.Verdict
}

func (e *Engine) grade(ctx context.Context, r request) (any, error) {
	q, err := e.question(r)
	if err != nil {
		return nil, err
	}
	if r.Time != "" {
		return nil, errors.New("a grade takes a depth or an effort, but no time: it must not depend on the machine's speed")
	}
	played, err := board.ParseDirection(r.Dir)
	if err != nil {
		return nil, err
	}
	q.judge.Depth = q.limits.Depth
	q.judge.Effort = q.limits.Effort
	verdict, err := q.judge.Grade(ctx, q.board, played)
	return graded{q.board, verdict}, err
}
