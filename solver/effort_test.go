package solver_test

import (
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

const (
	block      = "16384,8192,4096,2/512,1024,2048,4/0,0,0,0/0,0,0,2"
	lastMerges = "0,2,2,8/4,64,128,256/16,512,16384,2048/32,1024,8192,4096"
	outOfPlace = "16,64,16,2/4096,16384,4,4/16,8192,0,0/8,2,2,0"
	snake      = "8192,4096,1024,512/8,16,32,64/4,2,0,0/0,2,0,0"
)

var quick = solver.Limits{Effort: solver.Quick, Threads: 1}

func skipIfRacing(t *testing.T) {
	t.Helper()
	if kit.Racing() {
		t.Skip("this takes minutes there")
	}
}

// successes counts the games from a position in which quick play makes a tile.
func successes(s *solver.Solver, position string, tile board.Tile, games int) (made int) {
	for seed := range games {
		g := kit.Must(game.From(kit.Rules("4"), uint64(seed), game.Position{Board: kit.Board(position)}))
		for !g.Over() && g.Board().Max() < tile {
			best, _ := analyzeWith(s, g.Board(), quick).Best()
			kit.Must(g.Move(best.Direction, 0))
		}
		if g.Board().Max() >= tile {
			made++
		}
	}
	return made
}

func TestSixLargeTilesArePlayedThroughInTheBlockAndTheSnake(t *testing.T) {
	skipIfRacing(t)
	// It gets through about eight times in ten, and a fixed depth hardly ever does.
	for _, position := range []string{block, "16384,8192,4096,2/2048,1024,512,4/0,0,0,0/0,0,0,2", "16384,8192,4096,2048/4,2,512,1024/0,0,0,0/0,0,0,2"} {
		if made := successes(shared, position, 15, 40); made < 26 {
			t.Errorf("from %s it made 32768 in %d games of 40", position, made)
		}
	}
}

func TestItMakes65536(t *testing.T) {
	skipIfRacing(t)
	// Only the merges are left, and the last is one that a packed board cannot make.
	const allButMerged = "32768,16384,8192,4096/256,512,1024,2048/256,4,2,0/2,0,0,0"
	if made := successes(shared, allButMerged, 16, 10); made < 9 {
		t.Errorf("it made 65536 in %d games of 10", made)
	}
}

func TestTheLastMergesAreMade(t *testing.T) {
	skipIfRacing(t)
	// Another program's table gives up a chance of 1. Play-outs get through after left as well.
	a := analyze(kit.Board(lastMerges), quick)
	if best, _ := a.Best(); best.Direction == board.Right || a.Survival[board.Up] < 0.9 {
		t.Errorf("got %+v", a)
	}
	if made := successes(shared, lastMerges, 15, 20); made < 16 {
		t.Errorf("it made 32768 in %d games of 20", made)
	}
}

func TestTheSolverSaysWhereItIsUnsure(t *testing.T) {
	skipIfRacing(t)
	for _, c := range []struct {
		position string
		limits   solver.Limits
		unsure   bool
	}{
		{outOfPlace, quick, true},
		{lastMerges, quick, true},
		{"16384,8192,4096,2048/64,256,512,1024/4,64,32,16/4,4,4,0", quick, false},
		{"4096,16384,8192,2/2,4,8,16/0,0,2,4/0,0,0,0", quick, true},
		{block, quick, false},
		{snake, quick, false},
		{"2,4,0,0/8,1024,512,0/0,4,0,0/0,0,0,0", quick, false},
		{block, solver.Limits{Depth: 2}, true},
		{snake, solver.Limits{Depth: 2}, false},
	} {
		for turn := range board.Symmetry(8) {
			if got := analyze(kit.Board(c.position).Turn(turn), c.limits).Unsure; got != c.unsure {
				t.Errorf("%+v, turned by %d: got %v", c, turn, got)
			}
		}
	}
}

func TestAnEffortDependsOnNeitherKernelNorThreadsNorWhatCameBefore(t *testing.T) {
	skipIfRacing(t)
	for _, position := range []string{block, lastMerges, outOfPlace, snake, "512,256,8,2/4,64,32,2/2,4,0,0", "2,4,8,16,32/0,2,0,0,4/0,0,2,0,0"} {
		b := kit.Board(position)
		want := analyze(b, solver.Limits{Effort: solver.Strong, Threads: 1})
		fresh := kit.Must(solver.New(solver.Options{Portable: true}))
		if got := analyzeWith(fresh, b, solver.Limits{Effort: solver.Strong, Threads: 3}); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, want %v", b, got, want)
		}
	}
}

func TestAnEffortValuesABoardAlikeInEveryOrientation(t *testing.T) {
	skipIfRacing(t)
	for _, position := range []string{block, lastMerges, outOfPlace} {
		want := analyze(kit.Board(position), quick)
		for turn := range board.Symmetry(8) {
			got := analyze(kit.Board(position).Turn(turn), quick)
			for _, m := range want.Moves {
				if !slices.Contains(got.Moves, solver.Move{Direction: m.Direction.Turn(turn), Value: m.Value}) {
					t.Errorf("%s, turned by %d: got %v, want %v", position, turn, got, want)
				}
			}
		}
	}
}

func TestMoreEffortGoesWhereTheGameCanBeLost(t *testing.T) {
	skipIfRacing(t)
	nodes := func(position string, effort solver.Effort) int64 {
		s := kit.Must(solver.New(solver.Options{}))
		analyzeWith(s, kit.Board(position), solver.Limits{Effort: effort, Threads: 1})
		return s.Statistics().Nodes
	}
	const crowded = "16384,8192,4096,2/2048,1024,512,64/256,32,16,8/0,4,2,0"
	safe, risky, more := nodes(snake, solver.Quick), nodes(crowded, solver.Quick), nodes(crowded, solver.Strong)
	if safe == 0 || risky < 2*safe || more < 2*risky {
		t.Errorf("it searched %d, %d and %d nodes", safe, risky, more)
	}
}

func TestPuttingOffAMergeCostsAlikeWhateverItsSize(t *testing.T) {
	for _, limits := range []solver.Limits{{Depth: 3}, {Effort: solver.Strong}} {
		for _, tile := range []string{"8192", "16384", "32768", "131072"} {
			a := analyze(kit.Board(tile+","+tile+",8,4/2,8,16,32/0,2,4,4/0,0,0,2"), limits)
			best, _ := a.Best()
			down := a.Moves[slices.IndexFunc(a.Moves, func(m solver.Move) bool { return m.Direction == board.Down })]
			if loss := 1 - down.Value/best.Value; loss < 0 || loss > 0.04 {
				t.Errorf("%s at %+v: down loses %.3f", tile, limits, loss)
			}
		}
	}
}

func TestAlternatingChancesOfAFourShareOneTable(t *testing.T) {
	s := kit.Must(solver.New(solver.Options{}))
	b := kit.Played("3x4", 1, 30).Board()
	ask := func(fourChance float64) solver.Analysis {
		return kit.Must(s.Analyze(t.Context(), b, fourChance, solver.Limits{Depth: 3, Threads: 1}))
	}
	if reflect.DeepEqual(ask(10), ask(50)) {
		t.Error("the chance of a 4 changes nothing")
	}
	first := s.Statistics().Nodes
	for range 50 {
		ask(10)
		ask(50)
	}
	// The pool may drop a searcher now and then, and does so on purpose under the race detector.
	if again := s.Statistics().Nodes - first; again > 10*first && !kit.Racing() {
		t.Errorf("the first two questions took %d nodes, and a hundred more %d", first, again)
	}
}

func TestTheCacheIsReadOnlyWhenAskedFor(t *testing.T) {
	skipIfRacing(t)
	cache := formation.Cache{Dir: t.TempDir()}
	kit.Check(os.WriteFile(cache.Path(kit.Must(formation.New("L3", 9))), []byte("not a table"), 0o600))
	want := analyze(kit.Board(block), quick)
	for tables, wantNotes := range []int{0, 1} {
		notes := 0
		s := kit.Must(solver.New(solver.Options{CacheDir: cache.Dir, Tables: tables == 1, Note: func(error) { notes++ }}))
		if got := analyzeWith(s, kit.Board(block), quick); !reflect.DeepEqual(got, want) || notes != wantNotes {
			t.Errorf("got %v and %d notes, want the network's %v and %d", got, notes, want, wantNotes)
		}
	}
}
