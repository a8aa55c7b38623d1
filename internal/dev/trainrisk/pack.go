package main

import (
	"math"

	"github.com/project/2048/internal/think/risk"
)

// pack returns the model as a file of at most limit bytes, or nil if none is so small.
// The more seldom a row was used, the more it is rounded.
func (m *model) pack(limit int) (best []byte) {
	net := m.network()
	// The bounds are powers of two of the step of a row that was used once.
	for low, high := -8.0, 12.0; high-low > 0.02; {
		middle := (low + high) / 2
		file := net.Encode(func(row int) int {
			return gradeFor(math.Exp2(middle) * math.Pow(float64(m.Uses[row].Count), -0.3))
		})
		if len(file) <= limit {
			best = file
			high = middle
		} else {
			low = middle
		}
	}
	return best
}

// gradeFor returns the finest grade with at least some step, or 0 if there is none.
func gradeFor(step float64) int {
	for grade := 1; grade < risk.Grades; grade++ {
		if risk.Step(grade) >= step {
			return grade
		}
	}
	return 0
}
