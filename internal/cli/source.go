package cli

import (
	"context"
	"slices"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format"
)

var errNothingPlayed = errs.New("no game has been played yet: name a file, a game id or a position")

// sourceOrLast reads a command's SOURCE, or the game played last.
func (a *app) sourceOrLast(args []string) (*game.Game, error) {
	if len(args) > 0 {
		return a.namedSource(args[0])
	}
	id := a.store.Last()
	if id == "" {
		return nil, errNothingPlayed
	}
	reading, err := a.readSource(a.sources.ReadGame, id)
	return reading.Game, err
}

// sourceWithMoves is sourceOrLast, except that a last game which has only just been
// started gives way to the one before it.
func (a *app) sourceWithMoves(args []string) (*game.Game, error) {
	g, err := a.sourceOrLast(args)
	if err != nil || len(args) > 0 || g.Len() > 0 {
		return g, err
	}
	games, err := a.store.Summaries()
	for _, summary := range slices.Backward(games) {
		if len(summary.Results) > 0 {
			reading, err := a.readSource(a.sources.ReadGame, summary.ID)
			return reading.Game, err
		}
	}
	return g, err
}

// namedSource reads any SOURCE.
func (a *app) namedSource(name string) (*game.Game, error) {
	reading, err := a.namedReading(name)
	return reading.Game, err
}

func (a *app) namedReading(name string) (format.Reading, error) {
	if name == "-" {
		return a.readSource(a.readStandardInput, name)
	}
	return a.readSource(a.sources.Read, name)
}

// readSource names on standard error whatever a reader left unread.
func (a *app) readSource(read func(context.Context, string) (format.Reading, error), name string) (format.Reading, error) {
	reading, err := read(a.ctx, name)
	for _, note := range a.Unread(reading) {
		a.note(note)
	}
	return reading, err
}

func (a *app) readStandardInput(ctx context.Context, _ string) (format.Reading, error) {
	reading, err := format.Scan(ctx, a.rawIn, a.sources.Options)
	if err != nil {
		return reading, errs.Errorf("standard input: %w", err)
	}
	return reading, nil
}
