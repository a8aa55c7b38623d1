package bitboard

import "github.com/project/2048/board"

// Turn returns a 4×4 board under a symmetry, as board.Board's Turn does.
func (b Board) Turn(s board.Symmetry) Board {
	if s&board.MirrorUpDown != 0 {
		b = b.halfTurn().mirror()
	}
	if s&board.MirrorLeftRight != 0 {
		b = b.mirror()
	}
	if s&board.Transpose != 0 {
		b = b.transpose()
	}
	return b
}
