package risk

import "github.com/project/2048/internal/think/bitboard"

// MaxBatch is the most boards that an Evaluator takes at once: enough for every slide after every spawn.
const MaxBatch = 4 * bitboard.MaxSpawns

// Evaluator values boards for one goroutine. It takes them in batches, whose cache misses overlap.
type Evaluator struct {
	net    *Network
	reader *Reader
	table  *valueTable
	// paired is set for the portable kernel.
	paired   []*pairedWeights
	features [MaxBatch]Features
}

// Evaluator returns a new evaluator. A portable one uses no assembly, and gives the same values.
func (n *Network) Evaluator(portable bool) *Evaluator {
	e := &Evaluator{net: n, reader: TheReader(), table: theValueTable()}
	if portable || !hasAVX2 {
		for i := range n.Heads {
			e.paired = append(e.paired, n.Heads[i].paired())
		}
	}
	return e
}

// Values sets values[i] to Par less the risk of boards[i], which awaits its spawn. There are 1 to MaxBatch.
func (e *Evaluator) Values(boards []bitboard.Board, values []int32) {
	features, values := e.features[:len(boards)], values[:len(boards)]
	for i, b := range boards {
		e.reader.Read(b, &features[i])
		if e.paired == nil {
			prefetchRows(e.net.Rows, &features[i])
		}
	}
	if e.paired == nil {
		outputsAVX2(e.net.Rows, &e.net.Heads, features, values)
	} else {
		for i := range features {
			values[i] = e.net.output(e.paired[features[i].Head], &features[i])
		}
	}
	for i, output := range values {
		values[i] = e.table.of(output)
	}
}
