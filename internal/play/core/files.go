package core

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/keep/source"
)

// Save stores the game in hand under a name.
func (a *App) Save(name string) Reply { return a.saveNamed(a.Game(), name) }

func (a *App) saveNamed(g *game.Game, name string) Reply {
	taken, err := a.config.Store.HasSave(name)
	if err != nil {
		return failure(SaveFailed, err)
	}
	return a.save(name, taken, func() error { return a.config.Store.WriteSave(name, g) })
}

// SaveFile writes the game in hand to the file that the player typed.
func (a *App) SaveFile(typed string) Reply { return a.saveTyped(a.Game(), typed) }

func (a *App) saveTyped(g *game.Game, typed string) Reply {
	file := output.Record(source.TypedPath(typed))
	replaces, err := file.Check()
	if err != nil {
		return failure(SaveFailed, err)
	}
	return a.save(file.Path, replaces, func() error { return file.WriteFrom(a.config.Context, g.Write) })
}

func (a *App) save(name string, replaces bool, store func() error) Reply {
	write := func() Reply {
		if err := store(); err != nil {
			return failure(SaveFailed, err)
		}
		return Reply{Notice: Notice{Kind: Saved, Name: name}}
	}
	if !replaces {
		return write()
	}
	return Reply{Question: &Question{Kind: Replace, Name: name, yes: write, no: tell(NotReplaced)}}
}

// Load plays on from the SOURCE that the player typed.
func (a *App) Load(typed string) Reply {
	name := source.TypedPath(typed)
	reading, err := a.sources().Read(a.config.Context, name)
	return a.load(name, reading, err)
}

func (a *App) sources() source.Reader {
	return source.Reader{Store: a.config.Store, Options: a.config.Reading}
}

func (a *App) load(name string, reading format.Reading, err error) Reply {
	if err != nil {
		return failure(LoadFailed, err)
	}
	return a.playFrom(reading.Game, reading.Game.Len(), Notice{Kind: Loaded, Name: name, Reading: &reading})
}
