package plain

import (
	"errors"
	"io"

	"github.com/project/2048/internal/play/view"
)

const reviewCommands = "show, next, retry, details, move N, play, back, help, quit"

// reviewActions has the commands that are one word and one action.
var reviewActions = map[string]view.Name{
	"": view.Continue, "next": view.Continue, "show": view.Hint, "hint": view.Hint, "retry": view.Retry,
	"details": view.Details, "play": view.PlayOn, "back": view.Back, "help": view.Help, "new": view.New, "drill": view.Drill,
}

func (c *conversation) review(isNew bool) error {
	if c.view.Board == nil { // it has failed, and has said why
		return c.leave()
	}
	if isNew {
		c.sayNotes()
		c.say(c.Join(c.figure(1), c.figure(2)))
	}
	if c.shown != c.view.Title+c.view.Task || isNew {
		c.showMoment()
	}
	line, err := c.askCommand(c.T("Enter a move to try, or show, next, details or back: "))
	if errors.Is(err, io.EOF) && isNew && !c.view.Offered(view.Back) {
		return c.tellAll()
	}
	if err != nil {
		return err
	}
	c.hear = func(event view.Event) {
		if event.Kind == view.Moved {
			c.sayGrid()
		}
	}
	word, argument := splitCommand(line)
	name, isCommand := reviewActions[word]
	switch moves := parseMoves(line); {
	case word == "move" && argument != "":
		return c.goToMove(argument)
	case name == view.Back, name == view.Continue && !c.view.Offered(view.Continue):
		return c.leave()
	case isCommand && argument == "":
		if name == view.Retry {
			c.shown = ""
		}
		return c.doNamed(name)
	case len(moves) == 1 && !c.view.Offered(view.Move):
		c.say(c.T("Type retry to try again, or next to go on."))
		return nil
	case len(moves) == 1:
		return c.do(move(moves[0]))
	}
	c.say(c.Sentences(c.T("Invalid move."), c.accepted(reviewCommands)))
	return nil
}

// tellAll is for a script that has nothing to try, and so wants the whole review.
func (c *conversation) tellAll() error {
	c.say("")
	return errors.Join(c.doNamed(view.Details), c.read(), c.doNamed(view.Quit))
}

func (c *conversation) figure(i int) string {
	return c.T("%s: %s", c.view.Figures[i].Label, c.view.Figures[i].Value)
}

func (c *conversation) showMoment() {
	c.shown = c.view.Title + c.view.Task
	c.say("", c.view.Title)
	c.sayGrid()
	c.say(c.view.Message.Text)
	c.sayDrill()
}

func (c *conversation) goToMove(number string) error {
	if err := c.doNamed(view.GoTo); err != nil {
		return err
	}
	if err := c.do(view.Action{Name: view.Answer, Text: number}); err != nil || c.view.Screen != view.PromptScreen {
		return err
	}
	return c.doNamed(view.Back) // the number has been refused
}

// step takes a turn on a screen that steps through a game: a replay, or every move of a review.
func (c *conversation) step() error {
	c.say("", c.Join(c.figure(0), c.figure(1), c.figure(len(c.view.Figures)-1)))
	c.sayGrid()
	c.sayNote(c.view.Message)
	c.sayDrill()
	commands := "next, previous, move N, play, back"
	if c.view.Offered(view.Retry) {
		commands = "next, previous, move N, retry, play, back"
	}
	line, err := c.askCommand(c.T("Type one of %s: ", commands))
	if err != nil {
		return err
	}
	at := c.view.Timeline.At
	switch word, argument := splitCommand(line); word {
	case "", "next":
		return c.do(view.Action{Name: view.Seek, Index: at + 1})
	case "previous":
		return c.do(view.Action{Name: view.Seek, Index: at - 1})
	case "move":
		return c.goToMove(argument)
	}
	if name := reviewActions[fold(line)]; c.view.Offered(name) {
		return c.doNamed(name)
	}
	c.say(c.T("Invalid move."))
	return nil
}

// read writes a screen that is only read, and closes it.
func (c *conversation) read() error {
	const width, chartHeight = 72, 5
	if chart := c.view.Chart; chart != nil {
		c.say(chart.Title)
		c.say(c.LayOut(chart, width, chartHeight).Lines()...)
	}
	c.say(c.Sections(c.view.Sections, width)...)
	c.sayNotes()
	c.sayNote(view.Note{Text: c.view.Warning})
	return c.doNamed(view.Back)
}
