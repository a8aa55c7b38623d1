// Package typed reads a board as people type it and programs print it. It
// works in steps, each with a file of its own, and each step takes from a line
// only what it understands:
//
//	line.go    cleans the text and sets comments aside
//	screen.go  straightens a capture of this program's full screen
//	labels.go  takes the score and the move count
//	rows.go    cuts a line into rows of cells
//	gather.go  picks the rows that are the board, and bars.go those of a frame
//	blanks.go  tells empty cells from padding
//	cells.go   turns cells into tiles
//	leftovers.go accounts for whatever is left
//
// It is finished, so add no heuristic: an odd layout is refused, with its line and a form that is read.
package typed

import (
	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// Line is a line of the input, counted from 1.
type Line struct {
	Number int
	Text   string
}

// Found is the position that a text shows.
type Found struct {
	game.Position
	// Line is where to look if no game can start at the position.
	Line int
	// PassedOver holds the lines with a digit in them that were not understood.
	PassedOver []Line
	// FromGNOME says that the text is laid out as GNOME 2048 saves a game.
	FromGNOME bool
}

// ErrUnknown is the fault of text that has nothing like a board in it.
var ErrUnknown = errs.New("no board is found")

// Read finds the one position in a text. With exponents, 1 is a 2 and 11 a 2048.
func Read(text string, exponents bool) (Found, error) {
	lines, err := splitLines(text)
	if err != nil {
		return Found{}, err
	}
	if err := straightenScreen(lines); err != nil {
		return Found{}, err
	}
	var found counts
	if err := found.takeFromLines(lines); err != nil {
		return Found{}, err
	}
	for _, l := range lines {
		l.cut()
	}
	if err := found.takeFromAsides(lines); err != nil {
		return Found{}, err
	}
	echo := cutEcho(lines)
	rows, err := gather(lines, &found)
	if err != nil {
		return Found{}, err
	}
	if err := checkLeftovers(lines, rows, found); err != nil {
		return Found{}, err
	}
	b, err := rows.board(exponents)
	if err != nil {
		return Found{}, err
	}
	if err := checkEcho(echo, b); err != nil {
		return Found{}, err
	}
	position := game.Position{Board: b, Score: found.score.value, Moves: int(found.moves.value)}
	line := found.lineAtFault()
	if b.Max() == 0 {
		line = rows[0].line
	}
	return Found{position, line, passedOver(lines), found.fromGNOME}, nil
}

// Row is cells that another reader has cut from a line.
type Row struct {
	Line  int
	Cells []string
}

// Board returns the board that some rows show.
func Board(rows []Row) (board.Board, error) {
	var g grid
	for _, r := range rows {
		g = append(g, row{line: r.Line, cells: r.Cells})
	}
	if err := g.checkRectangle(); err != nil {
		return board.Board{}, err
	}
	return g.board(false)
}

// Tile reads one cell, such as "1024" or "1024.0".
func Tile(cell string) (board.Tile, error) { return board.ParseTile(wholeNumber(cell)) }
