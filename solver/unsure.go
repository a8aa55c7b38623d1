package solver

import (
	"slices"

	"github.com/project/2048/board"
)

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
	if b.Size() != (board.Size{Rows: 4, Cols: 4}) {
		return large
	}
	var cells uint16
	var kinds int64
	var twins bool
	largest := b.Max()
	for c, t := range b.All() {
		if t.Value() >= stretch {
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

// beyondTheSnake reports whether a board is one for the risk network. The
// network for points has learned far longer, and is the better of the two
// wherever the snake is good enough; it knows nothing else.
func (l largeTiles) beyondTheSnake() bool {
	return l.count >= 6 || l.count >= 3 && l.outOfPlace || l.count >= 5 && !l.snake
}

// unsure reports whether the latest values are too rough to call a move a blunder by.
func (l *learned) unsure(e evaluation) bool {
	if e.net.Risk {
		// The risk network plays well, but play-outs do not bear out the gaps between its values.
		known := e.endgame.Formation != nil && l.best().Size == 0 && l.depth > 1
		return !known || nearGoal(l.board, e.endgame.Goal)
	}
	large := largeTilesOf(l.board)
	switch {
	case large.count < 3:
		return false
	case large.beyondTheSnake() || !large.largestInCorner:
		return true
	}
	return large.count >= 4 && !large.snake
}

// nearGoal reports whether a formation's last merges are at hand. Its table then
// gives up on many a move after which the goal can still be made another way.
func nearGoal(b board.Board, goal board.Tile) bool {
	var free int64
	for _, t := range b.All() {
		if t < goal {
			free += t.Value()
		}
	}
	return free >= goal.Value()*7/8
}
