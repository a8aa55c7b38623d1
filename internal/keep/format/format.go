// Package format reads and writes games as files: this program's record, and
// what other 2048 programs save. It recognises a file by its content.
package format

import (
	"bytes"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/project/2048/game"
)

// Part is something in a game that a format may be unable to hold.
type Part string

// The parts of a game beyond its board.
const (
	Score     Part = "score"
	MoveCount Part = "move-count"
	History   Part = "moves"
	Undone    Part = "undone-moves"
	Times     Part = "times"
	Rules     Part = "rules"
	Seed      Part = "seed"
	Player    Part = "player"
)

// Format is one kind of file.
type Format struct {
	Name string
	// claims reports whether text is meant as this format, even if it has faults.
	claims func(text string) bool
	read   func(text string) (*game.Game, error)
	write  func(out *bytes.Buffer, g *game.Game) error
	holds  []Part
}

// formats lists the most distinctive first. To add one, add its file and a row.
var formats = []Format{
	{"record", isRecord, readRecord, writeRecord, []Part{Score, MoveCount, History, Undone, Times, Rules, Seed, Player}},
	{"verse", isVerse, readVerse, writeVerse, []Part{Score, MoveCount, History}},
	{"older verse", isOldVerse, readOldVerse, nil, nil},
	{"browser", isBrowser, readBrowser, writeBrowser, []Part{Score}},
	{"cpp", isCpp, readCpp, writeCpp, []Part{Score, MoveCount}},
	{"hex", isHex, readHex, writeHex, nil},
	{"score-board", isTyped, readTyped, writeScoreBoard, []Part{Score, MoveCount}},
	{"position", nil, nil, writePosition, nil}, // read as a score-board with no score
}

// Names lists the formats that can be written.
func Names() []string {
	var names []string
	for _, f := range formats {
		if f.write != nil {
			names = append(names, f.Name)
		}
	}
	return names
}

// Named returns the writable format with this name.
func Named(name string) (Format, bool) {
	for _, f := range formats {
		if f.write != nil && f.Name == name {
			return f, true
		}
	}
	return Format{}, false
}

// Encode returns the game in this format, and the parts of it that were left out.
func (f Format) Encode(g *game.Game) (data []byte, leftOut []Part, err error) {
	var out bytes.Buffer
	if err := f.write(&out, g); err != nil {
		return nil, nil, fmt.Errorf("the %s format cannot hold this game: %w", f.Name, err)
	}
	return out.Bytes(), slices.DeleteFunc(partsOf(g), func(p Part) bool { return slices.Contains(f.holds, p) }), nil
}

func partsOf(g *game.Game) []Part {
	var parts []Part
	add := func(p Part, present bool) {
		if present {
			parts = append(parts, p)
		}
	}
	now := g.Position()
	add(Score, now.Score > 0)
	add(MoveCount, now.Moves > 0)
	add(History, g.Len() > 0)
	add(Undone, g.Undone() > 0)
	add(Times, now.Elapsed > 0)
	add(Rules, g.Rules() != game.DefaultRules(g.Rules().Size))
	add(Seed, g.Info.ID != "")
	add(Player, g.Info != game.Info{})
	return parts
}

// FromPosition starts a game under the usual rules, for formats that have no
// rules and no seed. The seed comes from the position, so that the same file
// always converts to the same record.
func FromPosition(start game.Position) (*game.Game, error) {
	if start.Board.Max() == 0 {
		return nil, errors.New("the board has no tiles")
	}
	seed := fnv.New64a()
	_, _ = fmt.Fprint(seed, start.Board, start.Score) // a hash never fails
	return game.From(game.DefaultRules(start.Board.Size()), seed.Sum64(), start)
}

// atLine places an error, if there is one.
func atLine(line int, err error) error {
	if err == nil {
		return nil
	}
	return &game.LineError{Line: line, Err: err}
}

func isRecord(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "2048 record") }

func readRecord(text string) (*game.Game, error) { return game.Read(strings.NewReader(text)) }

func writeRecord(out *bytes.Buffer, g *game.Game) error { return g.Write(out) }
