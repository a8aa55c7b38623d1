package ntuple

import "github.com/project/2048/internal/think/bitboard"

// MaxBatch is the most boards that an Evaluator takes at once: enough for
// every slide after every spawn.
const MaxBatch = 128

// Evaluator values boards for one goroutine.
//
// The time goes on waiting for memory, so it takes boards in batches, whose
// cache misses overlap, and in two steps, between which the caller can work.
type Evaluator struct {
	net  *Network
	grid *bitboard.Grid
	avx2 bool
	// indices lists the weights of the boards in hand, board after board.
	indices []uint32
	// offset holds the part of each board's value that is not in the weights.
	offset [MaxBatch]int32
}

// Evaluator returns a new evaluator for the network. A portable one uses no
// assembly, and gives the same values.
func (n *Network) Evaluator(portable bool) *Evaluator {
	return &Evaluator{net: n, grid: bitboard.NewGrid(n.Size), avx2: hasAVX2 && !portable, indices: make([]uint32, MaxBatch*n.reads())}
}

// Start takes 1 to MaxBatch boards, and starts fetching their weights.
func (e *Evaluator) Start(boards []bitboard.Board) {
	e.index(boards)
	// The small tables are in the cache already.
	if l := e.net.layout; e.avx2 && l.big > 0 {
		prefetchWeights(e.net.weights, e.indices, len(l.tuples), l.big)
	}
}

// Finish sets values[i] to the points expected after board i of the batch.
func (e *Evaluator) Finish(values []int32) {
	n, reads := e.net, e.net.reads()
	indices := e.indices[:len(values)*reads]
	if e.avx2 {
		sumsAVX2(n.weights, indices, len(n.layout.tuples), values)
	}
	for i := range values {
		if !e.avx2 {
			values[i] = sumPortable(n.weights, indices[i*reads:][:reads])
		}
		values[i] += e.offset[i]
	}
}

// Values is Start and Finish in one, for callers with nothing to do between.
func (e *Evaluator) Values(boards []bitboard.Board, values []int32) {
	e.index(boards)
	e.Finish(values[:len(boards)])
}

// Features is what makes up one board's value.
type Features struct {
	indices []uint32
	offset  int32
}

// CopyFeatures sets f to those of board i of the batch, reusing f's memory.
func (e *Evaluator) CopyFeatures(f *Features, i int) {
	reads := e.net.reads()
	f.indices = append(f.indices[:0], e.indices[i*reads:][:reads]...)
	f.offset = e.offset[i]
}

func (e *Evaluator) index(boards []bitboard.Board) {
	n, reads := e.net, e.net.reads()
	e.indices = e.indices[:len(boards)*reads]
	switch {
	case n.Risk && e.avx2:
		riskIndicesAVX2(n.layout, boards, e.indices)
	case n.Risk:
		for i, b := range boards {
			riskIndicesPortable(n.layout, e.grid, b, e.indices[i*reads:])
		}
	case e.avx2:
		indicesAVX2(n.layout, boards, e.indices, e.offset[:len(boards)])
	default:
		for i, b := range boards {
			e.offset[i] = indicesPortable(n.layout, e.grid, b, e.indices[i*reads:])
		}
	}
}
