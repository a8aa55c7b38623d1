package plain

import (
	"errors"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

// analysisActions has the commands that are one word and one action.
var analysisActions = map[string]view.Name{
	"play": view.PlayOn, "undo": view.Undo, "redo": view.Redo, "clear": view.Clear, "turn": view.Turn, "mirror": view.Mirror,
	"drill": view.Drill,
}

func (c *conversation) analyze(isNew bool) error {
	if isNew {
		c.sayAnalysisHelp()
		c.showAnalysis()
	}
	changed := false
	c.hear = func(event view.Event) { changed = changed || event.Kind == view.Changed }
	take := c.takeAnalysisCommand
	if c.view.Board.Placing {
		take = c.takeNewTile
	}
	err := take()
	if err == nil && changed {
		c.showAnalysis()
	}
	return err
}

func (c *conversation) sayAnalysisHelp() {
	c.say(c.T("Type a move (w/a/s/d), a position such as 0,2/4,0, or one of: %s.",
		"set ROW COLUMN TILE, clear, turn, mirror, position, undo, redo, load FILE, save FILE, play, drill, help, quit"))
}

func (c *conversation) showAnalysis() {
	c.sayPosition()
	if b := c.view.Board; b.Over && b.Tiles.Max() > 0 {
		c.sayNote(c.view.Message)
	}
	c.sayAdvice()
}

func (c *conversation) takeAnalysisCommand() error {
	line, err := c.askCommand(c.T("Move or command: "))
	if err != nil {
		return err
	}
	moves := parseMoves(line)
	switch word, argument := splitCommand(line); {
	case word == "help" || word == "":
		c.sayAnalysisHelp()
	case word == "position":
		c.say(c.view.Board.Tiles.String())
	case word == "save" && argument != "":
		return c.do(view.Action{Name: view.SaveFile, Text: argument})
	case word == "load" && argument != "":
		return c.do(view.Action{Name: view.Open, Text: argument})
	case analysisActions[word] != "":
		return c.doNamed(analysisActions[word])
	case word == "set":
		spawn, ok := parseCell(argument)
		if ok && c.view.Board.Tiles.Size().Contains(spawn.Cell) {
			return c.do(view.Action{Name: view.Set, Cell: spawn.Cell, Tile: spawn.Tile})
		}
		c.say(c.T("Give a row, a column and a tile, such as: %s", "set 1 4 16"))
	case len(moves) == 1:
		return c.do(move(moves[0]))
	case strings.ContainsAny(fold(line), "0123456789"):
		return c.do(view.Action{Name: view.Paste, Text: line})
	default:
		c.say(c.T("Invalid move."))
		c.sayAnalysisHelp()
	}
	return nil
}

func (c *conversation) takeNewTile() error {
	line, err := c.askCommand(c.T("New tile (ROW COLUMN, then 4 if it is a 4; or nothing, for chance): "))
	switch {
	case err != nil:
		return err
	case fold(line) == "undo":
		return c.doNamed(view.Undo)
	case line == "":
		return c.doNamed(view.Drop)
	}
	spawn, _ := parseCell(line) // the core refuses what is left of a bad line
	return c.do(view.Action{Name: view.Place, Cell: spawn.Cell, Tile: spawn.Tile})
}

// parseCell reads a row and a column, counted from 1, and a tile, which is 2 if left out.
func parseCell(text string) (game.Spawn, bool) {
	words := strings.Fields(strings.ReplaceAll(fold(text), ",", " "))
	if len(words) == 2 {
		words = append(words, "2")
	}
	if len(words) != 3 {
		return game.Spawn{}, false
	}
	row, rowErr := strconv.Atoi(words[0])
	col, colErr := strconv.Atoi(words[1])
	tile, tileErr := board.ParseTile(words[2])
	if errors.Join(rowErr, colErr, tileErr) != nil {
		return game.Spawn{}, false
	}
	return game.Spawn{Cell: board.Cell{Row: row - 1, Col: col - 1}, Tile: tile}, true
}
