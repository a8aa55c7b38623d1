package core

import (
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// LinePace is the time between the moves of a line that is played out.
const LinePace = 900 * time.Millisecond

// linePlayer plays a line out on a board.
type linePlayer struct {
	start board.Board
	steps []plan.Step
	// plan, if the line is that of one, has the tiles to mark as they move.
	plan  *plan.Plan
	made  int
	timer task
}

func (l *linePlayer) play(a *App, start board.Board, steps []plan.Step, p *plan.Plan) {
	l.stop()
	*l = linePlayer{start: start, steps: steps, plan: p}
	l.stepLater(a)
}

func (l *linePlayer) stepLater(a *App) {
	a.startTimer(&l.timer, LinePace, func() {
		before, step := l.board(), l.steps[l.made]
		l.made++
		slide := &view.Slide{Before: before, Direction: step.Direction}
		if after, _ := before.Slide(step.Direction); after != step.Board {
			cell, tile := step.Board.Added(after)
			slide.Spawn = &game.Spawn{Cell: cell, Tile: tile}
		}
		a.moved(slide, a.T("Moved %s.", a.Direction(step.Direction)))
		if l.made < len(l.steps) {
			l.stepLater(a)
		}
	})
}

func (l *linePlayer) stop() { l.timer.stop() }

// finish goes to the end of the line at once, since another screen is to cover it.
func (l *linePlayer) finish() {
	l.stop()
	l.made = len(l.steps)
}

func (l *linePlayer) board() board.Board {
	if l.made == 0 {
		return l.start
	}
	return l.steps[l.made-1].Board
}

// show puts the line on a board as far as it has been played, with its next move as an arrow.
func (l *linePlayer) show(b *view.Board) {
	b.Tiles = l.board()
	b.Over = true
	if l.made < len(l.steps) {
		b.Arrow = goodArrow(&l.steps[l.made].Direction)
		if l.made > 0 { // only the first move is the answer that the words beside it name
			b.Arrow.Tone = view.Faint
		}
	}
	b.Marked = words.Marked(l.plan)
	before := l.start
	for _, step := range l.steps[:l.made] {
		b.Marked = followCells(b.Marked, before, step.Direction)
		before = step.Board
	}
}

// followCells returns where the tiles in some cells are after a slide.
func followCells(cells []board.Cell, b board.Board, d board.Direction) (after []board.Cell) {
	for _, m := range b.Trace(d) {
		if slices.Contains(cells, m.From) && !slices.Contains(after, m.To) {
			after = append(after, m.To)
		}
	}
	return after
}
