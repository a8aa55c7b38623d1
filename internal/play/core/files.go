package core

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
)

// Save stores the game in hand under a name.
func (a *App) Save(name string) Reply { return a.saveNamed(a.Game(), name) }

func (a *App) saveNamed(g *game.Game, name string) Reply {
	path, err := a.config.Storage.PrepareSave(name)
	if err != nil {
		return failure(SaveFailed, err)
	}
	return a.save(g, path, name)
}

// SaveFile writes the game in hand to the file that the player typed.
func (a *App) SaveFile(typed string) Reply { return a.saveTyped(a.Game(), typed) }

func (a *App) saveTyped(g *game.Game, typed string) Reply {
	path := typedPath(typed)
	return a.save(g, path, path)
}

func (a *App) save(g *game.Game, path, name string) Reply {
	write := func() Reply {
		if err := a.config.Storage.WriteFile(path, g); err != nil {
			return failure(SaveFailed, err)
		}
		return Reply{Notice: Notice{Kind: Saved, Name: name}}
	}
	if !a.config.Storage.Exists(path) {
		return write()
	}
	return Reply{Question: &Question{Kind: Replace, Name: name, yes: write, no: tell(NotReplaced)}}
}

// Load plays on from the SOURCE that the player typed.
func (a *App) Load(typed string) Reply {
	source := typedPath(typed)
	return a.load(source, source)
}

func (a *App) load(source, name string) Reply {
	reading, err := a.config.Storage.Open(source)
	if err != nil {
		return failure(LoadFailed, err)
	}
	return a.playFrom(reading.Game, reading.Game.Len(), Notice{Kind: Loaded, Name: name, Reading: &reading})
}

// readPasted reads the game that some text shows, or that is in the file that it names.
func (a *App) readPasted(text string) (format.Reading, error) {
	if path := typedPath(text); a.config.Storage.Exists(path) {
		return a.config.Storage.Open(path)
	}
	return format.Parse(text, a.config.Reading)
}

// typedPath does for a path at a prompt what a shell would. A terminal puts a
// dropped file's path in quotes, or a backslash before each of its spaces.
func typedPath(text string) string {
	text = strings.TrimSpace(text)
	switch {
	case len(text) >= 2 && text[0] == '\'' && text[len(text)-1] == '\'':
		text = strings.ReplaceAll(text[1:len(text)-1], `'\''`, "'")
	case strings.HasPrefix(text, `"`) || strings.HasSuffix(text, `"`):
		text = strings.Trim(text, `"`)
	case filepath.Separator == '/':
		text = strings.NewReplacer(`\ `, " ", `\'`, "'", `\(`, "(", `\)`, ")", `\&`, "&").Replace(text)
	}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(text), "~/") {
		return home + text[1:]
	}
	return text
}
