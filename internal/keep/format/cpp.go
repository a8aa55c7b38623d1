package format

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// The save file of plibither8/2048.cpp: rows of "value:flag," cells, then "[score:moves]".

var (
	cppStart  = pattern(`^\s*-?\d+:[01]\s*[,;\t]`)
	cppTotals = pattern(`^\[\s*(\d{1,18})\s*:\s*(\d{1,9})\s*\][\s,;]*$`)
)

func isCpp(text string) bool { return cppStart().MatchString(text) }

func readCpp(text string) (*game.Game, error) {
	var rows [][]board.Tile
	var rowLines []int
	lines, end := strings.Split(text, "\n"), lastLine(text)
	for i, line := range lines[:end-1] {
		var row []board.Tile
		for _, cell := range strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(",; \t", r) }) {
			value, _, hasFlag := strings.Cut(cell, ":")
			if !hasFlag {
				return nil, atLine(i+1, fmt.Errorf("%.20q is not a cell such as 4:0", cell))
			}
			tile, err := board.ParseTile(value)
			if err != nil {
				return nil, atLine(i+1, err)
			}
			row = append(row, tile)
		}
		if row != nil {
			rows, rowLines = append(rows, row), append(rowLines, i+1)
		}
	}
	totals := cppTotals().FindStringSubmatch(strings.TrimSpace(lines[end-1]))
	if totals == nil {
		return nil, atLine(end, errors.New("the file is cut short or damaged: its last line should be [score:moves]"))
	}
	b, err := boardOf(rows, rowLines, end)
	if err != nil {
		return nil, err
	}
	// The pattern has checked both numbers.
	score, _ := strconv.ParseInt(totals[1], 10, 64)
	moves, _ := strconv.Atoi(totals[2])
	g, err := FromPosition(game.Position{Board: b, Score: score, Moves: moves})
	return g, atLine(end, err)
}

func writeCpp(out *bytes.Buffer, g *game.Game) error {
	now := g.Position()
	size := now.Board.Size()
	if size.Rows != size.Cols {
		return errors.New("it is for square boards")
	}
	for c, t := range now.Board.All() {
		fmt.Fprintf(out, "%s:0,", t)
		if c.Col == size.Cols-1 {
			out.WriteByte('\n')
		}
	}
	fmt.Fprintf(out, "[%d:%d]\n", now.Score, now.Moves)
	return nil
}
