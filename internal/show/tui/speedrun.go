package tui

import (
	"fmt"
	"time"

	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

const (
	splitsShown = 5
	clockTick   = time.Second / 10
)

// showSpeedrun puts the clock first among the figures, and the splits beside the board.
func (p *playView) showSpeedrun(s *scene, run core.Speedrun) {
	best := "-"
	if run.Best > 0 {
		best = words.Stopwatch(run.Best)
	}
	score, moves, rest := s.figures[0], s.figures[2], s.figures[5:]
	s.figures = append([]figure{{p.T("Time"), words.Stopwatch(run.Clock)}, {p.T("Best time"), best}, score, moves, {p.T("Goal"), run.Goal.String()}}, rest...)
	s.record = false
	s.aside = nil
	for _, split := range run.Splits[max(0, len(run.Splits)-splitsShown):] {
		row := line{{fmt.Sprintf(" %6s ", split.Tile), p.colors.tile(split.Tile)}, {fmt.Sprintf("%10s  ", words.Stopwatch(split.Elapsed)), normal}}
		if lead := present.Lead(split); lead != "" {
			style := p.colors.good
			if split.Elapsed > split.Best {
				style = p.colors.bad
			}
			row = append(row, span{fmt.Sprintf("%7s ", lead), style})
		}
		s.aside = append(s.aside, row)
	}
	if run.Running {
		p.frameIn(clockTick - run.Clock%clockTick)
	}
}
