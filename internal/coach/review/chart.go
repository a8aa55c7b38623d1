package review

import "slices"

// MostPoints returns the top of the chart's scale where the solver is the judge.
func (r *Review) MostPoints() float64 {
	most := 1.0
	for i := range r.Moves {
		most = max(most, r.Moves[i].Expected)
	}
	return most
}

// Outlooks returns each move's height in the chart, from 0 to 1: the chance
// after it, or else the points then still to come as a share of MostPoints.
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
	// Outlook is the least of theirs.
	Outlook float64
	Worst   Grade
}

// Chart divides the game into at most n columns. Move i, from 0, is in column i*len(chart)/len(r.Moves).
func (r *Review) Chart(n int) []Column {
	chart := slices.Repeat([]Column{{Outlook: 1}}, min(n, len(r.Moves)))
	for i, outlook := range r.Outlooks() {
		s := &chart[i*len(chart)/len(r.Moves)]
		s.Outlook = min(s.Outlook, outlook)
		s.Worst = max(s.Worst, r.Moves[i].Grade)
	}
	return chart
}
