package core

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

// Rest closes the current game, so that another window may take it up, if nothing would be lost
// by waking again. It reports whether it did. With force, only unsaved moves are too much to lose.
func (a *App) Rest(force bool) bool {
	g := a.Game()
	if g == nil || a.session.SaveError() != nil {
		return false
	}
	p, isPlaying := a.top().(*play)
	if isPlain := isPlaying && !g.Over() && !a.autoplay.on && !p.moment.holds(); !isPlain && !force {
		return false
	}
	a.closeGame()
	a.rested = g
	return true
}

// closeGame leaves no screen open, and no game.
func (a *App) closeGame() {
	_ = a.Close() // every move has been saved, and the index catches up by itself
	a.session = newSession(a.config.Store, a.session.name, a.config.Now)
	a.events = nil
}

// Wake opens on the game that was played last, here or elsewhere, or else on the one that
// rested. The first time, it is Play. isSame says that the game is just as it was left.
func (a *App) Wake(start Start) (isSame bool, err error) {
	if a.rested == nil {
		return false, a.Play(start)
	}
	// Play will say why a game cannot be resumed.
	resumed, _ := a.session.ResumeLast(func(game.Rules) bool { return true })
	if !resumed {
		resumed, _ = a.session.resume(a.rested.Info.ID, func(g *game.Game) bool { return !g.Over() })
	}
	if !resumed {
		return false, a.Play(start)
	}
	a.showGame(false)
	a.greet(view.Started, a.greeting(Start{}))
	a.top().(*play).remind()
	return a.Game().Info.ID == a.rested.Info.ID && a.Game().Position() == a.rested.Position(), nil
}
