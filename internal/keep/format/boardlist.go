package format

import (
	"bytes"
	"encoding/binary"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// The older .vrs of 2048EndgameTablebase lists every position of a 4×4 game:
// eight bytes of board, four of score, and one for the move that led there.

const (
	listedSize = 13
	// largestListed stands for 32768 and for any larger tile.
	largestListed board.Tile = 15
)

var listedDirections = map[byte]board.Direction{1: board.Left, 2: board.Right, 3: board.Up, 4: board.Down}

// isBoardList looks for a first position with tiles, no score and no move.
func isBoardList(in input) bool {
	return len(in.data) >= listedSize && binary.LittleEndian.Uint64(in.data) != 0 && bytes.Equal(in.data[8:listedSize], make([]byte, 5)) &&
		(len(in.data) == listedSize || len(in.data) >= 2*listedSize && slices.Contains([]byte{1, 2, 3, 4}, in.data[2*listedSize-1]))
}

func readBoardList(in input) (*game.Game, error) {
	if len(in.data)%listedSize != 0 {
		return nil, errReplayCut
	}
	r, err := newReplay(board.Size{Rows: 4, Cols: 4})
	if err != nil {
		return nil, err
	}
	for cell := range r.start.Board.All() {
		r.start.Board = r.start.Board.With(cell, listedTile(in.data, cell))
	}
	g, err := r.begin()
	if err != nil {
		return nil, err
	}
	for listed := range slices.Chunk(in.data[listedSize:], listedSize) {
		m, ok := listedMove(g.Board(), listed)
		if !ok {
			return nil, errs.Errorf("move %d: the board does not follow from the one before it by a slide and a new tile", g.Len()+1)
		}
		if err := r.play(m); err != nil {
			return nil, err
		}
	}
	return g, nil
}

func listedTile(listed []byte, cell board.Cell) board.Tile {
	fromLast := 15 - (4*cell.Row + cell.Col)
	return board.Tile(binary.LittleEndian.Uint64(listed) >> (4 * fromLast) & 15)
}

// listedMove returns the move that leads from a board to a listed position.
func listedMove(before board.Board, listed []byte) (m game.Move, ok bool) {
	m.Direction, ok = listedDirections[listed[listedSize-1]]
	after, _ := before.Slide(m.Direction)
	differences := 0
	for cell, tile := range after.All() {
		if shown := listedTile(listed, cell); shown != min(tile, largestListed) {
			m.Spawn = game.Spawn{Cell: cell, Tile: shown}
			differences++
		}
	}
	return m, ok && differences == 1
}
