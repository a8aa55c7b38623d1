package plan

import "github.com/project/2048/board"

// Tiles follows tiles from move to move. For each cell it has the set of cells,
// as bits in reading order, whose tiles at the start have gone into the one that is there now.
type Tiles [16]uint16

// Follow starts to follow the tiles of a board.
func Follow(b board.Board) (t Tiles) {
	for c, tile := range b.All() {
		if tile != 0 {
			t[CellAt(c).index()] = 1 << CellAt(c).index()
		}
	}
	return t
}

// Slide returns where the tiles are after a slide on b, which is the board that they are on now.
func (t Tiles) Slide(b board.Board, d board.Direction) (after Tiles) {
	for _, m := range b.Trace(d) {
		after[CellAt(m.To).index()] |= t[CellAt(m.From).index()]
	}
	return after
}

// At returns the cells at the start whose tiles are now in a cell.
func (t Tiles) At(c Cell) (cells []Cell) { return cellsIn(t[c.index()]) }

func cellsIn(set uint16) (cells []Cell) {
	for i := range 16 {
		if set>>i&1 != 0 {
			cells = append(cells, Cell{i/4 + 1, i%4 + 1})
		}
	}
	return cells
}

// merging returns the cells of b whose tiles go, along a line, into the merges that wanted accepts.
func merging(b board.Board, steps []Step, wanted func(made board.Tile) bool) []Cell {
	tiles := Follow(b)
	var set uint16
	for _, step := range steps {
		tiles = tiles.Slide(b, step.Direction)
		for _, m := range b.Trace(step.Direction) {
			if m.Merged && wanted(m.Tile+1) {
				set |= tiles[CellAt(m.To).index()]
			}
		}
		b = step.Board
	}
	return cellsIn(set)
}
