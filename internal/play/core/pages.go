package core

import "github.com/project/2048/internal/play/view"

// pages is a screen that is only read.
type pages struct {
	*App
	contents view.View
}

func (p *pages) act(action view.Action) {
	if action.Name == view.Back || action.Name == view.Help || action.Name == view.Continue || action.Name == view.Details {
		p.back()
	}
}

func (p *pages) view() view.View {
	v := p.contents
	v.Offers = p.exits(p, unlabelled(view.Continue, view.Details)...)
	return v
}

func (a *App) openHelp(title string, paragraphs ...string) {
	a.open(&pages{a, view.View{Screen: view.HelpScreen, Title: title, Notes: notes("", paragraphs...)}})
}
