package book_test

import (
	"math"
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/book"
	"github.com/project/2048/internal/think/formation"
)

func TestABookSaysWhatItsTableDoes(t *testing.T) {
	e := kit.Must(formation.New("44", 7))
	table := kit.Must(formation.Cache{Dir: t.TempDir()}.Build(t.Context(), e, formation.Work{Threads: 1, Progress: func(float64) {}}))
	defer table.Close()
	common := kit.Must(book.Distil(table, 1e-3))
	file := book.Encode(e, common)
	b := kit.Must(book.Decode(e, file))
	all := kit.Must(book.Distil(table, 1e-5))
	if b.Len() != len(common) || len(common) < 100 || len(all) <= len(common) {
		t.Fatalf("the book has %d boards of %d common ones, and %d in all", b.Len(), len(common), len(all))
	}
	for masked := range all {
		got, found := b.After(masked)
		_, wanted := common[masked]
		if found != wanted || found && math.Abs(got-kit.Must(table.After(masked))) > 1e-4 {
			t.Fatalf("%x: got %v, %v", masked, got, found)
		}
	}
	for _, damaged := range [][]byte{nil, file[:len(file)/2], slices.Concat(file[:40], []byte{^file[40]}, file[41:])} {
		_, err := book.Decode(e, damaged)
		kit.WantError(t, err, "damaged")
	}
}

func TestTheBuiltInBooksHaveTheKnownChances(t *testing.T) {
	// These are the chances from a clean start, by a plain search that shares no code with ours.
	known := map[string]float64{"442-256": 0.9879, "442-512": 0.7244, "L3-256": 0.9923, "L3-512": 0.8154}
	for _, e := range book.Endgames() {
		b := kit.Must(book.BuiltIn(e))
		var slides bitboard.Slides
		bitboard.NewGrid(e.CleanStart().Size()).Slide(kit.Must(e.Place(e.CleanStart())).Masked, &slides)
		best := 0.0
		for _, after := range slides.After {
			if chance, ok := b.After(after); ok {
				best = max(best, chance)
			}
		}
		if math.Abs(best-known[e.String()]) > 0.001 {
			t.Errorf("%s: got %v, want %v", e, best, known[e.String()])
		}
	}
}

func TestTheGoalOfSixLargeTiles(t *testing.T) {
	for position, want := range map[string]board.Tile{
		"16384,8192,4096,2/512,1024,2048,4/0,0,0,0/0,0,0,2":     9,
		"16384,8192,4096,2/512,1024,2048,4/256,256,0,0/0,0,0,2": 9,
		"32768,8192,4096,2/16384,1024,2048,4/0,0,0,0/0,0,0,2":   9,
		"16384,8192,4096,2/256,512,2048,4/128,128,0,0/0,0,0,2":  8,
		"16384,8192,4096,2/512,1024,2048,4/512,0,0,0/0,0,0,2":   0,
		"16384,8192,4096,2/256,1024,2048,4/256,0,0,0/0,0,0,2":   0,
		"16384,8192,4096,2/128,1024,2048,4/0,0,0,0/0,0,0,2":     0,
	} {
		var census book.Census
		for _, tile := range kit.Board(position).All() {
			census[tile]++
		}
		if goal, ok := census.Goal(); ok != (want != 0) || ok && goal != want {
			t.Errorf("%s: got %v, %v", position, goal, ok)
		}
	}
}
