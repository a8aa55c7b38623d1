package plain

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/view"
)

// puzzleActions has the commands that are one word and one action.
var puzzleActions = map[string]view.Name{"next": view.New, "retry": view.Retry, "r": view.Retry, "hint": view.Hint, "help": view.Help}

func (c *conversation) practise(isNew bool) error {
	if c.view.Message.Tone == view.Bad {
		return errs.New(c.view.Message.Text)
	}
	if isNew {
		c.showPuzzle()
	}
	line, err := c.askMove()
	if err != nil {
		return err
	}
	name, moves := puzzleActions[fold(line)], parseMoves(line)
	switch {
	case fold(line) == "back":
		return c.leave()
	case name == view.New || name == view.Retry:
		return c.setPuzzle(name)
	case name != "":
		err := c.doNamed(name)
		if name == view.Hint && err == nil {
			c.say(c.T("Try sliding %s.", c.Direction(c.view.Board.Arrow.Direction)))
		}
		return err
	case len(moves) > 0:
		return c.solve(moves)
	}
	c.say(c.Sentences(c.T("Invalid move."), c.accepted("hint, retry, next, back, help, quit")))
	return nil
}

func (c *conversation) showPuzzle() {
	c.say(c.Sentences(append(c.view.Summary, c.view.Task)...))
	c.sayGrid()
}

func (c *conversation) setPuzzle(name view.Name) error {
	err := c.doNamed(name)
	if err == nil && c.view.Message.Tone != view.Bad {
		c.showPuzzle()
	}
	return err
}

// solve makes some moves. Lines stay to be read, so a puzzle that ends shows its solution if it was missed, and gives way to the next.
func (c *conversation) solve(moves []board.Direction) error {
	c.hear = func(event view.Event) {
		if event.Kind == view.Moved {
			c.sayGrid()
		}
	}
	for _, d := range moves {
		if err := c.do(move(d)); err != nil {
			return err
		}
		if c.view.Board.Over {
			return c.endPuzzle()
		}
	}
	return nil
}

func (c *conversation) endPuzzle() error {
	c.warnOnce()
	c.say(c.figure(0))
	if !c.view.Board.Won {
		if err := c.doNamed(view.Pause); err != nil {
			return err
		}
	}
	c.say("")
	return c.setPuzzle(view.Continue)
}
