package solver_test

import (
	"bytes"
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/solver"
)

var shared = kit.Must(solver.New(solver.Options{}))

func analyze(b board.Board, limits solver.Limits) solver.Analysis {
	return analyzeWith(shared, b, limits)
}

func analyzeWith(s *solver.Solver, b board.Board, limits solver.Limits) solver.Analysis {
	return kit.Must(s.Analyze(context.Background(), b, 10, limits))
}

// naive is expectimax on the true rules, with no table and no batches.
func naive(eval *ntuple.Evaluator, after board.Board, depth int, four float64) (mean float64) {
	if depth == 1 {
		packed, _ := bitboard.Pack(after)
		value := make([]int32, 1)
		eval.Values([]bitboard.Board{packed}, value)
		return float64(max(0, value[0]))
	}
	for c, t := range after.All() {
		for tile, chance := range []float64{1 - four, four} {
			b, best := after.With(c, board.Tile(tile+1)), 0.0
			for _, d := range board.Directions() {
				if next, gained := b.Slide(d); t == 0 && next != b {
					best = max(best, float64(gained)+naive(eval, next, depth-1, four))
				}
			}
			mean += best * chance / float64(after.Count(0))
		}
	}
	return mean
}

func TestSearchAgreesWithNaiveExpectimax(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 48 {
		size, depth, percent := board.Size{Rows: 3 + i%2, Cols: 4}, 1+i%3, []float64{10, 0, 50, 100}[i/12]
		b, eval := kit.RandomBoard(random, size, 11), kit.Must(ntuple.BuiltIn(size)).Evaluator(true)
		for _, m := range kit.Must(shared.Analyze(t.Context(), b, percent, solver.Limits{Depth: depth})).Moves {
			after, gained := b.Slide(m.Direction)
			// The search rounds to whole points at each level, and its odds to 16 bits.
			if want := float64(gained) + naive(eval, after, depth, percent/100); math.Abs(m.Value-want) > 3 {
				t.Errorf("%s %s at depth %d and %v%%: got %v, want %v", b, m.Direction, depth, percent, m.Value, want)
			}
		}
	}
}

func TestAnAnswerDependsOnNeitherKernelNorThreads(t *testing.T) {
	portable := kit.Must(solver.New(solver.Options{Portable: true}))
	for _, b := range []board.Board{kit.Played("4", 1, 100).Board(), kit.Played("4x3", 2, 40).Board(), kit.Played("2x6", 3, 50).Board()} {
		want := analyze(b, solver.Limits{Depth: 4, Threads: 1})
		if got := kit.Must(portable.Analyze(t.Context(), b, 10, solver.Limits{Depth: 4, Threads: 3})); !reflect.DeepEqual(got, want) || len(got.Moves) == 0 {
			t.Errorf("%s: got %v, want %v", b, got, want)
		}
	}
}

func TestEverySizeGetsItsKindOfAnswer(t *testing.T) {
	for size, kind := range map[string]solver.Kind{
		"2": solver.Exact, "3x2": solver.Exact, "4": solver.Learned, "3x4": solver.Learned, "4x3": solver.Learned,
		"2x5": solver.Heuristic, "5": solver.Heuristic, "10": solver.Heuristic,
	} {
		b := kit.Played(size, 1, 3).Board()
		if a := analyze(b, solver.Limits{Time: time.Nanosecond}); a.Kind != kind || len(a.Moves) == 0 || a.Moves[0].Value <= 0 {
			t.Errorf("%s: got %v", size, a)
		}
	}
}

func TestAFinishedGameHasNoBestMove(t *testing.T) {
	for _, size := range []string{"2", "4", "3x5"} {
		if _, ok := analyze(kit.Played(size, 1, 1e6).Board(), solver.Limits{}).Best(); ok {
			t.Errorf("%s has a best move", size)
		}
	}
}

func TestHugeTilesArePlayedByTheTrueRules(t *testing.T) {
	for position, want := range map[string][]board.Direction{
		"32768,32768,8,4/2,4,2,8/4,2,4,2/2,4,2,4":                               {board.Right, board.Left},
		"131072,65536,32768,16384/2,4,2,8/4,2,4,2/2,4,2,4":                      nil,
		"65536,32768,8,4/65536,4,2,8/4,2,4,2/2,4,2,4":                           {board.Up, board.Down},
		"131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/0,8,16,32": {board.Down, board.Left},
	} {
		var got []board.Direction
		for _, m := range analyze(kit.Board(position), solver.Limits{Depth: 3}).Moves {
			got = append(got, m.Direction)
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: the moves are %v, want %v", position, got, want)
		}
	}
	huge := analyze(kit.Board("131072,32768,512,64/2,8,16,32/0,2,4,4/0,0,0,2"), solver.Limits{Depth: 2})
	if known := analyze(kit.Board("16384,8192,512,64/2,8,16,32/0,2,4,4/0,0,0,2"), solver.Limits{Depth: 2}); !reflect.DeepEqual(huge, known) {
		t.Errorf("got %v, want the values of the downgraded board, %v", huge, known)
	}
}

func TestAPositionThatNoGameReachesGetsAnAnswer(t *testing.T) {
	// The only move merges the 1024s. Then a 2 can still merge once, and a 4 cannot.
	if best, _ := analyze(kit.Board("1024,1024/8,2"), solver.Limits{}).Best(); best.Value < 2048+0.9*4 || best.Value > 2048+50 {
		t.Errorf("got %v", best)
	}
	if a := analyze(kit.Board("1048576,0,2/2,0,0"), solver.Limits{Depth: 2}); a.Kind != solver.Heuristic || len(a.Moves) == 0 {
		t.Errorf("got %v", a)
	}
}

func TestASearchCanBeCancelled(t *testing.T) {
	for _, size := range []string{"4", "6"} {
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		_, err := shared.Analyze(ctx, kit.Played(size, 1, 20).Board(), 10, solver.Limits{Depth: solver.MaxDepth})
		if cancel(); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", size, err)
		}
	}
}

func TestATableFoundDamagedMidwayIsBuiltAgain(t *testing.T) {
	var notes []error
	options, b := solver.Options{CacheDir: t.TempDir(), Note: func(err error) { notes = append(notes, err) }}, kit.Board("2,0,0/0,0,2")
	ask := func() solver.Analysis {
		return kit.Must(kit.Must(solver.New(options)).Analyze(t.Context(), b, 10, solver.Limits{}))
	}
	want, path := ask(), filepath.Join(options.CacheDir, "exact-2x3-10.table")
	table := kit.Must(os.ReadFile(path))
	clear(table[bytes.LastIndex(table[:4096], []byte("]}"))+2:])
	kit.Check(os.WriteFile(path, table, 0o600))
	if got := ask(); !reflect.DeepEqual(got, want) || len(notes) != 1 {
		t.Errorf("got %v with the notes %v", got, notes)
	}
}

func TestASolverNeedNotWaitForItsTable(t *testing.T) {
	s := kit.Must(solver.New(solver.Options{}))
	defer s.Close()
	if a := analyzeWith(s, kit.Played("3", 1, 5).Board(), solver.Limits{Depth: 2, NoWait: true}); a.Kind != solver.Heuristic {
		t.Errorf("got %v", a)
	}
}

func TestBadQuestionsAreRefused(t *testing.T) {
	b := kit.Board("2,0/0,0")
	_, err := shared.Analyze(t.Context(), b, 101, solver.Limits{})
	kit.WantError(t, err, "0 to 100")
	_, err = shared.Analyze(t.Context(), b, 10, solver.Limits{Depth: 21})
	kit.WantError(t, err, "1 to 20")
	_, err = shared.Analyze(t.Context(), b.With(board.Cell{}, 64), 10, solver.Limits{})
	kit.WantError(t, err, "exponent 64")
	_, err = shared.Analyze(t.Context(), b, 10, solver.Limits{Depth: 2, Effort: solver.Quick})
	kit.WantError(t, err, "not both")
	_, err = shared.Analyze(t.Context(), b, 10, solver.Limits{Effort: "hard"})
	kit.WantError(t, err, `"hard" is not an effort`)
	_, err = shared.Analyze(t.Context(), board.Board{}, 10, solver.Limits{})
	kit.WantError(t, err, "2 to 10")
}

// BenchmarkHint times a hint at the default setting, once its network is unpacked.
func BenchmarkHint(b *testing.B) {
	for _, size := range []string{"4", "10"} {
		position := kit.Played(size, 1, 80).Board()
		analyze(position, solver.Limits{Depth: 1})
		b.Run(size, func(b *testing.B) {
			for b.Loop() {
				analyze(position, solver.Limits{})
			}
		})
	}
}
