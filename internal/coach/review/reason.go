package review

import "github.com/project/2048/board"

// Reason says what was wrong with the move played, and not with the best one.
type Reason struct {
	Kind ReasonKind `json:"kind"`
	// Tile and Other are the tiles that it is about. Each kind says which.
	Tile  int64 `json:"tile,omitempty"`
	Other int64 `json:"other,omitempty"`
	// Chance and BestChance, from 0 to 1, are those of what a risky move risked, after each move.
	Chance     float64 `json:"chance,omitempty"`
	BestChance float64 `json:"best_chance,omitempty"`
}

// ReasonKind says which fault a Reason is. Habits are stored by these names.
type ReasonKind string

// The kinds of reason.
const (
	// RiskedLoss: the next tile could end the game.
	RiskedLoss ReasonKind = "risked-loss"
	// LeftCorner: Tile, the largest, left its corner.
	LeftCorner ReasonKind = "left-corner"
	// MissedCorner: Tile, the largest, could have gone into a corner.
	MissedCorner ReasonKind = "missed-corner"
	// LeftEdge: Tile, the largest, went from an edge into the middle.
	LeftEdge ReasonKind = "left-wall"
	// UnlockedRow and UnlockedColumn: the largest tile's line was locked, and now can slide.
	UnlockedRow    ReasonKind = "unlocked-row"
	UnlockedColumn ReasonKind = "unlocked-column"
	// ForcedOff: soon the only moves could be ones that pull Tile off its edge.
	ForcedOff ReasonKind = "forced-off-wall"
	// LooseCorner: Tile, the largest, is likelier to be out of its corner soon.
	LooseCorner ReasonKind = "loose-corner"
	// LetIn: a small tile got, or could get, between Tile and its edge or corner.
	LetIn ReasonKind = "let-in"
	// BrokeSnake: Tile was not left beside Other, which is twice as large.
	BrokeSnake ReasonKind = "broke-chain"
	// Scattered: Tile was left further from Other, its twin or the next larger tile.
	Scattered ReasonKind = "scattered"
	// Buried: Tile was shut in by larger ones.
	Buried ReasonKind = "buried"
	// MissedMerge: a merge would have made Tile.
	MissedMerge ReasonKind = "missed-merge"
	// MissedPair: two of Tile could have been lined up to merge.
	MissedPair ReasonKind = "missed-pair"
	// Stalled: Tile is likelier to be still unmade after Horizon moves.
	Stalled ReasonKind = "stalled-merge"
	// Crowded: the board is likelier to be all but full in a few moves.
	Crowded ReasonKind = "crowded"
	// Choked: the board is likelier to fill up and end the game soon.
	Choked ReasonKind = "choked"
)

// ReasonKinds lists every kind.
func ReasonKinds() []ReasonKind {
	return []ReasonKind{
		RiskedLoss, LeftCorner, MissedCorner, LeftEdge, UnlockedRow, UnlockedColumn, ForcedOff,
		LooseCorner, LetIn, BrokeSnake, Scattered, Buried, MissedMerge, MissedPair, Stalled, Crowded, Choked,
	}
}

// smallestMissed keeps the merges that are on offer at nearly every move from being called missed.
const smallestMissed board.Tile = 3

// plainFacts returns the faults that show at once, on a board of any size.
func plainFacts(b board.Board, played, best board.Direction, fourChance float64) []Reason {
	var found []Reason
	afterPlayed, _ := b.Slide(played)
	afterBest, _ := b.Slide(best)
	risk := riskOf(afterPlayed, fourChance, board.Board.Stuck)
	bestRisk := riskOf(afterBest, fourChance, board.Board.Stuck)
	if risk > bestRisk+TieBelow {
		found = append(found, Reason{Kind: RiskedLoss, Chance: risk, BestChance: bestRisk})
	}
	corner, anchored := b.Corner()
	if anchored && afterBest.At(corner) >= b.Max() {
		unlocked := func(turn board.Symmetry, row int) bool {
			return Locked(b.Turn(turn), row) && Locked(afterBest.Turn(turn), row) && !Locked(afterPlayed.Turn(turn), row)
		}
		if !afterPlayed.Cornered() && afterPlayed.At(corner) < b.Max() {
			found = append(found, Reason{Kind: LeftCorner, Tile: b.Max().Value()})
		}
		if unlocked(0, corner.Row) {
			found = append(found, Reason{Kind: UnlockedRow})
		} else if unlocked(board.Transpose, corner.Col) {
			found = append(found, Reason{Kind: UnlockedColumn})
		}
	}
	if !anchored && afterBest.Cornered() && !afterPlayed.Cornered() {
		found = append(found, Reason{Kind: MissedCorner, Tile: afterBest.Max().Value()})
	}
	made := largestMerge(b, best)
	if made >= smallestMissed && made > largestMerge(b, played) {
		found = append(found, Reason{Kind: MissedMerge, Tile: made.Value()})
	}
	return found
}
