package main

// inherit starts the networks above the light goals from the highest light one.
// Their games are so long, and so seldom go wrong, that most units of a new network die before it has learned anything.
func (t *trainer) inherit(parent *trainer) {
	// mostUse lets the inherited rows go on learning.
	const mostUse = 30
	t.StageFactors = parent.StageFactors
	t.Learner.Heads = parent.Learner.Heads
	t.Learner.Biases = parent.Learner.Biases
	t.Learner.HeadUse = parent.Learner.HeadUse
	for i := range t.Learner.Rows {
		from := t.layout.RowIn(parent.layout, i)
		t.Learner.Rows[i] = parent.Learner.Rows[from]
		t.Learner.RowUse[i] = min(mostUse, parent.Learner.RowUse[from])
	}
}
