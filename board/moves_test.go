package board_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestMovesListsTheSlidesThatChangeTheBoard(t *testing.T) {
	b := kit.Board("2,2/4,8")
	want := []board.Move{
		{Direction: board.Right, After: kit.Board("0,4/4,8"), Gained: 4},
		{Direction: board.Left, After: kit.Board("4,0/4,8"), Gained: 4},
	}
	if got := slices.Collect(b.Moves()); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
	if b.CanSlide(board.Up) || !b.CanSlide(board.Left) {
		t.Error("CanSlide disagrees with Moves")
	}
}

func TestSpawnsGivesEachNewTileItsChance(t *testing.T) {
	for fourChance, want := range map[float64]map[board.Board]float64{
		25: {kit.Board("2,8/0,8"): 0.375, kit.Board("4,8/0,8"): 0.125, kit.Board("0,8/2,8"): 0.375, kit.Board("0,8/4,8"): 0.125},
		0:  {kit.Board("2,8/0,8"): 0.5, kit.Board("0,8/2,8"): 0.5},
	} {
		if got := maps.Collect(kit.Board("0,8/0,8").Spawns(fourChance)); !maps.Equal(got, want) {
			t.Errorf("with %v%% of 4s: got %v", fourChance, got)
		}
	}
}

func TestEveryTurnIsUndoneByItsInverse(t *testing.T) {
	b := kit.Board("2,4,8/16,32,64")
	for s := range board.Symmetry(8) {
		if got := b.Turn(s).Turn(s.Inverse()); got != b {
			t.Errorf("%d: got %s", s, got)
		}
	}
}

func TestARollPicksEachSpawnByItsChance(t *testing.T) {
	b := kit.Board("0,8/8,0")
	for roll, want := range map[float64]string{0: "2,8/8,0", 0.44: "2,8/8,0", 0.46: "4,8/8,0", 0.51: "0,8/8,2", 0.999: "0,8/8,4"} {
		if got := b.With(b.Spawn(10, roll)); got.String() != want {
			t.Errorf("%v: got %s, want %s", roll, got, want)
		}
	}
}
