package board

import (
	"fmt"
	"strings"

	"github.com/project/2048/internal/base/errs"
)

// Direction is the edge that a slide packs the tiles toward.
type Direction uint8

// The directions, clockwise.
const (
	Up Direction = iota
	Right
	Down
	Left
)

var directionNames = [...]string{"up", "right", "down", "left"}

// Directions returns Up, Right, Down and Left, in that order.
func Directions() [4]Direction { return [4]Direction{Up, Right, Down, Left} }

// ParseDirection reads "up", "right", "down" or "left", in either case.
func ParseDirection(text string) (Direction, error) {
	for d, name := range directionNames {
		if strings.EqualFold(text, name) {
			return Direction(d), nil
		}
	}
	return 0, errs.Errorf("%.20q is not a direction: use up, right, down or left", text)
}

// String returns the direction's English name in lower case.
func (d Direction) String() string {
	if d > Left {
		return fmt.Sprintf("Direction(%d)", uint8(d))
	}
	return directionNames[d]
}

// MarshalText writes the direction's name.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a direction's name.
func (d *Direction) UnmarshalText(text []byte) (err error) {
	*d, err = ParseDirection(string(text))
	return err
}
