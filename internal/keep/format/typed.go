package format

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// The typed reader takes a board as people type it and programs print it. It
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
//	strays.go  accounts for whatever is left

func readTyped(in input) (Reading, error) {
	lines, err := splitLines(in.text)
	if err != nil {
		return Reading{}, err
	}
	if err := straightenScreen(lines); err != nil {
		return Reading{}, err
	}
	var found counts
	if err := found.takeFromLines(lines); err != nil {
		return Reading{}, err
	}
	for _, l := range lines {
		l.cut()
	}
	if err := found.takeFromAsides(lines); err != nil {
		return Reading{}, err
	}
	echo := cutEcho(lines)
	rows, err := gather(lines, &found)
	if err != nil {
		return Reading{}, err
	}
	if err := checkStrays(lines, rows, found); err != nil {
		return Reading{}, err
	}
	b, err := rows.board(in.Exponents)
	if err != nil {
		return Reading{}, err
	}
	if err := checkEcho(echo, b); err != nil {
		return Reading{}, err
	}
	g, err := FromPosition(game.Position{Board: b, Score: found.score.value, Moves: int(found.moves.value)})
	if err != nil && b.Max() == 0 {
		return Reading{}, atLine(rows[0].line, err)
	}
	if err != nil { // a count is past its limit
		return Reading{}, atLine(found.lineAtFault(), err)
	}
	return Reading{Game: g, PassedOver: passedOver(lines)}, nil
}

var scoreBoardStart = pattern(`^SCORE \d+\n(MOVES \d+\n)?BOARD\n`)

func isScoreBoard(text string) bool { return scoreBoardStart().MatchString(text) }

func isPosition(text string) bool {
	_, err := board.Parse(strings.TrimSpace(text))
	return err == nil && strings.Contains(text, "/")
}

func writeScoreBoard(out *bytes.Buffer, g *game.Game) error {
	now := g.Position()
	fmt.Fprintln(out, "SCORE", now.Score)
	if now.Moves > 0 {
		fmt.Fprintln(out, "MOVES", now.Moves)
	}
	fmt.Fprintf(out, "BOARD\n%s\n", strings.NewReplacer(",", " ", "/", "\n").Replace(now.Board.String()))
	return nil
}

func writePosition(out *bytes.Buffer, g *game.Game) error {
	fmt.Fprintln(out, g.Board())
	return nil
}
