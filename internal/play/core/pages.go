package core

import (
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/play/view"
)

// scoreRows is how many rows of each score table a screen shows.
const scoreRows = 10

// pages is a screen that is only read.
type pages struct {
	*App
	contents view.View
}

func (p *pages) act(action view.Action) {
	if action.Name == view.Back || action.Name == view.Help || action.Name == view.Continue {
		p.back()
	}
}

func (p *pages) view() view.View {
	v := p.contents
	v.Offers = p.exits(p, unlabelled(view.Continue)...)
	return v
}

func (a *App) openHelp(title string, paragraphs ...string) {
	a.open(&pages{a, view.View{Screen: view.HelpScreen, Title: title, Notes: notes("", paragraphs...)}})
}

func (a *App) openScores() {
	games, err := a.config.Store.Summaries()
	if err != nil {
		a.fail(err)
		return
	}
	notes, _ := a.config.Store.CoachNotes() // without it, only the accuracy is missing
	var all stats.Filter
	v := view.View{Screen: view.ScoresScreen, Pages: []view.Page{
		{Title: a.T("Scores"), Sections: a.Scores(stats.Scores(games, all), scoreRows)},
		{Title: a.T("Statistics"), Sections: a.Stats(stats.Compute(games, notes.Reviews, all))},
	}}
	if times := stats.Times(games, all); len(times) > 0 {
		v.Pages = append(v.Pages, view.Page{Title: a.T("Best times"), Sections: a.BestTimes(times, scoreRows)})
	}
	a.open(&pages{a, v})
}
