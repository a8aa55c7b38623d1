package exact_test

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/exact"
)

var work = exact.Work{Threads: 2, Progress: func(float64) {}}

// naive solves a board by plain recursion on the true rules.
type naive struct {
	four  float64
	goal  board.Tile
	known map[board.Board]exact.Outcome
}

func (n naive) spawn(b board.Board, four float64, then func(board.Board) exact.Outcome) (mean exact.Outcome) {
	for c, t := range b.All() {
		for tile, chance := range []float64{1 - four, four} {
			if t == 0 {
				o := then(b.With(c, board.Tile(tile+1)))
				mean.Score += o.Score * chance / float64(b.Count(0))
				mean.Chance += o.Chance * chance / float64(b.Count(0))
			}
		}
	}
	return mean
}

func (n naive) choose(b board.Board) exact.Outcome {
	best, known := n.known[b]
	for _, d := range board.Directions() {
		if after, gained := b.Slide(d); !known && after != b {
			o := n.spawn(after, n.four, n.choose)
			best = exact.Outcome{Score: max(best.Score, o.Score+float64(gained)), Chance: max(best.Chance, o.Chance)}
		}
	}
	if b.Max() >= n.goal {
		best.Chance = 1
	}
	n.known[b] = best
	return best
}

func near(a, b exact.Outcome) bool {
	return math.Abs(a.Score-b.Score) <= 1e-5*b.Score && math.Abs(a.Chance-b.Chance) <= 1e-5
}

func TestTheSolutionAgreesWithPlainRecursion(t *testing.T) {
	for _, c := range []struct {
		size    string
		percent float64
		goal    board.Tile
	}{{"2", 10, 5}, {"2", 0, 4}, {"2", 100, 5}, {"2x3", 25, 7}} {
		n := naive{c.percent / 100, c.goal, map[board.Board]exact.Outcome{}}
		empty := kit.Must(board.New(kit.Rules(c.size).Size))
		open := func(four float64) exact.Outcome {
			return n.spawn(empty, four, func(b board.Board) exact.Outcome { return n.spawn(b, four, n.choose) })
		}
		got := kit.Must(exact.Cache{Size: empty.Size(), FourChance: c.percent}.Solve(t.Context(), c.goal, work))
		if !near(got.Twos, open(0)) || !near(got.Random, open(n.four)) {
			t.Errorf("%v: got %v, want %v and %v", c, got, open(0), open(n.four))
		}
	}
}

func TestKnownSolutions(t *testing.T) {
	solve := func(cache exact.Cache, goal board.Tile) exact.Outcome {
		return kit.Must(cache.Solve(t.Context(), goal, work)).Random
	}
	cacheFor := func(size string) exact.Cache {
		return exact.Cache{Dir: t.TempDir(), Size: kit.Rules(size).Size, FourChance: 10}
	}
	if got := solve(cacheFor("2"), 5); !near(got, exact.Outcome{Score: 66.964149, Chance: 0.082887}) {
		t.Errorf("2x2: got %v", got)
	}
	for size, score := range map[string]float64{"2x3": 480.258272, "2x4": 2641.873036} {
		if kit.Racing() && size == "2x4" {
			continue // takes minutes there
		}
		if got := solve(cacheFor(size), 3); !near(got, exact.Outcome{Score: score, Chance: 1}) {
			t.Errorf("%s: got %v", size, got)
		}
	}
}

func TestTheCacheMendsItself(t *testing.T) {
	var notes []error
	cache := exact.Cache{Dir: t.TempDir(), Size: kit.Rules("2x3").Size, FourChance: 10, Note: func(err error) { notes = append(notes, err) }}
	want := kit.Must(cache.Solve(t.Context(), 6, work))
	path := filepath.Join(cache.Dir, "exact-2x3-10.table")
	good := kit.Must(os.ReadFile(path))
	changed := func(at int) []byte { return slices.Concat(good[:at], []byte{good[at] + 1}, good[at+1:]) }
	for fault, file := range map[string][]byte{
		"empty": nil, "half written": good[:len(good)/2], "version": changed(17), "header": changed(60), "value": changed(len(good) / 2),
	} {
		notes = nil
		kit.Check(os.WriteFile(path, file, 0o600))
		got := kit.Must(cache.Solve(t.Context(), 6, work))
		if got != want || len(notes) != 1 || !errors.Is(notes[0], exact.ErrDamaged) || !slices.Equal(kit.Must(os.ReadFile(path)), good) {
			t.Errorf("%s: got %v with the notes %v", fault, got, notes)
		}
	}
	notes, cache.Dir = nil, filepath.Join(path, "under a file")
	if got := kit.Must(cache.Solve(t.Context(), 6, work)); got != want || len(notes) != 1 {
		t.Errorf("with no place to write: got %v with the notes %v", got, notes)
	}
}

func TestBuildersDoNoHarm(t *testing.T) {
	cache := exact.Cache{Dir: t.TempDir(), Size: kit.Rules("2x3").Size, FourChance: 10}
	ctx, cancel := context.WithCancel(t.Context())
	_, err := cache.Build(ctx, exact.Work{Threads: 2, Progress: func(done float64) {
		if done > 0.6 {
			cancel()
		}
	}})
	if cancel(); !errors.Is(err, context.Canceled) || len(kit.Must(os.ReadDir(cache.Dir))) != 0 {
		t.Errorf("a cancelled build gave %v, or left a file", err)
	}
	var builders sync.WaitGroup
	for range 4 {
		builders.Go(func() { kit.Must(cache.Build(t.Context(), work)) })
	}
	builders.Wait()
	if cache.Open() == nil || len(kit.Must(os.ReadDir(cache.Dir))) != 2 {
		t.Error("four builders at once left no sound table, or more than the table and its mark")
	}
}
