package core

import (
	"context"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
)

const (
	// judgeAfter lets a move be drawn before it is judged.
	judgeAfter = 100 * time.Millisecond
	// mostAtOnce bounds the moves that are copied for the background, where a long game has been resumed.
	mostAtOnce = 100
)

// ahead is the judging of the current game's moves as they come. The player is shown none of it, so it is no help.
type ahead struct {
	task
	// judged counts the moves from the start that are done with.
	judged int
}

// judgeAhead comes after each of the player's moves.
func (p *play) judgeAhead() {
	p.ahead.judged = min(p.ahead.judged, p.Game().Len()-1) // some may have been undone
	if p.config.JudgeAhead != nil && p.config.JudgeAhead() && !p.ahead.running() {
		p.startTimer(&p.ahead.task, judgeAfter, p.judgeWaitingMoves)
	}
}

func (p *play) judgeWaitingMoves() {
	g := p.Game()
	var (
		boards []board.Board
		moves  []game.Move
	)
	for ; p.ahead.judged < g.Len() && len(moves) < mostAtOnce; p.ahead.judged++ {
		boards = append(boards, g.At(p.ahead.judged).Board)
		moves = append(moves, g.MoveAt(p.ahead.judged))
	}
	if moves == nil {
		return
	}
	memo, goal := p.config.memo, p.goalInPlay(g.Rules())
	judge := review.Judge{FourChance: g.Rules().FourChance, Points: p.config.Points}
	p.start(&p.ahead.task, func(ctx context.Context) func() {
		judge.Goal = goal()
		for i, played := range moves {
			if memo.Add(ctx, judge, boards[i], played) != nil {
				return func() {} // the review will say what is wrong
			}
		}
		return p.judgeWaitingMoves
	})
}
