package plain

import (
	"io"

	"github.com/project/2048/internal/play/view"
)

// lessonActions has the commands that are one word and one action.
var lessonActions = map[string]view.Name{"hint": view.Hint, "undo": view.Undo, "retry": view.Retry, "r": view.Retry}

func (c *conversation) pickLesson(isNew bool) error {
	c.warnOnce()
	if isNew {
		c.say(c.Lessons(c.view.List)...)
	}
	c.say("", c.view.Progress.Label)
	for c.view.Screen == view.CourseScreen {
		line, err := c.askCommand(c.T("Type a lesson's number, or quit. Enter alone starts lesson %d: ", c.view.List.Selected+1))
		if err != nil {
			return err
		}
		action := view.Action{Name: view.Open, Text: fold(line)}
		if line == "" {
			action.Name = view.Choose
		}
		if err := c.do(action); err != nil {
			return err
		}
	}
	return nil
}

func (c *conversation) learn(isNew bool) error {
	if isNew {
		c.say("", c.view.Lesson.Heading)
		c.introducePart()
	}
	c.say(c.view.Message.Text)
	line, err := c.askMove()
	if err != nil {
		return err
	}
	before := c.view.Board.Tiles
	if err := c.actInLesson(fold(line)); err != nil {
		return err
	}
	if c.view.Board.Tiles != before {
		c.sayGrid()
		if left := c.view.Lesson.MovesLeft; !c.view.Board.Over && left > 0 {
			c.say(c.T("Moves left: %d", left))
		}
	}
	if c.view.Board.Over {
		return c.settlePart()
	}
	return nil
}

func (c *conversation) introducePart() {
	c.say("", c.Sentences(c.T("Part %d of %d.", c.view.Lesson.Part, c.view.Lesson.Parts), c.view.Task))
	c.sayGrid()
	for _, cell := range c.view.Board.Marked {
		c.say(c.T("Look at row %d, column %d.", cell.Row+1, cell.Col+1))
	}
}

func (c *conversation) actInLesson(line string) error {
	moves := parseMoves(line)
	switch {
	case lessonActions[line] != "":
		return c.doNamed(lessonActions[line])
	case line == "" && c.view.Lesson.Guided:
		return c.doNamed(view.Continue)
	case len(moves) == 0:
		c.say(c.T("Invalid move."), c.accepted("hint, undo, retry, quit"))
	}
	for _, d := range moves {
		made := c.view.Board.Moves
		if err := c.do(move(d)); err != nil || c.view.Board.Moves == made {
			return err
		}
	}
	return nil
}

// settlePart goes on from a part that has ended. The lines stay to be read, so there is nothing to wait for.
func (c *conversation) settlePart() error {
	ended := c.view
	c.say(c.Sentences(ended.Lesson.Verdict, ended.Task))
	if ended.Lesson.Finished {
		return c.leaveLesson()
	}
	if err := c.doNamed(view.Continue); err != nil {
		return err
	}
	if ended.Board.Won {
		c.introducePart()
	} else {
		c.say("", c.T("Try again."))
		c.sayGrid()
	}
	return nil
}

func (c *conversation) leaveLesson() error {
	c.say(c.view.Message.Text)
	c.warnOnce()
	if err := c.doNamed(view.Back); err != nil {
		return err
	}
	if !c.introduced[c.view.ID] {
		return io.EOF // only this lesson was asked for
	}
	return nil
}
