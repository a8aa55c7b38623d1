package solver

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/exact"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/internal/think/search"
)

// evaluation is the network that values the boards at which a search stops: one of the two, or none. It keys the pools.
type evaluation struct {
	points *ntuple.Network
	risks  *risk.Network
}

func (e evaluation) newPool(portable bool) *search.Pool {
	if e.risks != nil {
		return search.NewPool(fourByFour, func() search.Evaluator { return search.ByRisk(e.risks, portable) })
	}
	return search.NewPool(e.points.Size, func() search.Evaluator { return search.ByPoints(e.points, portable) })
}

// fewestForRisk is the number of large tiles from which the risk network judges. With fewer, hardly a game is lost.
const fewestForRisk = 3

// evaluationFor chooses how to value what follows b, and how to turn b for that.
func (s *Solver) evaluationFor(b board.Board, limits Limits) (e evaluation, turn board.Symmetry, err error) {
	e.points = s.customFor(b.Size())
	if e.points != nil {
		return e, turnTo(e.points.Size, b), nil
	}
	if limits.Depth == 0 && largeTilesOf(b).count >= fewestForRisk {
		e.risks, err = risk.BuiltIn()
		return e, 0, err
	}
	size := exact.Landscape(b.Size())
	e.points, err = ntuple.BuiltIn(size)
	return e, turnTo(size, b), err
}
