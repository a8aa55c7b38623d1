package practice

import (
	"context"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/solver"
)

// A card is a puzzle as it is stored, with the day that it is due.

// cardsPerGame keeps one bad game from filling the deck.
const cardsPerGame = 5

// rests holds how long a card is away after each right answer in a row. After
// the next it is learned, and comes no more.
var rests = []time.Duration{20 * time.Hour, 4 * 24 * time.Hour}

func isDue(card store.Card, now time.Time) bool {
	learned := card.Streak > len(rests)
	return !learned && !card.Retired && !card.Due.After(now) && !card.Board.Stuck()
}

// Due counts the puzzles that are waiting for the player.
func Due(notes store.CoachNotes, now time.Time) (count int) {
	for _, card := range notes.Cards {
		if isDue(card, now) {
			count++
		}
	}
	return count
}

// cardsOf returns a card for each of a game's costliest ideas that makes a puzzle.
func cardsOf(r *review.Review, fourChance float64) (cards []store.Card, err error) {
	for _, m := range r.Costliest(2 * cardsPerGame) {
		if m.Grade < review.Mistake || m.Plan == nil || !m.IsPersonal() || len(cards) == cardsPerGame {
			continue
		}
		p, err := puzzle.FromVerdict(m.Board, fourChance, &m.Verdict)
		if err != nil {
			return nil, err
		}
		if p != nil {
			cards = append(cards, store.Card{Board: m.Board, FourChance: fourChance, Goal: m.Goal, Habit: string(m.Fault), Aim: storedAim(p.Plan.Aim)})
		}
	}
	return cards, nil
}

func storedAim(aim plan.Aim) *store.Aim {
	stored := &store.Aim{Kind: string(aim.Kind), Tile: aim.Tile, Empty: aim.Empty}
	for _, c := range aim.Cells {
		stored.Cells = append(stored.Cells, c)
	}
	return stored
}

func aimOf(stored *store.Aim) plan.Aim {
	aim := plan.Aim{Kind: plan.Kind(stored.Kind), Tile: stored.Tile, Empty: stored.Empty}
	for _, c := range stored.Cells {
		aim.Cells = append(aim.Cells, c)
	}
	return aim
}

// addCards adds those that are new, and brings back a retired one whose position has gone wrong again.
func addCards(notes *store.CoachNotes, cards ...store.Card) {
	for _, card := range cards {
		if i := slices.IndexFunc(notes.Cards, card.IsAt); i < 0 || notes.Cards[i].Retired {
			putCard(notes, card)
		}
	}
}

// putCard adds a card, or replaces the one with its position.
func putCard(notes *store.CoachNotes, card store.Card) {
	if i := slices.IndexFunc(notes.Cards, card.IsAt); i >= 0 {
		notes.Cards[i] = card
		return
	}
	notes.Cards = append(notes.Cards, card)
}

// puzzleOf returns a card's puzzle, or nil if the position has no bad move. A card
// for which no aim can be found asks for the best move, so that none is lost.
func puzzleOf(ctx context.Context, card store.Card, judge review.Judge) (*puzzle.Puzzle, error) {
	if card.Endgame != nil {
		return bestMovePuzzle(card, endgameAnswers(card)), nil
	}
	if card.Aim != nil && aimOf(card.Aim).Suits(card.Board) {
		if p, err := puzzle.WithAim(card.Board, card.FourChance, aimOf(card.Aim)); p != nil || err != nil {
			return p, err
		}
	}
	judge.FourChance = card.FourChance
	judge.Goal, _ = board.TileOf(card.Goal) // with none, the next tile is the goal
	if review.IsPersonGoal(review.GoalOn(card.Board, judge.Goal)) {
		advice, err := judge.Advise(ctx, card.Board, solver.Limits{})
		if err != nil {
			return nil, err
		}
		if advice.Avoid != nil {
			if p, err := puzzle.FromVerdict(card.Board, card.FourChance, advice.Avoid); p != nil || err != nil {
				return p, err
			}
		}
	}
	var answers []board.Direction
	for m := range card.Board.Moves() {
		v, err := judge.Grade(ctx, card.Board, m.Direction)
		if err != nil {
			return nil, err
		}
		// Where little chance is left, a move can lose half of it and still be graded good.
		if v.Grade <= review.Good && (v.GoalChance == nil || v.Chance >= v.BestChance/2) {
			answers = append(answers, m.Direction)
		}
	}
	return bestMovePuzzle(card, answers), nil
}

func bestMovePuzzle(card store.Card, answers []board.Direction) *puzzle.Puzzle {
	if len(answers) == len(slices.Collect(card.Board.Moves())) {
		return nil
	}
	return &puzzle.Puzzle{Board: card.Board, FourChance: card.FourChance, Answers: answers}
}
