package core

import (
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

const (
	// firstCelebrated is 128: smaller tiles come in a game's first minute.
	firstCelebrated board.Tile = 7
	// gold is 2048, whose colour stands for a best score.
	gold board.Tile = 11
	// momentTime is how long a small moment outlasts the moves that follow it.
	momentTime = 2 * time.Second
)

type momentKind uint8

// The kinds, from the least to the greatest. A move gets the greatest that it earns.
const (
	noMoment momentKind = iota
	newLargestTile
	newBestScore
	win
	speedrunDone
)

// moment is something to celebrate.
type moment struct {
	kind    momentKind
	tile    board.Tile
	started time.Time
}

// holds reports whether moves must wait until the player has seen the moment.
func (m moment) holds() bool { return m.kind >= win }

// celebrate follows each of the player's moves.
func (p *play) celebrate(t turn) {
	g := p.Game()
	p.announceMilestones(t)
	now := p.config.Now()
	switch kind := p.momentOf(t); {
	case g.Over():
		p.moment = moment{} // the ending says it all
	case kind != noMoment:
		p.moment = moment{kind, g.Board().Max(), now}
		p.emit(view.Event{Kind: view.Celebrated})
	case now.Sub(p.moment.started) > momentTime:
		p.moment = moment{}
	}
}

func (p *play) announceMilestones(t turn) {
	g := p.Game()
	switch {
	case t.Won && g.Over():
		p.announce(view.Reached, p.T("You win! You made %s.", g.Rules().Goal))
	case t.Won:
		p.announce(view.Reached, p.T("You win! You made %s, and you may play on.", g.Rules().Goal))
	}
	if g.Info.Speedrun != 0 && g.Board().Max() > t.Before.Max() {
		p.announceSplit()
	}
}

func (p *play) momentOf(t turn) momentKind {
	g := p.Game()
	largest := g.Board().Max()
	grew := largest > t.Before.Max()
	switch {
	case grew && largest == g.Info.Speedrun:
		return speedrunDone
	case t.Won && largest > g.Info.Speedrun: // a speedrun is not held up on its way
		return win
	case p.beatingBest() && g.Position().Score-t.Gained <= p.session.ScoreToBeat():
		return newBestScore
	case grew && largest >= firstCelebrated:
		return newLargestTile
	}
	return noMoment
}

// beatingBest reports whether the game has passed a best score that stood before it.
func (p *play) beatingBest() bool {
	toBeat := p.session.ScoreToBeat()
	return toBeat > 0 && p.Game().Position().Score > toBeat
}

func (p *play) showMoment(v *view.View) {
	g := p.Game()
	tile := p.moment.tile
	switch p.moment.kind {
	case noMoment:
		return
	case newLargestTile:
		v.Moment = &view.Moment{Tile: tile, Title: p.T("You made %s!", tile)}
	case newBestScore:
		v.Moment = &view.Moment{Tile: gold, Title: p.T("A new best score!")}
	case win:
		made := p.T("You made %s at move %s.", tile, locale.Number(g.Position().Moves))
		v.Moment = &view.Moment{Tile: tile, Title: p.T("You win!"), Holds: true, Lines: []string{made, p.T("Next goal: %s", nextGoal(g))}}
	case speedrunDone:
		v.Moment = &view.Moment{Tile: tile, Title: p.T("Finished!"), Holds: true, Lines: []string{p.finish(p.speedrun())}}
	}
	if v.Moment.Holds {
		v.Message = view.Note{Text: v.Moment.Title, Tone: view.Good, Next: offer(view.Continue, p.T("play on"))}
	} else {
		v.Brief = v.Moment.Title
	}
}
