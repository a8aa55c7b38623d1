package practice

import (
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

// origin is the move that made a card, and the goal of the game that it was made in.
type origin struct {
	played board.Direction
	goal   board.Tile
}

// confirmCards has today's judge look at the cards of notes of version 1, and retires those that were no mistake.
func (d *Drill) confirmCards(ctx context.Context, notes *store.CoachNotes) error {
	cards := slices.DeleteFunc(slices.Clone(notes.Cards), func(c store.Card) bool { return !c.Unconfirmed })
	if len(cards) == 0 {
		return nil
	}
	origins := d.findOrigins(notes.Reviews, cards)
	for i, card := range cards {
		var err error
		cards[i], err = d.confirm(ctx, card, origins)
		if err != nil {
			return err
		}
	}
	update := func(notes *store.CoachNotes) {
		for _, card := range cards {
			replaceCard(notes, card)
		}
	}
	update(notes)
	d.keep(d.Store.ChangeCoachNotes(update))
	return nil
}

func replaceCard(notes *store.CoachNotes, card store.Card) {
	if i := find(notes.Cards, card); i >= 0 {
		notes.Cards[i] = card
	}
}

// findOrigins looks for the cards' positions in the reviewed games, since a card does not say what was played.
func (d *Drill) findOrigins(reviews map[string]store.Reviewed, cards []store.Card) map[board.Board]origin {
	wanted := map[board.Board]bool{}
	for _, card := range cards {
		wanted[card.Board] = true
	}
	origins := map[board.Board]origin{}
	for id := range reviews {
		g, err := readGame(d.Store, id)
		if err != nil {
			continue // its cards are judged without their moves
		}
		before := g.At(0).Board
		for move, after := range g.History() {
			if wanted[before] {
				origins[before] = origin{move.Direction, g.Board().Max() + 1}
			}
			before = after.Board
		}
	}
	return origins
}

// confirm keeps a card if its move is a mistake or, where that is not known, if any move is.
func (d *Drill) confirm(ctx context.Context, card store.Card, origins map[board.Board]origin) (store.Card, error) {
	card.Unconfirmed = false
	if review.GoalOn(card.Board, 0) == 0 {
		return card, nil // the solver is still the judge of such boards
	}
	judge := review.Judge{Solver: d.Solver, FourChance: card.FourChance, Goal: d.profile.goal}
	made, known := origins[card.Board]
	if known {
		judge.Goal = min(made.goal, review.MaxGoal)
	}
	for m := range card.Board.Moves() {
		if known && m.Direction != made.played {
			continue
		}
		v, err := judge.Grade(ctx, card.Board, m.Direction)
		if err != nil || v.Grade >= review.Mistake {
			return labelled(card, &v), err
		}
	}
	card.Retired = true
	return card, nil
}
