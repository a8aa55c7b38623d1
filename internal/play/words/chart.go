package words

import (
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/solver"
)

// chartPoints is as many as any screen has room for.
const chartPoints = 600

// Chart describes a review's chart.
func (s Style) Chart(r *review.Review) view.Chart {
	chart := view.Chart{Title: s.ChartTitle(r), Scale: ChartScale(r), Moves: len(r.Moves)}
	chart.Counts = [3]string{
		s.Count(r.Count(review.Inaccuracy), "%s inaccuracy", "%s inaccuracies"),
		s.Count(r.Count(review.Mistake), "%s mistake", "%s mistakes"),
		s.Count(r.Count(review.Blunder), "%s blunder", "%s blunders"),
	}
	for _, column := range r.Chart(chartPoints) {
		chart.Points = append(chart.Points, view.ChartPoint{Left: column.Outlook, Offered: column.Offered, Fault: faultOf(column.Worst)})
	}
	if spans := r.Spans(); len(spans) > 1 {
		for _, span := range spans {
			chart.Goals = append(chart.Goals, view.ChartLabel{Move: span.From, Text: s.SpanName(span), Title: s.spanTitle(span)})
		}
	}
	for _, t := range r.TurningPoints {
		chart.Turns = append(chart.Turns, t.Move)
	}
	return chart
}

// ChartTitle says what a review's chart shows.
func (s Style) ChartTitle(r *review.Review) string {
	spans := r.Spans()
	if len(spans) > 1 {
		return s.T("Chance of each goal")
	}
	return s.spanTitle(spans[0])
}

func (s Style) spanTitle(span review.Span) string {
	if span.Goal == 0 {
		return s.T("Expected points")
	}
	return s.T("Chance of %s", span.Goal)
}

// SpanName heads the part of a chart that is judged by one goal.
func (s Style) SpanName(span review.Span) string {
	if span.Goal == 0 {
		return s.T("expected")
	}
	return span.Goal.String()
}

// ChartScale labels the top, the middle and the bottom of a review's chart.
func ChartScale(r *review.Review) [3]string {
	if r.Goal == 0 && r.Kind != solver.Heuristic {
		most := r.MostPoints()
		return [3]string{Points(most), Points(most / 2), "0"}
	}
	return [3]string{"100%", "50%", "0%"}
}

// MoveTicks returns 1 and then up to most round move numbers, for a chart's axis.
func MoveTicks(moves, most int) []int {
	step := 1
	for i := 0; moves > step*max(1, most); i++ {
		// The steps go 1, 2, 5, 10 and so on.
		step = step * [...]int{4, 5, 4}[i%3] / 2
	}
	ticks := []int{1}
	for move := max(2, step); move <= moves; move += step {
		ticks = append(ticks, move)
	}
	return ticks
}
