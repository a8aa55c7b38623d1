package puzzle_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/dev/naive"
	kit "github.com/project/2048/internal/dev/testkit"
)

func wish(n uint64) puzzle.Wish {
	return puzzle.Wish{Difficulty: puzzle.Easiest + float64(n%9), Goal: 9 + board.Tile(n%4)}
}

func TestPuzzlesHoldAgainstANaiveSearch(t *testing.T) {
	count := uint64(200)
	if kit.Racing() {
		count = 20
	}
	kinds := map[plan.Kind]int{}
	for seed := range count {
		p := kit.Must(puzzle.Make(t.Context(), wish(seed), seed))
		kinds[p.Plan.Kind]++
		others := 0
		for m := range p.Board.Moves() {
			chance := naive.Chance(p.Board, p.Plan.Aim, m.Direction, p.Plan.Moves, p.FourChance)
			isAnswer := slices.Contains(p.Answers, m.Direction)
			if isAnswer && chance < 0.9-1e-9 || !isAnswer && chance > 0.6+1e-9 {
				t.Errorf("on %s, %s reaches %+v in %v of the games, and the answers are %v", p.Board, m.Direction, p.Plan.Aim, chance, p.Answers)
			}
			if !isAnswer {
				others++
			}
		}
		if others == 0 {
			t.Errorf("every move on %s is an answer", p.Board)
		}
	}
	if t.Log(kinds); len(kinds) < 3 {
		t.Errorf("the aims are %v", kinds)
	}
}

func TestTheSupplyRepeatsAndHasEveryKindAtEveryDifficulty(t *testing.T) {
	if first, second := kit.Must(puzzle.Make(t.Context(), wish(3), 7)), kit.Must(puzzle.Make(t.Context(), wish(3), 7)); !reflect.DeepEqual(first, second) {
		t.Errorf("one seed gave %+v and %+v", first, second)
	}
	for _, kind := range []plan.Kind{plan.Make, plan.KeepCorner, plan.RegainCorner, plan.Survive, plan.Room, plan.Hold, plan.Grow} {
		for _, difficulty := range []float64{puzzle.Easiest, puzzle.Hardest} {
			p := kit.Must(puzzle.Make(t.Context(), puzzle.Wish{Difficulty: difficulty, Goal: 11, Kinds: []plan.Kind{kind}}, 1))
			if p.Plan.Kind != kind {
				t.Errorf("a wish for %s gave %s", kind, p.Plan.Kind)
			}
		}
	}
}

func TestLuckNeverDefeatsARightAnswerAndAWrongOneEndsTheAttempt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(30) {
		p := kit.Must(puzzle.Make(t.Context(), wish(seed), seed)).Turn(board.Symmetry(seed % 8))
		for range 10 {
			a := p.Begin()
			for a.Outcome == puzzle.Open {
				right := a.RightMoves()
				a.Play(right[random.IntN(len(right))], random)
			}
			if a.Outcome != puzzle.Solved || !p.Plan.IsMet(p.Board, a.Board) {
				t.Fatalf("right moves on %s, for %+v, led to %s", p.Board, p.Plan.Aim, a.Board)
			}
		}
		a := p.Begin()
		if a.Play(p.Plan.Against, random); a.Outcome != puzzle.Missed || a.Chance != p.Plan.PlayedChance {
			t.Errorf("%s on %s gives %+v", p.Plan.Against, p.Board, a)
		}
	}
}

func TestAMissedPlanBecomesAPuzzle(t *testing.T) {
	b := kit.Board("0,0,0,0/2,0,8,4/8,16,64,4/32,128,512,64")
	v := kit.Must(review.Judge{FourChance: 10}.Grade(t.Context(), b, board.Down))
	p := kit.Must(puzzle.FromVerdict(b, 10, &v))
	if p == nil || p.Plan.Tile != 256 || p.Plan.Moves != 3 || !slices.Equal(p.Answers, []board.Direction{board.Up}) {
		t.Errorf("got %+v", p)
	}
}

// BenchmarkMake makes puzzles of every difficulty in turn.
func BenchmarkMake(b *testing.B) {
	var slowest time.Duration
	kit.Must(puzzle.Make(b.Context(), wish(3), 0))
	for seed := uint64(0); b.Loop(); seed++ {
		started := time.Now()
		kit.Must(puzzle.Make(b.Context(), wish(seed), seed))
		slowest = max(slowest, time.Since(started))
	}
	b.ReportMetric(float64(slowest.Milliseconds()), "slowest-ms")
}
