package arena_test

import (
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/solver"
)

// The signatures are those that the first release prints.
func TestADepthPlaysAsItAlwaysHas(t *testing.T) {
	if kit.Racing() {
		t.Skip("whole games take minutes there")
	}
	for _, c := range []struct {
		size         string
		depth, games int
		stopAt       board.Tile
		signature    string
	}{
		{"4", 1, 20, 0, "343f4ff7493e30f6"},
		{"4", 2, 1, 12, "66d2de7d6a39c50a"},
		{"4", 4, 1, 7, "7c6121def62648c2"},
		{"4x3", 3, 1, 9, "ef4488aea1212233"},
		{"5", 2, 1, 9, "ac117e393e856164"},
	} {
		b := bench(c.size, c.games)
		b.StopAt = c.stopAt
		if got := play(t, b, solverAt(c.depth, solver.Options{})).Signature(); got != c.signature {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestABenchStartsFromAPositionAndKeepsItsWorstGames(t *testing.T) {
	b := bench("4", 9)
	b.Start = &game.Position{Board: kit.Board("1024,512,0,0/0,0,0,0/0,0,0,0/0,0,0,2"), Score: 12000}
	b.KeepWorst = 2
	r := play(t, b, kit.Must(arena.Simple("greedy")))
	if len(r.Worst) != 2 || r.Worst[0].At(0) != *b.Start || r.Worst[0].Position().Score > r.Worst[1].Position().Score {
		t.Fatalf("kept %v", r.Worst)
	}
	lower := 0
	for i, o := range r.Outcomes {
		if o.Seed != uint64(i+1) || o.Largest < 10 {
			t.Errorf("game %d: %+v", i, o)
		}
		if o.Score < r.Worst[1].Position().Score {
			lower++
		}
	}
	if lower > 1 {
		t.Errorf("%d games are worse than the second worst", lower)
	}
}

func TestTheModelOfAPersonPlaysAtTheLevelOfTheGoal(t *testing.T) {
	if kit.Racing() {
		t.Skip("whole games take minutes there")
	}
	run := func(goal board.Tile, threads int) arena.Result {
		b := bench("4", 20)
		b.Rules.Goal = goal
		b.Threads = threads
		return kit.Must(b.Run(t.Context(), func() (arena.Player, error) { return arena.Simple("human-model") }))
	}
	beginner := run(9, 2)
	if run(9, 1).Signature() != beginner.Signature() {
		t.Error("its games do not repeat")
	}
	if lead, margin := arena.Estimate(run(12, 2).Differences(beginner)); lead <= margin {
		t.Errorf("playing for 4096 leads by %.0f ± %.0f", lead, margin)
	}
}
