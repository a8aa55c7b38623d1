package report

import (
	"fmt"
	"iter"
	"math"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
)

const (
	chartPoints = 600
	chartTicks  = 5
)

// chart has its places in percent, from the top left. Move n of N is (n-1)/N
// of the way across, which leaves the right edge for the last board.
type chart struct {
	// Line is the points of an SVG polyline, and Offered those of the chance that was on offer.
	Line, Offered string
	// Goals names the parts of a game that has several.
	Goals []label
	Scale [3]string
	Ticks []label
	Bands []band
	Marks iter.Seq[mark]
}

type label struct {
	X    float64
	Text string
}

// band covers a turning point.
type band struct {
	X, Width float64
	Number   int
}

// mark stands for a mistake.
type mark struct {
	X, Y  float64
	Move  int
	Grade review.Grade
}

func percent(part float64) float64 { return math.Round(1e5*part) / 1e3 }

func chartOf(s words.Style, r *review.Review) chart {
	across := func(move int) float64 { return percent(float64(move-1) / float64(len(r.Moves))) }
	c := chart{Scale: words.ChartScale(r), Line: lineOf(r, func(c review.Column) float64 { return c.Outlook })}
	c.Offered = lineOf(r, func(c review.Column) float64 { return c.Offered })
	if spans := r.Spans(); len(spans) > 1 {
		for _, span := range spans {
			c.Goals = append(c.Goals, label{across(span.From), s.SpanName(span)})
		}
	}
	for _, move := range words.MoveTicks(len(r.Moves), chartTicks) {
		c.Ticks = append(c.Ticks, label{across(move), locale.Number(move)})
	}
	for i, t := range r.TurningPoints {
		c.Bands = append(c.Bands, band{across(t.From), across(t.To - t.From + 2), i + 1})
	}
	c.Marks = func(yield func(mark) bool) {
		for i, outlook := range r.Outlooks() {
			m := &r.Moves[i]
			if m.Counted() >= review.Mistake && !yield(mark{across(m.N), percent(1 - outlook), m.N, m.Grade}) {
				return
			}
		}
	}
	return c
}

func lineOf(r *review.Review, height func(review.Column) float64) string {
	var line strings.Builder
	columns := r.Chart(chartPoints)
	for i, column := range columns {
		fmt.Fprintf(&line, "%.2f,%.1f ", 100*float64(i)/float64(len(columns)), 100*(1-height(column)))
	}
	last := height(columns[len(columns)-1])
	if r.End.Stuck() {
		last = 0
	}
	fmt.Fprintf(&line, "100,%.1f", 100*(1-last))
	return line.String()
}
