package core

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/output"
	"github.com/project/2048/internal/keep/source"
)

// saveNamed stores a game under a name.
func (a *App) saveNamed(g *game.Game, name string) {
	taken, err := a.config.Store.HasSave(name)
	if err != nil {
		a.couldNotSave(err)
		return
	}
	a.save(name, taken, func() error { return a.config.Store.WriteSave(name, g) })
}

// saveFile writes a game to the file that the player typed.
func (a *App) saveFile(g *game.Game, typed string) {
	file := output.Record(source.TypedPath(typed))
	replaces, err := file.Check()
	if err != nil {
		a.couldNotSave(err)
		return
	}
	a.save(file.Path, replaces, func() error { return file.WriteFrom(a.config.Context, g.Write) })
}

func (a *App) save(name string, replaces bool, write func() error) {
	name = locale.Printable(name)
	save := func() {
		if err := write(); err != nil {
			a.couldNotSave(err)
			return
		}
		a.tell(a.T("Saved as %s.", name))
	}
	if !replaces {
		save()
		return
	}
	spare := func() { a.tell(a.T("The file is left as it was.")) }
	a.open(&question{a, a.T("%s exists. Replace it?", name), save, spare})
}

func (a *App) sources() source.Reader {
	return source.Reader{Store: a.config.Store, Options: a.config.Reading, NoFiles: a.config.Browser}
}

// loadFile plays on from the SOURCE that the player typed.
func (a *App) loadFile(typed string) error {
	name := source.TypedPath(typed)
	reading, err := a.sources().Read(a.config.Context, name)
	if err == nil {
		a.load(name, reading)
	}
	return err
}

func (a *App) load(name string, reading format.Reading) {
	if reading.Link != nil {
		a.Follow(*reading.Link)
		return
	}
	loaded := a.T("Loaded %s.", locale.Printable(name))
	a.playFrom(reading.Game, reading.Game.Len(), true, a.Sentences(loaded, a.Sentences(a.Unread(reading)...)))
}

// sourceName spares the player a link's whole address.
func (a *App) sourceName(name string) string {
	if link.IsIn(name) {
		return a.T("the link")
	}
	return locale.Printable(name)
}
