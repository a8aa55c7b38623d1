package exact

import (
	"os"
	"testing"
	"time"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestOnlyTablesThatBuiltThemselvesAreDroppedAndTheLeastUsedFirst(t *testing.T) {
	dir := t.TempDir()
	cacheFor := func(fourChance float64) Cache {
		return Cache{Dir: dir, Size: board.Size{Rows: 2, Cols: 2}, FourChance: fourChance}
	}
	for chance := range 4 {
		c := cacheFor(float64(10 + chance))
		kit.Must(c.Build(t.Context(), Work{Threads: 1, Progress: func(float64) {}}))
		built := time.Unix(int64(1e9+chance), 0)
		kit.Check(os.Chtimes(c.path()+markExt, built, built))
	}
	kit.Must(cacheFor(10).Solve(t.Context(), 5, Work{Threads: 1, Progress: func(float64) {}}))
	cacheFor(11).Open()
	evict(dir, kit.Must(os.Stat(cacheFor(11).path())).Size()*5/2)
	for chance, want := range map[float64]bool{10: true, 11: true, 12: false, 13: true} {
		if kept := cacheFor(chance).Open() != nil; kept != want {
			t.Errorf("the table for %v%% is kept: %v", chance, kept)
		}
	}
}
