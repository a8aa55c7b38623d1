// Package format reads and writes games as files: this program's record, and
// what other 2048 programs save. It recognises a file by its content.
package format

import (
	"bytes"
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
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

// Format is a kind of file that can be written.
type Format struct {
	Name  string
	write func(out *bytes.Buffer, g *game.Game) error
	holds []Part
	// begins reports whether some text is the start of a file in the format.
	begins func(text string) bool
	// latin1 marks a format whose own program keeps its files in Latin-1.
	latin1 bool
}

var formats = []Format{
	{Name: "record", write: writeRecord, begins: isRecord, holds: []Part{Score, MoveCount, History, Undone, Times, Rules, Seed, Player}},
	{Name: "link", write: writeLink, begins: isLinkFile, holds: []Part{Score, MoveCount, History, Rules}},
	{Name: "verse", write: writeVerse, begins: isVerse, holds: []Part{Score, MoveCount, History}, latin1: true},
	{Name: "verse-utf8", write: writeVerse, begins: isVerse, holds: []Part{Score, MoveCount, History}},
	{Name: "browser", write: writeBrowser, begins: isBrowser, holds: []Part{Score}},
	{Name: "cpp", write: writeCpp, begins: isCpp, holds: []Part{Score, MoveCount}},
	{Name: "hex", write: writeHex, begins: isHex},
	{Name: "score-board", write: writeScoreBoard, begins: isScoreBoard, holds: []Part{Score, MoveCount}},
	{Name: "position", write: writePosition, begins: isPosition},
}

// Names lists the formats that can be written.
func Names() []string {
	var names []string
	for _, f := range formats {
		names = append(names, f.Name)
	}
	return names
}

// Named returns the writable format with this name.
func Named(name string) (Format, bool) {
	for _, f := range formats {
		if f.Name == name {
			return f, true
		}
	}
	return Format{}, false
}

// Recognises reports whether a file with these first bytes is in the format.
func (f Format) Recognises(head []byte) bool { return f.begins(textfile.Decode(head)) }

// Encode returns the game in this format as UTF-8, and the parts of it that were left out.
func (f Format) Encode(g *game.Game) (data []byte, leftOut []Part, err error) {
	var out bytes.Buffer
	if err := f.write(&out, g); err != nil {
		return nil, nil, errs.Errorf("the %s format cannot hold this game: %w", f.Name, err)
	}
	return out.Bytes(), slices.DeleteFunc(partsOf(g), func(p Part) bool { return slices.Contains(f.holds, p) }), nil
}

// ForFile returns what Encode gave in the encoding that the format's files have.
func (f Format) ForFile(text []byte) ([]byte, error) {
	if f.latin1 {
		return charmap.ISO8859_1.NewEncoder().Bytes(text)
	}
	return text, nil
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
	usual := game.DefaultRules(g.Rules().Size)
	usual.Opening = g.Rules().Opening // it decides nothing once the game has begun
	add(Rules, g.Rules() != usual)
	add(Seed, g.Info.ID != "")
	add(Player, g.Info != game.Info{})
	return parts
}

// FromPosition starts a game under the usual rules, for formats that have no
// rules and no seed. The seed comes from the position, so that the same file
// always converts to the same record.
func FromPosition(start game.Position) (*game.Game, error) {
	return startAt(start, game.DefaultRules(start.Board.Size()))
}

func startAt(start game.Position, rules game.Rules) (*game.Game, error) {
	if start.Board.Max() == 0 {
		return nil, errs.New("the board has no tiles")
	}
	seed := fnv.New64a()
	_, _ = fmt.Fprint(seed, start.Board, start.Score) // a hash never fails
	return game.From(rules, seed.Sum64(), start)
}

func isRecord(text string) bool { return strings.HasPrefix(strings.TrimSpace(text), "2048 record") }

func readRecord(in input) (*game.Game, error) { return game.Read(strings.NewReader(in.text)) }

func writeRecord(out *bytes.Buffer, g *game.Game) error { return g.Write(out) }
