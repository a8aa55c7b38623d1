package core

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/store"
)

// Kept is a game that the player can go back to: a named save, or an unfinished game.
type Kept struct {
	// Name is a save's. An unfinished game has none, but has a Class.
	Name  string
	Class game.Class
	// Speedrun is the tile that an unfinished game is timed to, or 0.
	Speedrun board.Tile
	When     time.Time
	// Preview returns where the game stands. A save is read on the first call.
	Preview func() (game.Position, error)
	Open    func() Reply
	// Delete asks, and then removes the game for good.
	Delete func() Reply
}

// KeptGames lists the saves and then the unfinished games, each from the newest.
// With an error, it lists those that could be found.
func (a *App) KeptGames() ([]Kept, error) {
	saves, savesErr := a.config.Store.Saves()
	games, gamesErr := a.config.Store.Summaries()
	var kept []Kept
	for _, save := range saves {
		kept = append(kept, a.keptSave(save))
	}
	for _, g := range slices.Backward(games) {
		begun := g.Score > 0 || len(g.Results) > 0
		if begun && !g.Imported && g.ID != a.Game().Info.ID && !g.Board.Stuck() && a.config.Store.Has(g.ID) {
			kept = append(kept, a.keptUnfinished(g))
		}
	}
	return kept, errors.Join(savesErr, gamesErr)
}

func (a *App) keptSave(save store.Save) Kept {
	preview := func() (game.Position, error) {
		reading, err := a.config.Store.ReadSave(save)
		if err != nil {
			return game.Position{}, err
		}
		return reading.Game.Position(), nil
	}
	return Kept{
		Name: save.Name, When: save.Saved, Preview: sync.OnceValues(preview),
		Open: func() Reply {
			reading, err := a.config.Store.ReadSave(save)
			return a.load(save.Name, reading, err)
		},
		Delete: func() Reply {
			return a.askToDelete(DeleteSave, save.Name, func() error { return a.config.Store.DeleteSave(save) })
		},
	}
}

func (a *App) keptUnfinished(g store.Summary) Kept {
	return Kept{
		Class: g.Class(), Speedrun: g.Speedrun, When: g.Played,
		Preview: func() (game.Position, error) { return game.Position{Board: g.Board, Score: g.Score}, nil },
		Open:    func() Reply { return a.Resume(g.ID) },
		Delete: func() Reply {
			return a.askToDelete(DeleteGame, "", func() error { return a.config.Store.Delete(g.ID) })
		},
	}
}

func (a *App) askToDelete(kind QuestionKind, name string, remove func() error) Reply {
	yes := func() Reply {
		if err := remove(); err != nil {
			return failure(Failed, err)
		}
		a.session.ForgetBests()
		return tell(Deleted)
	}
	return Reply{Question: &Question{Kind: kind, Name: name, yes: yes}}
}
