package format

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/charmap"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// The replays of 2048verse, present and older. docs/formats.md gives their bits.

var (
	verseHeader    = pattern(`^\s*(\d{1,3}x\d{1,3})-\w{1,8}?_`)
	oldVerseHeader = pattern(`^\s*replay[_:]([2-4]x[2-4])?`)

	verseDigits = []rune("0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" +
		"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ¤¾")
	verseDirections = []board.Direction{board.Up, board.Down, board.Left, board.Right}
	// A time is a range's base plus up to 255 of its steps, in milliseconds.
	verseBases = [8]int64{0, 256, 1024, 4096, 16384, 65536, 266734, 1053166}
	verseSteps = [8]int64{1, 3, 12, 48, 192, 768, 3072, 12288}
)

const verseUnknownTime = 255<<3 | 7

func isVerse(text string) bool { return verseHeader().MatchString(text) }

func readVerse(text string) (*game.Game, error) {
	header := verseHeader().FindStringSubmatch(text)
	replay, err := newReplay(header[1])
	line, record, digits := lineAt(text, len(header[0])), 0, 0
	for _, r := range text[len(header[0]):] {
		if err != nil {
			break
		}
		switch digit := slices.Index(verseDigits, r); {
		case r == '\n':
			line++
		case r == ' ' || r == '\t':
		case digit < 0:
			err = fmt.Errorf("%q cannot be in a 2048verse replay", r)
		default:
			record = record<<7 | digit
			if digits++; digits == 3 {
				err = replay.add(verseMove(record))
				record, digits = 0, 0
			}
		}
	}
	if err != nil {
		return nil, atLine(line, err)
	}
	if digits != 0 || replay.game == nil {
		return nil, atLine(lastLine(text), errReplayCut)
	}
	return replay.game, nil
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
	start, size := g.At(0), g.Rules().Size
	if size.Rows > 8 || size.Cols > 8 {
		return errors.New("it is for boards up to 8x8")
	}
	if start.Board.Count(0) != size.Cells()-2 || start.Board.Max() > 2 || start.Score != 0 || start.Moves != 0 {
		return errors.New("it needs every move from the opening, and this game starts at a set-up position")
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

func isOldVerse(text string) bool { return oldVerseHeader().MatchString(text) }

func readOldVerse(text string) (*game.Game, error) {
	header := oldVerseHeader().FindStringSubmatch(text)
	size := header[1]
	if size == "" {
		size = "4x4"
	}
	replay, err := newReplay(size)
	line := lineAt(text, len(header[0]))
	// A space is a record, so only line ends are passed over.
	for _, r := range strings.TrimRight(text[len(header[0]):], "\n") {
		if err != nil {
			break
		}
		code, ok := charmap.CodePage850.EncodeRune(r)
		record := int(code) - 32
		if code > 127 {
			record--
		}
		switch {
		case r == '\n':
			line++
		case !ok || code == 127 || record < 0 || record > 127:
			err = fmt.Errorf("%q cannot be in a 2048verse replay", r)
		default:
			spawn := game.Spawn{Cell: board.Cell{Row: record & 3, Col: record >> 2 & 3}, Tile: board.Tile(record>>4&1 + 1)}
			err = replay.add(game.Move{Direction: board.Direction(record / 32), Spawn: spawn})
		}
	}
	if err == nil && replay.game == nil {
		err = errReplayCut
	}
	if err != nil {
		return nil, atLine(line, err)
	}
	return replay.game, nil
}

var errReplayCut = errors.New("the replay is cut short")

// replay builds a game from records of which the first two only place a tile.
type replay struct {
	opening board.Board
	game    *game.Game
}

func newReplay(sizeText string) (*replay, error) {
	size, err := board.ParseSize(sizeText)
	if err != nil {
		return nil, err
	}
	b, err := board.New(size)
	return &replay{opening: b}, err
}

func (r *replay) add(m game.Move) (err error) {
	if r.game != nil {
		if err := r.game.Play(m); err != nil {
			return fmt.Errorf("move %d: %w", r.game.Len()+1, err)
		}
		return nil
	}
	second := r.opening.Max() != 0
	if m.Spawn.Tile > 2 || !r.opening.Size().Contains(m.Spawn.Cell) || r.opening.At(m.Spawn.Cell) != 0 {
		return errors.New("an opening tile must be a 2 or a 4 on an empty cell")
	}
	r.opening = r.opening.With(m.Spawn.Cell, m.Spawn.Tile)
	if second {
		r.game, err = FromPosition(game.Position{Board: r.opening})
	}
	return err
}
