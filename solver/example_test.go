package solver_test

import (
	"context"
	"fmt"

	"github.com/project/2048/board"
	"github.com/project/2048/solver"
)

func Example() {
	s, _ := solver.New(solver.Options{})
	defer s.Close()
	b, _ := board.Parse("16,8,4/2,4,4")
	analysis, _ := s.Analyze(context.Background(), b, 10, solver.Limits{Depth: 3})
	best, _ := analysis.Best()
	fmt.Println(best.Direction, analysis.Kind)
	// Output: left exact
}
