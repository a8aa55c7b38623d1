package ntuple

import "github.com/project/2048/internal/bitboard"

// errorSums is what temporal coherence keeps for each weight. A weight learns
// at the rate |signed|/absolute: fast while its errors agree, slowly once they cancel.
type errorSums struct{ signed, absolute float32 }

// SetCoherence turns temporal-coherence learning on, keeping any sums that a
// checkpoint held, or off, for plain temporal difference.
func (n *Network) SetCoherence(on bool) error {
	switch {
	case !on:
		n.coherence = nil
	case n.coherence == nil:
		if err := fitsInMemory(10 * len(n.weights)); err != nil {
			return err
		}
		n.coherence = allocate[errorSums](len(n.weights))
	}
	return nil
}

// Learner updates a network from one goroutine. Several may share a network
// without locks: an update lost to a race costs less than a lock would.
type Learner struct {
	eval *Evaluator
	// scale turns an error in points into one weight's step, in 16.16 fixed point.
	scale float32
	carry int64
}

// Learner returns a learner that corrects the given share of each error.
func (n *Network) Learner(rate float64) *Learner {
	return &Learner{eval: n.Evaluator(), scale: float32(rate * (1 << 16) / pointsPerUnit / float64(n.reads()))}
}

// Expect starts fetching what Learn will need for b beyond its weights.
func (l *Learner) Expect(b bitboard.Board) {
	if n := l.eval.net; n.avx2 && n.coherence != nil {
		l.eval.index([]bitboard.Board{b})
		prefetchSums(n.coherence, l.eval.indices)
	}
}

// Learn moves b's value toward target, and returns the value it had before.
func (l *Learner) Learn(b bitboard.Board, target float32) float32 {
	var value [1]int32
	l.eval.Values([]bitboard.Board{b}, value[:])
	step := (target - float32(value[0])) * l.scale
	switch n, indices := l.eval.net, l.eval.indices; {
	case n.avx2 && n.coherence != nil:
		l.carry = stepCoherentlyAVX2(n.weights, n.coherence, indices, step, l.carry)
	case n.avx2:
		l.carry = stepAVX2(n.weights, indices, int64(step), l.carry)
	case n.coherence != nil:
		l.carry = stepCoherentlyPortable(n.weights, n.coherence, indices, step, l.carry)
	default:
		l.carry = stepPortable(n.weights, indices, int64(step), l.carry)
	}
	return float32(value[0])
}
