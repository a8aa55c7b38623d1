package core

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
)

// This file decides which games a piece of help marks, and what strict play refuses.

var (
	errStrict       = errs.New("strict play allows no help with an unaided game: add --strict=false, or name another board")
	errStrictReview = errs.New("strict play allows no review until the game is over: add --strict=false, or name another game")
)

// isLive reports whether help would cost a game its class.
func isLive(g *game.Game) bool { return g.Class() == game.Unaided && !g.Over() && !g.Info.Imported }

// isStoredLive reports whether g is a stored game that is live, or a save of one.
func isStoredLive(stored *store.Store, g *game.Game) bool {
	if !stored.Has(g.Info.ID) || stored.WasHelped(g.Info.ID) {
		return false
	}
	reading, err := stored.Read(g.Info.ID)
	return err == nil && isLive(reading.Game)
}

// liveOriginal returns the live game that g was copied from, or nil.
func liveOriginal(stored *store.Store, g *game.Game) *game.Game {
	if g.Origin().Moves == g.At(0).Moves {
		return nil // it took over no moves
	}
	games, _ := stored.Summaries() // a game that cannot be listed has no class to guard
	for _, other := range games {
		if other.Origin.Seed != store.TwinSeed(g.Seed()) {
			continue
		}
		reading, err := stored.Read(other.ID)
		if err == nil && isStoredLive(stored, reading.Game) {
			return reading.Game
		}
	}
	return nil
}

// helpedGame returns the id of the live game that help with g's position would serve, or "".
func helpedGame(stored *store.Store, g *game.Game) string {
	if isStoredLive(stored, g) {
		return g.Info.ID
	}
	return originalAtSameBoard(stored, g)
}

// originalAtSameBoard returns the id of the live game that g is a copy of, if both stand at the same board.
func originalAtSameBoard(stored *store.Store, g *game.Game) string {
	// A copy gets other tiles, so it leaves its original with its first move.
	if g.Board() != g.Origin().Board {
		return ""
	}
	if original := liveOriginal(stored, g); original != nil && original.Board() == g.Board() {
		return original.Info.ID
	}
	return ""
}

// MarkHelped must be called before help is given with a game that this run is
// not playing. It reports whether that made a stored game assisted. In strict play it fails instead.
func MarkHelped(stored *store.Store, g *game.Game, strict bool) (marked bool, err error) {
	id := helpedGame(stored, g)
	switch {
	case id == "" && stored.Has(g.Info.ID) && g.Class() == game.Assisted && !g.Over() && g.BeforeHelp() == g:
		return false, stored.MarkAssisted(g.Info.ID) // its class stays, but its later moves are not the player's own
	case id == "":
		return false, nil
	case strict:
		return false, errStrict
	}
	if err := stored.MarkAssisted(id); err != nil {
		return false, errs.Errorf("the game could not be marked as assisted: %w", err)
	}
	return true, nil
}

// CheckReview refuses, in strict play, to grade the moves of a game that is live.
func CheckReview(stored *store.Store, g *game.Game, strict bool) error {
	if strict && (isStoredLive(stored, g) || liveOriginal(stored, g) != nil) {
		return errStrictReview
	}
	return nil
}

// assist must be called before the current game gets a hint, the live coach's word or a program's move.
func (a *App) assist() {
	a.session.Help()
	id := originalAtSameBoard(a.config.Store, a.Game())
	if id == "" {
		return
	}
	if err := a.config.Store.MarkAssisted(id); err != nil {
		a.couldNotSave(err)
		return
	}
	a.tell(a.T("The game that this is a copy of counts as assisted from here on."))
}

// isCurrent reports whether g is the current game, a save or a copy of it, or shows its board.
func (a *App) isCurrent(g *game.Game) bool {
	current := a.Game()
	return current != nil && (current.Info.ID == g.Info.ID || current.Board() == g.Board())
}

// markHelped is MarkHelped for any game. It tells the player if a game is marked.
func (a *App) markHelped(g *game.Game) (err error) {
	marked := a.isCurrent(g) && isLive(a.Game())
	switch {
	case marked && a.config.Strict:
		return errStrict
	case marked:
		a.session.Help()
	default:
		if a.isCurrent(g) && !a.Game().Over() && a.Game().Info.ID == g.Info.ID {
			a.session.Help() // its class stays, but its later moves are not the player's own
		}
		marked, err = MarkHelped(a.config.Store, g, a.config.Strict)
	}
	if marked {
		a.tellAssisted()
	}
	return err
}

func (a *App) tellAssisted() { a.tell(a.T("The game counts as assisted from here on.")) }

// refusesHelp reports whether play is strict, and if it is tells the player.
func (a *App) refusesHelp() bool {
	if a.config.Strict {
		a.tell(a.T("Strict play is on: no undo, hints, coach or solver."))
	}
	return a.config.Strict
}

func (a *App) refusesReview(g *game.Game) bool {
	refused := a.config.Strict && a.isCurrent(g) && isLive(a.Game()) || CheckReview(a.config.Store, g, a.config.Strict) != nil
	if refused {
		a.tell(a.T("Strict play is on: a review must wait until the game is over."))
	}
	return refused
}

func (a *App) coaching() bool { return a.config.Coach && !a.config.Strict }

// forkOf returns the first n moves of a game, to play on from. It gets other tiles
// where playing ahead would show what is to come in an unaided game.
func (a *App) forkOf(g *game.Game, n int) *game.Game {
	fork := g.Fork(n)
	current := a.Game()
	if current != nil && current.Seed() == g.Seed() && isLive(current) || isStoredLive(a.config.Store, g) || a.isYetToPlay(g) {
		fork.SetSeed(store.TwinSeed(g.Seed()))
	}
	return fork
}

// isYetToPlay reports whether g is a daily game or a challenge at which the player may still get an unaided result.
func (a *App) isYetToPlay(g *game.Game) bool {
	if !link.IsShared(g) {
		return false
	}
	own := a.config.Store.Attempt(g)
	return own == nil || isLive(own)
}
