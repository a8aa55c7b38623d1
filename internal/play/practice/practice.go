// Package practice learns from a player's own games: their rating, their costly habits, and the puzzles that they are set.
package practice

import (
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

var measures = map[review.Version]store.Measure{
	review.ByPoints: store.ByPoints, review.ByChance: store.ByChance, review.ByStrongChance: store.ByStrongChance,
}

// Remember keeps what the review of one of the player's own games shows: the
// plans that they missed, as puzzles, and the game's accuracy and habits.
func Remember(s *store.Store, g *game.Game, r *review.Review) error {
	if !IsOwn(s, g) {
		return nil
	}
	own := *r
	own.Moves = r.Moves[inherited(g):]
	cards, err := cardsOf(&own, g.Rules().FourChance)
	if err != nil {
		return err
	}
	stored, err := readGame(s, g.Info.ID)
	isWhole := err == nil && stored.Position() == g.Position() // an earlier save is only a part
	goal := GoalOf(s, g.Rules(), g.Info)
	return s.ChangeCoachNotes(func(notes *store.CoachNotes) {
		addCards(notes, cards...)
		if !isWhole {
			return
		}
		if r.Version == review.ByChance {
			keepScan(notes, g, goal, r)
		}
		notes.Reviews[g.Info.ID] = store.Reviewed{Accuracy: r.Accuracy, Moves: len(r.Moves), Measure: measures[r.Version]}
	})
}

// inherited counts the recorded moves that a game took over from another, where they count already.
func inherited(g *game.Game) int { return min(g.Len(), g.Origin().Moves-g.At(0).Moves) }

func readGame(s *store.Store, id string) (*game.Game, error) {
	reading, err := s.Read(id)
	return reading.Game, err
}
