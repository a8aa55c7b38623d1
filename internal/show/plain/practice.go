package plain

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/view"
)

func (c *conversation) practise(isNew bool) error {
	if c.view.Message.Tone == view.Bad {
		return errs.New(c.view.Message.Text)
	}
	if isNew {
		c.showPractice()
	}
	line, err := c.askMove()
	if err != nil {
		return err
	}
	moves := parseMoves(line)
	switch {
	case fold(line) == "next":
		return c.goOnPractising(view.New)
	case len(moves) == 1:
		return c.practiseMove(moves[0])
	}
	c.say(c.Sentences(c.T("Invalid move."), c.T("Type one of w, a, s, d, next or quit.")))
	return nil
}

func (c *conversation) showPractice() {
	c.say(c.view.Message.Text)
	c.sayGrid()
}

func (c *conversation) goOnPractising(name view.Name) error {
	err := c.doNamed(name)
	if err == nil && c.view.Message.Tone != view.Bad {
		c.showPractice()
	}
	return err
}

// practiseMove gives the word on a move, and goes on to where the next one is due.
func (c *conversation) practiseMove(d board.Direction) error {
	before := c.view
	if err := c.do(move(d)); err != nil || c.view.Board.Tiles == before.Board.Tiles {
		return err
	}
	c.warnOnce()
	if c.view.Board.Over {
		c.sayGrid()
	}
	c.say(c.view.Message.Text)
	c.say(c.view.Summary...)
	if solved := c.view.Figures[0]; solved != before.Figures[0] {
		c.say(c.T("%s: %s", solved.Label, solved.Value))
	}
	if !c.view.Board.Over {
		c.sayGrid()
		return nil
	}
	c.say("")
	return c.goOnPractising(view.Continue)
}
