package ntuple

import "github.com/project/2048/internal/bitboard"

// MaxBatch is the most boards that an Evaluator takes at once: enough for
// every slide after every spawn.
const MaxBatch = 128

// Evaluator values boards for one goroutine.
//
// The time goes on waiting for memory, so it takes boards in batches, whose
// cache misses overlap, and in two steps, between which the caller can work.
type Evaluator struct {
	net *Network
	// indices lists the weights of the boards in hand, board after board.
	indices []uint32
}

// Evaluator returns a new evaluator for the network.
func (n *Network) Evaluator() *Evaluator {
	return &Evaluator{net: n, indices: make([]uint32, MaxBatch*n.reads())}
}

// Start takes 1 to MaxBatch boards, and starts fetching their weights.
func (e *Evaluator) Start(boards []bitboard.Board) {
	e.index(boards)
	if e.net.avx2 {
		prefetchWeights(e.net.weights, e.indices)
	}
}

// Finish sets values[i] to the points expected after board i of the batch.
func (e *Evaluator) Finish(values []int32) {
	n, reads := e.net, e.net.reads()
	indices := e.indices[:len(values)*reads]
	if n.avx2 {
		sumsAVX2(n.weights, indices, len(n.layout.tuples), values)
		return
	}
	for i := range values {
		values[i] = sumPortable(n.weights, indices[i*reads:][:reads])
	}
}

// Values is Start and Finish in one, for callers with nothing to do between.
func (e *Evaluator) Values(boards []bitboard.Board, values []int32) {
	e.index(boards)
	e.Finish(values[:len(boards)])
}

func (e *Evaluator) index(boards []bitboard.Board) {
	n, reads := e.net, e.net.reads()
	e.indices = e.indices[:len(boards)*reads]
	if n.avx2 {
		indicesAVX2(n.layout, boards, e.indices)
		return
	}
	for i, b := range boards {
		indicesPortable(n.layout, b, e.indices[i*reads:])
	}
}
