package tui

import (
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/view"
)

// The tiles slide; then those that merged swell while the new one grows.
const (
	slideTime = 80 * time.Millisecond
	popTime   = 60 * time.Millisecond
)

// animation is only a way to draw a move that has already been made, so the
// next key never waits for it. The zero value has ended.
type animation struct {
	// view is the ID of the view whose board moves.
	view      int
	started   time.Time
	before    board.Board
	direction board.Direction
	// spawn is nil if the move brought no new tile.
	spawn *game.Spawn
}

func (a *app) animate(moved view.Event) {
	a.anim = animation{}
	if slide := moved.Slide; a.look.Animate && !slide.Hurried {
		// It starts a frame in, so that the key's own frame shows movement.
		a.anim = animation{moved.View, time.Now().Add(-frameTime), slide.Before, slide.Direction, slide.Spawn}
	}
}

// drawMoving draws b, the board that an animation ends on, and asks for the next frame if there is one.
func (a *app) drawMoving(c *canvas, g grid, b board.Board, anim animation) {
	age := time.Since(anim.started)
	if age >= slideTime+popTime {
		a.drawBoard(c, g, b)
		return
	}
	a.frameIn(frameTime)
	motions := anim.before.Trace(anim.direction)
	if age < slideTime {
		left := 1 - float64(age)/float64(slideTime)
		a.drawEmptyBoard(c, g)
		for _, m := range motions {
			from, at := g.cell(m.From), g.cell(m.To)
			at.x += int(float64(from.x-at.x) * left * left)
			at.y += int(float64(from.y-at.y) * left * left)
			a.drawTile(c, g, at, m.Tile)
		}
		return
	}
	if spawn := anim.spawn; spawn != nil {
		a.drawBoard(c, g, b.With(spawn.Cell, 0))
		a.drawTile(c, g, g.cell(spawn.Cell).inset(g.cellW/4, g.cellH/3), spawn.Tile)
	} else {
		a.drawBoard(c, g, b)
	}
	for _, m := range motions {
		if m.Merged {
			a.drawTile(c, g, g.cell(m.To).inset(-g.border, -min(g.border, g.cellH/5)), m.Tile+1)
		}
	}
}
