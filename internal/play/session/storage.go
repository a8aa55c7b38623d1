package session

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/store"
)

// Storage is what a session needs of the data directory. The methods are those of store.Store.
type Storage interface {
	Create(g *game.Game) (Autosave, error)
	Resume(id string, wanted func(*game.Game) bool) (*game.Game, Autosave, error)
	Has(id string) bool
	Bests(playing string) store.Bests
	LastOwn() string
	SetLast(id string, watched bool)
	FirstDaily(date, id string) string
	FirstChallenge(text, id string) string
}

// Autosave is the open record of the game in hand. The methods are those of store.Autosave.
type Autosave interface {
	Move(m game.Move) error
	Undo() error
	Redo() error
	Mark(c game.Class) error
	Rewrite(g *game.Game) error
	Close(g *game.Game) error
	Discard()
}

// Disk is a data directory as a Storage.
type Disk struct{ *store.Store }

// Create implements Storage.
func (d Disk) Create(g *game.Game) (Autosave, error) {
	autosave, err := d.Store.Create(g)
	if err != nil {
		return nil, err
	}
	return autosave, nil
}

// Resume implements Storage.
func (d Disk) Resume(id string, wanted func(*game.Game) bool) (*game.Game, Autosave, error) {
	g, autosave, err := d.Store.Resume(id, wanted)
	if autosave == nil {
		return g, nil, err
	}
	return g, autosave, err
}
