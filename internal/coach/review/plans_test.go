package review_test

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/dev/naive"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/solver"
)

func TestThePlanIsTheOneThatAStrongPlayerTells(t *testing.T) {
	for _, c := range []struct {
		position       string
		played, better board.Direction
		aim            plan.Aim
		moves          int
		chance         float64
	}{
		{"2,0,2,4/4,16,8,4/4,32,128,32/32,256,512,128", board.Down, board.Up, plan.Aim{Kind: plan.Make, Tile: 1024}, 4, 0.889},
		{"0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2", board.Left, board.Down, plan.Aim{Kind: plan.Make, Tile: 64}, 3, 1},
		{"0,0,0,0/2,0,8,4/8,16,64,4/32,128,512,64", board.Down, board.Up, plan.Aim{Kind: plan.Make, Tile: 256}, 3, 1},
		{"8,2,4,2/128,32,8,4/4,64,1024,64/4,0,0,2", board.Left, board.Down, plan.Aim{Kind: plan.Room, Empty: 4}, 2, 0.9},
	} {
		v := kit.Must(review.Judge{FourChance: 10}.Grade(t.Context(), kit.Board(c.position), c.played))
		p := v.Plan
		if p == nil || v.Best != c.better || p.Kind != c.aim.Kind || p.Tile != c.aim.Tile || p.Empty != c.aim.Empty || p.Moves != c.moves ||
			math.Abs(p.Chance-c.chance) > 0.001 || p.PlayedChance != 0 {
			t.Errorf("%s on %s: %+v, and %s is best, with %+v", c.played, c.position, v.GoalChance, v.Best, p)
			continue
		}
		naive.CheckPlan(t, p, 10)
	}
}

func TestAPlanNamesItsFault(t *testing.T) {
	for _, c := range []struct {
		position string
		played   board.Direction
		want     review.Fault
	}{
		{"1024,256,64,16/8,4,2,0/0,0,2,0/0,0,0,0", board.Down, review.LeftCorner},
		{"0,1024,256,64/0,16,8,2/0,2,0,0/0,0,0,4", board.Down, review.MissedCorner},
		// After left, a new tile in the third row leaves down as the only move.
		{"1024,512,256,32/8,16,32,64/16,2,2,64/0,0,0,0", board.Left, review.ForcedOff},
		{"1024,512,128,32/16,64,32,16/32,16,8,32/0,8,4,16", board.Left, review.RiskedLoss},
		{"8,4,0,0/16,2,8,0/4,64,2,4/1024,512,128,16", board.Up, review.LetIn},
		{"0,2,0,0/0,2,4,0/0,4,128,4/256,8,64,32", board.Left, review.Buried},
	} {
		v := kit.Must(review.Judge{FourChance: 10}.Grade(t.Context(), kit.Board(c.position), c.played))
		if v.Fault != c.want {
			t.Errorf("%s on %s: got %+v and %+v, want %s", c.played, c.position, v.GoalChance, v.Plan, c.want)
		}
	}
}

// checkCoaching holds a game's plans to a naive search, and its hints to its review. It returns the number of plans.
func checkCoaching(t *testing.T, g *game.Game, longest int) (plans int) {
	t.Helper()
	fourChance := g.Rules().FourChance
	r := kit.Must(review.Reviewer{GradesOnly: true, Threads: 2}.Review(t.Context(), g))
	for _, m := range r.Moves {
		if m.Plan != nil && m.Plan.Moves <= longest {
			plans++
			naive.CheckPlan(t, m.Plan, fourChance)
		}
		if m.Plan != nil && (m.Reasons != nil || m.Plan.Line[0] != m.Best || m.Plan.Against != m.Played) {
			t.Errorf("move %d has %+v", m.N, m.Verdict)
		}
		if m.Grade < review.Inaccuracy && m.N%20 != 0 {
			continue
		}
		judge := review.Judge{FourChance: fourChance, Goal: kit.Must(board.TileOf(m.Goal))}
		advice := kit.Must(judge.Advise(t.Context(), m.Board, solver.Limits{}))
		if v := kit.Must(judge.Grade(t.Context(), m.Board, advice.Move)); v.Grade > review.Good {
			t.Errorf("on %s the hint is %s, which is graded %s", m.Board, advice.Move, v.Grade)
		}
	}
	return plans
}

func TestEveryPlanIsTrueAndNoHintIsAMistake(t *testing.T) {
	skipIfRacing(t)
	plans := 0
	for seed := range uint64(3) {
		plans += checkCoaching(t, modelsGame(10, seed, game.MaxMoves, 15), 4)
	}
	if plans < 20 {
		t.Errorf("only %d plans were checked", plans)
	}
}

func TestTheSameOfPeoplesGames(t *testing.T) {
	skipIfRacing(t)
	paths := kit.Must(filepath.Glob(filepath.Join(kit.Reference(t, "people"), "*.2048")))
	every, longest := 20, 4
	if os.Getenv("ALL_PEOPLE") != "" {
		every, longest = 1, plan.MostMoves
	}
	plans := 0
	for i := 0; i < len(paths); i += every {
		plans += checkCoaching(t, kit.Must(game.Read(bytes.NewReader(kit.Must(os.ReadFile(paths[i]))))), longest)
	}
	t.Logf("%d plans were checked", plans)
}

func TestOneIdeaIsOneMistakeAndBeingNearIsNotEnough(t *testing.T) {
	skipIfRacing(t)
	var repeats, nearButNew int
	for seed := range uint64(6) {
		r := kit.Must(review.Reviewer{GradesOnly: true, Threads: 2}.Review(t.Context(), modelsGame(9, seed, game.MaxMoves, 10)))
		checkRepeatsCountOnce(t, r)
		for i, m := range r.Moves {
			if m.Repeats == 0 {
				if i > 0 && m.Grade >= review.Mistake && r.Moves[i-1].Grade >= review.Mistake {
					nearButNew++
				}
				continue
			}
			repeats++
			if own := kit.Must(review.Judge{FourChance: 10, Goal: 9}.Grade(t.Context(), m.Board, m.Played)).Plan; own != nil && own.Kind == plan.Survive && m.Plan.Kind != plan.Survive {
				t.Errorf("move %d risks the game, and is told as %+v", m.N, m.Plan)
			}
			first := r.Moves[m.Repeats-1]
			if first.Repeats != 0 || first.N >= m.N || first.Plan.Kind != m.Plan.Kind || first.Plan.Tile != m.Plan.Tile || first.Grade < min(m.Grade, review.Mistake) || first.Counted() < m.Grade {
				t.Errorf("move %d, with %+v, repeats move %d, with %+v", m.N, m.Plan, first.N, first.Plan)
			}
		}
	}
	if repeats == 0 || nearButNew == 0 {
		t.Errorf("there are %d repeats, and %d new mistakes straight after another", repeats, nearButNew)
	}
}

func checkRepeatsCountOnce(t *testing.T, r *review.Review) {
	t.Helper()
	var mistakes, faults int
	for _, m := range r.Moves {
		if m.Repeats == 0 && m.Grade == review.Mistake && !slices.ContainsFunc(r.RepeatsOf(&m), func(again *review.Move) bool { return again.Grade == review.Blunder }) {
			mistakes++
		}
		if m.Repeats == 0 && m.Fault != "" {
			faults++
		}
	}
	for _, habit := range r.Habits {
		faults -= habit.Moves
	}
	if r.Count(review.Mistake) != mistakes || faults != 0 || slices.ContainsFunc(r.Costliest(len(r.Moves)), func(m *review.Move) bool { return m.Repeats != 0 }) {
		t.Errorf("%d mistakes of %d are counted, and the habits are %+v", r.Count(review.Mistake), mistakes, r.Habits)
	}
	for _, turn := range r.TurningPoints {
		if turn.Kind == review.OneMove && r.Moves[turn.Move-1].Repeats != 0 {
			t.Errorf("the story tells the repeat at move %d", turn.Move)
		}
	}
}

func TestEachTileHasAStageAndEachGoalASpan(t *testing.T) {
	skipIfRacing(t)
	g := modelsGame(12, 1, 700, never)
	r := kit.Must(review.Reviewer{Goal: 10, GradesOnly: true, Threads: 2}.Review(t.Context(), g))
	if len(r.Stages) != 3 || len(r.Spans()) != 2 {
		t.Fatalf("a game that made %s has the stages %+v, and the spans %+v", g.Board().Max(), r.Stages, r.Spans())
	}
	for i, stage := range r.Stages {
		made := g.At(stage.To).Board.Max().Value() == stage.Tile
		if stage.Tile != 512<<i || stage.Made != made || made != (i < 2) || i > 0 && stage.From != r.Stages[i-1].To+1 || stage.Kept <= 0 || stage.Kept > 1 {
			t.Errorf("stage %d is %+v", i, stage)
		}
	}
	if spans := r.Spans(); spans[0] != (review.Span{Goal: 10, From: 1, To: r.Stages[1].To}) || spans[1].Goal != 11 {
		t.Errorf("the spans are %+v", spans)
	}
}

func TestMashedKeysAreToldFromAWayOfPlaying(t *testing.T) {
	skipIfRacing(t)
	mannerOf := func(g *game.Game) review.Manner {
		return kit.Must(review.Reviewer{GradesOnly: true, Threads: 2}.Review(t.Context(), g)).Manner
	}
	mashed := kit.Must(game.New(kit.Rules("4"), 1))
	for i := 0; !mashed.Over(); i++ {
		_, _ = mashed.Move(board.Direction(i%4), 0) // a key that does nothing is part of mashing
	}
	if manner := mannerOf(mashed); !manner.Cornerless || !manner.Mashing {
		t.Errorf("mashed keys give %+v", manner)
	}
	if manner := mannerOf(modelsGame(11, 1, 300, never)); manner.Cornerless || manner.Mashing {
		t.Errorf("careful play gives %+v", manner)
	}
}

func TestTheMoveThatEndsAGameIsNoRepeatOfAnOldMerge(t *testing.T) {
	skipIfRacing(t)
	g := kit.Must(game.Read(bytes.NewReader(kit.Must(os.ReadFile(filepath.Join(kit.Reference(t, "people"), "shshemi-10.2048"))))))
	r := kit.Must(review.Reviewer{Threads: 2}.Review(t.Context(), g))
	last := r.Moves[len(r.Moves)-1]
	if last.Counted() != review.Blunder || last.Plan.Kind != plan.Survive || r.TurningPoints[r.Decisive()].Move != last.N {
		t.Errorf("the last move repeats %d, with %+v, and the story is %+v", last.Repeats, last.Plan, r.TurningPoints)
	}
}
