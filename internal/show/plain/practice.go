package plain

import (
	"cmp"
	"context"
	"io"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/show/present"
)

// Practise sets positions until the input ends or says quit.
func (c *Console) Practise(ctx context.Context, drill *practice.Drill) error {
	err := drill.Start(ctx)
	for err == nil {
		err = c.setPuzzle(ctx, drill)
	}
	return c.finish(err)
}

func (c *Console) setPuzzle(ctx context.Context, drill *practice.Drill) error {
	puzzle, err := drill.Next(ctx)
	if err != nil {
		return err
	}
	c.say(c.Puzzle(puzzle.Own))
	c.say(present.Grid(puzzle.Board)...)
	d, err := c.askMove(puzzle.Board)
	if err != nil {
		return err
	}
	verdict, err := drill.Answer(ctx, puzzle, d)
	if verdict == nil {
		return err
	}
	if err != nil {
		c.warn(c.T("Could not save: %v", err))
	}
	c.say(c.Answer(verdict))
	c.say(c.Explain(verdict)...)
	c.say(c.T("Solved: %d of %d", drill.Right, drill.Asked), "")
	return nil
}

func (c *Console) askMove(b board.Board) (board.Direction, error) {
	for {
		line, err := c.ask(c.T("Enter move (w/a/s/d): "))
		if word := fold(line); err != nil || word == "quit" || word == "q" {
			return 0, cmp.Or(err, io.EOF)
		}
		moves := parseMoves(line)
		if len(moves) != 1 {
			c.say(c.T("Invalid move.") + " " + c.T("Type one of w, a, s, d, or quit."))
		} else if after, _ := b.Slide(moves[0]); after == b {
			c.say(c.T("Nothing can slide %s.", c.Direction(moves[0])))
		} else {
			return moves[0], nil
		}
	}
}
