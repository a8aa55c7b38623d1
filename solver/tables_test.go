package solver

import (
	"sync/atomic"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestTablesKeepToTheirMemoryAndTheLatestAreNotBuiltTwice(t *testing.T) {
	var builds atomic.Int32
	s := kit.Must(New(Options{Progress: func(_ board.Size, done float64) {
		if done == 1 {
			builds.Add(1)
		}
	}}))
	defer s.Close()
	ask := func(fourChance float64) { kit.Must(s.Analyze(t.Context(), kit.Board("2,0/0,2"), fourChance, Limits{})) }
	for percent := range 100 {
		ask(float64(percent))
	}
	if kept := len(s.tables.entries); kept != mostTables {
		t.Errorf("%d small tables are kept", kept)
	}
	s.tables.memory = 0
	builds.Store(0)
	for i := range 20 {
		ask(float64(98 + i%2))
	}
	if kept := len(s.tables.entries); kept != fewestTables || builds.Load() != 0 {
		t.Errorf("with no memory, %d tables are kept and %d were built", kept, builds.Load())
	}
}
