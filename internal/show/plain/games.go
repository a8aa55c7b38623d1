package plain

import (
	"fmt"
	"strconv"

	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// gamesAtOnce is how many rows of the list are written at a time.
const gamesAtOnce = 10

// gameActions has the commands that take a row's number.
var gameActions = map[string]view.Name{"open": view.Choose, "review": view.Review, "replay": view.EveryMove, "delete": view.Delete}

func (c *conversation) pickGame() error {
	if c.view.List == nil {
		c.say(c.view.Message.Text)
		return c.leave()
	}
	list := c.view.List
	rows := present.Rows(list)
	c.say("", "      "+rows[0])
	first := list.Selected - list.Selected%gamesAtOnce
	for i := first; i < min(first+gamesAtOnce, list.Len()); i++ {
		c.say(fmt.Sprintf("%4d  %s", i+1, rows[1+i-list.Before]))
	}
	line, err := c.askCommand(c.T("Type open N, review N, replay N, delete N, more, sort or back: "))
	if err != nil {
		return err
	}
	word, argument := splitCommand(line)
	switch word {
	case "back", "":
		return c.leave()
	case "sort":
		return c.doNamed(view.Details)
	case "more":
		return c.do(view.Action{Name: view.Select, Index: first + gamesAtOnce})
	}
	n, err := strconv.Atoi(fold(argument))
	if gameActions[word] == "" || err != nil || n < 1 || n > list.Len() {
		c.say(c.T("Give a number from 1 to %d.", list.Len()))
		return nil
	}
	if err := c.do(view.Action{Name: view.Select, Index: n - 1}); err != nil {
		return err
	}
	return c.doNamed(gameActions[word])
}
