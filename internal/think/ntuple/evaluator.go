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
	// indices lists the weights of the current batch, board after board.
	indices []uint32
	// pairs is where Values lists them, on the portable kernel.
	pairs []pairIndices
	// offset holds the part of each board's value that is not in the weights.
	offset [MaxBatch]int32
}

// Evaluator returns a new evaluator for the network. A portable one uses no
// assembly, and gives the same values.
func (n *Network) Evaluator(portable bool) *Evaluator {
	return &Evaluator{
		net: n, grid: bitboard.NewGrid(n.Size), avx2: hasAVX2 && !portable,
		indices: make([]uint32, MaxBatch*n.reads()), pairs: make([]pairIndices, MaxBatch*len(n.layout.pairs)),
	}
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
	} else {
		for i := range values {
			values[i] = sumPortable(n.weights, indices[i*reads:][:reads])
		}
	}
	for i := range values {
		values[i] += e.offset[i]
	}
}

// Values is Start and Finish in one, for callers with nothing to do between.
// It leaves the batch empty.
func (e *Evaluator) Values(boards []bitboard.Board, values []int32) {
	if e.avx2 {
		e.Start(boards)
		e.Finish(values[:len(boards)])
		return
	}
	var r reading
	each := len(e.net.layout.pairs)
	for i, b := range boards {
		r.set(e.net, e.grid, b)
		values[i] = r.indexPairs(e.net, e.pairs[i*each:])
	}
	for i := range boards {
		values[i] += sumPairs(e.net.weights, e.pairs[i*each:][:each])
	}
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
	if e.avx2 {
		indicesAVX2(n.layout, boards, e.indices, e.offset[:len(boards)])
		return
	}
	var r reading
	for i, b := range boards {
		r.set(n, e.grid, b)
		r.indices(n.layout, e.indices[i*reads:])
		e.offset[i] = r.offset
	}
}
