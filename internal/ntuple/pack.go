package ntuple

import (
	"context"
	"fmt"
	"math"
	"slices"
)

// packStep is the precision, in units, of a packed big table. The error that it
// adds to a value is far below that of the learning.
const packStep = 8

// Usage counts how often each weight is read in play.
type Usage []uint32

// NewUsage returns a count of no reads.
func (n *Network) NewUsage() Usage { return make(Usage, len(n.weights)) }

// Add counts the reads of an evaluator's batch. Threads may race on a Usage: it need only be near.
func (u Usage) Add(e *Evaluator) {
	for _, i := range e.indices {
		u[i] += min(1, math.MaxUint32-u[i])
	}
}

// Pack returns the network as a file of at most limit bytes. It keeps the
// weights whose loss would add the most squared error in play, and gives all the
// others in a block one value.
func (n *Network) Pack(ctx context.Context, usage Usage, limit int) ([]byte, error) {
	var best []byte
	// The bounds are powers of two of the least harm for which a weight is kept.
	for low, high := -1.0, 64.0; high-low > 0.02; {
		middle := (low + high) / 2
		blocks := make([][]byte, blockCount(len(n.weights)))
		err := eachBlock(len(n.weights), func(i, from, to int) error {
			blocks[i] = n.prune(from, to, usage[from:to], math.Exp2(middle))
			return ctx.Err()
		})
		if err != nil {
			return nil, err
		}
		if file := assemble(header{Info: n.Info}, blocks); len(file) <= limit {
			best, high = file, middle
		} else {
			low = middle
		}
	}
	if best == nil {
		return nil, fmt.Errorf("these tuples cannot be packed into %d bytes", limit)
	}
	return best, nil
}

func (n *Network) prune(from, to int, usage Usage, leastHarm float64) []byte {
	weights := slices.Clone(n.weights[from:to])
	for i, w := range weights {
		// A weight that the survey missed may still be read now and then, by a search.
		if away := float64(w) - float64(n.Start); (float64(usage[i])+0.1)*away*away < leastHarm {
			weights[i] = n.Start
		}
	}
	// Rounding may carry a weight half a step further, which must not overflow.
	for i, w := range weights {
		weights[i] = max(math.MinInt16+packStep, min(math.MaxInt16-packStep, w))
	}
	return packWeights(weights, n.Start, packStep)
}
