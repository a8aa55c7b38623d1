package cli

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format"
)

var errNothingPlayed = errs.New("no game has been played yet: name a file, a game id or a position")

// sourceReading is how SOURCEs are read.
type sourceReading struct {
	format.Options
	// context ends when the program is interrupted.
	context func() context.Context
}

// sourceFlags lets every command say how its SOURCE or --load is to be read.
func (a *app) sourceFlags(root *cobra.Command) {
	a.sources.context = root.Context
	switchFlag(root.PersistentFlags(), &a.sources.Exponents, "exponents", a.T("read a board's numbers as exponents: 1 is a 2, and 11 a 2048"))
}

// source reads a command's SOURCE, or the game played last.
func (a *app) source(args []string) (*game.Game, error) {
	if len(args) > 0 {
		return a.namedSource(args[0])
	}
	id := a.store.Last()
	if id == "" {
		return nil, errNothingPlayed
	}
	return a.storedGame(id)
}

func (a *app) storedGame(id string) (*game.Game, error) {
	return parallel.Await(a.sources.context(), func() (*game.Game, error) { return a.store.Read(id) })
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
			return a.storedGame(summary.ID)
		}
	}
	return g, err
}

// namedSource reads any SOURCE, and names on standard error what it left unread.
func (a *app) namedSource(name string) (*game.Game, error) {
	read := a.readKept
	if name == "-" {
		read = a.readStandardInput
	}
	reading, err := read(name)
	for _, note := range a.Unread(reading) {
		a.note(note)
	}
	return reading.Game, err
}

func (a *app) readStandardInput(string) (format.Reading, error) {
	reading, err := format.Scan(a.sources.context(), a.rawIn, a.sources.Options)
	if err != nil {
		return reading, errs.Errorf("standard input: %w", err)
	}
	return reading, nil
}

// readKept reads any SOURCE but standard input.
func (a *app) readKept(name string) (format.Reading, error) {
	switch {
	case exists(name):
		return format.Load(a.sources.context(), name, a.sources.Options)
	case a.store.Has(name):
		g, err := a.storedGame(name)
		return format.Reading{Game: g}, err
	case exists(a.store.SavePath(name)):
		return format.Load(a.sources.context(), a.store.SavePath(name), a.sources.Options)
	}
	reading, err := format.Parse(name, a.sources.Options)
	if errors.Is(err, format.ErrUnknown) || isLikelyName(name, reading.Game) {
		return format.Reading{}, errs.Errorf("%.200q is no file, game id or position: a position is rows such as 0,2/4,0, or 16 exponent digits", name)
	}
	if err != nil {
		return reading, errs.Errorf("position %.60q: %w", name, err)
	}
	return reading, nil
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

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil || errors.Is(err, os.ErrPermission)
}
