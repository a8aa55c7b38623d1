package format

import (
	"cmp"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// The older replays of 2048verse have one character a move, and a space is one of them.

// visibleSpace lets a person say that a space at the end is a move.
const visibleSpace = '␣'

var (
	oldVerseHeader = textfile.Pattern(`^\s*replay[_:]([2-4]x[2-4])?`)

	errLastSpace = errs.New("the space at the end may be a last move or a stray: delete it, or write ␣ in its place if it is a move")
)

func isOldVerse(text string) bool { return oldVerseHeader().MatchString(text) }

func readOldVerse(in input) (*game.Game, error) {
	in.text = verseText(in)
	header := oldVerseHeader().FindStringSubmatch(in.text)
	line := textfile.LineAt(in.text, len(header[0]))
	r, err := newVerseReplay(cmp.Or(header[1], "4x4"))
	if err != nil {
		return nil, textfile.AtLine(line, err)
	}
	body := strings.TrimRight(in.text[len(header[0]):], " \t\n")
	for _, char := range body {
		if char == '\n' {
			line++
			continue
		}
		if err := r.addOld(char); err != nil {
			return nil, textfile.AtLine(line, err)
		}
	}
	// Editors and chat programs add spaces, so one at the end counts only if
	// the replay needs it, and is dropped only if it is no legal move.
	spaces := strings.Count(in.text[len(header[0])+len(body):], " ")
	for ; spaces > 0 && r.game == nil; spaces-- {
		if err := r.addOld(' '); err != nil {
			return nil, textfile.AtLine(line, errReplayCut)
		}
	}
	if r.game == nil {
		return nil, textfile.AtLine(line, errReplayCut)
	}
	if spaces > 0 && r.addOld(' ') == nil {
		return nil, textfile.AtLine(line, errLastSpace)
	}
	return r.game, nil
}

func (r verseReplay) addOld(char rune) error {
	if char == visibleSpace {
		char = ' '
	}
	code, ok := charmap.CodePage850.EncodeRune(char)
	record := int(code) - 32
	if code > 127 {
		record--
	}
	if !ok || code == 127 || record < 0 || record > 127 {
		return notVerse(char)
	}
	spawn := game.Spawn{Cell: board.Cell{Row: record & 3, Col: record >> 2 & 3}, Tile: board.Tile(record>>4&1 + 1)}
	return r.add(game.Move{Direction: board.Direction(record / 32), Spawn: spawn})
}
