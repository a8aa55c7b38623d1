package board

import (
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

// Parse reads a position: rows from the top joined by "/", and cells by commas
// or spaces, as in "0,2/4,0". Sixteen exponent digits, top left first and "g"
// for 65536, are a 4×4 position too.
func Parse(text string) (Board, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "/") {
		return parseExponents(text)
	}
	var rows [][]Tile
	for line := range strings.SplitSeq(text, "/") {
		row, err := parseRow(line)
		if err != nil {
			return Board{}, errs.Errorf("row %d: %w", len(rows)+1, err)
		}
		rows = append(rows, row)
	}
	return FromRows(rows)
}

func parseRow(line string) ([]Tile, error) {
	var row []Tile
	for field := range strings.SplitSeq(line, ",") {
		cells := strings.Fields(field)
		if len(cells) == 0 {
			return nil, errs.New("a cell is blank: write 0 for an empty cell")
		}
		for _, cell := range cells {
			t, err := ParseTile(cell)
			if err != nil {
				return nil, err
			}
			row = append(row, t)
		}
	}
	return row, nil
}

func parseExponents(text string) (Board, error) {
	b := Board{rows: 4, cols: 4}
	ok := len(text) == len(b.used())
	for i := 0; ok && i < len(text); i++ {
		exponent, err := strconv.ParseUint(text[i:i+1], 36, 8)
		b.tiles[i], ok = Tile(exponent), err == nil
	}
	if !ok {
		return Board{}, errs.Errorf("%.40q is not a position: write rows such as 0,2/4,0, or 16 exponent digits", text)
	}
	return b, nil
}

// String returns the position as Parse reads it, such as "0,2/4,0".
func (b Board) String() string {
	text := make([]byte, 0, 64)
	for c, t := range b.All() {
		if c.Col > 0 {
			text = append(text, ',')
		} else if c.Row > 0 {
			text = append(text, '/')
		}
		text = strconv.AppendInt(text, t.Value(), 10)
	}
	return string(text)
}

// MarshalText writes the position as String does.
func (b Board) MarshalText() ([]byte, error) { return []byte(b.String()), nil }

// UnmarshalText reads the position as Parse does.
func (b *Board) UnmarshalText(text []byte) (err error) {
	*b, err = Parse(string(text))
	return err
}
