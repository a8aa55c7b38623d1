package core

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

func (p *play) view() view.View {
	g := p.Game()
	v := view.View{Screen: view.PlayScreen, Title: p.titleOf(g), Board: boardOf(g.Position()), Figures: p.figures(), Offers: p.offers()}
	v.Board.Won = g.Won()
	v.Board.Goal = g.Rules().Goal
	if p.gained > 0 && !p.config.Browser { // a page animates the score instead
		v.Notes = notes(view.Strong, "+"+locale.Number(p.gained))
	}
	p.showMoment(&v)
	if g.Info.Speedrun != 0 {
		p.showSpeedrun(&v)
	}
	if p.config.Strict && !g.Over() {
		v.Figures = append(v.Figures, figure(p.T("Strict play"), p.T("on")))
	}
	if p.autoplay.on {
		p.showAutoplay(&v)
	}
	if g.Over() {
		p.showEnding(&v)
	}
	p.showAdvice(&v, &p.advice)
	if g.Over() {
		p.showFriends(&v)
	}
	if v.Hint != nil {
		v.Hint.Detailed = p.detailedHints
	}
	if p.detailedHints {
		v.Offers = slices.Insert(v.Offers, 1, p.drillOffers(p.advice.endgame())...)
	}
	if v.Hint != nil || p.advice.wantsHint {
		v.Offers = slices.Insert(v.Offers, 1, offer(view.Details, p.T("details")))
	}
	if err := p.session.SaveError(); err != nil {
		v.Warning = p.Unsaved(err)
	}
	return v
}

func (a *App) titleOf(g *game.Game) string {
	kind := a.Size(g.Rules().Size)
	switch {
	case g.Info.Daily != "":
		kind = a.T("Daily")
	case g.Info.Challenge != "":
		kind = a.T("Challenge")
	case g.Info.Speedrun != 0:
		kind = a.T("Speedrun")
	}
	return a.Join(kind, a.Class(g.Class()))
}

func (p *play) figures() []view.Figure {
	now := p.Game().Position()
	return []view.Figure{
		figure(p.T("Score"), locale.Number(now.Score)),
		{Label: p.T("Best"), Value: locale.Number(p.session.Best()), Record: p.beatingBest()},
		figure(p.T("Moves"), locale.Number(now.Moves)),
		figure(p.T("Time"), locale.Clock(now.Elapsed)),
		figure(p.T("Goal"), nextGoal(p.Game()).String()),
	}
}

// nextGoal returns the tile to play for: the one that wins, and after that the next, for as long as the game lasts.
func nextGoal(g *game.Game) board.Tile {
	if g.Over() {
		return max(g.Rules().Goal, g.Board().Max())
	}
	return max(g.Rules().Goal, g.Board().Max()+1)
}

func (p *play) offers() (offers []view.Offer) {
	over := p.Game().Over()
	helped := !p.config.Strict
	offerIf := func(useful bool, name view.Name, label string) {
		if useful {
			offers = append(offers, offer(name, label))
		}
	}
	offerIf(p.moment.holds(), view.Continue, p.T("play on"))
	offerIf(!over && !p.moment.holds(), view.Move, p.T("move"))
	offerIf(over, view.Review, p.T("review"))
	offerIf(helped, view.Undo, p.T("undo"))
	offerIf(p.canRetry(), view.Retry, p.T("retry"))
	offerIf(true, view.New, p.T("new"))
	offerIf(helped && !over, view.Hint, p.T("hint"))
	offerIf(p.puzzlesDue, view.Puzzles, "")
	offerIf(true, view.EveryMove, "")
	offerIf(p.config.Browser, view.Link, "")
	offerIf(!isLive(p.Game()), view.Analyze, "") // no stray key may cost a game its class
	return p.withQuit(append(offers, offer(view.Menu, p.T("menu")), offer(view.Help, p.T("help")))...)
}

// showEnding sums up a game that is over.
func (p *play) showEnding(v *view.View) {
	g := p.Game()
	v.Summary = []string{p.Ending(g)}
	v.Message = view.Note{Text: p.T("Game over: no move is left."), Tone: view.Bad}
	if g.Won() && g.Board().Max() > g.Origin().Board.Max() {
		v.Message = view.Note{Text: p.T("Game over, but it was a win: you made %s.", g.Board().Max()), Tone: view.Calm}
	}
	if g.Info.Speedrun != 0 {
		return // the splits sum it up
	}
	v.Notes = notes(view.Strong, v.Summary...)
	if score := g.Position().Score; score > g.Origin().Score && score == p.session.Best() {
		v.Notes = append(v.Notes, notes(view.Strong, p.T("That is your best score!"))...)
	}
	v.Notes = append(v.Notes, view.Note{}, view.Note{Next: offer(view.Review, p.ReviewOffer(g.Won()))})
	if v.Share = p.Result(); g.Info.Daily != "" && p.streak() > 0 {
		v.Notes = append(v.Notes, notes(view.Good, p.Streak(p.streak()))...)
	}
}
