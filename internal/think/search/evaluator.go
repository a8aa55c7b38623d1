package search

import (
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

// Unit is what a value measures. In either, more is better and a lost game is 0.
type Unit int

const (
	// Points are those still to come. A slide adds its own.
	Points Unit = iota
	// Survival is the chance, out of ntuple.Certain, that the game is not lost soon.
	Survival
)

// Evaluator values the boards at which a search stops. It takes a batch at a
// time, so that a call through this interface costs nothing to speak of.
type Evaluator interface {
	Unit() Unit
	// Values sets values[i] for boards[i], which awaits its spawn. There are 1 to ntuple.MaxBatch.
	Values(boards []bitboard.Board, values []int32)
}

// Network returns an evaluator, for one goroutine, in the network's own unit.
func Network(net *ntuple.Network, portable bool) Evaluator {
	if net.Risk {
		return survivalNetwork{net.Evaluator(portable), ntuple.Risks()}
	}
	return pointsNetwork{net.Evaluator(portable)}
}

type pointsNetwork struct{ eval *ntuple.Evaluator }

func (pointsNetwork) Unit() Unit { return Points }

func (n pointsNetwork) Values(boards []bitboard.Board, values []int32) {
	values = values[:len(boards)]
	n.eval.Values(boards, values)
	for i, value := range values {
		values[i] = max(0, value)
	}
}

type survivalNetwork struct {
	eval  *ntuple.Evaluator
	risks *ntuple.RiskTable
}

func (survivalNetwork) Unit() Unit { return Survival }

func (n survivalNetwork) Values(boards []bitboard.Board, values []int32) {
	values = values[:len(boards)]
	n.eval.Values(boards, values)
	for i, odds := range values {
		values[i] = ntuple.Certain - n.risks.Of(odds)
	}
}
