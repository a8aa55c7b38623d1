// Package practice finds a player's costly habits in their games, and drills
// them on their own mistakes until they are mistakes no more.
package practice

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

// cardsPerGame keeps one bad game from filling the deck.
const cardsPerGame = 5

// Remember keeps what the review of one of the player's own games shows: their
// worst moves, to practise, and the game's accuracy and habits.
func Remember(s *store.Store, g *game.Game, r *review.Review) error {
	if !IsOwn(s, g) {
		return nil
	}
	own := *r
	own.Moves = r.Moves[inherited(g):]
	stored, err := readGame(s, g.Info.ID)
	isWhole := err == nil && stored.Position() == g.Position() // an earlier save is only a part
	goal := GoalOf(s, g.Rules(), g.Info)
	return s.ChangeCoachNotes(func(notes *store.CoachNotes) {
		addCards(notes, cardsOf(&own, g.Rules().FourChance)...)
		if !isWhole {
			return
		}
		measure := store.ByPoints
		if r.Version == review.ByChance {
			measure = store.ByChance
			keepScan(notes, g, goal, r)
		}
		notes.Reviews[g.Info.ID] = store.Reviewed{Accuracy: r.Accuracy, Moves: len(r.Moves), Measure: measure}
	})
}

// inherited counts the recorded moves that a game took over from another, where they count already.
func inherited(g *game.Game) int { return min(g.Len(), g.Origin().Moves-g.At(0).Moves) }

func cardsOf(r *review.Review, fourChance float64) (cards []store.Card) {
	for _, m := range r.Costliest(cardsPerGame) {
		if m.Grade >= review.Mistake && m.Board.Max() <= board.MaxInput {
			cards = append(cards, labelled(store.Card{Board: m.Board, FourChance: fourChance}, &m.Verdict))
		}
	}
	return cards
}

// labelled returns a card with the goal and the fault of a verdict on its mistake.
func labelled(card store.Card, v *review.Verdict) store.Card {
	if v.GoalChance != nil {
		card.Goal = v.Goal
	}
	card.Habit = string(v.Fault)
	return card
}

// addCards adds those that are new, and brings back a retired one whose position has gone wrong again.
func addCards(notes *store.CoachNotes, cards ...store.Card) {
	for _, card := range cards {
		switch i := find(notes.Cards, card); {
		case i < 0:
			notes.Cards = append(notes.Cards, card)
		case notes.Cards[i].Retired:
			notes.Cards[i] = card
		}
	}
}

func find(cards []store.Card, card store.Card) int {
	return slices.IndexFunc(cards, func(c store.Card) bool { return c.Board == card.Board && c.FourChance == card.FourChance })
}

func readGame(s *store.Store, id string) (*game.Game, error) {
	reading, err := s.Read(id)
	return reading.Game, err
}
