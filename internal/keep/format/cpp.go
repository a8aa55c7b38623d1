package format

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/textfile"
)

// The save file of plibither8/2048.cpp: rows of "value:flag," cells, then
// "[score:moves]". Before June 2024 the rows were in previousGame, and
// "score:moves" in previousGameStats beside it.

var (
	cppStart  = textfile.Pattern(`^\s*"?-?\d+:[01]"?\s*[,;\t]`)
	cppTotals = textfile.Pattern(`^[\s"]*(?:\[\s*(\d{1,18}\s*:\s*\d{1,9})\s*\][\s",;]*|(\d{1,18}:\d{1,9})\s*)$`)

	errCppCut = errs.New("the file is cut short or damaged: its last line should be [score:moves]")
)

func isCpp(text string) bool { return cppStart().MatchString(text) }

func readCpp(in input) (Reading, error) {
	lines := strings.Split(strings.TrimRight(in.text, " \t\n"), "\n")
	end := len(lines)
	var start game.Position
	hasTotals := readCppTotals(lines[end-1], &start)
	if hasTotals {
		lines = lines[:end-1]
	} else if strings.Contains(lines[end-1], "[") {
		return Reading{}, textfile.AtLine(end, errCppCut)
	}
	rows, err := cppRows(lines)
	if err != nil {
		return Reading{}, err
	}
	if !hasTotals && slices.ContainsFunc(rows, func(r typed.Row) bool { return len(r.Cells) != len(rows) }) {
		return Reading{}, textfile.AtLine(end, errCppCut)
	}
	start.Board, err = typed.Board(rows)
	if err != nil {
		return Reading{}, err
	}
	if !hasTotals && in.path != "" {
		hasTotals, err = readCppStats(in.path+"Stats", &start)
		if err != nil {
			return Reading{}, err
		}
	}
	g, err := FromPosition(start)
	reading := Reading{Game: g}
	if !hasTotals {
		reading.Notes = []error{errs.New("this save has no score: 2048.cpp keeps it in a last line, or in previousGameStats beside previousGame")}
	}
	return reading, textfile.AtLine(end, err)
}

func cppRows(lines []string) ([]typed.Row, error) {
	var rows []typed.Row
	for i, text := range lines {
		r := typed.Row{Line: i + 1}
		for _, cell := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",; \t\"", r) }) {
			value, flag, _ := strings.Cut(cell, ":")
			if value == "" || flag == "" {
				return nil, textfile.AtLine(r.Line, errs.Errorf("%.20q is not a cell such as 4:0", cell))
			}
			r.Cells = append(r.Cells, value)
		}
		if r.Cells != nil {
			rows = append(rows, r)
		}
	}
	if rows == nil {
		return nil, textfile.AtLine(1, errCppCut)
	}
	return rows, nil
}

// readCppTotals reports whether text is the score and the move count, and puts them in p.
func readCppTotals(text string, p *game.Position) bool {
	totals := cppTotals().FindStringSubmatch(text)
	if totals == nil {
		return false
	}
	score, moves, _ := strings.Cut(totals[1]+totals[2], ":")
	// The pattern has checked both numbers.
	p.Score, _ = strconv.ParseInt(strings.TrimSpace(score), 10, 64)
	p.Moves, _ = strconv.Atoi(strings.TrimSpace(moves))
	return true
}

// readCppStats reads the older version's second file, and reports whether there is one.
func readCppStats(path string, p *game.Position) (found bool, err error) {
	f, err := os.Open(path)
	if errors.Is(err, os.ErrNotExist) {
		return false, nil
	}
	if err != nil {
		return false, err
	}
	defer func() { _ = f.Close() }()
	data, err := io.ReadAll(io.LimitReader(f, maxPositionSize))
	if err != nil {
		return false, err
	}
	if !readCppTotals(textfile.Decode(data), p) {
		return false, errs.Errorf("%s beside it should hold score:moves: correct it or move it away", path)
	}
	return true, nil
}

func writeCpp(out *bytes.Buffer, g *game.Game) error {
	now := g.Position()
	size := now.Board.Size()
	if size.Rows != size.Cols {
		return errs.New("it is for square boards")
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
