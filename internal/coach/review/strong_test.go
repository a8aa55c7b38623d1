package review_test

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

const (
	innerBlock  = "16384,8192,4096,2/2048,1024,512,4/0,0,0,0/0,0,0,2"
	tallBlock   = "32768,16384,8192,2/4096,2048,1024,4/512,0,0,0/0,0,0,2"
	twoFullRows = "16384,8192,4096,2048/128,256,512,1024/0,8,32,64/2,2,4,8"
)

var (
	quick        = solver.Limits{Effort: solver.Quick, Threads: 1}
	longReviewer = review.Reviewer{Solver: judge.Solver, Threads: 2}
)

// solversGame has the solver play on from a position.
func solversGame(t testing.TB, position string, seed uint64, moves int) *game.Game {
	g := kit.Must(game.From(kit.Rules("4"), seed, game.Position{Board: kit.Board(position)}))
	for !g.Over() && g.Len() < moves {
		best, _ := kit.Must(judge.Solver.Analyze(t.Context(), g.Board(), 10, quick)).Best()
		kit.Must(g.Move(best.Direction, 0))
	}
	return g
}

func TestBreakingAFormationIsGradedByTheRatioAndSaysSo(t *testing.T) {
	b := kit.Board("16384,8192,4096,2/2048,1024,512,64/128,32,16,8/0,4,2,2")
	v := kit.Must(judge.Grade(t.Context(), b, board.Down))
	want := []review.Reason{{Kind: review.BrokeFormation, Formation: "L3i"}}
	if v.Goal != 32768 || v.Grade != review.Blunder || !slices.Equal(v.Reasons, want) || math.Abs(v.Cost()-(1-v.Chance/v.BestChance)) > 1e-12 {
		t.Errorf("got %s, %+v and %+v", v.Grade, v.GoalChance, v.Reasons)
	}
	checkLine(t, b, &v)
	farther := judge
	farther.Goal = 16
	if far := kit.Must(farther.Grade(t.Context(), b, board.Down)); far.BestChance > v.BestChance/4 || math.Abs(far.Cost()-v.Cost()) > 1e-9 {
		t.Errorf("for 65536 it has %+v, and for 32768 %+v", far.GoalChance, v.GoalChance)
	}
}

func TestNoHintIsAMistakeAndNoTrifleIsACause(t *testing.T) {
	skipIfRacing(t)
	random := rand.New(rand.NewPCG(1, 0))
	explained := 0
	for seed, start := range []string{innerBlock, tallBlock, "16,64,16,2/4096,16384,4,4/16,8192,0,0/8,2,2,0", "65536,4096,512,2/4,8,2,0/0,0,0,0/0,0,0,0"} {
		g := solversGame(t, start, uint64(seed), 220)
		for range 12 {
			b := g.At(random.IntN(g.Len())).Board
			advice := kit.Must(judge.Advise(t.Context(), b, quick))
			for move := range b.Moves() {
				v := kit.Must(judge.Grade(t.Context(), b, move.Direction))
				if move.Direction == advice.Move && v.Grade > review.Good {
					t.Errorf("on %s the hint is %s, which is graded %s", b, advice.Move, v.Grade)
				}
				isTrifle := func(r review.Reason) bool { return r.Kind == review.MissedMerge }
				if v.Plan != nil && v.Plan.Tile != 0 && v.Plan.Tile < 64 || slices.ContainsFunc(v.Reasons, isTrifle) {
					t.Errorf("%s on %s is explained by %+v and %+v", move.Direction, b, v.Plan, v.Reasons)
				}
				if v.Plan != nil || v.Reasons != nil {
					explained++
				}
			}
		}
	}
	if explained < 10 {
		t.Errorf("only %d moves were explained", explained)
	}
}

func TestAGameLostShortOf65536EndsItsStoryThere(t *testing.T) {
	skipIfRacing(t)
	lost := 0
	for seed := range uint64(4) {
		g := solversGame(t, tallBlock, seed, 260)
		if !g.Over() {
			continue
		}
		lost++
		r := kit.Must(longReviewer.Review(t.Context(), g))
		last, stage := r.TurningPoints[len(r.TurningPoints)-1], r.Stages[0]
		if r.Goal != 65536 || !last.Lost || last.After >= last.Before || r.Decisive() != len(r.TurningPoints)-1 || stage.Made || stage.Tile != 65536 {
			t.Errorf("the story ends with %+v, %+v, in the stage %+v", last, last.Swing, stage)
		}
		for _, m := range r.Moves[last.Move:] {
			if m.BestChance >= last.Before {
				t.Errorf("it was lost at move %d, from %v, but move %d had %v", last.Move, last.Before, m.N, m.BestChance)
			}
		}
	}
	if lost == 0 {
		t.Error("no game was lost")
	}
}

func TestATableGradesOnlyWhereItsFormationIsTheWayThrough(t *testing.T) {
	skipIfRacing(t)
	cache := formation.Cache{Dir: t.TempDir()}
	kit.Must(cache.Build(t.Context(), kit.Must(formation.New("44", 7)), formation.Work{})).Close()
	tabled := review.Judge{Solver: kit.Must(solver.New(solver.Options{CacheDir: cache.Dir})), FourChance: 10}
	// The table has 48% for the first board, where freer play gets through nine times in ten.
	for position, isExact := range map[string]bool{twoFullRows: false, "16384,8192,4096,2048/128,256,512,1024/64,32,16,8/2,2,4,8": true} {
		b := kit.Board(position)
		table := kit.Must(tabled.Advise(t.Context(), b, quick)).Table
		for _, m := range table.Moves {
			v := kit.Must(tabled.Grade(t.Context(), b, m.Direction))
			if (v.Exact != nil) != (isExact && !m.Breaks) || v.Exact != nil && math.Abs(v.Cost()-(1-m.Chance/table.Chance)) > 1e-9 {
				t.Errorf("%s on %s costs %v by %+v, and the table says %+v", m.Direction, b, v.Cost(), v.Exact, table)
			}
		}
	}
}

func TestAMoveOnALargeBoardIsBadOnlyIfItLosesGames(t *testing.T) {
	roomy := kit.Board("0,0,0,0,0/0,0,0,0,0/2,0,0,0,0/64,32,4,0,0/2048,1024,512,256,128")
	if v := kit.Must(judge.Grade(t.Context(), roomy, board.Up)); v.Grade != review.Good {
		t.Errorf("with room to spare, up is graded %s", v.Grade)
	}
	// Up makes room. Right ends the game at once.
	tight := kit.Board("2,4,2,4,2/8,2,4,2,4/32,8,16,32,0/8,2,4,2,4/2,4,2,4,2")
	if v := kit.Must(judge.Grade(t.Context(), tight, board.Right)); v.Grade != review.Blunder || v.Cost() != 1 {
		t.Errorf("on a full board, right is graded %s, and costs %v", v.Grade, v.Cost())
	}
}

// A search that is blind to a board can give every spawn but one no points at all.
func TestOnlyAnExactTableTellsLuckInPoints(t *testing.T) {
	for size, isExact := range map[string]bool{"2x3": true, "3x4": false, "5": false} {
		r := kit.Must(reviewer.Review(t.Context(), kit.Played(size, 1, 12)))
		if isExact != (r.Luck != 0) || isExact != (r.PointsLuck != 0) {
			t.Errorf("on %s the luck is %v, and in points %v", size, r.Luck, r.PointsLuck)
		}
	}
}

func referenceGame(t *testing.T, name string) *game.Game {
	file := kit.Must(os.Open(kit.Reference(t, name)))
	defer func() { _ = file.Close() }()
	return kit.Must(game.Read(file))
}

func TestAnExpertsGameIsToldInFiguresThatMakeSense(t *testing.T) {
	skipIfRacing(t)
	g := referenceGame(t, "experts/next-01.2048")
	r := kit.Must(longReviewer.Review(t.Context(), g))
	if mistakes := r.Count(review.Mistake) + r.Count(review.Blunder); mistakes < 5 || mistakes > 80 || r.UnsureMoves > g.Len()/20 || math.Abs(r.ChanceLuck) > 1 || r.Luck != 0 {
		t.Errorf("it has %d mistakes, %d unsure moves and a luck of %v", mistakes, r.UnsureMoves, r.ChanceLuck)
	}
	turns := r.TurningPoints
	if last := turns[len(turns)-1]; !last.Lost || last.Goal != 65536 || turns[1].Move-turns[0].Move < 100 {
		t.Errorf("its turning points are %+v", turns)
	}
	if spans := r.Spans(); len(spans) != 2 || len(r.Stages) != 8 || slices.ContainsFunc(r.Moves, func(m review.Move) bool { return !m.IsStrong() }) {
		t.Errorf("it has the spans %+v and the stages %+v", spans, r.Stages)
	}
	tight := kit.Must(longReviewer.Review(t.Context(), referenceGame(t, "experts/tight-3x4.2048")))
	if tight.Luck != 0 || tight.Accuracy != 100 || tight.Moves[0].Grade > review.Good {
		t.Errorf("a game that went on has a luck of %v, and its move is graded %s", tight.Luck, tight.Moves[0].Grade)
	}
}

func TestALowGoalLeavesAnExpertsStagesAsTheyAre(t *testing.T) {
	kit.Slow(t)
	g := referenceGame(t, "experts/next-01.2048")
	grader := longReviewer
	grader.GradesOnly = true
	want := kit.Must(grader.Review(t.Context(), g)).Stages
	grader.Goal = 11
	for i, stage := range kit.Must(grader.Review(t.Context(), g)).Stages {
		if stage.Kept < want[i].Kept/2 {
			t.Errorf("with a low goal a stage is %+v, and otherwise %+v", stage, want[i])
		}
	}
}
