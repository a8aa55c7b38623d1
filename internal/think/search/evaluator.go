package search

import (
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/risk"
)

// Unit is what a value measures. In either, more is better and a lost game is 0.
type Unit int

const (
	// Points are those still to come. A slide adds its own.
	Points Unit = iota
	// Survival is the chance that the game goes on, where risk.Par is that of a good board with the same sum.
	Survival
)

// Evaluator values the boards at which a search stops. It takes a batch at a
// time, so that a call through this interface costs nothing to speak of.
type Evaluator interface {
	Unit() Unit
	// Values sets values[i] for boards[i], which awaits its spawn. There are 1 to ntuple.MaxBatch.
	Values(boards []bitboard.Board, values []int32)
}

// ByPoints returns an evaluator for one goroutine.
func ByPoints(net *ntuple.Network, portable bool) Evaluator {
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

// ByRisk returns an evaluator for one goroutine.
func ByRisk(net *risk.Network, portable bool) Evaluator {
	return riskNetwork{net, net.Evaluator(portable)}
}

type riskNetwork struct {
	net *risk.Network
	*risk.Evaluator
}

func (riskNetwork) Unit() Unit { return Survival }
