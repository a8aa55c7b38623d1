package review

import "slices"

// MostPoints returns the top of the chart's scale where expected points are the judge.
func (r *Review) MostPoints() float64 {
	most := 1.0
	for i := range r.Moves {
		most = max(most, r.Moves[i].Expected)
	}
	return most
}

// Outlooks returns each move's height in the chart, from 0 to 1: the chance
// after it, or else the expected points then as a share of MostPoints.
func (r *Review) Outlooks() []float64 {
	most := r.MostPoints()
	outlooks := make([]float64, len(r.Moves))
	for i := range r.Moves {
		m := &r.Moves[i]
		if m.GoalChance != nil {
			outlooks[i] = m.Chance
		} else {
			outlooks[i] = (m.Expected - m.Loss) / most
		}
	}
	return outlooks
}

// Column sums up some consecutive moves, as one column of a chart.
type Column struct {
	// Outlook is the least of theirs, and Offered the most that a best move would have left.
	Outlook, Offered float64
	// Worst is the worst grade that any of them counts as.
	Worst Grade
}

// Chart divides the game into at most n columns. Move i, from 0, is in column i*len(chart)/len(r.Moves).
func (r *Review) Chart(n int) []Column {
	chart := slices.Repeat([]Column{{Outlook: 1}}, min(n, len(r.Moves)))
	for i, outlook := range r.Outlooks() {
		s := &chart[i*len(chart)/len(r.Moves)]
		// A column that two goals share is the later one's, or the goal that was made would look like chance lost.
		if i > 0 && r.Moves[i].goal() != r.Moves[i-1].goal() {
			*s = Column{Outlook: 1, Worst: s.Worst}
		}
		s.Outlook = min(s.Outlook, outlook)
		m := &r.Moves[i]
		s.Offered = max(s.Offered, outlook)
		if m.GoalChance != nil {
			s.Offered = max(s.Offered, m.BestChance)
		}
		s.Worst = max(s.Worst, m.Counted())
	}
	return chart
}
