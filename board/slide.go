package board

// Motion says where a slide takes one tile, so that a view can animate it.
type Motion struct {
	From, To Cell
	// Tile is the tile as it was before the slide.
	Tile Tile
	// Merged is set on the second of two tiles to reach To.
	Merged bool
}

// Slide packs the tiles toward an edge. Equal neighbours merge once, nearest
// the edge first, and gained is the sum of the tiles that they make. A slide
// that leaves the board as it was is not a legal move.
func (b Board) Slide(d Direction) (after Board, gained int64) {
	after.rows, after.cols = b.rows, b.cols
	gained = b.slide(d, &after, nil)
	return after, gained
}

// Trace returns the motion of every tile in a slide, those that stay included.
func (b Board) Trace(d Direction) []Motion {
	var motions []Motion
	b.slide(d, new(Board), &motions)
	return motions
}

// Stuck reports whether no slide changes the board, which loses the game.
func (b Board) Stuck() bool {
	for range b.Moves() {
		return false
	}
	return true
}

// slide is the one statement of the rule. It fills after, which starts empty.
func (b *Board) slide(d Direction, after *Board, motions *[]Motion) (gained int64) {
	l := b.lines(d)
	for line := range l.count {
		edge := l.first + line*l.across
		free := edge  // where the next tile comes to rest
		var open Tile // the tile before it, while that may still merge
		for i := range l.length {
			from := edge + i*l.along
			t := b.tiles[from]
			if t == 0 {
				continue
			}
			merged := t == open
			if merged {
				after.tiles[free-l.along] = t + 1
				open = 0
				gained += (t + 1).Value()
			} else {
				after.tiles[free] = t
				open = t
				free += l.along
			}
			if motions != nil {
				*motions = append(*motions, Motion{b.cell(from), b.cell(free - l.along), t, merged})
			}
		}
	}
	return gained
}

// lines describes the rows or columns of a slide as steps through Board.tiles.
type lines struct {
	count, length int
	// first is the first line's cell at the edge; across steps to the next
	// line, and along away from the edge.
	first, across, along int
}

func (b *Board) lines(d Direction) lines {
	rows, cols := int(b.rows), int(b.cols)
	switch d {
	case Up:
		return lines{cols, rows, 0, 1, cols}
	case Right:
		return lines{rows, cols, cols - 1, cols, -1}
	case Down:
		return lines{cols, rows, (rows - 1) * cols, 1, -cols}
	case Left:
		return lines{rows, cols, 0, cols, 1}
	}
	panic("board: unknown " + d.String())
}
