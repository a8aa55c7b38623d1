package main

import (
	"math"

	"github.com/project/2048/internal/think/risk"
)

// The assembly can read only this package's constants.
const (
	rowUnit = risk.RowUnit
	rowZero = risk.RowZero
)

// vector is a row of weights, or of anything that goes with one.
type vector = [risk.Width]float32

// The learner's arithmetic. Where the CPU has AVX2, assembly takes the place of each.
var (
	// gather sets sum to the picked rows of a table, each times its factor.
	gather = func(sum *vector, table []vector, picked []uint32, factors []float32) {
		*sum = vector{}
		for n, row := range picked {
			for i, x := range &table[row] {
				sum[i] += factors[n] * x
			}
		}
	}

	// scatter adds v to the picked rows of a table, times each one's factor.
	scatter = func(table []vector, picked []uint32, factors []float32, v *vector) {
		for n, row := range picked {
			for i, x := range v {
				table[row][i] += factors[n] * x
			}
		}
	}

	// dots sets each product to that of v and a row of the table.
	dots = func(products []float32, table []vector, v *vector) {
		for row := range products {
			products[row] = 0
			for i, x := range v {
				products[row] += table[row][i] * x
			}
		}
	}

	// gate zeroes v wherever by is not positive.
	gate = func(v, by *vector) {
		for i := range v {
			if by[i] <= 0 {
				v[i] = 0
			}
		}
	}

	// quantize rounds a row for the network, and first brings it within what that can hold.
	quantize = func(to *risk.Row, row *vector) {
		const largest = float32(rowZero) / rowUnit
		for i := range row {
			row[i] = min(max(row[i], -largest), largest)
			to[i] = uint16(math.RoundToEven(float64(row[i])*rowUnit) + rowZero)
		}
	}

	// prefetch starts fetching the picked rows of a table, and their uses.
	prefetch = func([]vector, []use, []uint32) {}
)
