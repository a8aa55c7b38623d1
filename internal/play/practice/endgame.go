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

// gradeByStoredChances judges a move on an endgame's card.
func gradeByStoredChances(card store.Card, played board.Direction) review.Verdict {
	chances := card.Endgame.Chances
	best := played
	for m := range card.Board.Moves() {
		if chances[m.Direction] > chances[best] {
			best = m.Direction
		}
	}
	goalChance := review.GoalChance{Goal: card.Goal, Chance: chances[played], BestChance: chances[best]}
	v := review.Verdict{Played: played, Best: best, Grade: review.Mistake, Exact: &review.Exact{Formation: card.Endgame.Formation, GoalChance: goalChance}}
	switch {
	case best == played:
		v.Grade = review.Best
	case goalChance.Chance >= review.AccurateFrom*goalChance.BestChance:
		v.Grade = review.Good
	}
	return v
}
