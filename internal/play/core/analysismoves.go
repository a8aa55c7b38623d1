package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/source"
)

// move makes a slide, whose new tile place or drop then gives.
func (an *analysis) move(d board.Direction) {
	for m := range an.variation.now().Board.Moves() {
		if m.Direction == d {
			an.advice.drop()
			an.slide = &m
			an.editing = false
			return
		}
	}
	an.tell(an.cannotSlide(d))
}

func (an *analysis) cannotPlace() {
	an.tell(an.T("A new tile follows a move. It is a 2 or a 4, on an empty cell."))
}

func canSpawn(t board.Tile) bool { return t == 1 || t == 2 }

func (an *analysis) place(spawn game.Spawn) {
	p := an.position()
	if an.slide == nil || !canSpawn(spawn.Tile) || !p.Board.Size().Contains(spawn.Cell) || p.Board.At(spawn.Cell) != 0 {
		an.cannotPlace()
		return
	}
	p.Board = p.Board.With(spawn.Cell, spawn.Tile)
	an.variation.add(node{p, true, an.slide.Direction})
	an.follow()
}

// drop finishes a move with a tile that falls by chance.
func (an *analysis) drop() {
	if an.slide == nil {
		an.cannotPlace()
		return
	}
	an.seed++
	g, err := game.From(an.rules(), an.seed, an.variation.now().Position)
	if err != nil {
		an.fail(err)
		return
	}
	m, err := g.Move(an.slide.Direction, 0)
	if err != nil {
		an.fail(err)
		return
	}
	an.place(m.Spawn)
}

// newTile returns the tile that came with the move to this position, if a move led here.
func (an *analysis) newTile() (game.Spawn, bool) {
	if an.slide != nil || !an.variation.now().moved {
		return game.Spawn{}, false
	}
	return an.variation.spawn(an.variation.at), true
}

func (an *analysis) changeNewTile(t board.Tile) {
	spawn, moved := an.newTile()
	if !moved || !canSpawn(t) {
		an.cannotPlace()
		return
	}
	d := an.variation.now().direction
	an.variation.at--
	an.move(d)
	an.place(game.Spawn{Cell: spawn.Cell, Tile: t})
}

// set puts a tile in a cell. Setting the same cell again is no further step to undo.
func (an *analysis) set(c board.Cell, t board.Tile) {
	p := an.position()
	if !p.Board.Size().Contains(c) || t > board.MaxInput {
		return
	}
	p.Board = p.Board.With(c, t)
	if an.edited != nil && *an.edited == c {
		an.variation.replace(node{Position: p})
	} else {
		an.variation.add(node{Position: p})
	}
	an.follow()
	an.edited = &c
}

func (an *analysis) setUp(p game.Position) {
	an.variation.add(node{Position: p})
	an.follow()
}

// read reads the SOURCE that the player typed.
func (an *analysis) read(typed string) (format.Reading, error) {
	return an.sources().Read(an.config.Context, source.TypedPath(typed))
}

func (an *analysis) setUpRead(reading format.Reading, err error) error {
	if err != nil {
		return err
	}
	if err := an.markHelped(reading.Game); err != nil {
		return err
	}
	if unread := an.Unread(reading); len(unread) > 0 {
		an.tell(an.Sentences(unread...))
	}
	an.editing = false
	an.setUp(reading.Game.Position())
	return nil
}

func (an *analysis) setUpOrFail(reading format.Reading, err error) {
	if err := an.setUpRead(reading, err); err != nil {
		an.couldNotLoad(err)
	}
}

// turn turns or mirrors the board, and the whole variation with it.
func (an *analysis) turn(s board.Symmetry) {
	an.variation.turn(s)
	an.follow()
}

// stepBack undoes a slide, a move or an edit.
func (an *analysis) stepBack() {
	switch {
	case an.slide != nil:
	case an.variation.at == 0:
		an.tell(an.T("Nothing to undo."))
		return
	default:
		an.variation.at--
	}
	an.follow()
}

func (an *analysis) stepForward() {
	if an.variation.at == len(an.variation.nodes)-1 {
		an.tell(an.T("Nothing to redo."))
		return
	}
	an.variation.at++
	an.follow()
}
