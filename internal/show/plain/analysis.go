package plain

import (
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/play/core"
)

// errPlayOn ends the analysis, so that the game made of it can begin.
var errPlayOn = errs.New("play on")

// Analyze runs the analysis board that open returns, until the input ends or says quit.
func (p *Game) Analyze(ctx context.Context, open func() (*core.Analysis, core.Reply)) error {
	an, reply := open()
	p.tell(reply.Notice)
	p.say(p.analysisHelp()...)
	err := p.showAnalysis(ctx, an)
	for err == nil {
		var line string
		line, err = p.ask(p.T("Move or command: "))
		if err == nil {
			err = p.runAnalysis(ctx, an, line)
		}
	}
	if errors.Is(err, errPlayOn) {
		return p.Play(ctx)
	}
	return p.finish(err)
}

func (p *Game) analysisHelp() []string {
	return []string{p.T("Type a move (w/a/s/d), a position such as 0,2/4,0, or one of: %s.",
		"set ROW COLUMN TILE, clear, turn, mirror, position, undo, redo, load FILE, save FILE, play, help, quit")}
}

func (p *Game) showAnalysis(ctx context.Context, an *core.Analysis) error {
	p.say(p.Position(an.Position())...)
	if err := p.work.Drain(ctx); err != nil {
		return err
	}
	if b := an.Position().Board; b.Stuck() && b.Max() > 0 {
		p.say(p.T("No move is left."))
	}
	return p.sayAdvice(an.Advice())
}

func (p *Game) runAnalysis(ctx context.Context, an *core.Analysis, line string) error {
	var reply core.Reply
	word, argument := splitCommand(line)
	moves := parseMoves(line)
	switch {
	case word == "quit" || word == "q":
		return io.EOF
	case word == "help" || word == "":
		p.say(p.analysisHelp()...)
		return nil
	case word == "position":
		p.say(an.Position().Board.String())
		return nil
	case word == "save" && argument != "":
		return p.apply(an.SaveFile(argument))
	case word == "play":
		reply = an.PlayOn()
		if reply.Switched {
			return errPlayOn
		}
	case word == "undo":
		reply = an.Back()
	case word == "redo":
		reply = an.Forward()
	case word == "clear":
		an.Clear()
	case word == "turn":
		an.Turn(board.Clockwise)
	case word == "mirror":
		an.Turn(board.MirrorLeftRight)
	case word == "load" && argument != "":
		reply = an.Open(argument)
	case word == "set":
		spawn, ok := parseCell(argument)
		if !ok || !an.Rules().Size.Contains(spawn.Cell) {
			p.say(p.T("Give a row, a column and a tile, such as: %s", "set 1 4 16"))
			return nil
		}
		an.Set(spawn.Cell, spawn.Tile)
	case len(moves) == 1:
		reply = an.Slide(moves[0])
		if err := p.askNewTile(an); err != nil {
			return err
		}
	case strings.ContainsAny(fold(line), "0123456789"):
		reply = an.Paste(line)
	default:
		p.say(p.T("Invalid move."))
		p.say(p.analysisHelp()...)
		return nil
	}
	p.tell(reply.Notice)
	if reply.Notice.Kind != core.NoNotice && reply.Notice.Kind != core.Pasted {
		return nil // nothing has changed
	}
	return p.showAnalysis(ctx, an)
}

func (p *Game) askNewTile(an *core.Analysis) error {
	for an.Placing() {
		line, err := p.ask(p.T("New tile (ROW COLUMN, then 4 if it is a 4; or nothing, for chance): "))
		if err != nil {
			return err
		}
		spawn, _ := parseCell(line) // Place refuses what is left of a bad line
		switch fold(line) {
		case "quit", "q":
			return io.EOF
		case "undo":
			an.Back()
		case "":
			p.tell(an.Drop().Notice)
		default:
			p.tell(an.Place(spawn).Notice)
		}
	}
	return nil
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
