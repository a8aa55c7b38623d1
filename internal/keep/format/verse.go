package format

import (
	"bytes"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// The replays of 2048verse. docs/internals/replays.md gives their bits.

var (
	verseHeader = textfile.Pattern(`^\s*(\d{1,3}x\d{1,3})-[^_\s]{0,64}_`)

	verseDigits = []rune("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾")
	verseDirections = []board.Direction{board.Up, board.Down, board.Left, board.Right}
	// A time is a range's base plus up to 255 of its steps, in milliseconds.
	verseBases = [8]int64{0, 256, 1024, 4096, 16384, 65536, 266734, 1053166}
	verseSteps = [8]int64{1, 3, 12, 48, 192, 768, 3072, 12288}
)

const verseUnknownTime = 255<<3 | 7

func isVerse(text string) bool { return verseHeader().MatchString(text) }

func readVerse(in input) (*game.Game, error) {
	g, err := decodeVerse(verseText(in))
	if err == nil || !utf8.Valid(in.data) {
		return g, err
	}
	// A short replay in Latin-1 can happen to be valid UTF-8 too.
	if text := fromLatin1(in.data); isVerse(text) {
		if g, err := decodeVerse(text); err == nil {
			return g, nil
		}
	}
	return nil, err
}

// verseText reads as Latin-1 what is not UTF-8, since 2048verse writes its files so.
func verseText(in input) string {
	if in.isUTF8 {
		return in.text
	}
	if text := fromLatin1(in.data); isVerse(text) || isOldVerse(text) {
		return text
	}
	return in.text
}

// fromLatin1 reads the superset that browsers mean by that name.
func fromLatin1(data []byte) string {
	text, _ := charmap.Windows1252.NewDecoder().Bytes(data) // every byte is a character
	return withoutFence(textfile.Decode(text))
}

func decodeVerse(text string) (*game.Game, error) {
	header := verseHeader().FindStringSubmatch(text)
	line := textfile.LineAt(text, len(header[0]))
	r, err := newVerseReplay(header[1])
	if err != nil {
		return nil, textfile.AtLine(line, err)
	}
	var record, digits int
	for _, char := range text[len(header[0]):] {
		if char == '\n' {
			line++
		}
		if char == '\n' || char == ' ' || char == '\t' {
			continue
		}
		digit := slices.Index(verseDigits, char)
		if digit < 0 {
			return nil, textfile.AtLine(line, notVerse(char))
		}
		record = record<<7 | digit
		digits++
		if digits%3 != 0 {
			continue
		}
		if err := r.add(verseMove(record)); err != nil {
			return nil, textfile.AtLine(line, err)
		}
		record = 0
	}
	if digits%3 != 0 || r.game == nil {
		return nil, textfile.AtLine(textfile.LastLine(text), errReplayCut)
	}
	return r.game, nil
}

func notVerse(char rune) error { return errs.Errorf("%q cannot be in a 2048verse replay", char) }

// verseReplay builds a game from records of which the first two only place a tile.
type verseReplay struct{ *replay }

func newVerseReplay(sizeText string) (verseReplay, error) {
	size, err := board.ParseSize(sizeText)
	if err != nil {
		return verseReplay{}, err
	}
	r, err := newReplay(size)
	return verseReplay{r}, err
}

func (r verseReplay) add(m game.Move) error {
	if r.game != nil {
		return r.play(m)
	}
	isSecond := r.start.Board.Max() != 0
	err := r.place(m.Spawn)
	if err == nil && isSecond {
		_, err = r.begin()
	}
	return err
}

func verseMove(record int) game.Move {
	m := game.Move{
		Direction: verseDirections[record&3],
		Spawn:     game.Spawn{Cell: board.Cell{Row: record >> 7 & 7, Col: record >> 4 & 7}, Tile: board.Tile(record>>2&3 + 1)},
	}
	if t := record >> 10; t != verseUnknownTime {
		m.Took = time.Duration(verseBases[t&7]+verseSteps[t&7]*int64(t>>3)) * time.Millisecond
	}
	return m
}

func writeVerse(out *bytes.Buffer, g *game.Game) error {
	start := g.At(0)
	size := g.Rules().Size
	if size.Rows > 8 || size.Cols > 8 {
		return errs.New("it is for boards up to 8x8")
	}
	if start.Board.Count(0) != size.Cells()-2 || start.Board.Max() > 2 || start.Score != 0 || start.Moves != 0 {
		return errs.New("it needs every move from the opening, and this game starts at a set-up position")
	}
	write := func(m game.Move, took int) {
		record := slices.Index(verseDirections, m.Direction) | int(m.Spawn.Tile-1)<<2 | m.Spawn.Cell.Col<<4 | m.Spawn.Cell.Row<<7 | took<<10
		out.WriteString(string([]rune{verseDigits[record>>14], verseDigits[record>>7&127], verseDigits[record&127]}))
	}
	fmt.Fprintf(out, "%s-1_", size)
	for c, t := range start.Board.All() {
		if t != 0 {
			write(game.Move{Spawn: game.Spawn{Cell: c, Tile: t}}, verseUnknownTime)
		}
	}
	for m := range g.History() {
		write(m, verseTime(m.Took.Milliseconds()))
	}
	return nil
}

func verseTime(millis int64) int {
	r := len(verseBases) - 1
	for verseBases[r] > millis {
		r--
	}
	steps := (millis - verseBases[r]) / verseSteps[r]
	if millis == 0 || r == 7 && steps >= 255 {
		return verseUnknownTime
	}
	return int(min(255, steps))<<3 | r
}
