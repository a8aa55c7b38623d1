package format

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// hexDigits wants a figure among them, or any word of sixteen letters would be a board.
var hexDigits = pattern(`(?i)^\s*"?(?:0x)?([0-9a-z]{16})"?\s*$`)

func isHex(text string) bool {
	text = width.Fold.String(text)
	return hexDigits().MatchString(text) && (strings.ContainsAny(text, "0123456789") || strings.Trim(strings.ToLower(text), "abcdefgh\" \n") == "")
}

func readHex(text string) (*game.Game, error) {
	b, err := board.Parse(hexDigits().FindStringSubmatch(width.Fold.String(text))[1])
	if err != nil {
		return nil, atLine(lastLine(text), err)
	}
	g, err := FromPosition(game.Position{Board: b})
	return g, atLine(lastLine(text), err)
}

func writeHex(out *bytes.Buffer, g *game.Game) error {
	b := g.Board()
	if b.Size() != (board.Size{Rows: 4, Cols: 4}) || b.Max() > 35 {
		return errors.New("it is for 4x4 boards with tiles up to 2^35")
	}
	for _, t := range b.All() {
		out.WriteString(strconv.FormatInt(int64(t), 36))
	}
	return out.WriteByte('\n')
}
