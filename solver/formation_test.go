package solver_test

import (
	"math"
	"os"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

func TestAFormationTableAnswersOnceItIsBuiltAndWhileItIsSound(t *testing.T) {
	if kit.Racing() {
		t.Skip("the build is slow under the race detector")
	}
	cache, e := formation.Cache{Dir: t.TempDir()}, kit.Must(formation.New("44", 6))
	var notes []error
	options := solver.Options{CacheDir: cache.Dir, Note: func(err error) { notes = append(notes, err) }}
	s := kit.Must(solver.New(options))
	b := e.CleanStart().Turn(board.Transpose)
	if _, ok := s.Endgame(b, 10); ok || len(kit.Must(os.ReadDir(cache.Dir))) > 0 {
		t.Fatal("there was an answer, or a build, with no table")
	}
	kit.Must(cache.Build(t.Context(), e, formation.Work{})).Close()
	got, ok := s.Endgame(b, 10)
	if !ok || got.Formation != "44" || got.Goal != 6 || math.Abs(got.Chance-0.9833) > 1e-4 || len(got.Moves) != 4 {
		t.Fatalf("got %+v", got)
	}
	for _, m := range got.Moves {
		if m.Breaks != (m.Direction == board.Right) || m.Breaks != (m.Chance == 0) {
			t.Errorf("got %+v", m)
		}
	}
	if _, ok := s.Endgame(b, 20); ok {
		t.Error("the table answered for another chance of a 4")
	}
	s.Close()
	s = kit.Must(solver.New(solver.Options{CacheDir: cache.Dir, Tables: true}))
	if a := analyzeWith(s, b, quick); a.Survival[got.Best] != solver.Chance(got.Chance) || a.Survival[board.Right] != 0 {
		t.Errorf("playing from the table gave %+v", a)
	}
	s.Close()

	kit.Check(os.Truncate(cache.Path(e), 1000))
	s = kit.Must(solver.New(options))
	defer s.Close()
	for range 2 {
		if _, ok := s.Endgame(b, 10); ok || len(notes) != 1 {
			t.Fatalf("a damaged table answered, or gave the notes %v", notes)
		}
	}
	kit.WantError(t, notes[0], cache.Path(e), "damaged", "solve --formation 44 --goal 64")
}
