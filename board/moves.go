package board

import "iter"

// Move is a legal slide, and what it leaves before the new tile appears.
type Move struct {
	Direction Direction
	After     Board
	// Gained is the sum of the tiles that the slide's merges make.
	Gained int64
}

// Moves yields the legal moves, in the order up, right, down, left.
func (b Board) Moves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for _, d := range Directions() {
			after, gained := b.Slide(d)
			if after != b && !yield(Move{d, after, gained}) {
				return
			}
		}
	}
}

// CanSlide reports whether a slide is a legal move.
func (b Board) CanSlide(d Direction) bool {
	after, _ := b.Slide(d)
	return after != b
}

// Spawns yields each board that a new tile can make, with its chance from 0 to
// 1, when fourChance percent of new tiles are 4s. Cells come in reading order,
// the 2 before the 4. A tile that has no chance is left out.
func (b Board) Spawns(fourChance float64) iter.Seq2[Board, float64] {
	return func(yield func(Board, float64) bool) {
		four := fourChance / 100
		cells := float64(b.Count(0))
		for c, t := range b.All() {
			if t != 0 {
				continue
			}
			if four < 1 && !yield(b.With(c, 1), (1-four)/cells) {
				return
			}
			if four > 0 && !yield(b.With(c, 2), four/cells) {
				return
			}
		}
	}
}

// Spawn returns the new tile that a roll from 0 up to 1 picks among Spawns, and its cell. The board must have room.
func (b Board) Spawn(fourChance, roll float64) (cell Cell, tile Tile) {
	var picked Board
	for spawned, chance := range b.Spawns(fourChance) {
		picked = spawned
		roll -= chance
		if roll < 0 {
			break
		}
	}
	return picked.Added(b)
}

// Added returns the first cell in which b differs from an earlier board, and b's tile there.
func (b Board) Added(earlier Board) (Cell, Tile) {
	for c, t := range b.All() {
		if earlier.At(c) != t {
			return c, t
		}
	}
	return Cell{}, 0
}
