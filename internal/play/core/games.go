package core

import (
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

const dateAndTime = "2006-01-02 15:04"

// games controls the list of games to go back to: the saves, and then the unfinished games, each from the newest.
type games struct {
	*App
	// entries has a row each, and after them comes the row that asks for a file.
	entries  []gameEntry
	selected selection
}

type gameEntry struct {
	label string
	when  time.Time
	// preview returns where the game stands. A save is read on the first call.
	preview func() (game.Position, error)
	open    func()
	// warning is the question to ask before remove.
	warning string
	remove  func() error
}

func (a *App) openGames() {
	list := &games{App: a}
	a.open(list)
	list.refresh()
}

func (l *games) refresh() {
	stored := l.config.Store
	saves, savesErr := stored.Saves()
	summaries, gamesErr := stored.Summaries()
	if err := errors.Join(savesErr, gamesErr); err != nil {
		l.fail(err)
	}
	l.entries = nil
	for _, save := range saves {
		l.entries = append(l.entries, l.saveEntry(save))
	}
	for _, g := range slices.Backward(summaries) {
		begun := g.Score > 0 || len(g.Results) > 0
		if begun && !g.Imported && g.ID != l.Game().Info.ID && !g.Board.Stuck() && stored.Has(g.ID) {
			l.entries = append(l.entries, l.unfinishedEntry(g))
		}
	}
	l.selected = min(l.selected, selection(len(l.entries)))
}

func (l *games) saveEntry(save store.Save) gameEntry {
	read := sync.OnceValues(func() (format.Reading, error) { return l.config.Store.ReadSave(save) })
	return gameEntry{
		label: save.Name, when: save.Saved,
		preview: func() (game.Position, error) {
			reading, err := read()
			if err != nil {
				return game.Position{}, err
			}
			return reading.Game.Position(), nil
		},
		open: func() {
			reading, err := read()
			if err != nil {
				l.couldNotLoad(err)
				return
			}
			l.load(save.Name, reading)
		},
		warning: l.T("Delete the save %s for good?", locale.Printable(save.Name)),
		remove:  func() error { return l.config.Store.DeleteSave(save) },
	}
}

func (l *games) unfinishedEntry(g store.Summary) gameEntry {
	kind := l.T("Unfinished")
	if g.Speedrun != 0 {
		kind = l.T("Speedrun")
	}
	return gameEntry{
		label: l.Join(kind, l.Size(g.Board.Size()), l.T("%s points", locale.Number(g.Score)), l.Class(g.Class())), when: g.Played,
		preview: func() (game.Position, error) { return game.Position{Board: g.Board, Score: g.Score}, nil },
		open:    func() { l.resume(g.ID) },
		warning: l.T("Delete this game and its scores for good?"),
		remove:  func() error { return l.config.Store.Delete(g.ID) },
	}
}

// entry returns the selected game, or nil on the row that asks for a file.
func (l *games) entry() *gameEntry {
	if int(l.selected) == len(l.entries) {
		return nil
	}
	return &l.entries[l.selected]
}

func (l *games) act(action view.Action) {
	l.selected.follow(action, len(l.entries)+1)
	switch entry := l.entry(); {
	case action.Name == view.Back:
		l.back()
	case action.Name == view.Choose && entry == nil:
		l.askText(l.T("The file to open, from this or another 2048 program:"), maxPathLength, l.loadFile)
	case action.Name == view.Choose:
		entry.open()
	case action.Name == view.Delete && entry != nil:
		l.ask(entry.warning, func() { l.delete(entry) })
	}
}

func (l *games) delete(entry *gameEntry) {
	if err := entry.remove(); err != nil {
		l.fail(err)
		return
	}
	l.session.ForgetBests()
	l.tell(l.T("Deleted."))
}

func (l *games) view() view.View {
	table := view.Table{Align: "l"}
	for _, entry := range l.entries {
		table.Rows = append(table.Rows, []string{entry.label})
	}
	table.Rows = append(table.Rows, []string{l.T("Open a file...")})
	v := view.View{Screen: view.GamesScreen, Title: l.T("Load a game"), List: l.selected.list(table)}
	offers := []view.Offer{offer(view.Select, l.T("choose")), offer(view.Choose, l.T("open"))}
	if entry := l.entry(); entry != nil {
		l.showPreview(&v, entry)
		offers = append(offers, offer(view.Delete, l.T("delete")))
	}
	v.Offers = l.exits(l, offers...)
	return v
}

func (l *games) showPreview(v *view.View, entry *gameEntry) {
	position, err := entry.preview()
	if err != nil {
		v.Notes = notes("", l.T("Could not load: %v", err))
		return
	}
	v.Board = boardOf(position)
	v.Notes = []view.Note{
		{Text: l.T("%s points", locale.Number(position.Score)), Tone: view.Strong},
		{Text: entry.when.Format(dateAndTime), Tone: view.Faint},
	}
}
