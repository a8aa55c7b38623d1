package plain

import (
	"cmp"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

const drillCommands = "undo, retry, new, load POSITION, hint, watch, back, help, quit"

// drillActions has the commands that are one word and one action.
var drillActions = map[string]view.Name{
	"undo": view.Undo, "retry": view.Retry, "r": view.Retry, "new": view.New, "random": view.New, "watch": view.Auto,
}

// offerTable asks whether to build the table that a drill needs, and builds it.
func (c *conversation) offerTable() error {
	for _, note := range c.view.Notes {
		c.sayNote(note)
	}
	if !c.view.Offered(view.Yes) {
		return errs.New(c.view.Warning)
	}
	yes, readErr := c.confirm(c.view.Message.Text)
	c.hear = c.followDrill
	if err := cmp.Or(c.answer(yes), readErr); err != nil {
		return err
	}
	if c.view != nil && c.view.Screen == view.TableScreen && c.view.Warning != "" {
		return errs.New(c.view.Warning)
	}
	return nil
}

func (c *conversation) followDrill(event view.Event) {
	switch {
	case c.view.Board == nil: // the table has proved damaged
	case event.Kind == view.Started:
		c.say(c.view.Task)
		c.showDrill()
	case event.Kind == view.Moved || event.Kind == view.Changed:
		c.showDrill()
	}
}

func (c *conversation) showDrill() {
	c.sayGrid()
	if c.view.Board.Over {
		c.say(c.view.Summary...)
		c.say(c.T("Type undo, retry, new or quit."))
	} else {
		c.say(c.T("Chance with perfect play: %s", c.view.Figures[0].Value))
	}
}

func (c *conversation) drill(isNew bool) error {
	if isNew {
		c.followDrill(view.Event{Kind: view.Started})
	}
	c.hear = c.followDrill
	line, err := c.askMove()
	if err != nil {
		if !c.view.Board.Over { // an attempt that is given up is summed up too
			c.say(c.view.Summary...)
		}
		return err
	}
	switch word, argument := splitCommand(line); {
	case drillActions[word] != "":
		return c.doNamed(drillActions[word])
	case word == "back":
		return c.leave()
	case word == "load":
		return c.do(view.Action{Name: view.Open, Text: argument})
	case word == "help":
		c.say(c.view.Task, c.accepted(drillCommands))
	case word == "hint":
		err = c.doNamed(view.Hint)
		if c.view.Hint != nil {
			c.say(present.Tabulate(c.view.Hint.Ranking)...)
		}
	default:
		return c.drillMoves(parseMoves(line))
	}
	return err
}

func (c *conversation) drillMoves(moves []board.Direction) error {
	if len(moves) == 0 {
		c.say(c.Sentences(c.T("Invalid move."), c.accepted(drillCommands)))
	}
	for _, d := range moves {
		if err := c.do(move(d)); err != nil || c.view.Board == nil || c.view.Board.Over {
			return err
		}
	}
	return nil
}
