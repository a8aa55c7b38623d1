package game

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// Rules are what is fixed before a game starts.
type Rules struct {
	Size board.Size
	// Goal is the tile that wins. Play may go on after it.
	Goal board.Tile
	// FourChance is the percentage of new tiles that are 4s.
	FourChance float64
	Opening    Opening
}

// DefaultRules returns the usual rules for a size. The goal is 2048, or on a
// board too small for that, the largest tile that needs no lucky 4.
func DefaultRules(size board.Size) Rules {
	goal := board.Tile(min(11, size.Cells()))
	if size.Cells() == 4 {
		goal = 5 // 16 is no challenge
	}
	return Rules{Size: size, Goal: goal, FourChance: 10, Opening: OpenTwos}
}

// Validate reports the first rule that is out of range.
func (r Rules) Validate() error {
	if err := r.Size.Validate(); err != nil {
		return err
	}
	if math.IsNaN(r.FourChance) || r.FourChance < 0 || r.FourChance > 100 {
		return errs.Errorf("the chance of a 4 is %v: use a percentage from 0 to 100", r.FourChance)
	}
	// Each cell can hold one link of the chain that ends in a spawned 4.
	largest := board.Tile(min(r.Size.Cells()+1, int(board.MaxInput)))
	if r.Goal < 3 || r.Goal > largest {
		return errs.Errorf("a goal of %s does not suit a %s board: use a tile from 8 to %s", r.Goal, r.Size, largest)
	}
	if r.Opening > OpenRandom {
		return errs.Errorf("opening %d is unknown", r.Opening)
	}
	return nil
}

// Opening says which two tiles a game starts with.
type Opening uint8

// The openings.
const (
	OpenTwos   Opening = iota // two 2s
	OpenRandom                // two ordinary spawns, as in the web game
)

var openingNames = []string{"twos", "random"}

// ParseOpening reads "twos" or "random".
func ParseOpening(text string) (Opening, error) {
	i := indexOfName(openingNames, text)
	if i < 0 {
		return 0, errs.Errorf("%.20q is not an opening: use twos or random", text)
	}
	return Opening(i), nil
}

// String returns the name that ParseOpening reads.
func (o Opening) String() string { return nameOf(openingNames, o) }

// MarshalText writes the opening's name.
func (o Opening) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads an opening's name.
func (o *Opening) UnmarshalText(text []byte) (err error) {
	*o, err = ParseOpening(string(text))
	return err
}

// Class says how much help a game has had. It only ever rises.
type Class uint8

// The classes.
const (
	Unaided  Class = iota
	Assisted       // an undo, a hint, a chosen seed or a set-up position
	Machine        // a program made a move
)

var classNames = []string{"unaided", "assisted", "machine"}

// ParseClass reads "unaided", "assisted" or "machine".
func ParseClass(text string) (Class, error) {
	i := indexOfName(classNames, text)
	if i < 0 {
		return 0, errs.Errorf("%.20q is not a class: use unaided or assisted or machine", text)
	}
	return Class(i), nil
}

// String returns the name that ParseClass reads.
func (c Class) String() string { return nameOf(classNames, c) }

// MarshalText writes the class's name.
func (c Class) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a class's name.
func (c *Class) UnmarshalText(text []byte) (err error) {
	*c, err = ParseClass(string(text))
	return err
}

func nameOf[T ~uint8](names []string, value T) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%T(%d)", value, uint8(value))
	}
	return names[value]
}

func indexOfName(names []string, text string) int { return slices.Index(names, strings.ToLower(text)) }
