package plan_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/dev/naive"
	kit "github.com/project/2048/internal/dev/testkit"
)

func noTaste(board.Board) float64 { return 0 }

// aimsOn returns an aim of each kind.
func aimsOn(b board.Board, random *rand.Rand) []plan.Aim {
	cell := func() plan.Cell { return plan.Cell{1 + random.IntN(4), 1 + random.IntN(4)} }
	grown := cell()
	return []plan.Aim{
		{Kind: plan.Make, Tile: 8 << random.IntN(4)},
		{Kind: plan.KeepCorner},
		{Kind: plan.RegainCorner},
		{Kind: plan.Survive},
		{Kind: plan.Room, Empty: b.Count(0) + 1 + random.IntN(3)},
		{Kind: plan.Hold, Cells: []plan.Cell{{4, 1}, {4, 2 + random.IntN(3)}}},
		{Kind: plan.Grow, Tile: 4 << b.At(grown.OnBoard()), Cells: []plan.Cell{grown, {5 - grown[0], 1}}},
	}
}

func TestChancesAreThoseOfANaiveSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	uncertain := map[plan.Kind]int{}
	for seed := range uint64(120) {
		g := kit.Played("4", seed, 1000)
		b := g.At(g.Len() - 1 - random.IntN(12)).Board
		if seed%3 == 0 { // random play seldom has its largest tile in a corner
			b = b.With(board.Cell{Row: 3}, b.Max()+1)
		}
		fourChance := []float64{0, 10, 50, 100}[seed%4]
		for _, aim := range aimsOn(b, random) {
			search := plan.NewSearch(b, aim, fourChance)
			for move := range b.Moves() {
				moves := 1 + random.IntN(4)
				got, want := search.Chance(move.Direction, moves), naive.Chance(b, aim, move.Direction, moves, fourChance)
				if math.Abs(got-want) > 1e-9 {
					t.Fatalf("%s on %s, for %+v in %d moves with %v%% of 4s: got %v, want %v", move.Direction, b, aim, moves, fourChance, got, want)
				}
				if 0 < got && got < 1 {
					uncertain[aim.Kind]++
				}
			}
		}
	}
	if len(uncertain) < 7 {
		t.Errorf("only these aims needed a search: %v", uncertain)
	}
}

func TestMergingTwoOfTheTileDoesNotMakeIt(t *testing.T) {
	search := plan.NewSearch(kit.Board("64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,2"), plan.Aim{Kind: plan.Make, Tile: 64}, 10)
	if chance := search.Chance(board.Left, 1); chance != 0 {
		t.Errorf("the chance is %v", chance)
	}
}

func TestAPlanShowsOneWayAndItsTiles(t *testing.T) {
	b := kit.Board("0,0,0,0/2,0,8,4/8,16,64,4/32,128,512,64")
	want := plan.NewSearch(b, plan.Aim{Kind: plan.Make, Tile: 256}, 10).Plan(board.Up, board.Down, 3, noTaste)
	if !slices.Equal(want.Cells, []plan.Cell{{3, 3}, {4, 2}, {4, 4}}) {
		t.Errorf("the tiles that matter are at %v", want.Cells)
	}
	for s := range board.Symmetry(8) {
		p := want.Turn(s)
		naive.CheckPlan(t, p, 10)
		for i, c := range p.Cells {
			if p.Start.At(c.OnBoard()) != b.At(want.Cells[i].OnBoard()) {
				t.Errorf("under symmetry %d, cell %v has %s", s, c, p.Start.At(c.OnBoard()))
			}
		}
	}
}
