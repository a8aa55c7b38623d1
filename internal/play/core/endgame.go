package core

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/think/formation"
)

// Endgames lists the endgames that can be drilled.
func (a *App) Endgames() []endgame.Listing { return endgame.List(a.config.CacheDir) }

// Endgame returns a drill whose mistakes go to practice, and which closes with
// the App or at the next drill. The zero Board is the clean start.
func (a *App) Endgame(choice endgame.Choice, start board.Board, seed uint64) (drill *endgame.Drill, err error) {
	a.closeEndgame()
	a.endgame, err = endgame.New(endgame.Config{Choice: choice, CacheDir: a.config.CacheDir, Start: start, Seed: seed, Remember: a.rememberEndgame})
	return a.endgame, err
}

func (a *App) closeEndgame() {
	if a.endgame != nil {
		a.endgame.Close()
	}
}

func (a *App) rememberEndgame(choice endgame.Choice, mistake endgame.Step) error {
	return practice.KeepEndgame(a.config.Store, practice.EndgameMistake{
		Board: mistake.Before, FourChance: formation.FourChance,
		Formation: choice.Formation, Goal: choice.Goal, Chances: mistake.Odds.Chances(),
	})
}
