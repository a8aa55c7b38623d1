package board

import (
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

// The fewest and the most cells along a side of the board.
const (
	MinSide = 2
	MaxSide = 10
)

// Size is a board's shape.
type Size struct{ Rows, Cols int }

// ParseSize reads "5" for a square, or "3x4" for rows by columns.
func ParseSize(text string) (Size, error) {
	rows, cols, isPair := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if !isPair {
		cols = rows
	}
	r, rowsErr := strconv.Atoi(strings.TrimSpace(rows))
	c, colsErr := strconv.Atoi(strings.TrimSpace(cols))
	if rowsErr != nil || colsErr != nil {
		return Size{}, errs.Errorf("%.20q is not a size: use a number such as 5, or rows by columns such as 3x4, each %d to %d", text, MinSide, MaxSide)
	}
	size := Size{r, c}
	return size, size.Validate()
}

// Validate reports a side that is out of range.
func (s Size) Validate() error {
	if min(s.Rows, s.Cols) < MinSide || max(s.Rows, s.Cols) > MaxSide {
		return errs.Errorf("a %s board is past the limit: each side has %d to %d cells", s, MinSide, MaxSide)
	}
	return nil
}

// Cells returns the number of cells.
func (s Size) Cells() int { return s.Rows * s.Cols }

// Contains reports whether a cell is on a board of this size.
func (s Size) Contains(c Cell) bool {
	return 0 <= c.Row && c.Row < s.Rows && 0 <= c.Col && c.Col < s.Cols
}

// String returns rows by columns, such as "3x4".
func (s Size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

// MarshalText writes the size as String does.
func (s Size) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the size as ParseSize does.
func (s *Size) UnmarshalText(text []byte) (err error) {
	*s, err = ParseSize(string(text))
	return err
}
