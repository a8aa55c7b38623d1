package ntuple

import "github.com/project/2048/internal/base/sysmem"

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
		n.coherence = sysmem.Allocate[errorSums](len(n.weights))
	}
	return nil
}

// Coherent reports whether temporal-coherence learning is on.
func (n *Network) Coherent() bool { return n.coherence != nil }

// Learner updates a network from one goroutine. Several may share a network
// without locks: an update lost to a race costs less than a lock would.
type Learner struct {
	net  *Network
	avx2 bool
	// scale turns an error in points into one weight's step, in 16.16 fixed point.
	scale  float32
	dither [symmetries]uint32
}

// Learner returns a learner that corrects the given share of each error.
func (n *Network) Learner(rate float64, portable bool) *Learner {
	l := &Learner{net: n, avx2: hasAVX2 && !portable, scale: float32(rate * (1 << 16) / pointsPerUnit / float64(n.reads()))}
	for lane := range l.dither {
		l.dither[lane] = uint32(lane) << 29
	}
	return l
}

// Expect starts fetching what Learn will need beyond the weights themselves.
func (l *Learner) Expect(f *Features) {
	if n := l.net; l.avx2 && n.coherence != nil {
		prefetchSums(n.coherence, f.indices)
	}
}

// PrefetchForWriting starts taking the weights that Learn will write out of the other cores' caches.
func (l *Learner) PrefetchForWriting(f *Features) {
	if l.avx2 {
		prefetchForWriting(l.net.weights, f.indices)
	}
}

// Learn moves a board's value toward target, and returns the value it had before.
func (l *Learner) Learn(f *Features, target float32) float32 {
	value := float32(l.Value(f))
	l.Correct(f, target-value)
	return value
}

// Value returns a board's value as the weights stand now.
func (l *Learner) Value(f *Features) int32 {
	n := l.net
	if !l.avx2 {
		return f.offset + sumPortable(n.weights, f.indices)
	}
	var value [1]int32
	sumsAVX2(n.weights, f.indices, len(n.layout.tuples), value[:])
	return f.offset + value[0]
}

// Correct adds the learner's share of an error to a board's value.
func (l *Learner) Correct(f *Features, by float32) {
	n := l.net
	step := by * l.scale
	if abs(step) > maxStep {
		step *= maxStep / abs(step)
	}
	if l.avx2 {
		stepAVX2(n.weights, n.coherence, f.indices, step, &l.dither)
	} else {
		stepPortable(n.weights, n.coherence, f.indices, step, &l.dither)
	}
}

// maxStep keeps a step within 32 bits.
const maxStep = 1 << 30
