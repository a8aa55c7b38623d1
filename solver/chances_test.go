package solver_test

import (
	"math"
	"reflect"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/solver"
)

func bestChance(t *testing.T, position string, goal board.Tile) (best float64) {
	for _, m := range kit.Must(shared.Chances(t.Context(), kit.Board(position), goal, 10, quick)) {
		best = max(best, float64(m.Goal))
	}
	return best
}

func TestAChanceIsNearWhatPlayOutsFind(t *testing.T) {
	skipIfRacing(t)
	const games = 60
	for position, goal := range map[string]board.Tile{
		"16384,8192,4096,2/2048,1024,512,64/256,32,16,8/0,4,2,2":    15,
		"32768,16384,8192,2/4096,2048,1024,4/512,256,32,8/2,4,16,0": 16,
	} {
		said, found := bestChance(t, position, goal), float64(successes(shared, position, goal, games))/games
		if math.Abs(said-found) > 0.17 {
			t.Errorf("on %s it says %.2f, and play-outs find %.2f", position, said, found)
		}
	}
}

func TestAGoalThatAMoveMakesIsCertain(t *testing.T) {
	if got := bestChance(t, "32768,32768,4,2/8,16,32,64/2,4,8,16/4,2,4,2", 16); got != 1 {
		t.Errorf("got %v", got)
	}
}

func TestChancesDependOnNeitherKernelNorThreads(t *testing.T) {
	skipIfRacing(t)
	b := kit.Board(outOfPlace)
	want := kit.Must(shared.Chances(t.Context(), b, 16, 10, solver.Limits{Effort: solver.Strong, Threads: 1}))
	portable := kit.Must(solver.New(solver.Options{Portable: true}))
	if got := kit.Must(portable.Chances(t.Context(), b, 16, 10, solver.Limits{Effort: solver.Strong, Threads: 3})); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChancesAreOnlyFor4x4(t *testing.T) {
	_, err := shared.Chances(t.Context(), kit.Board("2,0/0,2"), 15, 10, quick)
	kit.WantError(t, err, "only on 4x4")
}

func TestAChanceNeverPassesThatOfSurvivingTheNextTile(t *testing.T) {
	// After up, only a 4 leaves a move.
	up := kit.Must(shared.Chances(t.Context(), kit.Board("4096,2048,512,16/32,64,32,4/2,16,8,2/2,4,2,4"), 15, 10, quick))[0]
	if up.Direction != board.Up || up.Survival > 0.1 || up.Survival == 0 {
		t.Errorf("got %+v", up)
	}
}
