package practice

import (
	"github.com/project/2048/board"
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
func KeepEndgame(s Storage, m EndgameMistake) error {
	card := store.Card{
		Board: m.Board, FourChance: m.FourChance, Goal: m.Goal.Value(),
		Endgame: &store.Endgame{Formation: m.Formation, Chances: m.Chances},
	}
	return s.ChangeStudy(func(study *store.Study) {
		if find(study.Cards, card) < 0 {
			study.Cards = append(study.Cards, card)
		}
	})
}
