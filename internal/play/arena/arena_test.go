package arena_test

import (
	"math"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/solver"
)

func bench(size string, games int) arena.Bench {
	return arena.Bench{Rules: kit.Rules(size), Seed: 1, Games: games, Threads: 2, Progress: func(int) {}}
}

func play(t *testing.T, b arena.Bench, player arena.Player) arena.Result {
	t.Helper()
	return kit.Must(b.Run(t.Context(), func() (arena.Player, error) { return player, nil }))
}

func solverAt(depth int, options solver.Options) arena.Solver {
	return arena.Solver{Solver: kit.Must(solver.New(options)), Limits: solver.Limits{Depth: depth, Threads: 1}}
}

func TestTheSignatureDependsOnTheMovesAlone(t *testing.T) {
	b := bench("4", 3)
	b.StopAt = 8
	want := play(t, b, solverAt(2, solver.Options{})).Signature()
	b.Threads = 1
	if play(t, b, solverAt(2, solver.Options{Portable: true})).Signature() != want {
		t.Error("one thread on the portable kernel gives another signature")
	}
	if play(t, b, solverAt(1, solver.Options{})).Signature() == want {
		t.Error("other moves give the same signature")
	}
}

func TestABenchGameIsAPlayersGame(t *testing.T) {
	g := kit.Must(game.New(kit.Rules("4"), 3))
	for !g.Over() {
		for _, d := range []board.Direction{board.Left, board.Down, board.Right, board.Up} {
			if _, err := g.Move(d, 0); err == nil {
				break
			}
		}
	}
	if got := play(t, bench("4", 3), kit.Must(arena.Simple("one-way"))).Outcomes[2]; got.Score != g.Position().Score || got.Moves != g.Len() {
		t.Errorf("got %+v, want %v", got, g.Position())
	}
}

func TestEverySimplePlayerBeatsRandomPlay(t *testing.T) {
	random := play(t, bench("4", 60), kit.Must(arena.Simple("random")))
	for _, name := range []string{"greedy", "corner", "one-way"} {
		if lead, margin := arena.Estimate(play(t, bench("4", 60), kit.Must(arena.Simple(name))).Differences(random)); lead <= margin {
			t.Errorf("%s leads by %.0f ± %.0f", name, lead, margin)
		}
	}
}

func TestTheSolverIsStrongOnEveryKindOfBoard(t *testing.T) {
	if kit.Racing() {
		t.Skip("whole games take minutes there")
	}
	for _, c := range []struct {
		size  string
		depth int
		tile  board.Tile
	}{{"4", 1, 12}, {"3x4", 2, 10}, {"4x3", 2, 10}, {"5", 2, 12}} {
		b := bench(c.size, 10)
		b.StopAt = c.tile
		if share := play(t, b, solverAt(c.depth, solver.Options{})).Reached()[c.tile.Value()]; share < 0.8 {
			t.Errorf("%s: it made %s in %v of the games", c.size, c.tile, share)
		}
	}
}

func TestEstimate(t *testing.T) {
	// The squared deviations sum to 77.5, and Student's t for 7 degrees of freedom is 2.365.
	if mean, margin := arena.Estimate([]float64{1, 1, 2, 3, 7, 7, 8, 9}); mean != 4.75 || math.Abs(margin-2.365*math.Sqrt(77.5/7/8)) > 0.01 {
		t.Errorf("got %v ± %v", mean, margin)
	}
}
