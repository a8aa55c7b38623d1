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
	return a.switchGame(notice, func() error {
		if a.seeded && a.config.Repeatable {
			return a.session.StartSeeded(rules, old.Seed()+1)
		}
		return a.session.Start(rules)
	})
}

// Daily opens today's game.
func (a *App) Daily() Reply { return a.switchGame(Notice{Kind: DailyGame}, a.session.Daily) }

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
