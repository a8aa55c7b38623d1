package format

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/textfile"
)

// MaxFileSize is the most bytes that a game file may have.
const MaxFileSize = 256 << 20

// maxPositionSize is ample for a file with one position, and keeps a large
// file of some other kind from being searched for one.
const maxPositionSize = 1 << 20

// headSize is how much of a larger file tells whether it is a game.
const headSize = 64 << 10

var errTooLarge = errs.New("the file is past the limit of 256 MiB")

// Options say what the input cannot say for itself.
type Options struct {
	// Exponents reads the cells of a typed board as exponents: 1 is a 2, and 11 a 2048.
	Exponents bool
	// FourChance, if set, is the percentage of new tiles that are 4s, whatever the input says.
	FourChance *float64
}

// Apply gives a game the rules that the options ask for.
func (o Options) Apply(g *game.Game) error {
	if o.FourChance == nil {
		return nil
	}
	rules := g.Rules()
	rules.FourChance = *o.FourChance
	return g.SetRules(rules)
}

// Reading is a game, and an account of the input that went into no part of it.
type Reading struct {
	Game *game.Game
	// PassedOver holds the lines with a digit in them that were not understood.
	PassedOver []typed.Line
	// Notes says what else the player should know of how it was read.
	Notes []error
	// Link is set if the input was one.
	Link *link.Link
}

// input is what a reader works on.
type input struct {
	Options
	data []byte
	// text is the data as UTF-8, with U+FFFD in place of any bytes that are not.
	text   string
	isUTF8 bool
	// path is the file that the data came from, if any.
	path string
}

func (in *input) set(data []byte) {
	in.data = data
	in.text = withoutFence(textfile.Decode(data))
	in.isUTF8 = utf8.ValidString(in.text)
	in.text = strings.ToValidUTF8(in.text, "\ufffd")
}

// reader reads one kind of file.
type reader struct {
	// recognises reports whether the input is meant as this kind, even if it has faults.
	recognises func(input) bool
	read       func(input) (Reading, error)
	// hasMoves marks a kind that may be larger than maxPositionSize.
	hasMoves bool
	// ownEncoding marks a kind whose files need not be UTF-8.
	ownEncoding bool
}

// readers lists the most distinctive first. To add one, add its file and a row.
var readers = []reader{
	{recognises: byText(isRecord), read: whole(readRecord), hasMoves: true},
	{recognises: byText(isBackup), read: readBackup, hasMoves: true},
	{recognises: byText(link.IsIn), read: readLink},
	{recognises: byText(isRPL), read: readRPL, hasMoves: true, ownEncoding: true},
	{recognises: isBoardList, read: whole(readBoardList), hasMoves: true, ownEncoding: true},
	{recognises: byText(isVerse), read: whole(readVerse), hasMoves: true, ownEncoding: true},
	{recognises: byText(isOldVerse), read: whole(readOldVerse), hasMoves: true, ownEncoding: true},
	{recognises: byText(isShared), read: readShared, hasMoves: true},
	{recognises: byText(isBrowser), read: whole(readBrowser)},
	{recognises: byText(isShown), read: whole(readShown)},
	{recognises: byText(isCpp), read: readCpp},
	{recognises: byText(isHex), read: whole(readHex)},
	{recognises: func(input) bool { return true }, read: readTyped},
}

func byText(recognises func(text string) bool) func(input) bool {
	return func(in input) bool { return recognises(in.text) }
}

// whole adapts a reader that passes over nothing.
func whole(read func(input) (*game.Game, error)) func(input) (Reading, error) {
	return func(in input) (Reading, error) {
		g, err := read(in)
		return Reading{Game: g}, err
	}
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
	data, err := readAll(r)
	if err != nil {
		return Reading{}, err
	}
	in.set(data)
	if strings.TrimSpace(in.text) == "" {
		return Reading{}, textfile.AtLine(1, errs.New("the file is empty"))
	}
	for _, r := range readers {
		if (r.hasMoves || len(data) <= maxPositionSize) && r.recognises(in) {
			return r.readWithOptions(in)
		}
	}
	return Reading{}, typed.UnknownFormat()
}

func (r reader) readWithOptions(in input) (Reading, error) {
	reading, err := r.read(in)
	otherEncoding := !in.isUTF8 && !r.ownEncoding && !strings.ContainsRune(in.text, 0)
	switch {
	case err != nil && otherEncoding:
		return Reading{}, errs.Errorf("%w; %w", err, textfile.ErrNotUTF8)
	case err != nil:
		return Reading{}, err
	case otherEncoding:
		reading.Notes = append(reading.Notes, textfile.ErrNotUTF8)
	}
	return reading, in.Apply(reading.Game)
}

// readAll refuses a large input from its first bytes, unless those begin a game.
func readAll(r io.Reader) ([]byte, error) {
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, maxPositionSize+1)); err != nil || data.Len() <= maxPositionSize {
		return data.Bytes(), err
	}
	if err := checkBeginning(data.Bytes()[:headSize]); err != nil {
		return nil, err
	}
	rest, err := io.ReadAll(io.LimitReader(r, MaxFileSize-maxPositionSize))
	if data.Len()+len(rest) > MaxFileSize {
		return nil, errTooLarge
	}
	return append(data.Bytes(), rest...), err
}

// checkBeginning reports why the first bytes of a file cannot begin a game with moves.
func checkBeginning(head []byte) error {
	var in input
	in.set(head)
	switch {
	case isRecord(in.text):
		_, err := readRecord(in)
		if fault, ok := errors.AsType[*game.LineError](err); ok && fault.Line < textfile.LastLine(in.text)-1 {
			return err
		}
	case isBoardList(in):
		_, err := readBoardList(input{data: head[:len(head)-len(head)%listedSize]})
		return err
	case !slices.ContainsFunc(readers, func(r reader) bool { return r.hasMoves && r.recognises(in) }):
		return typed.UnknownFormat()
	}
	return nil
}

// BeginsGame reports whether some bytes are a game or a position, or the start of a longer game.
func BeginsGame(head []byte) bool {
	_, err := scan(bytes.NewReader(head), input{})
	return err == nil || checkBeginning(head) == nil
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
