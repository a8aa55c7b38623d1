package core

import (
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

// leaveGame runs an action, after a question if it would lose the current game.
func (a *App) leaveGame(action func()) {
	if !a.session.AtRisk() {
		action()
		return
	}
	a.autoplay.on = false
	if _, asking := a.top().(*question); !asking {
		a.ask(a.T("This game is not stored. Leave it anyway?"), action)
	}
}

// switchGame has change give the session another game, and greets that. The old one stays in the store.
func (a *App) switchGame(change func() error, kind view.Kind, greeting func() view.Note) {
	a.leaveGame(func() {
		if err := change(); err != nil {
			a.fail(err)
			return
		}
		a.showGame(false)
		a.greet(kind, greeting())
	})
}

func saying(text string) func() view.Note {
	return func() view.Note { return view.Note{Text: text} }
}

func (a *App) newGame(rules game.Rules) {
	note := view.Note{Text: a.T("New game.")}
	if old := a.Game(); old.Len() > 0 && !old.Over() && a.session.SaveError() == nil {
		note = view.Note{Text: a.T("New game. The last one is kept."), Next: offer(view.Load, a.T("go back to it"))}
	}
	a.switchGame(func() error { return a.startNew(rules) }, view.Started, func() view.Note { return note })
}

func (a *App) startNew(rules game.Rules) error {
	if CheckSpeedrun(rules, a.session.speedrun) != nil { // the board is too small for it
		a.session.speedrun = rules.Goal
	}
	if a.seeded && a.config.Repeatable {
		return a.session.StartSeeded(rules, a.Game().Seed()+1)
	}
	return a.session.Start(rules)
}

// startSpeedrun starts a game that is timed to a tile, as are the new games
// after it. With 0 they are ordinary games again.
func (a *App) startSpeedrun(goal board.Tile) {
	rules := a.Game().Rules()
	if err := CheckSpeedrun(rules, goal); err != nil {
		a.fail(err)
		return
	}
	start := func() error {
		a.session.speedrun = goal
		return a.startNew(rules)
	}
	if goal == 0 {
		a.switchGame(start, view.Started, saying(a.T("New game.")))
		return
	}
	a.switchGame(start, view.Opened, a.speedrunGreeting)
}

// untimed ends a series of speedruns before a change to another kind of game.
func (a *App) untimed(change func() error) func() error {
	return func() error {
		a.session.speedrun = 0
		return change()
	}
}

func (a *App) startDaily() {
	a.stopWatching()
	a.switchGame(a.untimed(a.session.Daily), view.Opened, a.dailyGreeting)
}

func (a *App) dailyGreeting() view.Note {
	text := a.T("Today's game is the same for everyone.")
	if g := a.Game(); g.Info.Daily != a.config.Now().Format(time.DateOnly) {
		text = a.T("This is %s.", a.SharedTitle(g))
	}
	return view.Note{Text: a.Sentences(text, a.attemptWarning())}
}

// attemptWarning says why an attempt at a shared game will not be unaided, if it will not.
func (a *App) attemptWarning() string {
	switch g := a.Game(); {
	case g.Len() == 0 && g.Class() != game.Unaided:
		return a.T("You have played it before, so this attempt counts as assisted.")
	case isLive(g) && a.coaching():
		return a.T("The live coach is on, so your first move will make it assisted.")
	}
	return ""
}

func (a *App) startChallenge(text string) {
	a.stopWatching()
	a.switchGame(a.untimed(func() error { return a.session.Challenge(text) }), view.Opened, a.challengeGreeting)
}

// startShared takes up a link's daily game, which need not be today's, or its challenge.
func (a *App) startShared(shared game.Info) {
	greeting := a.challengeGreeting
	if shared.Daily != "" {
		greeting = a.dailyGreeting
	}
	a.stopWatching()
	a.switchGame(a.untimed(func() error { return a.session.OpenShared(shared) }), view.Opened, greeting)
}

func (a *App) resume(id string) {
	a.stopWatching()
	a.switchGame(a.untimed(func() error { return a.session.Resume(id) }), view.Opened, a.welcomeBack)
}

// playFrom plays on from the first n moves of a game, as a new one. A retry goes back to there if it was loaded.
func (a *App) playFrom(g *game.Game, n int, loaded bool, greeting string) {
	a.leaveGame(func() {
		a.session.Adopt(a.forkOf(g, n))
		a.showGame(loaded)
		a.greet(view.Opened, view.Note{Text: greeting})
	})
}

func (a *App) takeOver(g *game.Game, n int) {
	a.playFrom(g, n, false, a.T("You have taken over, in a new game."))
}
