package plain

import (
	"errors"
	"io"
	"slices"

	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// pickStage takes a turn on the stages of a long game.
func (c *conversation) pickStage(isNew bool) error {
	if c.shown != string(view.StagesScreen) {
		c.shown = string(view.StagesScreen)
		c.sayNotes()
		c.say(present.Rows(c.view.List)...)
		c.sayNote(c.view.Message)
		c.sayDrill()
	}
	line, err := c.askCommand(c.T("Enter a stage's tile to look at it, or details, move N or back: "))
	if errors.Is(err, io.EOF) && isNew && !c.view.Offered(view.Back) {
		return c.tellAll()
	}
	if err != nil {
		return err
	}
	word, argument := splitCommand(line)
	switch {
	case word == "move" && argument != "":
		return c.goToMove(argument)
	case word == "back":
		return c.leave()
	case word == "details" || word == "help":
		return c.doNamed(reviewActions[word])
	case word == "drill":
		return c.takeStage(argument, view.Drill)
	}
	return c.takeStage(word, view.Choose)
}

// takeStage acts on the stage of a tile, or with none on the one that is selected.
func (c *conversation) takeStage(tile string, name view.Name) error {
	if tile != "" {
		at := slices.IndexFunc(c.view.List.Rows, func(row view.Row) bool { return row.Cells[0] == tile })
		if at < 0 {
			c.say(c.T("There is no such stage."))
			return nil
		}
		if err := c.do(view.Action{Name: view.Select, Index: at}); err != nil {
			return err
		}
	}
	if !c.view.Offered(name) {
		c.say(c.T("That stage has no endgame to drill."))
		return nil
	}
	c.shown = ""
	return c.doNamed(name)
}

// sayDrill names the drill that the screen leads to, if there is one.
func (c *conversation) sayDrill() {
	for _, offer := range c.view.Offers {
		if offer.Name == view.Drill {
			c.sayNote(view.Note{Next: offer})
		}
	}
}
