package core

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/store"
)

var errStrict = errs.New("strict play allows no help with an unaided game: add --strict=false, or name another board")

// Strict reports whether all help is refused.
func (a *App) Strict() bool { return a.config.Strict }

// SetStrict turns strict play on or off, now and for later sittings.
func (a *App) SetStrict(on bool) Reply {
	a.config.Strict = on
	a.dropAdvice()
	return a.Remember("strict", on)
}

// CheckHelp refuses, in strict play, help that would cost a stored game its class.
func CheckHelp(stored *store.Store, g *game.Game, strict bool) error {
	if strict && helpCostsClass(g) && stored.Has(g.Info.ID) {
		return errStrict
	}
	return nil
}

// MarkHelped records help with a game that is not in hand, and reports whether
// that changed its class. It fails as CheckHelp does.
func MarkHelped(stored *store.Store, g *game.Game, strict bool) (marked bool, err error) {
	if err := CheckHelp(stored, g, strict); err != nil {
		return false, err
	}
	current, err := stored.Read(g.Info.ID)
	if !stored.Has(g.Info.ID) || err != nil || !helpCostsClass(current.Game) {
		return false, nil
	}
	return stored.MarkAssisted(g.Info.ID) == nil, nil
}

// markHelped is MarkHelped for any game, or a copy of one.
func (a *App) markHelped(g *game.Game) (marked bool, err error) {
	inHand := a.Game()
	switch {
	case inHand == nil || inHand.Info.ID != g.Info.ID:
		return MarkHelped(a.config.Store, g, a.Strict())
	case !helpCostsClass(inHand):
		return false, nil
	case a.Strict():
		return false, errStrict
	}
	a.session.Assist()
	return true, nil
}

func helpCostsClass(g *game.Game) bool { return g.Class() == game.Unaided && !g.Over() }
