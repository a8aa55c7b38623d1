package store

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// FirstSplit is the smallest tile whose time is kept: 128.
const FirstSplit board.Tile = 7

// Summary is what the index holds of a game.
type Summary struct {
	ID, Name   string
	Played     time.Time
	FourChance float64
	Goal       board.Tile
	// Board and Score are where the game stands.
	Board board.Board
	Score int64
	// Results lists the classes in which moves were made, the lowest first.
	Results []Result
}

// Result is the furthest that a game got in one class.
type Result struct {
	Class   game.Class
	Score   int64
	Largest board.Tile
	Moves   int
	// Over says that no move was left there, even if an undo followed.
	Over bool
	// Splits holds the time to each tile from FirstSplit up, for unaided play.
	Splits []time.Duration
}

// Category is a set of scores that can be compared.
type Category struct {
	Size       board.Size `json:"size"`
	FourChance float64    `json:"four_chance"`
	Class      game.Class `json:"class"`
}

// Category returns the category of one of the game's results.
func (s *Summary) Category(r Result) Category { return Category{s.Board.Size(), s.FourChance, r.Class} }

func summarize(g *game.Game, played time.Time) Summary {
	s := Summary{
		ID: g.Info.ID, Name: g.Info.Name, Played: played, FourChance: g.Rules().FourChance,
		Goal: g.Rules().Goal, Board: g.Board(), Score: g.Position().Score,
	}
	for _, r := range g.Results() {
		s.Results = append(s.Results, Result{Class: r.Class, Score: r.Score, Largest: r.Board.Max(), Moves: r.Moves, Over: r.Board.Stuck()})
	}
	if g.Class() == game.Unaided && len(s.Results) > 0 {
		splits := &s.Results[0].Splits
		for _, p := range g.History() {
			if p.Board.Max() == FirstSplit+board.Tile(len(*splits)) {
				*splits = append(*splits, p.Elapsed)
			}
		}
	}
	return s
}

// after returns s, with whatever an earlier summary of the game holds that s
// has lost: splits are known only while a game is unaided.
func (s Summary) after(earlier Summary) Summary {
	for _, old := range earlier.Results {
		i, found := slices.BinarySearchFunc(s.Results, old, func(a, b Result) int { return int(a.Class) - int(b.Class) })
		switch {
		case !found:
			s.Results = slices.Insert(s.Results, i, old)
		case old.Score > s.Results[i].Score:
			s.Results[i] = old
		case len(old.Splits) > len(s.Results[i].Splits):
			s.Results[i].Splits = old.Splits
		}
	}
	return s
}

// An index line is tab-separated, and starts with its version. It ends with
// the quoted name, so no part of a line reads as a whole one.
const (
	indexVersion = "1"
	indexFields  = 9
)

func (s *Summary) line() string {
	results := make([]string, len(s.Results))
	for i, r := range s.Results {
		results[i] = fmt.Sprintf("%s %d %s %d %t", r.Class, r.Score, r.Largest, r.Moves, r.Over)
		for _, split := range r.Splits {
			results[i] += " " + strconv.FormatInt(split.Milliseconds(), 10)
		}
	}
	return fmt.Sprintf("%s\t%s\t%d\t%v\t%s\t%s\t%d\t%s\t%q\n", indexVersion, s.ID, s.Played.UnixMilli(),
		s.FourChance, s.Goal, s.Board, s.Score, strings.Join(results, ";"), s.Name)
}

func parseSummary(line string) (s Summary, ok bool) {
	fields := strings.Split(strings.TrimRight(line, "\r\n"), "\t")
	if len(fields) != indexFields || fields[0] != indexVersion {
		return s, false
	}
	ok = isID(fields[1])
	check := func(err error) { ok = ok && err == nil }
	number := func(text string) int64 {
		n, err := strconv.ParseInt(text, 10, 64)
		check(err)
		return n
	}
	tile := func(text string) board.Tile {
		t, err := board.ParseTile(text)
		check(err)
		return t
	}
	var err error
	s.ID, s.Played, s.Goal, s.Score = fields[1], time.UnixMilli(number(fields[2])), tile(fields[4]), number(fields[6])
	s.FourChance, err = strconv.ParseFloat(fields[3], 64)
	check(err)
	s.Board, err = board.Parse(fields[5])
	check(err)
	s.Name, err = strconv.Unquote(fields[8])
	check(err)
	for result := range strings.FieldsFuncSeq(fields[7], func(r rune) bool { return r == ';' }) {
		words := strings.Fields(result)
		if len(words) < 5 {
			return s, false
		}
		r := Result{Score: number(words[1]), Largest: tile(words[2]), Moves: int(number(words[3]))}
		r.Class, err = game.ParseClass(words[0])
		check(err)
		r.Over, err = strconv.ParseBool(words[4])
		check(err)
		for _, split := range words[5:] {
			r.Splits = append(r.Splits, time.Duration(number(split))*time.Millisecond)
		}
		s.Results = append(s.Results, r)
	}
	return s, ok
}
