package review

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
)

// Fault is a kind of bad move. Habits are stored by these names.
type Fault string

// The faults.
const (
	// RiskedLoss: the next tile could end the game.
	RiskedLoss Fault = "risked-loss"
	// Choked: the game could end within a few moves.
	Choked Fault = "choked"
	// Crowded: a way to clear the board was missed.
	Crowded Fault = "crowded"
	// LeftCorner: the largest tile left its corner.
	LeftCorner Fault = "left-corner"
	// ForcedOff: soon the only moves could be ones that take it out.
	ForcedOff Fault = "forced-off-wall"
	// MissedCorner: it could have gone into a corner.
	MissedCorner Fault = "missed-corner"
	// LetIn: a large tile left its place, and a gap opened behind it.
	LetIn Fault = "let-in"
	// Buried: a small tile was shut in, or could have been freed.
	Buried Fault = "buried"
	// MissedMerge: a way to make a tile was missed.
	MissedMerge Fault = "missed-merge"
	// BrokeSnake: a large tile was parted from its double.
	BrokeSnake Fault = "broke-chain"
)

// These are only ever reasons, and no habits.
const (
	// BrokeFormation: the large tiles left their formation.
	BrokeFormation Fault = "broke-formation"
	// WrongFormation: they entered another than the better move's.
	WrongFormation Fault = "wrong-formation"
	// MissedFormation: they could have entered one.
	MissedFormation Fault = "missed-formation"
)

// faultOf names what it is to miss a plan. Where the plan is only to merge or to make room, what the move did to the large tiles says more.
func (c comparison) faultOf(p *plan.Plan) Fault {
	played, _ := c.board.Slide(c.played)
	better, _ := c.board.Slide(c.better)
	switch {
	case p.Kind == plan.Survive && p.Moves <= 2:
		return RiskedLoss
	case p.Kind == plan.Survive:
		return Choked
	case p.Kind == plan.RegainCorner:
		return MissedCorner
	case c.board.Cornered() && better.Cornered() && !played.Cornered():
		return LeftCorner
	case p.Kind == plan.KeepCorner:
		return ForcedOff
	case p.Kind == plan.Grow:
		return Buried
	case p.Kind == plan.Hold || gaps(played) > max(gaps(c.board), gaps(better)):
		return LetIn
	case parted(c.board, played, better) != 0:
		return BrokeSnake
	case buries(c.board, played, better):
		return Buried
	case p.Kind == plan.Room:
		return Crowded
	}
	return MissedMerge
}

// gaps counts the large tiles of a framed board that an empty cell or a much smaller tile keeps from the home row, or from the corner along it.
func gaps(b board.Board) (count int) {
	const muchSmaller = 3
	for c, t := range b.All() {
		behind := board.Cell{Col: c.Col}
		if c.Row == 0 {
			behind.Col--
		}
		if t >= large && b.Size().Contains(behind) && b.At(behind)+muchSmaller <= t {
			count++
		}
	}
	return count
}

// parted returns the largest large tile that the move played, and not the better one, parts from its double, or 0.
func parted(before, played, better board.Board) board.Tile {
	for t := before.Max() - 1; t >= large; t-- {
		areThere := played.Count(t) > 0 && played.Count(t+1) > 0
		if areThere && touch(before, t, t+1) && touch(better, t, t+1) && !touch(played, t, t+1) {
			return t
		}
	}
	return 0
}

// buries reports whether the move played, and not the better one, shuts another tile in.
func buries(before, played, better board.Board) bool {
	return shutIn(played) > shutIn(before) && shutIn(better) <= shutIn(before)
}

// Reason is a fault that shows at once. It is told of a bad move for which there is no plan.
type Reason struct {
	// Kind is RiskedLoss, LeftCorner, MissedCorner, MissedMerge, BrokeSnake, Buried, or one about a formation.
	Kind Fault `json:"kind"`
	// Tile is the largest tile, the one that a merge would have made, or the one that was parted from Other.
	Tile  int64 `json:"tile,omitempty"`
	Other int64 `json:"other,omitempty"`
	// Chance and BestChance, from 0 to 1, are those that the next tile ends the game, after each move.
	Chance     float64 `json:"chance,omitempty"`
	BestChance float64 `json:"best_chance,omitempty"`
	// Formation is the one that the better move keeps or enters, and Entered the one that the move played does.
	Formation string `json:"formation,omitempty"`
	Entered   string `json:"entered,omitempty"`
}

// riskReason is empty unless the risk of the next tile accounts for much of a move's cost.
func (v *Verdict) riskReason(b board.Board, fourChance float64) []Reason {
	played, _ := b.Slide(v.Played)
	best, _ := b.Slide(v.Best)
	risk, bestRisk := riskOfLoss(played, fourChance), riskOfLoss(best, fourChance)
	if risk-bestRisk < v.Cost()/2 {
		return nil
	}
	return []Reason{{Kind: RiskedLoss, Chance: risk, BestChance: bestRisk}}
}

// giveReasons works on a board of any size. It leaves out facts that are too small to be the cause.
func (v *Verdict) giveReasons(b board.Board, fourChance float64) {
	played, _ := b.Slide(v.Played)
	best, _ := b.Slide(v.Best)
	v.Reasons = v.riskReason(b, fourChance)
	if best.Cornered() && !played.Cornered() {
		corner, wasCornered := b.Corner()
		switch {
		case !wasCornered:
			v.Reasons = append(v.Reasons, Reason{Kind: MissedCorner, Tile: best.Max().Value()})
		case played.At(corner) < b.Max():
			v.Reasons = append(v.Reasons, Reason{Kind: LeftCorner, Tile: b.Max().Value()})
		}
	}
	// A pair that is still lined up has not been missed.
	made := largestMerge(b, v.Best)
	if made+2 >= b.Max() && made > max(largestMerge(b, v.Played), largestPair(played)+1) {
		v.Reasons = append(v.Reasons, Reason{Kind: MissedMerge, Tile: made.Value()})
	}
	if len(v.Reasons) == 0 {
		v.Reasons = disorder(b, played, best)
	}
	if len(v.Reasons) > 0 {
		v.Fault = v.Reasons[0].Kind
	}
}

// disorder returns a harm that is too slow for a plan to show, if the move itself does one.
func disorder(before, played, best board.Board) []Reason {
	if t := parted(before, played, best); t != 0 {
		return []Reason{{Kind: BrokeSnake, Tile: t.Value(), Other: (t + 1).Value()}}
	}
	if buries(before, played, best) {
		return []Reason{{Kind: Buried}}
	}
	return nil
}
