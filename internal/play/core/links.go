package core

import (
	"cmp"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/view"
)

// linkSheet shows an address to copy or send.
type linkSheet struct {
	*App
	title, address string
}

func (s *linkSheet) act(action view.Action) {
	if action.Name == view.Back {
		s.back()
	}
}

func (s *linkSheet) view() view.View {
	return view.View{Screen: view.LinkScreen, Overlay: true, Title: s.title, Share: []string{s.address}, Offers: s.exits(s)}
}

// addressOf signs the link if its game is the player's own.
func (a *App) addressOf(l link.Link) (string, error) {
	if a.config.Store.Has(l.Game.Info.ID) && !l.Game.Info.Imported {
		l.Name = a.config.Signature
	}
	return l.At(cmp.Or(a.config.Site, link.Home))
}

// linkOffers is empty in a terminal, which writes links with "2048 convert".
func (a *App) linkOffers(label string) []view.Offer {
	if !a.config.Browser {
		return nil
	}
	return []view.Offer{offer(view.Link, label)}
}

func (a *App) showLink(title string, l link.Link) {
	if !a.config.Browser {
		return
	}
	address, err := a.addressOf(l)
	if err != nil {
		a.fail(err)
		return
	}
	a.open(&linkSheet{a, title, address})
}

// shareGame links to a game's moves. For a shared game that is still in play, it only invites.
func (a *App) shareGame(g *game.Game) {
	switch {
	case link.IsShared(g) && (g.Len() == 0 || isLive(g) && a.config.Store.Has(g.Info.ID)):
		a.showLink(a.T("A link to play these tiles"), link.Link{Game: invitationTo(g)})
	case link.IsShared(g):
		a.showLink(a.T("A link to this result"), link.Link{Game: g})
	default:
		a.showLink(a.T("A link to this game"), link.Link{Game: g})
	}
}

func invitationTo(g *game.Game) *game.Game {
	start := g.Fork(0)
	start.Info = game.Info{Daily: g.Info.Daily, Challenge: g.Info.Challenge}
	return start
}

func (a *App) sharePosition(rules game.Rules, p game.Position, aim *link.Aim) {
	g, err := game.From(rules, 0, p)
	switch {
	case err != nil:
		a.fail(err)
	case aim != nil:
		a.showLink(a.T("A link to this puzzle"), link.Link{Game: g, Aim: aim})
	default:
		a.showLink(a.T("A link to this position"), link.Link{Game: g})
	}
}

func (a *App) askLink() {
	a.askText(a.T("Paste the link here:"), link.MaxLength, a.followText)
}

func (a *App) followText(text string) error {
	l, err := link.Parse(text)
	if err == nil {
		a.Follow(l)
	}
	return err
}

// Follow opens what a link holds on top of the open screens. The current game stays, unless the player accepts a challenge.
func (a *App) Follow(l link.Link) {
	g := l.Game
	switch {
	case link.IsShared(g):
		a.followShared(g)
	case l.Aim != nil:
		a.openPuzzle(g, (*store.Aim)(l.Aim))
	case g.Len() == 0:
		a.analyze(g, 0)
	case a.Game() != nil && begins(a.Game(), g):
		a.OpenReplay(a.Game().Clone()) // a link has no id, so help with its game would not count for this one
	default:
		a.OpenReplay(g)
	}
}

// followShared shows no board and no move of a friend's game until the player has finished their own.
func (a *App) followShared(theirs *game.Game) {
	own := a.config.Store.Attempt(theirs)
	hasPlayed := own != nil && own.Over()
	if theirs.Len() > 0 {
		if err := a.config.Store.KeepFriendsResult(theirs); err != nil {
			a.couldNotSave(err)
		}
		a.friends = friendsMemo{}
		if hasPlayed {
			a.openResults(own, theirs)
			return
		}
	}
	text := a.T("Play %s?", a.SharedTitle(theirs))
	if theirs.Len() > 0 {
		score := a.T("%s scored %s in %s.", a.Friend(theirs), locale.Number(theirs.Position().Score), a.SharedTitle(theirs))
		text = a.Sentences(score, a.T("Play the same tiles?"))
	}
	if current := a.Game(); current != nil && current.Len() > 0 && !current.Over() && current.Seed() != theirs.Seed() {
		text = a.Sentences(text, a.T("Your game is kept."))
	}
	a.ask(text, func() { a.startShared(theirs.Info) })
}

// begins reports whether a game's first moves are all of another's.
func begins(g, start *game.Game) bool {
	if start.Len() > g.Len() || start.At(0).Board != g.At(0).Board {
		return false
	}
	for n := range start.Len() {
		own, other := g.MoveAt(n), start.MoveAt(n)
		if own.Direction != other.Direction || own.Spawn != other.Spawn {
			return false
		}
	}
	return true
}
