package plain

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

// Game is a sitting on a console.
type Game struct {
	*Console
	Core *core.App
	work core.Queue
	// warned says that the player knows that the game is not being stored.
	warned bool
}

// NewGame returns a sitting of an app that has its game in hand.
func NewGame(console *Console, app *core.App) *Game {
	p := &Game{Console: console, Core: app}
	app.Attach(&p.work)
	return p
}

// Play reads commands until the input ends or says quit.
func (p *Game) Play(ctx context.Context) error {
	p.show()
	for {
		p.warnIfUnsaved()
		line, err := p.ask(p.T("Enter move (w/a/s/d): "))
		if err == nil {
			err = p.run(ctx, line)
		}
		if err != nil {
			return p.finish(err)
		}
	}
}

func (p *Game) warnIfUnsaved() {
	err := p.Core.SaveError()
	if err != nil && !p.warned {
		p.warn(p.Unsaved(err))
	}
	p.warned = err != nil
}

// run carries out one line. It returns an error only to end the conversation.
func (p *Game) run(ctx context.Context, line string) error {
	word, argument := splitCommand(line)
	if argument != "" {
		switch word {
		case "save":
			return p.apply(p.Core.SaveFile(argument))
		case "load":
			return p.apply(p.Core.Load(argument))
		case "row", "column":
			p.readOut(word == "column", fold(argument))
			return nil
		}
		return p.move(ctx, line)
	}
	switch word {
	case "quit", "q":
		if !p.echoes {
			return io.EOF // a program that says quit does not wait to be asked
		}
		return p.apply(p.Core.Quit())
	case "help":
		p.say(p.T("Slide the tiles. Equal tiles merge. Make %s to win.", p.Core.Game().Rules().Goal), p.accepted())
		return nil
	case "undo":
		return p.apply(p.Core.Undo())
	case "redo":
		return p.apply(p.Core.Redo())
	case "new":
		return p.apply(p.Core.NewGame(p.Core.Game().Rules()))
	case "retry", "r":
		return p.apply(p.Core.Retry())
	case "review":
		return p.review(ctx)
	case "hint":
		return p.hint(ctx)
	}
	return p.move(ctx, line)
}

// apply shows what came of an action.
func (p *Game) apply(reply core.Reply) error {
	if reply.Question != nil {
		yes, err := p.confirm(p.Question(reply.Question))
		if err != nil {
			return err
		}
		return p.apply(reply.Question.Answer(yes))
	}
	if reply.Quit {
		return io.EOF
	}
	p.tell(reply.Notice)
	if reply.Switched || reply.Rewound {
		p.show()
	}
	return nil
}

func (p *Game) tell(n core.Notice) {
	text := p.Notice(n, p.Core.Game(), "")
	switch {
	case text == "" || n.Kind == core.NewGame || n.Kind == core.NewGameOldKept:
		// The new board says it.
	case n.Err != nil:
		p.warn(text)
	default:
		p.say(text)
	}
}

func (p *Game) accepted() string {
	return p.T("Type w, a, s, d or h, j, k, l, alone or in a run, or one of: %s.",
		"up, down, left, right, undo, redo, new, retry, save FILE, load FILE, row N, column N, hint, review, help, quit")
}

func (p *Game) show() {
	g := p.Core.Game()
	p.say(p.Position(g.Position())...)
	if g.Over() {
		p.say(p.T("Game over. Type undo, new or quit."))
		p.say(p.Sentences(p.Ending(g), p.T("Type review to see where the game was lost.")))
		if !g.Won() {
			p.say(p.T("To learn to win, run: 2048 learn"))
		}
	}
}

func (p *Game) move(ctx context.Context, line string) error {
	moves := parseMoves(line)
	if len(moves) == 0 {
		p.say(p.T("Invalid move."), p.accepted())
		return nil
	}
	for _, d := range moves {
		if p.Core.Game().Over() || ctx.Err() != nil {
			break
		}
		reply := p.Core.Move(d)
		p.tell(reply.Notice)
		if reply.Notice.Kind == core.GameTooLong {
			break
		}
		if reply.Turn == nil {
			continue
		}
		p.say(p.narrate(*reply.Turn))
		if reply.Turn.Won {
			p.say(p.T("You win! You made %s, and you may play on.", p.Core.Game().Rules().Goal))
		}
		p.saySplit(*reply.Turn)
		if err := p.advise(ctx); err != nil {
			return err
		}
	}
	p.show()
	return nil
}

// saySplit gives a speedrun's time if a move made a new largest tile.
func (p *Game) saySplit(turn core.Turn) {
	run, _ := p.Core.Speedrun()
	if len(run.Splits) == 0 {
		return
	}
	latest := run.Splits[len(run.Splits)-1]
	if latest.Tile <= turn.Before.Max() {
		return
	}
	p.say(strings.TrimSpace(p.T("Split: %s in %s", latest.Tile, words.Stopwatch(latest.Elapsed)) + " " + present.Lead(latest)))
	if run.Done {
		p.say(p.Finish(run, p.Core.Game().Class()))
	}
}

// narrate says all that a move did, for a player who cannot glance at the grid.
func (p *Game) narrate(turn core.Turn) string {
	parts := []string{p.T("Moved %s.", p.Direction(turn.Direction))}
	for _, m := range turn.Before.Trace(turn.Direction) {
		if m.Merged {
			parts = append(parts, p.T("Merged %s at row %d, column %d.", m.Tile+1, m.To.Row+1, m.To.Col+1))
		}
	}
	return strings.Join(append(parts,
		p.T("New %s at row %d, column %d.", turn.Spawn.Tile, turn.Spawn.Cell.Row+1, turn.Spawn.Cell.Col+1),
		p.T("Score %d.", p.Core.Game().Position().Score)), " ")
}

func (p *Game) readOut(column bool, number string) {
	b := p.Core.Game().Board()
	if column {
		b = b.Turn(board.Transpose)
	}
	n, err := strconv.Atoi(number)
	if err != nil || n < 1 || n > b.Size().Rows {
		p.say(p.T("Invalid move.") + " " + p.T("Give a number from 1 to %d.", b.Size().Rows))
		return
	}
	var tiles []string
	for col := range b.Size().Cols {
		text := p.T("empty")
		if t := b.At(board.Cell{Row: n - 1, Col: col}); t != 0 {
			text = t.String()
		}
		tiles = append(tiles, text)
	}
	if column {
		p.say(p.T("Column %d: %s", n, strings.Join(tiles, p.T(", "))))
	} else {
		p.say(p.T("Row %d: %s", n, strings.Join(tiles, p.T(", "))))
	}
}
