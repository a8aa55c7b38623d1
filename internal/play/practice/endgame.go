package practice

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
)

// EndgameMistake is a position that the player got wrong in an endgame drill.
type EndgameMistake struct {
	Board      board.Board
	FourChance float64
	Formation  string
	Goal       board.Tile
	// Chances holds the table's chance after each legal move: 0 if that breaks the formation.
	Chances map[board.Direction]float64
}

// KeepEndgame makes a card of a drill's mistake, which will be judged by its chances.
func KeepEndgame(s *store.Store, m EndgameMistake) error {
	card := store.Card{
		Board: m.Board, FourChance: m.FourChance, Goal: m.Goal.Value(),
		Endgame: &store.Endgame{Formation: m.Formation, Chances: m.Chances},
	}
	return s.ChangeCoachNotes(func(notes *store.CoachNotes) { addCards(notes, card) })
}

// endgameAnswers returns the moves on an endgame's card that keep nearly all of the best chance.
func endgameAnswers(card store.Card) (answers []board.Direction) {
	chances := card.Endgame.Chances
	best := 0.0
	for m := range card.Board.Moves() {
		best = max(best, chances[m.Direction])
	}
	for m := range card.Board.Moves() {
		if chances[m.Direction] >= review.AccurateFrom*best {
			answers = append(answers, m.Direction)
		}
	}
	return answers
}
