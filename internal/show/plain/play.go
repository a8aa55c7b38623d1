package plain

import (
	"cmp"
	"io"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

const playCommands = "undo, redo, new, retry, save FILE, load FILE, row N, column N, hint, details, review, games, puzzles, progress, help, quit"

// playActions has the commands that are one word and one action.
var playActions = map[string]view.Name{
	"undo": view.Undo, "redo": view.Redo, "new": view.New, "retry": view.Retry, "r": view.Retry,
	"games": view.Load, "progress": view.ShowProgress, "puzzles": view.Puzzles, "drill": view.Drill,
}

func (c *conversation) play(isNew bool) error {
	if isNew {
		c.showGame()
	}
	c.warnOnce()
	line, err := c.ask(c.T("Enter move (w/a/s/d): "))
	if err != nil {
		return err
	}
	c.hear = func(event view.Event) {
		if event.Kind == view.Changed {
			c.showGame()
		}
	}
	switch word, argument := splitCommand(line); {
	case argument != "" && word == "save":
		return c.do(view.Action{Name: view.SaveFile, Text: argument})
	case argument != "" && word == "load":
		return c.do(view.Action{Name: view.Open, Text: argument})
	case argument != "" && (word == "row" || word == "column"):
		c.readOut(word == "column", fold(argument))
	case argument == "" && playActions[word] != "":
		return c.doNamed(playActions[word])
	case isQuit(line) && !c.Echoes:
		return io.EOF // a program that says quit does not wait to be asked
	case isQuit(line):
		return c.doNamed(view.Quit)
	case argument == "" && word == "help":
		c.say(c.T("Slide the tiles. Equal tiles merge. Make %s to win.", c.view.Board.Goal), c.accepted(playCommands))
	case argument == "" && word == "review":
		return c.openReview()
	case argument == "" && (word == "hint" || word == "details"):
		err = c.doNamed(view.Name(word))
		c.sayAdvice()
	default:
		return c.playMoves(parseMoves(line))
	}
	return err
}

func (c *conversation) showGame() {
	c.sayPosition()
	if !c.view.Board.Over {
		return
	}
	c.say(c.T("Game over. Type undo, new or quit."))
	for _, note := range c.view.Notes {
		if note.Next.Name == view.Details {
			c.sayNote(note)
		}
	}
	c.sayNote(view.Note{Text: c.Sentences(c.view.Summary...), Next: view.Offer{Name: view.Review, Label: c.ReviewOffer(c.view.Board.Won)}})
}

// openReview only writes the story if a script asks in the middle of a game, since its next line is meant for the game.
func (c *conversation) openReview() error {
	goesOn := !c.Typed && !c.view.Board.Over
	c.hear = nil
	if err := c.doNamed(view.Review); err != nil || !goesOn || c.view.Chart == nil {
		return err
	}
	if err := c.doNamed(view.Details); err != nil {
		return err
	}
	return cmp.Or(c.read(), c.doNamed(view.Back))
}

func (c *conversation) playMoves(moves []board.Direction) error {
	if len(moves) == 0 {
		c.say(c.T("Invalid move."), c.accepted(playCommands))
		return nil
	}
	// A clock starts at the first move, so a run typed before that has taken no time.
	scripted := !c.Typed || c.view.Board.Moves == 0 && len(moves) > 1
	var moved, refused bool
	c.hear = func(event view.Event) {
		moved = moved || event.Kind == view.Moved
		refused = refused && event.Kind != view.Moved && event.Kind != view.Blocked
	}
	for _, d := range moves {
		if c.view.Board.Over || refused || c.ctx.Err() != nil {
			break
		}
		moved = false
		refused = true
		if err := c.do(view.Action{Name: view.Move, Direction: d, Scripted: scripted}); err != nil {
			return err
		}
		if moved {
			c.sayAdvice()
		}
		// Lines stay to be read, so a win need not hold the game.
		if c.view.Offered(view.Continue) {
			c.core.Do(view.Action{Name: view.Continue})
			c.catchUp()
		}
	}
	c.showGame()
	return nil
}

func (c *conversation) sayAdvice() {
	if hint := c.view.Hint; hint != nil && hint.Detailed {
		c.say(present.Hint(hint)...)
		c.sayDrill()
	} else if hint != nil {
		c.say(hint.Suggestion, hint.Brief)
	}
	if comment := c.view.Comment; comment != nil {
		c.sayNote(comment.Objection)
		c.say(comment.Why...)
		if comment.Line != nil {
			c.say(comment.Line.Text)
		}
		c.say(comment.Verdict)
	}
}

func (c *conversation) readOut(column bool, number string) {
	b := c.view.Board.Tiles
	if column {
		b = b.Turn(board.Transpose)
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > b.Size().Rows {
		c.say(c.T("Give a number from 1 to %d.", b.Size().Rows))
		return
	}
	var tiles []string
	for col := range b.Size().Cols {
		text := c.T("empty")
		if t := b.At(board.Cell{Row: n - 1, Col: col}); t != 0 {
			text = t.String()
		}
		tiles = append(tiles, text)
	}
	if column {
		c.say(c.T("Column %d: %s", n, strings.Join(tiles, c.T(", "))))
	} else {
		c.say(c.T("Row %d: %s", n, strings.Join(tiles, c.T(", "))))
	}
}
