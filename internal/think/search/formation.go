package search

import (
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/internal/think/ntuple"
)

// An Oracle is an evaluator that knows some values outright, so that a search stops there.
type Oracle interface {
	Evaluator
	Known(after bitboard.Board) (value int32, ok bool)
}

// Chances gives the exact chances of some masked boards of an endgame: a book, or a whole table.
type Chances func(masked bitboard.Board) (chance float64, ok bool)

// These are in hundredths. An exact chance is that of the goal, after which
// there are merges still to make. An estimate gets a discount, so that play does
// not leave what is known for whichever unknown board is most overrated. Once
// the goal is made the estimated risk counts for little, or the goal would be put off.
const (
	exactWorth       = 97
	estimateWorth    = 94
	outOfPlaceWorth  = 85
	riskAfterTheGoal = 10
)

// poorChance is the exact chance below which the estimate is used after all. A
// table knows no way out of its formation, which by then may be the best hope.
const poorChance = 0.3

// inFormation values boards that are turned as their formation is written.
type inFormation struct {
	estimate Evaluator
	chances  Chances
	endgame  formation.Endgame
	// walls has every bit of the locked cells.
	walls bitboard.Board
}

// Formation returns an evaluator of survival that uses exact chances wherever it has them.
func Formation(estimate Evaluator, e formation.Endgame, chances Chances) Oracle {
	f := &inFormation{estimate: estimate, chances: chances, endgame: e}
	for _, cell := range e.Locked {
		f.walls |= bitboard.MaxExponent << (4 * cell)
	}
	return f
}

func (*inFormation) Unit() Unit { return Survival }

func (f *inFormation) Values(boards []bitboard.Board, values []int32) {
	f.estimate.Values(boards, values)
	for i, b := range boards {
		switch {
		case !f.holds(b):
			values[i] = values[i] / 100 * outOfPlaceWorth
		case f.won(b):
			values[i] = ntuple.Certain - (ntuple.Certain-values[i])/100*riskAfterTheGoal
		default:
			values[i] = values[i] / 100 * estimateWorth
			if exact, ok := f.exact(b); ok {
				values[i] = exact
			}
		}
	}
}

func (f *inFormation) Known(after bitboard.Board) (int32, bool) {
	if !f.holds(after) {
		return 0, false
	}
	if !f.won(after) {
		return f.exact(after)
	}
	var value [1]int32
	f.Values([]bitboard.Board{after}, value[:])
	return value[0], true
}

func (f *inFormation) exact(b bitboard.Board) (int32, bool) {
	chance, ok := f.chances(b | f.walls)
	return int32(chance*ntuple.Certain) / 100 * exactWorth, ok && chance >= poorChance
}

func (f *inFormation) holds(b bitboard.Board) bool {
	for _, cell := range f.endgame.Locked {
		if b.Cell(cell) < uint8(f.endgame.Goal) {
			return false
		}
	}
	return true
}

func (f *inFormation) won(b bitboard.Board) bool {
	for _, cell := range f.endgame.Goals {
		if b.Cell(cell) == uint8(f.endgame.Goal) {
			return true
		}
	}
	return false
}
