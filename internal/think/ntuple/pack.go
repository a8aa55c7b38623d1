package ntuple

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"github.com/project/2048/internal/base/errs"
)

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

// Pack returns the network as a file of at most limit bytes. The weights that
// play reads most stay exact; the more seldom one is read, the more it is rounded.
func (n *Network) Pack(ctx context.Context, usage Usage, limit int) ([]byte, error) {
	var best []byte
	// The bounds are powers of two of the harm that each weight may do.
	for low, high := -4.0, 60.0; high-low > 0.02; {
		middle := (low + high) / 2
		blocks := make([][]byte, blockCount(len(n.weights)))
		err := eachBlock(len(n.weights), func(i, from, to int) error {
			blocks[i] = packWeights(n.coarsen(n.weights[from:to], usage[from:to], math.Exp2(middle)), n.Start)
			return ctx.Err()
		})
		if err != nil {
			return nil, err
		}
		if file := assemble(header{Info: n.Info}, blocks); len(file) <= limit {
			best = file
			high = middle
		} else {
			low = middle
		}
	}
	if best == nil {
		return nil, errs.Errorf("these tuples cannot be packed into %d bytes", limit)
	}
	return best, nil
}

// coarsen rounds each weight's distance from the start to a power of two that
// adds about the given squared error to all its reads together.
func (n *Network) coarsen(weights []int16, usage Usage, harm float64) []int16 {
	weights = slices.Clone(weights)
	for i, w := range weights {
		if w == n.Start {
			continue
		}
		// A weight that was not read in the counted games may still be read now and then, by a search.
		tolerance := math.Sqrt(harm / (float64(usage[i]) + 0.1))
		away := float64(w) - float64(n.Start)
		if math.Abs(away) < tolerance {
			away = 0
		}
		step := float64(uint64(1) << bits.Len64(uint64(tolerance)/2))
		weights[i] = saturate(int32(n.Start) + int32(math.Round(away/step)*step))
	}
	return weights
}
