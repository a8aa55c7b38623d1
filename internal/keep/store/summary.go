package store

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// FirstSplit is the smallest tile whose time is kept for every game: 128.
const FirstSplit board.Tile = 7

// firstSpeedrunSplit is 8: the smallest goal, and the smallest tile that no game opens with.
const firstSpeedrunSplit board.Tile = 3

// FingerprintMoves is how many of a game's first moves go into its fingerprint.
const FingerprintMoves = 8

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
	// Speedrun is the tile that the game is timed to, or 0.
	Speedrun board.Tile
	Imported bool
	Origin   Origin
	// outdated marks a line of version 1, which has no Origin.
	outdated bool
}

// Result is the furthest that a game got in one class.
type Result struct {
	Class   game.Class
	Score   int64
	Largest board.Tile
	Moves   int
	// Over says that no move was left there, even if an undo followed.
	Over bool
	// Splits holds the times of unaided play: from FirstSplit up, or in a speedrun from 8.
	Splits []game.Split
}

// Origin says where a game came from, so that only the player's own work is counted.
type Origin struct {
	Seed uint64
	// Fingerprint is the same for games with the same start and first moves.
	Fingerprint uint64
	// Inherited counts the recorded moves that came from another game.
	Inherited int
	// Score, Moves and Largest are what the game had before the player's first move.
	Score   int64
	Moves   int
	Largest board.Tile
	// Loaded says that the player did not begin at an opening.
	Loaded bool
}

// Category is a set of scores that can be compared.
type Category struct {
	Size       board.Size `json:"size"`
	FourChance float64    `json:"four_chance"`
	Class      game.Class `json:"class"`
}

// Class returns the class of the game's last move. With no move it is that of a position just loaded.
func (s *Summary) Class() game.Class {
	if len(s.Results) == 0 {
		return game.Assisted
	}
	return s.Results[len(s.Results)-1].Class
}

// Category returns the category of one of the game's results.
func (s *Summary) Category(r Result) Category { return Category{s.Board.Size(), s.FourChance, r.Class} }

// SpeedrunSplits returns an unaided speedrun's times, as far as its goal. Other games have none.
func (s *Summary) SpeedrunSplits() []game.Split {
	if s.Speedrun == 0 || len(s.Results) == 0 {
		return nil
	}
	splits := s.Results[0].Splits
	return splits[:min(len(splits), max(0, int(s.Speedrun)-int(s.firstSplit())+1))]
}

func (s *Summary) firstSplit() board.Tile {
	if s.Speedrun != 0 {
		return firstSpeedrunSplit
	}
	return FirstSplit
}

func summarize(g *game.Game, played time.Time) Summary {
	s := Summary{
		ID: g.Info.ID, Name: g.Info.Name, Played: played, FourChance: g.Rules().FourChance,
		Goal: g.Rules().Goal, Board: g.Board(), Score: g.Position().Score,
		Speedrun: g.Info.Speedrun, Imported: g.Info.Imported, Origin: originOf(g),
	}
	for _, r := range g.Results() {
		result := Result{Class: r.Class, Score: r.Score, Largest: r.Board.Max(), Moves: r.Moves, Over: r.Board.Stuck()}
		if r.Class == game.Unaided {
			result.Splits = splitsFrom(s.firstSplit(), g.UnaidedSplits())
		}
		s.Results = append(s.Results, result)
	}
	return s
}

// splitsFrom returns the splits of first and each tile after it, or none if the game did not make first.
func splitsFrom(first board.Tile, splits []game.Split) []game.Split {
	i := slices.IndexFunc(splits, func(split game.Split) bool { return split.Tile == first })
	if i < 0 {
		return nil
	}
	return splits[i:]
}

func originOf(g *game.Game) Origin {
	p := g.Origin()
	return Origin{
		Seed: g.Seed(), Fingerprint: fingerprint(g, min(g.Len(), FingerprintMoves)), Inherited: p.Moves - g.At(0).Moves,
		Score: p.Score, Moves: p.Moves, Largest: p.Board.Max(), Loaded: !isOpening(p),
	}
}

func isOpening(p game.Position) bool {
	tiles := p.Board.Size().Cells() - p.Board.Count(0)
	return p.Score == 0 && p.Moves == 0 && tiles <= 2 && p.Board.Max() <= 2
}

// fingerprint hashes only the boards, which every format with moves holds.
func fingerprint(g *game.Game, moves int) uint64 {
	hash := fnv.New64a()
	for n := range moves + 1 {
		_, _ = fmt.Fprintln(hash, g.At(n).Board) // a hash never fails
	}
	return hash.Sum64()
}

// after returns s, with whatever results an earlier summary of the game holds that s has lost.
func (s Summary) after(earlier Summary) Summary {
	for _, old := range earlier.Results {
		i, found := slices.BinarySearchFunc(s.Results, old, func(a, b Result) int { return cmp.Compare(a.Class, b.Class) })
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

// TwinSeed returns the seed for a copy of a game that must not get the game's own tiles.
// Each of the two seeds is the other's twin, so the statistics can still tell that the games belong together.
func TwinSeed(seed uint64) uint64 { return seed ^ 1<<63 }

// Lineage is the same for a seed and its twin.
func (o Origin) Lineage() uint64 { return min(o.Seed, TwinSeed(o.Seed)) }
