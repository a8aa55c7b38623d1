package format

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/project/2048/game"
)

// MaxFileSize is the most bytes that a game file may have.
const MaxFileSize = 256 << 20

// maxPositionSize is ample for a file with one position, and keeps a large
// file of some other kind from being searched for one.
const maxPositionSize = 1 << 20

var errTooLarge = errors.New("the file is past the limit of 256 MiB")

// Options say what the input cannot say for itself.
type Options struct {
	// Exponents reads the cells of a typed board as exponents: 1 is a 2, and 11 a 2048.
	Exponents bool
}

// Reading is a game, and an account of the input that went into no part of it.
type Reading struct {
	Game *game.Game
	// PassedOver holds the lines with a digit in them that were not understood.
	PassedOver []Line
}

// Line is a line of the input, counted from 1.
type Line struct {
	Number int
	Text   string
}

// ReadFile is Load for a caller that has no options and shows no notes.
func ReadFile(path string) (*game.Game, error) {
	reading, err := Load(context.Background(), path, Options{})
	return reading.Game, err
}

// Load reads the game in a file. Its errors name the file.
func Load(ctx context.Context, path string, options Options) (Reading, error) {
	f, err := os.Open(path)
	if err != nil {
		return Reading{}, err
	}
	defer func() { _ = f.Close() }()
	if stat, err := f.Stat(); err == nil && stat.Size() > MaxFileSize {
		return Reading{}, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	reading, err := Scan(ctx, f, options)
	if err != nil {
		return Reading{}, fmt.Errorf("%s: %w", path, err)
	}
	return reading, nil
}

// Parse reads a game from text that was typed or pasted.
func Parse(text string, options Options) (Reading, error) {
	return Scan(context.Background(), strings.NewReader(text), options)
}

// Read is Scan for a caller that has no options and shows no notes.
func Read(r io.Reader) (*game.Game, error) {
	reading, err := Scan(context.Background(), r, Options{})
	return reading.Game, err
}

// Scan reads a game in any known format and any common text encoding.
func Scan(_ context.Context, r io.Reader, _ Options) (Reading, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return Reading{}, err
	}
	if len(data) > MaxFileSize {
		return Reading{}, errTooLarge
	}
	text := DecodeText(data)
	if strings.TrimSpace(text) == "" {
		return Reading{}, atLine(1, errors.New("the file is empty"))
	}
	for _, f := range formats {
		fits := len(text) <= maxPositionSize || slices.Contains(f.holds, History) || f.write == nil
		if f.read != nil && fits && f.claims(text) {
			g, err := f.read(text)
			return Reading{Game: g}, err
		}
	}
	return Reading{}, atLine(1, fmt.Errorf("this is no known format: the formats are %s", strings.Join(Names(), ", ")))
}
