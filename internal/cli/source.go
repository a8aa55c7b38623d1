package cli

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/format"
)

var errNothingPlayed = errors.New("no game has been played yet: name a file, a game id or a position")

// source reads a command's SOURCE, or the game played last.
func (a *app) source(args []string) (*game.Game, error) {
	if len(args) > 0 {
		return a.namedSource(args[0])
	}
	id := a.store.Last()
	if id == "" {
		return nil, errNothingPlayed
	}
	return a.store.Read(id)
}

// sourceWithMoves is source, except that a last game which has only just been
// started gives way to the one before it.
func (a *app) sourceWithMoves(args []string) (*game.Game, error) {
	g, err := a.source(args)
	if err != nil || len(args) > 0 || g.Len() > 0 {
		return g, err
	}
	games, err := a.store.Summaries()
	for _, summary := range slices.Backward(games) {
		if len(summary.Results) > 0 {
			return a.store.Read(summary.ID)
		}
	}
	return g, err
}

func (a *app) namedSource(name string) (*game.Game, error) {
	if name != "-" {
		return a.keptSource(name)
	}
	g, err := format.Read(a.rawIn)
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return g, nil
}

// keptSource reads any SOURCE but standard input.
func (a *app) keptSource(name string) (*game.Game, error) {
	switch {
	case exists(name):
		return format.ReadFile(name)
	case a.store.Has(name):
		return a.store.Read(name)
	case exists(a.store.SavePath(name)):
		return format.ReadFile(a.store.SavePath(name))
	}
	position := width.Fold.String(name)
	b, err := board.Parse(position)
	// Any word of sixteen letters would parse, but is more likely a mistyped file name.
	if err == nil && (strings.Contains(position, "/") || b.Max() <= 17 || strings.Contains(position, "0")) {
		return format.FromPosition(game.Position{Board: b})
	}
	first, _, _ := strings.Cut(position, "/")
	if err != nil && first != position && strings.ContainsAny(first, "0123456789") && (strings.ContainsAny(first, ", ") || strings.Trim(position, "0123456789-/, ") == "") {
		return nil, fmt.Errorf("position %.60q: %w", name, err)
	}
	return nil, fmt.Errorf("%.200q is no file, game id or position: a position is rows such as 0,2/4,0, or 16 exponent digits", name)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || errors.Is(err, os.ErrPermission)
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// spareSource refuses an output that would replace the game being read.
func spareSource(args []string, output string) error {
	if len(args) > 0 && sameFile(args[0], output) {
		return usagef("%s is the source: write to another file", output)
	}
	return nil
}
