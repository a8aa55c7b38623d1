package core

import "github.com/project/2048/game"

// leaving runs an action, after a question if it would lose the game in hand.
func (a *App) leaving(action func() Reply) Reply {
	if !a.session.AtRisk() {
		return action()
	}
	a.StopAutoplay()
	return Reply{Question: &Question{Kind: LeaveUnstored, yes: action}}
}

// switchGame changes the game in hand.
func (a *App) switchGame(notice Notice, change func() error) Reply {
	return a.leaving(func() Reply {
		if err := change(); err != nil {
			return failure(Failed, err)
		}
		a.tookInHand()
		a.loaded = notice.Kind == Loaded || notice.Kind == Retrying
		return Reply{Notice: notice, Switched: true}
	})
}

// Quit ends the sitting.
func (a *App) Quit() Reply {
	return a.leaving(func() Reply { return Reply{Quit: true} })
}

// NewGame starts a game under some rules. The one in hand stays in the store.
func (a *App) NewGame(rules game.Rules) Reply {
	old := a.Game()
	notice := Notice{Kind: NewGame}
	if old.Len() > 0 && !old.Over() && a.SaveError() == nil {
		notice.Kind = NewGameOldKept
	}
	return a.switchGame(notice, func() error { return a.startNew(rules) })
}

func (a *App) startNew(rules game.Rules) error {
	if a.seeded && a.config.Repeatable {
		return a.session.StartSeeded(rules, a.Game().Seed()+1)
	}
	return a.session.Start(rules)
}

// Daily opens today's game.
func (a *App) Daily() Reply { return a.switchGame(Notice{Kind: DailyGame}, a.session.Daily) }

// Challenge opens the game that everyone gets who gives this text.
func (a *App) Challenge(text string) Reply {
	return a.switchGame(Notice{Kind: ChallengeGame}, func() error { return a.session.Challenge(text) })
}

// CanRetry reports whether the game in hand is a speedrun, or began at a loaded position.
func (a *App) CanRetry() bool {
	g := a.Game()
	origin := g.Origin().Board
	isOpening := origin.Count(0) == origin.Size().Cells()-2 && origin.Max() <= 2
	return g.Info.Speedrun != 0 || a.loaded || !isOpening
}

// Retry starts again, with other tiles to come: a speedrun from the beginning,
// and a loaded game from where it was loaded.
func (a *App) Retry() Reply {
	g := a.Game()
	if !a.CanRetry() {
		return tell(NothingToRetry)
	}
	if g.Info.Speedrun != 0 {
		return a.StartSpeedrun(g.Info.Speedrun)
	}
	again, err := game.From(g.Rules(), g.Seed()+1, g.Origin())
	if err != nil {
		return failure(Failed, err)
	}
	return a.playFrom(again, 0, Notice{Kind: Retrying})
}

// Resume goes back to a stored game.
func (a *App) Resume(id string) Reply {
	return a.switchGame(Notice{Kind: WelcomeBack}, func() error { return a.session.Resume(id) })
}

// TakeOver plays on from the first n moves of a game, as a new one.
func (a *App) TakeOver(g *game.Game, n int) Reply { return a.playFrom(g, n, Notice{Kind: TookOver}) }

// RetryMove is TakeOver, for another try at the move after the first n.
func (a *App) RetryMove(g *game.Game, n int) Reply {
	return a.playFrom(g, n, Notice{Kind: RetryingMove, Move: n + 1})
}

func (a *App) playFrom(g *game.Game, n int, notice Notice) Reply {
	return a.switchGame(notice, func() error {
		a.session.Load(g, n)
		return nil
	})
}
