package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/source"
)

// Analysis is the analysis board: any position, with the worth of its moves.
// Nothing done on it is stored or scored, unless the player saves it or plays on.
type Analysis struct {
	app   *App
	rules game.Rules
	line  line
	// slide is the move that waits for its new tile, if one does.
	slide *board.Move
	// edited is the cell that the last action set, if it set one.
	edited *board.Cell
	// seed is the one that the next tile to fall by chance comes from.
	seed   uint64
	advice advice
}

// Analyze opens the analysis board on a game after n moves, under some rules. That is
// help, so a game still in play becomes assisted, and in strict play there is no board.
func (a *App) Analyze(g *game.Game, n int, rules game.Rules) (*Analysis, Reply) {
	marked, err := a.markHelped(g)
	if err != nil {
		return nil, failure(HelpIsOff, err)
	}
	var reply Reply
	if marked {
		reply = tell(NowAssisted)
	}
	return a.newAnalysis(rules, lineOf(g, n)), reply
}

// AnalyzeEmpty opens the analysis board with no tiles on it. The rules must be valid.
func (a *App) AnalyzeEmpty(rules game.Rules) *Analysis {
	empty, _ := board.New(rules.Size)
	return a.newAnalysis(rules, line{nodes: []node{{Position: game.Position{Board: empty}}}})
}

func (a *App) newAnalysis(rules game.Rules, l line) *Analysis {
	an := &Analysis{app: a, rules: rules, line: l}
	if !a.config.Repeatable {
		an.seed = game.NewSeed()
	}
	an.changed()
	return an
}

// Close stops the search for the present position's values.
func (an *Analysis) Close() { an.advice.drop() }

// Position returns what is on the board. While Placing, the new tile is yet to come.
func (an *Analysis) Position() game.Position {
	p := an.line.now().Position
	if an.slide != nil {
		p.Board = an.slide.After
		p.Score += an.slide.Gained
		p.Moves++
	}
	return p
}

// Placing reports whether a slide waits for its new tile.
func (an *Analysis) Placing() bool { return an.slide != nil }

// Advice returns the worth of the moves, once that is known.
func (an *Analysis) Advice() Advice { return an.advice.Advice }

// Rules returns those of the game that the board came from, as they suit its present size.
func (an *Analysis) Rules() game.Rules {
	rules := an.rules
	if size := an.Position().Board.Size(); size != rules.Size {
		rules.Size = size
		rules.Goal = game.DefaultRules(size).Goal
	}
	return rules
}

// changed follows every change of position.
func (an *Analysis) changed() {
	an.slide = nil
	an.edited = nil
	an.advice.drop()
	if b := an.Position().Board; !b.Stuck() {
		an.app.askHint(&an.advice, b, an.Rules())
	}
}

// Slide makes a move, whose new tile Place or Drop then gives.
func (an *Analysis) Slide(d board.Direction) Reply {
	for m := range an.line.now().Board.Moves() {
		if m.Direction == d {
			an.advice.drop()
			an.slide = &m
			return Reply{}
		}
	}
	return Reply{Notice: Notice{Kind: Blocked, Direction: d}}
}

// Place finishes a move with its new tile: a 2 or a 4, on an empty cell.
func (an *Analysis) Place(spawn game.Spawn) Reply {
	p := an.Position()
	if !an.Placing() || spawn.Tile < 1 || spawn.Tile > 2 || !p.Board.Size().Contains(spawn.Cell) || p.Board.At(spawn.Cell) != 0 {
		return tell(CannotPlace)
	}
	p.Board = p.Board.With(spawn.Cell, spawn.Tile)
	an.line.add(node{p, true, an.slide.Direction})
	an.changed()
	return Reply{}
}

// Drop finishes a move with a tile that falls by chance.
func (an *Analysis) Drop() Reply {
	if !an.Placing() {
		return tell(CannotPlace)
	}
	an.seed++
	g, err := game.From(an.Rules(), an.seed, an.line.now().Position)
	if err != nil {
		return failure(Failed, err)
	}
	m, err := g.Move(an.slide.Direction, 0)
	if err != nil {
		return failure(Failed, err)
	}
	return an.Place(m.Spawn)
}

// NewTile returns the tile that came with the move to this position, if a move led here.
func (an *Analysis) NewTile() (game.Spawn, bool) {
	if an.Placing() || !an.line.now().moved {
		return game.Spawn{}, false
	}
	return an.line.spawn(an.line.at), true
}

// ChangeNewTile makes the last move's new tile a 2 or a 4.
func (an *Analysis) ChangeNewTile(t board.Tile) Reply {
	spawn, moved := an.NewTile()
	if !moved {
		return tell(CannotPlace)
	}
	d := an.line.now().direction
	an.line.at--
	an.Slide(d)
	return an.Place(game.Spawn{Cell: spawn.Cell, Tile: t})
}

// Set puts a tile in a cell. Setting the same cell again is no further step to take back.
func (an *Analysis) Set(c board.Cell, t board.Tile) {
	p := an.Position()
	p.Board = p.Board.With(c, t)
	if an.edited != nil && *an.edited == c && !an.Placing() {
		an.line.replace(node{Position: p})
	} else {
		an.line.add(node{Position: p})
	}
	an.changed()
	an.edited = &c
}

// Clear takes every tile off the board.
func (an *Analysis) Clear() {
	empty, _ := board.New(an.Rules().Size) // the size is that of a board
	an.setUp(game.Position{Board: empty})
}

func (an *Analysis) setUp(p game.Position) {
	an.line.add(node{Position: p})
	an.changed()
}

// Open sets up the board of the SOURCE that the player typed.
func (an *Analysis) Open(typed string) Reply {
	return an.setUpRead(an.app.sources().Read(an.app.config.Context, source.TypedPath(typed)))
}

// Paste sets up the board that some text shows, or that is in the file that it names.
func (an *Analysis) Paste(text string) Reply {
	return an.setUpRead(an.app.sources().ReadPasted(an.app.config.Context, text))
}

func (an *Analysis) setUpRead(reading format.Reading, err error) Reply {
	if err != nil {
		return failure(LoadFailed, err)
	}
	an.setUp(reading.Game.Position())
	return Reply{Notice: Notice{Kind: Pasted, Reading: &reading}}
}

// Turn turns or mirrors the board, and the whole line with it.
func (an *Analysis) Turn(s board.Symmetry) {
	an.line.turn(s)
	an.changed()
}

// Back takes back a slide, a move or an edit.
func (an *Analysis) Back() Reply {
	switch {
	case an.Placing():
	case an.line.at == 0:
		return tell(NothingToUndo)
	default:
		an.line.at--
	}
	an.changed()
	return Reply{}
}

// Forward goes on along the line that Back left.
func (an *Analysis) Forward() Reply {
	if an.line.at == len(an.line.nodes)-1 {
		return tell(NothingToRedo)
	}
	an.line.at++
	an.changed()
	return Reply{}
}

// withGame acts on the moves since the last edit, as a game.
func (an *Analysis) withGame(act func(*game.Game) Reply) Reply {
	if an.line.now().Board.Max() == 0 {
		return tell(EmptyBoard)
	}
	g, err := an.line.game(an.Rules(), an.seed)
	if err != nil {
		return failure(Failed, err)
	}
	return act(g)
}

// PlayOn makes the position a game in hand.
func (an *Analysis) PlayOn() Reply {
	return an.withGame(func(g *game.Game) Reply { return an.app.TakeOver(g, g.Len()) })
}

// Save stores the line under a name.
func (an *Analysis) Save(name string) Reply {
	return an.withGame(func(g *game.Game) Reply { return an.app.saveNamed(g, name) })
}

// SaveFile writes the line to the file that the player typed.
func (an *Analysis) SaveFile(typed string) Reply {
	return an.withGame(func(g *game.Game) Reply { return an.app.saveTyped(g, typed) })
}
