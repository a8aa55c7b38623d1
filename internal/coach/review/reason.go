package review

import (
	"iter"

	"github.com/project/2048/board"
)

// Reason is a fact that is true of the move played and not of the best one.
type Reason struct {
	Kind ReasonKind `json:"kind"`
	// Tile is the tile that left its corner, or that a merge would have made.
	Tile int64 `json:"tile,omitempty"`
	// Chance and BestChance are those of losing on the next spawn, from 0 to 1.
	Chance     float64 `json:"chance,omitempty"`
	BestChance float64 `json:"best_chance,omitempty"`
}

// ReasonKind says which fact a Reason is.
type ReasonKind string

// The kinds of reason.
const (
	RiskedLoss     ReasonKind = "risked-loss"
	LeftCorner     ReasonKind = "left-corner"
	UnlockedRow    ReasonKind = "unlocked-row"
	UnlockedColumn ReasonKind = "unlocked-column"
	MissedMerge    ReasonKind = "missed-merge"
)

// smallestMissed keeps the merges that are on offer at nearly every move from being called missed.
const smallestMissed board.Tile = 3

func reasons(b board.Board, played, best board.Direction, fourChance float64) []Reason {
	var found []Reason
	afterPlayed, _ := b.Slide(played)
	afterBest, _ := b.Slide(best)
	if risk, bestRisk := riskOfLoss(afterPlayed, fourChance), riskOfLoss(afterBest, fourChance); risk > bestRisk+1e-9 {
		found = append(found, Reason{Kind: RiskedLoss, Chance: risk, BestChance: bestRisk})
	}
	if corner, ok := anchor(b); ok && afterBest.At(corner) >= b.Max() {
		if _, stillCornered := anchor(afterPlayed); !stillCornered && afterPlayed.At(corner) < b.Max() {
			found = append(found, Reason{Kind: LeftCorner, Tile: b.Max().Value()})
		}
		unlocked := func(turn board.Symmetry, row int) bool {
			return locked(b.Turn(turn), row) && locked(afterBest.Turn(turn), row) && !locked(afterPlayed.Turn(turn), row)
		}
		if unlocked(0, corner.Row) {
			found = append(found, Reason{Kind: UnlockedRow})
		} else if unlocked(board.Transpose, corner.Col) {
			found = append(found, Reason{Kind: UnlockedColumn})
		}
	}
	if made := largestMerge(b, best); made >= smallestMissed && made > largestMerge(b, played) {
		found = append(found, Reason{Kind: MissedMerge, Tile: made.Value()})
	}
	return found
}

// spawns yields each board that a spawn can make, with its chance.
func spawns(after board.Board, fourChance float64) iter.Seq2[board.Board, float64] {
	return func(yield func(board.Board, float64) bool) {
		four, cells := fourChance/100, float64(after.Count(0))
		for c, t := range after.All() {
			if t == 0 && (!yield(after.With(c, 1), (1-four)/cells) || !yield(after.With(c, 2), four/cells)) {
				return
			}
		}
	}
}

func riskOfLoss(after board.Board, fourChance float64) (risk float64) {
	for b, chance := range spawns(after, fourChance) {
		if b.Stuck() {
			risk += chance
		}
	}
	return risk
}

// anchor returns a corner that holds the largest tile.
func anchor(b board.Board) (board.Cell, bool) {
	size := b.Size()
	for _, row := range []int{0, size.Rows - 1} {
		for _, col := range []int{0, size.Cols - 1} {
			if c := (board.Cell{Row: row, Col: col}); b.At(c) == b.Max() {
				return c, true
			}
		}
	}
	return board.Cell{}, false
}

// locked reports whether a row is full and has no pair, so that no sideways slide can shift it.
func locked(b board.Board, row int) bool {
	var previous board.Tile
	for col := range b.Size().Cols {
		t := b.At(board.Cell{Row: row, Col: col})
		if t == 0 || t == previous {
			return false
		}
		previous = t
	}
	return true
}

func largestMerge(b board.Board, d board.Direction) (made board.Tile) {
	for _, m := range b.Trace(d) {
		if m.Merged {
			made = max(made, m.Tile+1)
		}
	}
	return made
}
