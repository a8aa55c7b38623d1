package main

import (
	"math"
	"slices"
	"testing"

	"github.com/project/2048/internal/coach/human"
)

func TestThisCPUsKernelsAgreeWithThePortableOnes(t *testing.T) {
	dice := human.Dice(1)
	rows := make([]layer, 8)
	for i := range rows {
		for unit := range human.Width {
			rows[i][unit] = float32(dice.Roll()%600)/100 - 3
		}
	}
	others := slices.Clone(rows)
	picked, slope := []int32{6, 1, 3}, rows[0]
	use, otherUse := slices.Repeat([]float32{settled}, len(rows)), slices.Repeat([]float32{settled}, len(rows))
	moveRows(rows, use, picked, &slope, 0.25, human.LargestWeight)
	moveRowsPortable(others, otherUse, picked, &slope, 0.25, human.LargestWeight)
	var got, want layer
	sumRows(rows, picked, &got)
	sumRowsPortable(others, picked, &want)
	for unit := range got {
		if math.Abs(float64(got[unit]-want[unit])) > 0.01 || !slices.Equal(use, otherUse) {
			t.Fatalf("got %v and %v, want %v and %v", got, use, want, otherUse)
		}
	}
}
