package core

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/view"
)

// endgames controls the choice of an endgame to drill.
type endgames struct {
	*App
	listings []endgame.Listing
	selected selection
}

// OpenEndgames opens on the list of endgames.
func (a *App) OpenEndgames() {
	if a.config.NoTables {
		a.tell(a.T("Endgames need tables that are too large for this site. The terminal program has them."))
		return
	}
	l := &endgames{App: a}
	l.refresh()
	l.selected = selection(slices.IndexFunc(l.listings, func(e endgame.Listing) bool { return e.Choice == endgame.FirstChoice() }))
	a.open(l)
}

func (l *endgames) refresh() { l.listings = endgame.List(l.config.CacheDir) }

func (l *endgames) act(action view.Action) {
	l.selected.follow(action, len(l.listings))
	switch action.Name {
	case view.Back:
		l.back()
	case view.Choose:
		if err := l.OpenDrill(l.listings[l.selected].Choice, board.Board{}, game.NewSeed()); err != nil {
			l.fail(err)
		}
	}
}

func (l *endgames) view() view.View {
	table := view.Table{Align: "lllr"}
	for _, e := range l.listings {
		state := l.T("needs %s", sysmem.Format(e.Disk))
		if e.Built {
			state = l.T("ready")
		}
		table.Rows = append(table.Rows, []string{e.Formation, l.FormationName(e.Formation), l.T("make %s", e.Goal), state})
	}
	return view.View{
		Screen: view.EndgamesScreen, Title: l.T("Endgames"), List: l.selected.list(table),
		Message: view.Note{Text: l.T("The largest tiles are locked in place. Make the next one, and an exact table tells you what each move was worth.")},
		Offers:  l.exits(l, offer(view.Select, l.T("choose")), offer(view.Choose, l.T("start"))),
	}
}

func (l *endgames) explain() {
	l.openHelp(l.T("Endgames"), l.T("In an endgame the largest tiles are locked in a formation, and you play for the next one against an exact table. A table is built the first time that you need it."))
}

// drillOffers leads to the drill of an endgame, which may be nil.
func (a *App) drillOffers(e *review.Endgame) []view.Offer {
	if e == nil || a.config.NoTables {
		return nil
	}
	return []view.Offer{offer(view.Drill, a.T("drill %s", e))}
}

// drillFrom opens the drill of an endgame, which may be nil, on a board that is in it.
func (a *App) drillFrom(b board.Board, e *review.Endgame) {
	if a.drillOffers(e) == nil {
		return
	}
	goal, _ := board.TileOf(e.Goal) // it is a tile
	if err := a.OpenDrill(endgame.Choice{Formation: e.Formation, Goal: goal}, b, game.NewSeed()); err != nil {
		a.fail(err)
	}
}
