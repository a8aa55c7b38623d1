package review_test

import (
	"context"
	"errors"
	"math"
	"os"
	"strconv"
	"testing"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/solver"
)

var (
	judge    = review.Judge{Solver: kit.Must(solver.New(solver.Options{})), FourChance: 10}
	reviewer = review.Reviewer{Solver: judge.Solver, Threads: 2, Progress: func(int) {}}
)

func depth(n int) arena.Player {
	return arena.Solver{Solver: judge.Solver, Limits: solver.Limits{Depth: n}}
}

func simple(name string) arena.Player { return kit.Must(arena.Simple(name)) }

func play(player arena.Player, size string, seed uint64, moves int) *game.Game {
	g := kit.Must(game.New(kit.Rules(size), seed))
	for !g.Over() && g.Len() < moves {
		kit.Must(g.Move(kit.Must(player.Choose(context.Background(), g.Position(), g.Rules())), 0))
	}
	return g
}

func skipIfRacing(t *testing.T) {
	t.Helper()
	if kit.Racing() {
		t.Skip("this many searches take minutes there")
	}
}

// The deeper solver looks further than even the judge's second look.
func TestTheJudgeAgreesWithADeeperSolver(t *testing.T) {
	skipIfRacing(t)
	games, every := 1, 101
	if os.Getenv("SLOW_TESTS") != "" {
		games, every = 5, 89
	}
	var good, accused, planted, found int
	for seed := range games {
		g := play(depth(1), "4", uint64(seed), game.MaxMoves)
		for n := 0; n < g.Len(); n += every {
			b := g.At(n).Board
			deeper := kit.Must(judge.Solver.Analyze(t.Context(), b, 10, solver.Limits{Depth: 5}))
			best, _ := deeper.Best()
			for _, m := range deeper.Moves {
				named := 0
				if kit.Must(judge.Grade(t.Context(), b, m.Direction)).Grade >= review.Mistake {
					named = 1
				}
				if m == best {
					good, accused = good+1, accused+named
				} else if m.Value <= 0.9*best.Value {
					planted, found = planted+1, found+named
				}
			}
		}
	}
	t.Logf("%d of %d good moves were called mistakes; %d of %d bad ones were found", accused, good, found, planted)
	if 200*accused >= good || planted == 0 || 10*found < 9*planted {
		t.Fail()
	}
}

func TestAccuracyOrdersPlayersAsTheirScoresDo(t *testing.T) {
	skipIfRacing(t)
	weaker := 0.0
	for i, player := range []arena.Player{simple("random"), simple("corner"), depth(1), depth(3)} {
		var accuracies []float64
		for seed, moves := uint64(0), 0; moves < 1500; seed++ {
			r := kit.Must(reviewer.Review(t.Context(), play(player, "4", seed, 1500)))
			accuracies, moves = append(accuracies, r.Accuracy), moves+len(r.Moves)
		}
		mean, _ := arena.Estimate(accuracies)
		if t.Logf("player %d: accuracy %.1f", i, mean); mean <= weaker {
			t.Fail()
		}
		weaker = mean
	}
}

func TestLuckAveragesZero(t *testing.T) {
	skipIfRacing(t)
	for size, games := range map[string]uint64{"2x3": 2000, "4": 60} {
		var lucks []float64
		for seed := range games {
			quick := reviewer
			quick.Depth = 2
			lucks = append(lucks, kit.Must(quick.Review(t.Context(), play(simple("corner"), size, seed, 1000))).Luck)
		}
		mean, margin := arena.Estimate(lucks)
		if t.Logf("%s: luck %.1f ± %.1f over %d games", size, mean, margin, games); math.Abs(mean) > margin {
			t.Fail()
		}
	}
}

func TestAMoveIsGradedBeforeItsSpawn(t *testing.T) {
	var moves []review.Move
	for seed := range uint64(20) {
		g := kit.Must(game.From(kit.Rules("2x3"), seed, game.Position{Board: kit.Board("32,16,8/2,2,0")}))
		kit.Must(g.Move(kit.Must(simple("one-way").Choose(t.Context(), g.Position(), g.Rules())), 0))
		moves = append(moves, kit.Must(reviewer.Review(t.Context(), g)).Moves[0])
	}
	lucks := map[float64]bool{}
	for _, m := range moves {
		if lucks[m.Luck] = true; m.Loss != moves[0].Loss || m.Grade != moves[0].Grade {
			t.Errorf("one spawn gave %+v, and another %+v", m, moves[0])
		}
	}
	if len(lucks) < 2 {
		t.Error("every spawn was as lucky as the others")
	}
}

func TestAReviewNeedsMovesAndCanBeCancelled(t *testing.T) {
	_, err := reviewer.Review(t.Context(), kit.At("2,2/0,0"))
	kit.WantError(t, err, "2048 hint")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	impatient := reviewer
	impatient.Progress = func(int) { cancel() }
	if _, err := impatient.Review(ctx, kit.Played("4", 1, 100)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkReview(b *testing.B) {
	g := play(depth(2), "4", 0, 10_000)
	for seed := uint64(1); g.Len() < 10_000; seed++ {
		g = play(depth(2), "4", seed, 10_000)
	}
	for _, moves := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(moves), func(b *testing.B) {
			for b.Loop() {
				fresh := reviewer // an old solver would remember the game
				fresh.Solver = kit.Must(solver.New(solver.Options{}))
				kit.Must(fresh.Review(b.Context(), g.Fork(moves)))
			}
		})
	}
}
