package train

import (
	"slices"

	"github.com/project/2048/internal/think/ntuple"
)

// batchMoves is how many moves are learned from in one backward pass. Going
// backwards carries news further than going forwards; a short batch keeps
// its weights in the cache from when they were played.
const batchMoves = 32

// learner is the student that does temporal-difference learning. While one
// batch is being played, it learns the one before, a move for a move.
type learner struct {
	net    *ntuple.Learner
	lambda float32
	// shared says that other threads learn on the same weights.
	shared bool
	// recent is the batch being played; unlearned is what is left of the one before.
	recent, unlearned []step
	// target is what the last board in unlearned should be worth.
	target float32
}

type step struct {
	after  ntuple.Features
	gained int32
}

func (l *learner) consider(*ntuple.Evaluator) {
	if len(l.unlearned) > 0 {
		l.learnOne()
	}
	if l.shared && len(l.unlearned) > 0 {
		l.net.PrefetchForWriting(&l.unlearned[len(l.unlearned)-1].after)
	}
}

func (l *learner) played(slides *ntuple.Evaluator, chosen int, gained, value int32) {
	if len(l.recent) == batchMoves {
		l.endBatch(float32(gained + value))
	}
	// Growing the slice in place reuses the memory of the features that were there.
	l.recent = slices.Grow(l.recent, 1)[:len(l.recent)+1]
	last := &l.recent[len(l.recent)-1]
	slides.CopyFeatures(&last.after, chosen)
	last.gained = gained
	l.net.Expect(&last.after)
}

func (l *learner) stopped(worth int32) {
	l.endBatch(float32(worth))
	l.catchUp()
}

func (l *learner) endBatch(target float32) {
	l.catchUp()
	l.recent, l.unlearned = l.unlearned, l.recent
	l.target = target
}

func (l *learner) catchUp() {
	for len(l.unlearned) > 0 {
		l.learnOne()
	}
}

func (l *learner) learnOne() {
	last := &l.unlearned[len(l.unlearned)-1]
	l.unlearned = l.unlearned[:len(l.unlearned)-1]
	value := l.net.Learn(&last.after, l.target)
	l.target = float32(last.gained) + l.lambda*l.target + (1-l.lambda)*value
}
