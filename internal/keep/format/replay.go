package format

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

var errReplayCut = errs.New("the replay is cut short")

// replay builds a game from another program's tiles and moves. Those programs
// open with ordinary spawns, and one new tile in ten is a 4.
type replay struct {
	start game.Position
	game  *game.Game
}

func newReplay(size board.Size) (*replay, error) {
	b, err := board.New(size)
	return &replay{start: game.Position{Board: b}}, err
}

// place adds a tile of the opening.
func (r *replay) place(s game.Spawn) error {
	b := r.start.Board
	if s.Tile != 1 && s.Tile != 2 || !b.Size().Contains(s.Cell) || b.At(s.Cell) != 0 {
		return errs.New("an opening tile must be a 2 or a 4 on an empty cell")
	}
	r.start.Board = b.With(s.Cell, s.Tile)
	return nil
}

// begin ends the opening, if it has not ended.
func (r *replay) begin() (*game.Game, error) {
	if r.game != nil {
		return r.game, nil
	}
	rules := game.DefaultRules(r.start.Board.Size())
	rules.Opening = game.OpenRandom
	var err error
	r.game, err = startAt(r.start, rules)
	return r.game, err
}

func (r *replay) play(m game.Move) error {
	g, err := r.begin()
	if err != nil {
		return err
	}
	if err := g.Play(m); err != nil {
		return errs.Errorf("move %d: %w", g.Len()+1, err)
	}
	return nil
}
