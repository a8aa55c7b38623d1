package format

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// This file reads what people type or export from a spreadsheet: an optional
// SCORE and MOVES, an optional BOARD, and the tiles.

func isTyped(text string) bool { return len(skipTitle(splitTyped(text))) > 0 }

// typed collects a position word by word.
type typed struct {
	counts map[string]int64
	// awaited is the keyword whose number comes next.
	awaited string
	rows    [][]board.Tile
	// rowLines holds the line that each row is on.
	rowLines []int
	// blanks are the first row's. Where every row has the same, they are only spacing.
	blanks []int
}

func readTyped(text string) (*game.Game, error) {
	if at := spreadsheetError().FindStringIndex(text); at != nil {
		return nil, atLine(lineAt(text, at[0]), fmt.Errorf("%s is a spreadsheet's error, not a number", text[at[0]:at[1]]))
	}
	t := typed{counts: map[string]int64{}}
	lines := skipTitle(splitTyped(text))
	for _, line := range lines {
		if err := t.readLine(line); err != nil {
			return nil, atLine(line.number, err)
		}
	}
	end := lastLine(text)
	if t.awaited != "" {
		return nil, atLine(end, fmt.Errorf("%s has no number after it", t.awaited))
	}
	if len(t.rows) == 0 {
		return nil, atLine(end, errors.New("there is no board: write BOARD, then the tiles row by row"))
	}
	// One line of tiles, or one tile a line, gives no shape.
	if tiles := slices.Concat(t.rows...); len(t.rows) == 1 || len(t.rows) == len(tiles) {
		side := int(math.Sqrt(float64(len(tiles))))
		if side*side != len(tiles) {
			return nil, atLine(end, fmt.Errorf("%d tiles do not make a square: put each row on a line of its own", len(tiles)))
		}
		t.rows = slices.Collect(slices.Chunk(tiles, side))
	}
	b, err := boardOf(t.rows, t.rowLines, end)
	if err != nil {
		return nil, err
	}
	g, err := FromPosition(game.Position{Board: b, Score: t.counts["SCORE"], Moves: int(t.counts["MOVES"])})
	return g, atLine(lines[0].number, err)
}

// boardOf is board.FromRows with its error placed on the line at fault.
func boardOf(rows [][]board.Tile, rowLines []int, end int) (board.Board, error) {
	b, err := board.FromRows(rows)
	if ragged := slices.IndexFunc(rows, func(row []board.Tile) bool { return len(row) != len(rows[0]) }); ragged >= 0 {
		end = rowLines[ragged]
	}
	return b, atLine(end, err)
}

func (t *typed) readLine(line typedLine) error {
	var row []board.Tile
	for _, word := range line.words {
		if parts := keyword().FindStringSubmatch(word); parts != nil && t.awaited == "" {
			if name := strings.ToUpper(parts[1]); name != "BOARD" {
				t.awaited = name
			}
			if word = parts[2]; word == "" {
				continue
			}
		}
		word = wholeNumber().ReplaceAllString(word, "$1")
		if t.awaited != "" {
			if err := t.setCount(word); err != nil {
				return err
			}
			continue
		}
		if word == "." || word == "-" || word == "_" {
			word = "0"
		}
		tile, err := board.ParseTile(word)
		if err != nil {
			return err
		}
		row = append(row, tile)
	}
	if row == nil {
		return nil
	}
	if t.rows == nil {
		t.blanks = line.blanks
	} else if !slices.Equal(t.blanks, line.blanks) {
		return errors.New("this row and the first have different cells left blank: write 0 for an empty cell")
	}
	t.rows, t.rowLines = append(t.rows, row), append(t.rowLines, line.number)
	return nil
}

func (t *typed) setCount(word string) error {
	if _, twice := t.counts[t.awaited]; twice {
		return fmt.Errorf("%s appears twice", t.awaited)
	}
	count, err := strconv.ParseInt(word, 10, 64)
	if err != nil || count < 0 {
		return fmt.Errorf("%s needs a whole number of 0 or more, not %.20q", t.awaited, word)
	}
	t.counts[t.awaited], t.awaited = count, ""
	return nil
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
