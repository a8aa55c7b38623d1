package core

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

// This file is how games pass to and from a browser, which can name no path.

// fileOffers returns the offers that open and save a file, on a screen that has a game to save or not.
func (a *App) fileOffers(hasGame bool) []view.Offer {
	offers := []view.Offer{offer(view.Upload, a.T("open a file"))}
	if hasGame {
		offers = append(offers, offer(view.Download, a.T("save as a file")))
	}
	return offers
}

func (a *App) readUpload(upload view.Action) (format.Reading, error) {
	reading, err := format.Scan(a.config.Context, bytes.NewReader(upload.Data), a.config.Reading)
	if err != nil {
		return reading, errs.Errorf("%s: %w", fmt.Sprintf("%.100s", locale.Printable(upload.Text)), err)
	}
	return reading, nil
}

func (a *App) download(g *game.Game) {
	var record strings.Builder
	if err := g.Write(&record); err != nil {
		a.couldNotSave(err)
		return
	}
	a.emit(view.Event{Kind: view.Exported, File: &view.File{Name: cmp.Or(g.Info.ID, "game") + ".2048", Text: record.String()}})
}

// openUpload plays on from a position. A game with moves is imported or only
// replayed, since someone else's must not count toward the player's rating.
func (l *games) openUpload(upload view.Action) {
	reading, err := l.readUpload(upload)
	backup, isBackup := errors.AsType[*format.BackupError](err)
	switch {
	case isBackup:
		l.restore(backup.Text)
	case err != nil:
		l.couldNotLoad(err)
	case reading.Game.Len() == 0 || reading.Link != nil:
		l.load(upload.Text, reading)
	default:
		add := func() { l.importGame(reading.Game) }
		replay := func() { l.OpenReplay(reading.Game) }
		l.open(&question{l.App, l.T("Did you play this game yourself? If so, it is added to your games."), add, replay})
	}
}

func (l *games) importGame(g *game.Game) {
	stored, name, now := l.config.Store, l.session.name, l.config.Now()
	l.start(&l.transfer, func(ctx context.Context) func() {
		var (
			id      string
			outcome store.Outcome
		)
		err := stored.Import(ctx, func() {}, func(importer *store.Importer) (err error) {
			id, outcome, err = importer.Add(g, name, now)
			return err
		})
		return func() {
			if err != nil {
				l.couldNotSave(err)
				return
			}
			l.session.ForgetBests()
			l.reload()
			l.selectGame(id)
			if outcome == store.Known {
				l.tell(l.T("That game is already here."))
			}
		}
	})
}
