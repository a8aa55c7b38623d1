package core

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

// rowsAround is how many rows a view has on each side of the selected one. No screen shows more.
const rowsAround = 40

// games controls the one list of the player's games, saves and scores.
type games struct {
	*App
	entries  []gameEntry
	selected selection
	// byScore puts the best scores first, and not the latest games.
	byScore  bool
	transfer task
}

// gameEntry is a stored game or a save.
type gameEntry struct {
	summary *store.Summary
	// result is the one of the game's scores that the row shows. It is nil for the last.
	result *store.Result
	save   *store.Save
	// read returns the game. It is nil until the entry is first looked at.
	read func() (format.Reading, error)
}

func (a *App) openGames() {
	list := &games{App: a}
	a.open(list)
	list.reload()
}

func (l *games) reload() {
	saves, savesErr := l.config.Store.Saves()
	summaries, gamesErr := l.config.Store.Summaries()
	if err := errors.Join(savesErr, gamesErr); err != nil {
		l.fail(err)
	}
	l.entries = make([]gameEntry, 0, len(saves)+len(summaries))
	for i := range saves {
		l.entries = append(l.entries, gameEntry{save: &saves[i]})
	}
	for i := range slices.Backward(summaries) {
		g := &summaries[i]
		if g.Score > 0 || len(g.Results) > 0 {
			l.entries = append(l.entries, gameEntry{summary: g})
		}
		// The score before the first help is a record of its own.
		if l.byScore && len(g.Results) > 1 && g.Results[0].Class == game.Unaided {
			l.entries = append(l.entries, gameEntry{summary: g, result: &g.Results[0]})
		}
	}
	l.sort()
	l.selected = max(0, min(l.selected, selection(len(l.entries)-1)))
}

func (l *games) close() { l.transfer.stop() }

func (l *games) selectGame(id string) {
	at := slices.IndexFunc(l.entries, func(e gameEntry) bool { return e.summary != nil && e.summary.ID == id })
	l.selected = selection(max(0, at))
}

func (l *games) sort() {
	slices.SortStableFunc(l.entries, func(a, b gameEntry) int {
		if l.byScore {
			return cmp.Or(compareKinds(a, b), cmp.Compare(b.shown().Score, a.shown().Score))
		}
		return b.when().Compare(a.when())
	})
}

func (e gameEntry) when() time.Time {
	if e.save != nil {
		return e.save.Saved
	}
	return e.summary.Played
}

// shown returns the result that a row stands for. A save has none.
func (e gameEntry) shown() store.Result {
	switch {
	case e.result != nil:
		return *e.result
	case e.summary != nil:
		return store.Result{Class: e.summary.Class(), Score: e.summary.Score, Largest: e.summary.Board.Max()}
	}
	return store.Result{}
}

// compareKinds keeps the scores that can be compared together: the usual game's first, unaided before helped, and saves last.
func compareKinds(a, b gameEntry) int {
	aKind, bKind := a.kind(), b.kind()
	return slices.Compare(aKind[:], bKind[:])
}

func (e gameEntry) kind() [4]float64 {
	if e.save != nil {
		return [4]float64{math.Inf(1)}
	}
	size := e.summary.Board.Size()
	kind := [4]float64{float64(size.Rows), float64(size.Cols), e.summary.FourChance, float64(e.shown().Class)}
	if size == human.Size {
		kind[0] = 0
	}
	if e.summary.FourChance == game.DefaultRules(size).FourChance {
		kind[2] = -1
	}
	return kind
}

// reading reads an entry's game once.
func (l *games) reading(e *gameEntry) (format.Reading, error) {
	if e.read == nil {
		save, summary := e.save, e.summary
		e.read = sync.OnceValues(func() (format.Reading, error) {
			if save != nil {
				return l.config.Store.ReadSave(*save)
			}
			return l.config.Store.Read(summary.ID)
		})
	}
	return e.read()
}

func (l *games) explain() {
	l.openHelp(l.T("Your games"),
		l.T("Every game that you have played, saved or imported is here. An unfinished one goes on where you left it."),
		l.T("A game is unaided until an undo, a hint or other help makes it assisted. Sorted by score, each board and class has its own ranking."))
}

func (l *games) act(action view.Action) {
	l.selected.follow(action, len(l.entries))
	switch action.Name {
	case view.Back:
		l.back()
	case view.Load:
		if !l.config.Browser {
			l.askText(l.T("The file to open, from this or another 2048 program:"), maxPathLength, l.loadFile)
		}
	case view.Upload:
		l.openUpload(action)
	case view.Export:
		l.export()
	case view.Details:
		l.byScore = !l.byScore
		l.selected = 0
		l.reload()
	default:
		if len(l.entries) > 0 {
			l.actOn(&l.entries[l.selected], action.Name)
		}
	}
}

func (l *games) actOn(e *gameEntry, name view.Name) {
	switch {
	case name == view.Delete:
		l.askToDelete(*e)
	case name == view.Choose && l.isCurrentEntry(e) && !l.Game().Over():
		l.back()
	case name == view.Choose && e.resumes():
		l.resume(e.summary.ID)
	case name == view.Choose && e.save != nil:
		l.withGame(e, func(reading format.Reading) { l.load(e.save.Name, reading) })
	case name == view.Choose || name == view.Review:
		l.withMoves(e, l.openReview)
	case name == view.EveryMove:
		l.withMoves(e, l.OpenReplay)
	case name == view.Link:
		l.withGame(e, func(reading format.Reading) { l.shareGame(reading.Game) })
	case name == view.Download:
		l.withGame(e, func(reading format.Reading) { l.download(reading.Game) })
	}
}

func (l *games) isCurrentEntry(e *gameEntry) bool {
	return e.summary != nil && l.Game() != nil && e.summary.ID == l.Game().Info.ID
}

func (e gameEntry) resumes() bool {
	return e.summary != nil && !e.summary.Board.Stuck() && !e.summary.Imported
}

func (l *games) withGame(e *gameEntry, use func(format.Reading)) {
	reading, err := l.reading(e)
	if err != nil {
		l.couldNotLoad(err)
		return
	}
	use(reading)
}

func (l *games) withMoves(e *gameEntry, open func(*game.Game)) {
	l.withGame(e, func(reading format.Reading) {
		if reading.Game.Len() == 0 {
			l.tell(l.T("There are no moves to look at yet."))
			return
		}
		open(reading.Game)
	})
}

func (l *games) askToDelete(e gameEntry) {
	switch {
	case e.save != nil:
		l.ask(l.T("Delete the save %s for good?", locale.Printable(e.save.Name)), func() { l.deleted(l.config.Store.DeleteSave(*e.save)) })
	case l.isCurrentEntry(&e):
		l.tell(l.T("This game is open. Start another first."))
	default:
		l.ask(l.T("Delete this game and its scores for good?"), func() { l.deleted(l.config.Store.Delete(e.summary.ID)) })
	}
}

func (l *games) deleted(err error) {
	if err != nil {
		l.fail(err)
		return
	}
	l.session.ForgetBests()
	l.reload()
	l.tell(l.T("Deleted."))
}
