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
func (a *app) smallChart(whole *view.Chart) []line {
	chart := partShown(whole)
	layout := a.LayOut(chart, panelWidth, smallChartHeight)
	at := layout.Column(chart.At)
	lines := []line{{{chart.Title, faint}}}
	for y, bar := range layout.Bars {
		cells := []rune(bar)
		ink := inkOf(a.colors.good)
		lines = append(lines, line{{layout.Scale[y], faint}, {string(cells[:at]), ink}, {string(cells[at]), bold}, {string(cells[at+1:]), ink}})
	}
	return append(lines, line{{layout.Margin() + strings.Repeat(" ", at) + a.Glyph("▲", "^"), bold}})
}

// partShown cuts a chart down to the goal of the move that is shown, since a small one has no room to name several.
func partShown(whole *view.Chart) *view.Chart {
	title, first, last := whole.Title, 1, whole.Moves
	for _, goal := range whole.Goals {
		if goal.Move > whole.At {
			last = goal.Move - 1
			break
		}
		title, first = goal.Title, goal.Move
	}
	pointOf := func(move int) int { return (move - 1) * len(whole.Points) / whole.Moves }
	points := whole.Points[pointOf(first) : pointOf(last)+1]
	return &view.Chart{Title: title, Scale: whole.Scale, Moves: last - first + 1, Points: points, At: whole.At - first + 1}
}

// movesWidget steps through a review.
type movesWidget struct{ *app }

func (w movesWidget) press(k key, v *view.View) bool { return w.pressTimeline(k, v.Timeline) }

func (w movesWidget) draw(c *canvas, v *view.View) { w.drawReview(c, v) }
