package format

import (
	"bytes"
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/textfile"
)

// MaxFileSize is the most bytes that a game file may have.
const MaxFileSize = 256 << 20

// maxPositionSize is ample for a file with one position, and keeps a large
// file of some other kind from being searched for one.
const maxPositionSize = 1 << 20

var errTooLarge = errs.New("the file is past the limit of 256 MiB")

// Options say what the input cannot say for itself.
type Options struct {
	// Exponents reads the cells of a typed board as exponents: 1 is a 2, and 11 a 2048.
	Exponents bool
}

// Reading is a game, and an account of the input that went into no part of it.
type Reading struct {
	Game *game.Game
	// PassedOver holds the lines with a digit in them that were not understood.
	PassedOver []typed.Line
	// Notes says what else the player should know of how it was read.
	Notes []error
}

// input is what a reader works on.
type input struct {
	Options
	data []byte
	// text is the data as textfile.Decode gives it.
	text string
	// path is the file that the data came from, if any.
	path string
}

// reader reads one kind of file.
type reader struct {
	// claims reports whether the input is meant as this kind, even if it has faults.
	claims func(input) bool
	read   func(input) (Reading, error)
	// hasMoves marks a kind that may be larger than maxPositionSize.
	hasMoves bool
}

// readers lists the most distinctive first. To add one, add its file and a row.
var readers = []reader{
	{byText(isRecord), whole(readRecord), true},
	{byText(isRPL), whole(readRPL), true},
	{isBoardList, whole(readBoardList), true},
	{byText(isVerse), whole(readVerse), true},
	{byText(isOldVerse), whole(readOldVerse), true},
	{byText(isShared), whole(readShared), true},
	{byText(isBrowser), whole(readBrowser), false},
	{byText(isShown), whole(readShown), false},
	{byText(isCpp), readCpp, false},
	{byText(isHex), whole(readHex), false},
	{func(input) bool { return true }, readTyped, false},
}

func byText(claims func(text string) bool) func(input) bool {
	return func(in input) bool { return claims(in.text) }
}

// whole adapts a reader that passes over nothing.
func whole(read func(input) (*game.Game, error)) func(input) (Reading, error) {
	return func(in input) (Reading, error) {
		g, err := read(in)
		return Reading{Game: g}, err
	}
}

func unknownFormat() error {
	return errs.Errorf("%w: give a board as rows of tiles, or a file in one of the formats %s", typed.ErrUnknown, strings.Join(Names(), ", "))
}

// ReadFile is Load for a caller that has no options and shows no notes.
func ReadFile(path string) (*game.Game, error) {
	reading, err := Load(context.Background(), path, Options{})
	return reading.Game, err
}

// Load reads the game in a file, until the context ends. Its errors name the file.
func Load(ctx context.Context, path string, options Options) (Reading, error) {
	return parallel.Await(ctx, func() (Reading, error) {
		f, err := os.Open(path)
		if err != nil {
			return Reading{}, err
		}
		defer func() { _ = f.Close() }()
		if stat, err := f.Stat(); err == nil && stat.Size() > MaxFileSize {
			return Reading{}, errs.Errorf("%s: %w", path, errTooLarge)
		}
		reading, err := scan(f, input{Options: options, path: path})
		if err != nil {
			return Reading{}, errs.Errorf("%s: %w", path, err)
		}
		return reading, nil
	})
}

// Parse reads a game from text that was typed or pasted.
func Parse(text string, options Options) (Reading, error) {
	return scan(strings.NewReader(text), input{Options: options})
}

// Scan reads a game in any known format and any common text encoding, until the context ends.
func Scan(ctx context.Context, r io.Reader, options Options) (Reading, error) {
	return parallel.Await(ctx, func() (Reading, error) { return scan(r, input{Options: options}) })
}

func scan(r io.Reader, in input) (Reading, error) {
	var err error
	in.data, err = io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if err != nil {
		return Reading{}, err
	}
	if len(in.data) > MaxFileSize {
		return Reading{}, errTooLarge
	}
	in.text = withoutFence(textfile.Decode(in.data))
	if strings.TrimSpace(in.text) == "" {
		return Reading{}, textfile.AtLine(1, errs.New("the file is empty"))
	}
	for _, r := range readers {
		if (r.hasMoves || len(in.text) <= maxPositionSize) && r.claims(in) {
			return r.read(in)
		}
	}
	return Reading{}, textfile.AtLine(1, unknownFormat())
}

// BeginsGame reports whether some bytes are a game or a position, or the start of a longer game.
func BeginsGame(head []byte) bool {
	in := input{data: head, text: textfile.Decode(head)}
	if slices.ContainsFunc(readers, func(r reader) bool { return r.hasMoves && r.claims(in) }) {
		return true
	}
	_, err := scan(bytes.NewReader(head), input{})
	return err == nil
}

// withoutFence empties the two lines of a Markdown code fence round the whole text.
func withoutFence(text string) string {
	inside, opens := strings.CutPrefix(strings.TrimLeft(text, " \n"), "```")
	inside, closes := strings.CutSuffix(strings.TrimRight(inside, " \n"), "\n```")
	language, inside, _ := strings.Cut(inside, "\n")
	if !opens || !closes || strings.ContainsFunc(language, unicode.IsDigit) {
		return text
	}
	return strings.Repeat("\n", textfile.LineAt(text, strings.Index(text, "```"))) + inside
}
