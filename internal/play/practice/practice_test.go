package practice_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/solver"
)

var judge = review.Judge{Solver: kit.Must(solver.New(solver.Options{})), FourChance: 10}

// sitting starts a drill on the given day.
func sitting(t *testing.T, s *store.Store, day int) *practice.Drill {
	t.Helper()
	now := func() time.Time { return time.Date(2030, 1, day, 12, 0, 0, 0, time.UTC) }
	d := &practice.Drill{Store: s, Solver: judge.Solver, Now: now, Random: rand.New(rand.NewPCG(1, uint64(day)))}
	kit.Check(d.Start(t.Context()))
	return d
}

// sorted returns a position's good moves and its bad ones.
func sorted(t *testing.T, b board.Board) (good, bad []board.Direction) {
	t.Helper()
	for _, d := range board.Directions() {
		if v, err := judge.Grade(t.Context(), b, d); err == nil && v.Grade <= review.Good {
			good = append(good, d)
		} else if err == nil {
			bad = append(bad, d)
		}
	}
	return good, bad
}

// blundered returns a store that remembers one game with one blunder, made by a player of the given class.
func blundered(t *testing.T, class game.Class) *store.Store {
	t.Helper()
	s, g := store.At(t.TempDir()), kit.At("8,2,4/0,16,8")
	_, bad := sorted(t, g.Board())
	kit.Must(g.Move(bad[0], 0))
	g.Mark(class)
	kit.Check(practice.Remember(s, g, kit.Must(review.Reviewer{Solver: judge.Solver, Threads: 1, Progress: func(int) {}}.Review(t.Context(), g))))
	return s
}

func TestAMistakeComesBackUntilItIsPlayedWell(t *testing.T) {
	s, seen := blundered(t, game.Unaided), map[board.Board]bool{}
	answer := func(d *practice.Drill, own, well bool) {
		t.Helper()
		p := kit.Must(d.Next(t.Context()))
		good, bad := sorted(t, p.Board)
		if p.Own != own || len(good) != 1 {
			t.Fatalf("got %+v, whose good moves are %v", p, good)
		}
		seen[p.Board] = seen[p.Board] || own
		kit.Must(d.Answer(t.Context(), p, map[bool][]board.Direction{true: good, false: bad}[well][0]))
	}
	d := sitting(t, s, 1)
	answer(d, true, false)
	for range 3 {
		answer(d, false, true) // made by the solver, to fill the wait
	}
	answer(d, true, true)
	for _, c := range [][2]int{{1, 0}, {2, 1}, {4, 0}, {6, 1}, {100, 0}} {
		if d = sitting(t, s, c[0]); d.Due() != c[1] {
			t.Fatalf("on day %d, %d are due", c[0], d.Due())
		} else if d.Due() > 0 {
			answer(d, true, true)
		}
	}
	if len(seen) < 3+2 {
		t.Error("the position was never turned")
	}
}

func TestAMachinesMistakesAreNotThePlayers(t *testing.T) {
	if due := sitting(t, blundered(t, game.Machine), 1).Due(); due != 0 {
		t.Errorf("%d are due", due)
	}
}
