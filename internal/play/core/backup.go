package core

import (
	"context"
	"errors"
	"time"

	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

func (l *games) export() {
	stored, name := l.config.Store, "2048-backup-"+l.config.Now().Format(time.DateOnly)+".json"
	l.start(&l.transfer, func(context.Context) func() {
		data, leftOut := stored.Export()
		return func() {
			l.emit(view.Event{Kind: view.Exported, File: &view.File{Name: name, Text: string(data)}})
			if leftOut != nil {
				l.announce(view.Failed, l.T("The backup lacks this: %v", leftOut))
			}
		}
	})
}

// restorer controls the wait while a backup is added. No game is open meanwhile, since the backup may have more of that one.
type restorer struct {
	*App
	work task
}

func (a *App) restore(backup string) {
	a.leaveGame(func() {
		stored, rules := a.config.Store, a.Game().Rules()
		a.closeGame()
		r := &restorer{App: a}
		a.open(r)
		a.start(&r.work, func(ctx context.Context) func() {
			var restored store.Restored
			err := stored.Import(ctx, func() {}, func(importer *store.Importer) (err error) {
				restored, err = importer.Restore(ctx, backup)
				return err
			})
			return func() { r.finish(Start{Rules: rules}, restored, err) }
		})
	})
}

func (r *restorer) finish(start Start, restored store.Restored, err error) {
	err = errors.Join(err, r.Play(start))
	r.openGames()
	switch {
	case err == nil:
		r.tell(r.Restored(restored))
	case restored == store.Restored{}:
		r.couldNotLoad(err)
	default:
		r.announce(view.Failed, r.Sentences(r.Restored(restored), r.T("Could not load: %v", err)))
	}
}

func (r *restorer) close() { r.work.stop() }

func (*restorer) act(view.Action) {}

func (r *restorer) view() view.View {
	return view.View{Screen: view.GamesScreen, Title: r.T("Your games"), Message: view.Note{Text: r.T("Adding the backup...")}}
}
