package tui

import (
	"testing"

	"github.com/project/2048/internal/play/view"
)

func TestASmallChartHasOnlyTheGoalThatItNames(t *testing.T) {
	whole := view.Chart{Moves: 10, Points: make([]view.ChartPoint, 10), Goals: []view.ChartLabel{{Move: 1, Title: "a"}, {Move: 4, Title: "b"}, {Move: 9, Title: "c"}}}
	whole.Points[4].Left = 1
	whole.At = 5
	if part := partShown(&whole); part.Title != "b" || part.Moves != 5 || len(part.Points) != 5 || part.Points[part.At-1].Left != 1 {
		t.Errorf("got %+v", part)
	}
}
