package core

import (
	"slices"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// longRecord is the number of moves from which a preview goes by the index alone, since reading the game would hold up a key.
const longRecord = 20_000

func (l *games) view() view.View {
	v := view.View{Screen: view.GamesScreen, Title: l.T("Your games")}
	files := []view.Offer{offer(view.Load, l.T("open a file"))}
	if l.config.Browser {
		files = append(l.fileOffers(len(l.entries) > 0), offer(view.Export, l.T("export a backup")))
	}
	if len(l.entries) == 0 {
		v.Message.Text = l.T("No games yet. Play one, and it will be here.")
		v.Offers = l.exits(l, files...)
		return v
	}
	first := max(0, int(l.selected)-rowsAround)
	end := min(len(l.entries), int(l.selected)+rowsAround+1)
	v.List = &view.List{
		Align: "lrrl", Head: []string{l.T("Date"), l.T("Score"), l.T("Tile"), ""},
		Before: first, After: len(l.entries) - end, Selected: int(l.selected),
	}
	for _, e := range l.entries[first:end] {
		v.List.Rows = append(v.List.Rows, view.Row{Cells: l.cells(e)})
	}
	e := &l.entries[l.selected]
	l.showPreview(&v, e)
	choose := []view.Offer{offer(view.Choose, l.T("review")), offer(view.Review, "")}
	if e.save != nil || e.resumes() {
		choose = []view.Offer{offer(view.Choose, l.T("resume")), offer(view.Review, l.T("review"))}
	}
	order := l.T("best")
	if l.byScore {
		order = l.T("latest")
	}
	others := []view.Offer{offer(view.EveryMove, l.T("replay")), offer(view.Delete, l.T("delete")), offer(view.Details, order)}
	v.Offers = l.exits(l, slices.Concat(choose, others, l.linkOffers(l.T("share")), files)...)
	return v
}

func (l *games) cells(e gameEntry) []string {
	date := e.when().Local().Format(time.DateOnly)
	if e.save != nil {
		return []string{date, "", "", l.T("saved as %s", locale.Printable(e.save.Name))}
	}
	g := e.summary
	var facts []string
	if g.Speedrun != 0 {
		facts = append(facts, l.T("Speedrun"))
	}
	if isDaily(g) {
		facts = append(facts, l.T("Daily"))
	}
	if size := g.Board.Size(); size != human.Size {
		facts = append(facts, l.Size(size))
	}
	if g.FourChance != game.DefaultRules(g.Board.Size()).FourChance {
		facts = append(facts, l.T("%v%% of 4s", g.FourChance))
	}
	shown := e.shown()
	switch {
	case e.result != nil:
		facts = append(facts, l.T("before help"))
	case g.Imported:
		facts = append(facts, l.T("imported"))
	case !g.Board.Stuck():
		facts = append(facts, l.T("unfinished"))
	}
	if shown.Class != game.Unaided && !g.Imported {
		facts = append(facts, l.Class(shown.Class))
	}
	return []string{date, locale.Number(shown.Score), shown.Largest.String(), l.Join(facts...)}
}

// isDaily goes by the seed, which the index has. It knows a daily game that was played on its day, or past midnight.
func isDaily(g *store.Summary) bool {
	return !g.Origin.Loaded && slices.ContainsFunc([]time.Time{g.Played, g.Played.AddDate(0, 0, -1)}, func(day time.Time) bool {
		daily, err := link.SharedGame(game.Info{Daily: day.Local().Format(time.DateOnly)})
		return err == nil && daily.Seed() == g.Origin.Seed
	})
}

func (l *games) showPreview(v *view.View, e *gameEntry) {
	if g := e.summary; g != nil && len(g.Results) > 0 && g.Results[len(g.Results)-1].Moves > longRecord {
		v.Board = &view.Board{Tiles: g.Board, Score: g.Score}
		return
	}
	reading, err := l.reading(e)
	if err != nil {
		v.Notes = notes("", l.T("Could not load: %v", err))
		return
	}
	g := reading.Game
	v.Board = boardOf(g.Position())
	v.Notes = notes(view.Strong, l.titleOf(g))
	if e.save != nil {
		v.Notes = append(v.Notes, notes("", l.T("%s points", locale.Number(g.Position().Score)))...)
	}
	v.Notes = append(v.Notes, notes("", l.unaidedResult(e.summary), locale.Printable(g.Info.Challenge))...)
}

// unaidedResult gives a speedrun's time, or the score that a game had before it was helped.
func (l *games) unaidedResult(g *store.Summary) string {
	if g == nil || len(g.Results) == 0 || g.Results[0].Class != game.Unaided {
		return ""
	}
	if splits := g.SpeedrunSplits(); len(splits) > 0 && splits[len(splits)-1].Tile == g.Speedrun {
		return l.T("%s in %s", g.Speedrun, words.Stopwatch(splits[len(splits)-1].Elapsed))
	}
	if len(g.Results) > 1 {
		return l.T("%s unaided", locale.Number(g.Results[0].Score))
	}
	return ""
}
