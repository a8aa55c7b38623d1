package plain

import (
	"context"
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/play/session"
	"github.com/project/2048/solver"
)

// Game plays a session on a console.
type Game struct {
	*Console
	Session *session.Session
	Solver  *solver.Solver
	Limits  solver.Limits
	// Coach points out blunders.
	Coach bool
	// Seeded makes each new game follow from the last one's seed, so that a whole conversation repeats.
	Seeded bool
	// Open reads what load names.
	Open   func(source string) (*game.Game, error)
	warned bool
}

// Play reads commands until the input ends or says quit.
func (p *Game) Play(ctx context.Context) error {
	p.show()
	for {
		if trouble := p.Session.Trouble(); trouble != nil && !p.warned {
			p.warn(p.Unsaved(trouble))
		}
		p.warned = p.Session.Trouble() != nil
		line, err := p.ask(p.T("Enter move (w/a/s/d): "))
		if err == nil {
			err = p.obey(ctx, line)
		}
		if err != nil {
			return p.finish(err)
		}
	}
}

// obey returns an error only to end the conversation.
func (p *Game) obey(ctx context.Context, line string) error {
	word, argument := line, ""
	if i := strings.IndexFunc(line, unicode.IsSpace); i >= 0 {
		word, argument = line[:i], strings.Trim(strings.TrimSpace(line[i:]), `"`)
	}
	switch word, bare := fold(word), argument == ""; {
	case bare && (word == "quit" || word == "q"):
		return io.EOF
	case bare && word == "help":
		p.say(p.T("Slide the tiles. Equal tiles merge. Make %s to win.", p.Session.Game().Rules().Goal), p.accepted())
	case bare && word == "undo":
		p.travel(p.Session.Undo(), p.T("Nothing to undo."))
	case bare && word == "redo":
		p.travel(p.Session.Redo(), p.T("Nothing to redo."))
	case bare && word == "new":
		return p.startNew()
	case bare && word == "hint":
		return p.hint(ctx)
	case !bare && word == "save":
		return p.save(session.TypedPath(argument))
	case !bare && word == "load":
		return p.load(session.TypedPath(argument))
	case !bare && (word == "row" || word == "column"):
		p.readOut(word == "column", fold(argument))
	default:
		return p.move(ctx, line)
	}
	return nil
}

func (p *Game) accepted() string {
	return p.T("Type w, a, s, d or h, j, k, l, alone or in a run, or one of: %s.",
		"up, down, left, right, undo, redo, new, save FILE, load FILE, row N, column N, hint, help, quit")
}

func (p *Game) show() {
	g := p.Session.Game()
	p.say(p.Position(g.Position())...)
	if g.Over() {
		p.say(p.T("Game over. Type undo, new or quit."))
	}
}

func (p *Game) move(ctx context.Context, line string) error {
	moves := parseMoves(line)
	if len(moves) == 0 {
		p.say(p.T("Invalid move."), p.accepted())
		return nil
	}
	for _, d := range moves {
		if p.Session.Game().Over() || ctx.Err() != nil {
			break
		}
		if p.Coach {
			p.Session.Assist()
		}
		turn, err := p.Session.Move(d)
		if errors.Is(err, game.ErrTooLong) {
			p.say(p.T("This game has reached the limit of 10 million moves."))
			break
		}
		if err != nil {
			p.say(p.T("Nothing can slide %s.", p.Direction(d)))
			continue
		}
		p.say(p.narrate(turn))
		if turn.Won {
			p.say(p.T("You win! You made %s, and you may play on.", p.Session.Game().Rules().Goal))
		}
		if err := p.coach(ctx, turn); err != nil {
			return err
		}
	}
	p.show()
	return nil
}

// narrate says all that a move did, for a player who cannot glance at the grid.
func (p *Game) narrate(turn session.Turn) string {
	parts := []string{p.T("Moved %s.", p.Direction(turn.Direction))}
	for _, m := range turn.Before.Trace(turn.Direction) {
		if m.Merged {
			parts = append(parts, p.T("Merged %s at row %d, column %d.", m.Tile+1, m.To.Row+1, m.To.Col+1))
		}
	}
	return strings.Join(append(parts,
		p.T("New %s at row %d, column %d.", turn.Spawn.Tile, turn.Spawn.Cell.Row+1, turn.Spawn.Cell.Col+1),
		p.T("Score %d.", p.Session.Game().Position().Score)), " ")
}

func (p *Game) coach(ctx context.Context, turn session.Turn) error {
	if !p.Coach {
		return nil
	}
	v, err := review.Judge{Solver: p.Solver, FourChance: p.Session.Game().Rules().FourChance}.Grade(ctx, turn.Before, turn.Direction)
	if err == nil && v.Grade == review.Blunder {
		p.say(p.T("That was a blunder. Type undo to take it back."))
		p.say(p.Explain(&v)...)
	}
	return err
}

func (p *Game) travel(moved bool, otherwise string) {
	if moved {
		p.show()
	} else {
		p.say(otherwise)
	}
}

func (p *Game) hint(ctx context.Context) error {
	g := p.Session.Game()
	if !g.Over() {
		p.Session.Assist()
	}
	a, err := arena.Solver{Solver: p.Solver, Limits: p.Limits}.Analyze(ctx, g.Board(), g.Rules())
	if err == nil {
		p.say(p.Hint(a)...)
	}
	return err
}

func (p *Game) readOut(column bool, number string) {
	b := p.Session.Game().Board()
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

func (p *Game) confirm(question string) (bool, error) {
	answer, err := p.ask(question + " (y/n): ")
	return fold(answer) == "y" || fold(answer) == "yes", err
}

// mayLeave asks before a game that is not in the store is given up.
func (p *Game) mayLeave() (bool, error) {
	if !p.Session.AtRisk() {
		return true, nil
	}
	return p.confirm(p.T("This game is not stored. Leave it anyway?"))
}

func (p *Game) startNew() error {
	if ok, err := p.mayLeave(); !ok {
		return err
	}
	var err error
	if old := p.Session.Game(); p.Seeded {
		err = p.Session.StartSeeded(old.Rules(), old.Seed()+1)
	} else {
		err = p.Session.Start(old.Rules())
	}
	p.show()
	return err
}

func (p *Game) save(path string) error {
	if _, err := os.Stat(path); err == nil {
		if ok, err := p.confirm(p.T("%s exists. Replace it?", locale.Printable(path))); !ok {
			p.say(p.T("The file is left as it was."))
			return err
		}
	}
	if err := p.Session.SaveAs(path); err != nil {
		p.warn(p.T("Could not save: %v", err))
	} else {
		p.say(p.T("Saved as %s.", locale.Printable(path)))
	}
	return nil
}

func (p *Game) load(path string) error {
	g, err := p.Open(path)
	if err != nil {
		p.warn(p.T("Could not load: %v", err))
		return nil
	}
	if ok, err := p.mayLeave(); !ok {
		return err
	}
	p.Session.Load(g, g.Len())
	p.say(p.T("Loaded %s.", locale.Printable(path)))
	p.show()
	return nil
}
