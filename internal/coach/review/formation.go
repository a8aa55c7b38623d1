package review

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

// Endgame names a formation, and the tile that it waits for.
type Endgame struct {
	Formation string `json:"formation"`
	Goal      int64  `json:"goal"`
}

// EndgameOf returns the one that a table is for.
func EndgameOf(table *solver.Endgame) Endgame { return Endgame{table.Formation, table.Goal.Value()} }

// String names the endgame as players do, such as "L3-512".
func (e Endgame) String() string { return e.Formation + "-" + tileOf(e.Goal).String() }

// EndgameOn returns the endgame that a board of a real game turns on, or nil. It needs no table.
func EndgameOn(b board.Board, fourChance float64) *Endgame {
	if fourChance != formation.FourChance {
		return nil
	}
	for _, e := range formation.FreestFirst() {
		if _, decides := e.Decides(b); decides && e.CanBeWon() {
			return &Endgame{e.Name, e.Goal.Value()}
		}
	}
	return nil
}

// formationReason says what a move did to the formation, and the better one did not. It is empty if the two did the same.
func formationReason(b board.Board, played, best board.Direction, fourChance float64) []Reason {
	afterPlayed, _ := b.Slide(played)
	afterBest, _ := b.Slide(best)
	now, got, wanted := EndgameOn(b, fourChance), EndgameOn(afterPlayed, fourChance), EndgameOn(afterBest, fourChance)
	switch {
	case wanted == nil || got != nil && got.Formation == wanted.Formation:
		return nil
	case largestMerge(b, played).Value() >= wanted.Goal: // the move has gone on to another endgame
		return nil
	case now != nil && *now == *wanted:
		return []Reason{{Kind: BrokeFormation, Formation: wanted.Formation}}
	case got != nil && now == nil:
		return []Reason{{Kind: WrongFormation, Formation: wanted.Formation, Entered: got.Formation}}
	case now == nil:
		return []Reason{{Kind: MissedFormation, Formation: wanted.Formation}}
	}
	return nil
}
