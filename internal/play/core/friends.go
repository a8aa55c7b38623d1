package core

import (
	"cmp"
	"slices"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/play/view"
)

// friendsMemo spares each frame of an ending a reading of the friends' results.
type friendsMemo struct {
	of      *game.Game
	results []*game.Game
}

// friendsOf returns the results that others have sent of a shared game. The player's own link is none of them.
func (a *App) friendsOf(own *game.Game) []*game.Game {
	if !link.IsShared(own) {
		return nil
	}
	if a.friends.of != own {
		results, _ := a.config.Store.FriendsResults(own) // those that can be read are still worth showing
		a.friends = friendsMemo{own, slices.DeleteFunc(results, func(theirs *game.Game) bool { return isSameResult(own, theirs) })}
	}
	return a.friends.results
}

func isSameResult(own, theirs *game.Game) bool {
	result := link.Result(own)
	return result != nil && result.Position() == theirs.Position()
}

// results controls the page that has the player's result beside their friends'.
type results struct {
	pages
	// friend is the game that can be replayed from here.
	friend *game.Game
}

// openResults puts one friend next to the player, and then any others.
func (a *App) openResults(own, friend *game.Game) {
	const mostFriends = 3
	var friends []*game.Game
	if !isSameResult(own, friend) {
		friends = append(friends, friend)
	}
	for _, other := range a.friendsOf(own) {
		isShown := other.Position() == friend.Position() && other.Info.Name == friend.Info.Name
		if !isShown && len(friends) < mostFriends {
			friends = append(friends, other)
		}
	}
	result := cmp.Or(link.Result(own), own)
	contents := view.View{Screen: view.DetailsScreen, Title: a.T("Results"), Sections: a.SideBySide(result, friends)}
	a.open(&results{pages{a, contents}, friend})
}

func (r *results) act(action view.Action) {
	if action.Name == view.EveryMove {
		r.OpenReplay(r.friend)
		return
	}
	r.pages.act(action)
}

func (r *results) explain() {
	r.openHelp(r.T("Results"), r.T("Everyone had the same seed for their tiles. A friend's link holds their moves, which were played again here to work out their score. Whether they had help is their own word."))
}

func (r *results) view() view.View {
	v := r.contents
	v.Offers = r.exits(r, append(unlabelled(view.Continue, view.Details), offer(view.EveryMove, r.T("replay their game")))...)
	return v
}

// showFriends adds to an ending how the latest friend did.
func (p *play) showFriends(v *view.View) {
	g := p.Game()
	if friends := p.friendsOf(g); len(friends) > 0 {
		text := p.Rivalry(cmp.Or(link.Result(g), g), friends[0])
		if p.config.Browser { // a phone has no room for both, and the comparison has the same figures
			v.Notes = slices.DeleteFunc(v.Notes, func(note view.Note) bool { return slices.Contains(v.Summary, note.Text) })
		}
		v.Notes = slices.Insert(v.Notes, 0, view.Note{Text: text, Tone: view.Calm, Next: offer(view.Details, p.T("compare"))})
		v.Offers = append(v.Offers, offer(view.Details, ""))
		v.Comment = nil // it would hide the notes
	}
}

// showDetails compares the results of a shared game that is over, and otherwise changes how much a hint says.
func (p *play) showDetails() {
	if g := p.Game(); g.Over() && len(p.friendsOf(g)) > 0 {
		p.openResults(g, p.friendsOf(g)[0])
		return
	}
	p.detailedHints = !p.detailedHints
}
