// Package source finds the game that a player means by some text: a file, a
// game's id, a save's name, a link or a position.
package source

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
)

// Reader reads sources.
type Reader struct {
	Store *store.Store
	format.Options
	// NoFiles takes no text for a path. It is for a player who may not be this machine's.
	NoFiles bool
}

// Read reads a source, until the context ends.
func (r Reader) Read(ctx context.Context, name string) (format.Reading, error) {
	if !r.NoFiles && Exists(name) {
		return format.Load(ctx, name, r.Options)
	}
	if link.IsIn(name) {
		l, err := link.Parse(name)
		if err != nil {
			return format.Reading{}, err
		}
		return format.Reading{Game: l.Game, Link: &l}, r.Apply(l.Game)
	}
	if r.Store.Has(name) {
		return r.ReadGame(ctx, name)
	}
	if save, found := r.Store.SaveNamed(name); found {
		return r.readStored(ctx, func() (format.Reading, error) { return r.Store.ReadSave(save) })
	}
	reading, err := format.Parse(name, r.Options)
	if errors.Is(err, typed.ErrUnknown) || isLikelyName(name, reading.Game) {
		return format.Reading{}, errs.Errorf("%.200q is no file, game id or position: a position is rows such as 0,2/4,0, or 16 exponent digits", name)
	}
	if err != nil {
		return reading, errs.Errorf("position %.60q: %w", name, err)
	}
	return reading, nil
}

// ReadGame reads the stored game with an id.
func (r Reader) ReadGame(ctx context.Context, id string) (format.Reading, error) {
	return r.readStored(ctx, func() (format.Reading, error) { return r.Store.Read(id) })
}

func (r Reader) readStored(ctx context.Context, read func() (format.Reading, error)) (format.Reading, error) {
	reading, err := parallel.Await(ctx, read)
	if err != nil {
		return reading, err
	}
	return reading, r.Apply(reading.Game)
}

// ReadPasted reads the game that some text shows, or that is in the file that it names.
func (r Reader) ReadPasted(ctx context.Context, text string) (format.Reading, error) {
	if path := TypedPath(text); !r.NoFiles && Exists(path) {
		return format.Load(ctx, path, r.Options)
	}
	return format.Parse(text, r.Options)
}

// isLikelyName reports whether an argument is more likely a mistyped name than
// a board, given the game that it reads as, if any. Sixteen letters and figures
// always read as one, but with no empty cell and tiles that no game reaches.
func isLikelyName(text string, g *game.Game) bool {
	const largestReachable = 17
	isOneWord := !strings.ContainsAny(text, ",;|[ \t\n，")
	if g == nil {
		return strings.TrimSpace(text) == "" || isOneWord && strings.ContainsFunc(text, unicode.IsLetter) && !strings.ContainsAny(text, "_{")
	}
	return isOneWord && g.Board().Max() > largestReachable && g.Board().Count(0) == 0
}

// Exists reports whether there is a file at a path, even one that cannot be read.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || errors.Is(err, os.ErrPermission)
}

// TypedPath does for a path at a prompt what a shell would. A terminal puts a
// dropped file's path in quotes, or a backslash before each of its spaces.
func TypedPath(text string) string {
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
