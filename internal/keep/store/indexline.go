package store

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// An index line is tab-separated, and starts with its version. It ends with
// the quoted name, so no part of a line reads as a whole one. docs/internals/storage.md
// lists the fields.
const (
	indexVersion = "2"
	// firstIndexVersion lacks the speedrun, the mark of an import and the origin.
	firstIndexVersion = "1"
)

func (s *Summary) line() string {
	results := make([]string, len(s.Results))
	for i, r := range s.Results {
		results[i] = fmt.Sprintf("%s %d %s %d %t", r.Class, r.Score, r.Largest, r.Moves, r.Over)
		for _, split := range r.Splits {
			results[i] += " " + strconv.FormatInt(split.Elapsed.Milliseconds(), 10)
		}
	}
	o := s.Origin
	origin := fmt.Sprintf("%x %x %d %d %d %s %t", o.Seed, o.Fingerprint, o.Inherited, o.Score, o.Moves, o.Largest, o.Loaded)
	return fmt.Sprintf("%s\t%s\t%d\t%v\t%s\t%s\t%d\t%s\t%s\t%t\t%s\t%q\n", indexVersion, s.ID, s.Played.UnixMilli(),
		s.FourChance, s.Goal, s.Board, s.Score, strings.Join(results, ";"), s.Speedrun, s.Imported, origin, s.Name)
}

// lineID returns the id in an index line, even one that is damaged further on.
func lineID(line string) string {
	_, rest, _ := strings.Cut(line, "\t")
	id, _, _ := strings.Cut(rest, "\t")
	return strings.TrimSpace(id)
}

func parseSummary(line string) (s Summary, ok bool) {
	ok = true
	f := fields{rest: strings.TrimRight(line, "\r\n"), separator: "\t", ok: &ok}
	version := f.next()
	if version != indexVersion && version != firstIndexVersion {
		return s, false
	}
	s.outdated = version == firstIndexVersion
	s.ID = f.next()
	s.Played = time.UnixMilli(f.number())
	s.FourChance = take(&f, func(text string) (float64, error) { return strconv.ParseFloat(text, 64) })
	s.Goal = f.tile()
	s.Board = parseBoard(f.split("/"))
	s.Score = f.number()
	results := f.split(";")
	if !s.outdated {
		s.Speedrun = f.tile()
		s.Imported = take(&f, strconv.ParseBool)
		s.Origin = parseOrigin(f.split(" "))
	}
	for results.more() {
		s.Results = append(s.Results, parseResult(results.split(" "), s.firstSplit()))
	}
	s.Name = take(&f, strconv.Unquote)
	return s, ok && isID(s.ID) && !f.more()
}

func parseResult(f fields, firstSplit board.Tile) Result {
	var r Result
	r.Class = take(&f, game.ParseClass)
	r.Score = f.number()
	r.Largest = f.tile()
	r.Moves = int(f.number())
	r.Over = take(&f, strconv.ParseBool)
	for tile := firstSplit; f.more(); tile++ {
		r.Splits = append(r.Splits, game.Split{Tile: tile, Elapsed: time.Duration(f.number()) * time.Millisecond})
	}
	return r
}

func parseOrigin(f fields) Origin {
	hex := func(text string) (uint64, error) { return strconv.ParseUint(text, 16, 64) }
	var o Origin
	o.Seed = take(&f, hex)
	o.Fingerprint = take(&f, hex)
	o.Inherited = int(f.number())
	o.Score = f.number()
	o.Moves = int(f.number())
	o.Largest = f.tile()
	o.Loaded = take(&f, strconv.ParseBool)
	return o
}

// parseBoard is board.Parse without its limit on tiles, which merges may pass.
func parseBoard(rows fields) board.Board {
	top, _, _ := strings.Cut(rows.rest, "/")
	size := board.Size{Rows: strings.Count(rows.rest, "/") + 1, Cols: strings.Count(top, ",") + 1}
	b, err := board.New(size)
	rows.require(err == nil)
	if err != nil {
		return b
	}
	for row := range size.Rows {
		cells := rows.split(",")
		for col := range size.Cols {
			b = b.With(board.Cell{Row: row, Col: col}, cells.tile())
		}
		cells.require(!cells.more())
	}
	return b
}

// fields hands out the parts of a text in order. A part that is missing or
// malformed clears *ok, so a line is checked once, at its end.
type fields struct {
	rest, separator string
	ok              *bool
}

func (f *fields) require(holds bool) { *f.ok = *f.ok && holds }

func (f *fields) more() bool { return f.rest != "" }

func (f *fields) next() string {
	part, rest, _ := strings.Cut(f.rest, f.separator)
	f.rest = rest
	return part
}

// split returns the fields within the next part.
func (f *fields) split(separator string) fields { return fields{f.next(), separator, f.ok} }

func take[T any](f *fields, parse func(string) (T, error)) T {
	value, err := parse(f.next())
	f.require(err == nil)
	return value
}

func (f *fields) number() int64 {
	return take(f, func(text string) (int64, error) { return strconv.ParseInt(text, 10, 64) })
}

func (f *fields) tile() board.Tile {
	value := f.number()
	tile := board.Tile(bits.Len64(uint64(value) >> 1))
	f.require(value >= 0 && tile.Value() == value)
	return tile
}
