package review

import (
	"context"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
)

// Memo keeps moves that were judged while their game was being played, so that its review need not
// wait for them. It has only those that the light coach judges. The zero value is empty, and a nil one stays so.
type Memo struct{ moves sync.Map }

// question is all that a move's verdict and luck depend on, where no solver has a say.
type question struct {
	board      board.Board
	direction  board.Direction
	spawn      game.Spawn
	goal       board.Tile
	fourChance float64
}

func questionOf(j Judge, b board.Board, played game.Move) question {
	return question{b, played.Direction, played.Spawn, GoalOn(b, j.Goal), j.FourChance}
}

// Add judges a move that was played on a board, as a review by that judge would.
func (memo *Memo) Add(ctx context.Context, j Judge, b board.Board, played game.Move) error {
	q := questionOf(j, b, played)
	if _, has := memo.moves.Load(q); has || q.goal == 0 || q.goal > human.MaxLightGoal || j.Points {
		return nil
	}
	m := Move{Board: b}
	if err := (Reviewer{}).fill(ctx, j, &m, played); err != nil {
		return err
	}
	memo.moves.Store(q, m)
	return nil
}

func (memo *Memo) recall(j Judge, m *Move, played game.Move) bool {
	if memo == nil || j.Points {
		return false
	}
	kept, has := memo.moves.Load(questionOf(j, m.Board, played))
	if has {
		n := m.N
		*m = kept.(Move)
		m.N = n
	}
	return has
}
