package format

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/textfile"
)

// The formats that hold one position as people write it.

func readTyped(in input) (Reading, error) {
	found, err := typed.Read(in.text, in.Exponents)
	if err != nil {
		return Reading{}, err
	}
	g, err := FromPosition(found.Position)
	reading := Reading{Game: g, PassedOver: found.PassedOver}
	if found.FromGNOME && in.FourChance == nil {
		reading.Notes = []error{errs.New("GNOME 2048 saves a game this way, and by default brings only 2s: if this is such a game, add --four-chance 0")}
	}
	return reading, textfile.AtLine(found.Line, err)
}

func loneWord(text string) string { return strings.Trim(width.Fold.String(text), consoleQuotes+",;") }

func isHex(text string) bool {
	_, ok := typed.Hex(loneWord(text))
	return ok
}

func readHex(in input) (*game.Game, error) {
	b, _ := typed.Hex(loneWord(in.text))
	g, err := FromPosition(game.Position{Board: b})
	return g, textfile.AtLine(textfile.LastLine(in.text), err)
}

func writeHex(out *bytes.Buffer, g *game.Game) error {
	b := g.Board()
	if b.Size() != (board.Size{Rows: 4, Cols: 4}) || b.Max() > 35 {
		return errs.New("it is for 4x4 boards with tiles up to 2^35")
	}
	for _, t := range b.All() {
		out.WriteString(strconv.FormatInt(int64(t), 36))
	}
	return out.WriteByte('\n')
}

var scoreBoardStart = textfile.Pattern(`^SCORE \d+\n(MOVES \d+\n)?BOARD\n`)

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
