package tui

import (
	"slices"
	"strings"

	"github.com/project/2048/internal/play/view"
)

// smallChartHeight is that of the bars beside a board.
const smallChartHeight = 3

// drawReview draws a position of a reviewed game, with its chart beside it.
func (a *app) drawReview(c *canvas, v *view.View) {
	s := a.sceneOf(v)
	s.aside = slices.Concat(s.aside, []line{nil}, a.smallChart(v.Chart))
	a.showNotice(&s, v)
	if len(v.Notes) > 0 && v.Message.Text == v.Task {
		s.alone = a.Sentences(v.Notes[0].Text, s.message)
	}
	a.drawScene(c, s)
}

// smallChart picks out the move that is shown.
func (a *app) smallChart(chart *view.Chart) []line {
	layout := a.LayOut(chart, panelWidth, smallChartHeight)
	at := layout.Column(chart.At)
	title := chart.Title
	for _, goal := range chart.Goals {
		if goal.Move <= chart.At {
			title = goal.Title
		}
	}
	lines := []line{{{title, faint}}}
	for y, bar := range layout.Bars {
		cells := []rune(bar)
		ink := inkOf(a.colors.good)
		lines = append(lines, line{{layout.Scale[y], faint}, {string(cells[:at]), ink}, {string(cells[at]), bold}, {string(cells[at+1:]), ink}})
	}
	return append(lines, line{{layout.Margin() + strings.Repeat(" ", at) + a.Glyph("▲", "^"), bold}})
}

// movesWidget steps through a review.
type movesWidget struct{ *app }

func (w movesWidget) press(k key, v *view.View) bool { return w.pressTimeline(k, v.Timeline) }

func (w movesWidget) draw(c *canvas, v *view.View) { w.drawReview(c, v) }
