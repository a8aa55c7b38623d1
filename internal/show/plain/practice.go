package plain

import (
	"cmp"
	"context"
	"io"
	"strings"

	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/show/present"
)

// Practise sets positions until the input ends or says quit.
func (c *Console) Practise(ctx context.Context, drill *practice.Drill) error {
	err := drill.Start(ctx)
	if err == nil && drill.State().Problem != nil {
		c.warn(c.ErrorText(drill.State().Problem))
	}
	for err == nil {
		err = c.practiseMove(ctx, drill)
	}
	return c.finish(err)
}

// practiseMove shows the board, and takes one move on it.
func (c *Console) practiseMove(ctx context.Context, drill *practice.Drill) error {
	state := drill.State()
	if state.Phase == practice.Asking {
		c.say(c.Puzzle(state.Round))
	}
	c.say(present.Grid(state.Board)...)
	for {
		line, err := c.ask(c.T("Enter move (w/a/s/d): "))
		word := strings.TrimSpace(fold(line))
		moves := parseMoves(word)
		switch {
		case err != nil || isQuit(word):
			return cmp.Or(err, io.EOF)
		case word == "next":
			return drill.Next(ctx)
		case len(moves) != 1:
			c.say(c.Sentences(c.T("Invalid move."), c.T("Type one of w, a, s, d, next or quit.")))
		case !state.Board.CanSlide(moves[0]):
			c.say(c.T("Nothing can slide %s.", c.Direction(moves[0])))
		default:
			if err := drill.Play(ctx, moves[0]); err != nil {
				return err
			}
			return c.settleMove(ctx, drill)
		}
	}
}

// settleMove gives the word on a move, and goes on to where the next one is due.
func (c *Console) settleMove(ctx context.Context, drill *practice.Drill) error {
	state := drill.State()
	if state.Scored && state.SaveError != nil {
		c.warn(c.T("Could not save: %v", state.SaveError))
	}
	if !state.Phase.AwaitsMove() {
		c.say(present.Grid(state.Board)...)
	}
	c.say(c.Answer(state.Round))
	c.say(c.WhyAnswer(state.Round)...)
	if state.Scored {
		c.say(c.T("Solved: %d of %d", state.Right, state.Asked))
	}
	if state.Phase.AwaitsMove() {
		return nil
	}
	c.say("")
	if err := drill.Continue(ctx); err != nil {
		return err
	}
	if state.Phase == practice.Missed {
		c.say(c.Answer(drill.State().Round))
	}
	return nil
}
