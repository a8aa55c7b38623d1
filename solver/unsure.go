package solver

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/risk"
)

var fourByFour = board.Size{Rows: 4, Cols: 4}

// largeTiles describes the tiles from 512 up on a 4×4 board. It is zero for any other size.
type largeTiles struct {
	count int
	// outOfPlace says that they are not packed into a corner, or that two have yet to merge.
	outOfPlace bool
	// snake says that they fill a line along an edge.
	snake           bool
	largestInCorner bool
}

func largeTilesOf(b board.Board) (large largeTiles) {
	if b.Size() != fourByFour {
		return large
	}
	var cells uint16
	var kinds int64
	var twins bool
	largest := b.Max()
	for c, t := range b.All() {
		if t.Value() >= risk.Stretch {
			large.count++
			cells |= 1 << (4*c.Row + c.Col)
			twins = twins || kinds&t.Value() != 0
			kinds |= t.Value()
			large.largestInCorner = large.largestInCorner || t == largest && c.Row%3 == 0 && c.Col%3 == 0
		}
	}
	large.outOfPlace = twins || !cornered(cells)
	large.snake = slices.ContainsFunc([]uint16{0x000f, 0xf000, 0x1111, 0x8888}, func(edge uint16) bool { return cells&edge == edge })
	return large
}

// cornered reports whether a set of cells has no gap on the side of one end of
// the rows, nor of one end of the columns.
func cornered(cells uint16) bool {
	left := cells>>1&0x7777&^cells == 0
	right := cells<<1&0xeeee&^cells == 0
	top := cells>>4&^cells == 0
	bottom := cells<<4&^cells == 0
	return (left || right) && (top || bottom)
}

// unsure reports whether the latest values are too rough to call a move a blunder by.
func (l *learned) unsure() bool {
	large := largeTilesOf(l.board)
	switch {
	case large.count < 3:
		return false
	case large.outOfPlace || !large.largestInCorner:
		return true
	}
	// The network for points knows only the snake, and not its hardest stretches.
	return l.risks == nil && (large.count >= 6 || large.count >= 4 && !large.snake)
}
