package solver_test

import (
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/solver"
)

// BenchmarkMove times the moves of whole games on one thread.
func BenchmarkMove(b *testing.B) {
	for _, c := range []struct {
		name     string
		limits   solver.Limits
		portable bool
	}{
		{"depth3", solver.Limits{Depth: 3, Threads: 1}, false},
		{"depth3-portable", solver.Limits{Depth: 3, Threads: 1}, true},
		{"quick", quick, false},
	} {
		b.Run(c.name, func(b *testing.B) {
			s := kit.Must(solver.New(solver.Options{Portable: c.portable}))
			g := kit.Must(game.New(kit.Rules("4"), 1))
			analyzeWith(s, g.Board(), c.limits)
			for b.Loop() {
				if g.Over() {
					g = kit.Must(game.New(g.Rules(), g.Seed()+1))
				}
				best, _ := analyzeWith(s, g.Board(), c.limits).Best()
				kit.Must(g.Move(best.Direction, 0))
			}
			b.ReportMetric(float64(s.Statistics().Nodes)/float64(b.N), "nodes/op")
			b.ReportMetric(float64(s.Statistics().Leaves)/float64(b.N), "leaves/op")
		})
	}
}
