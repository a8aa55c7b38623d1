package main

import (
	"log"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/project/2048/internal/dev/stretch"
)

type tally struct {
	entered, lost, moves int
	took                 time.Duration
}

// report writes to standard error, by the number of tiles from 512 up that a stretch carries.
func report(results []stretch.Result, took time.Duration) {
	tallies := map[int]tally{}
	for _, r := range results {
		t := tallies[r.LargeTiles()]
		t.entered++
		t.moves += r.Moves
		t.took += r.Took
		if r.Lost {
			t.lost++
		}
		tallies[r.LargeTiles()] = t
	}
	for _, large := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[large]
		low, high := wilson(t.entered-t.lost, t.entered)
		log.Printf("%d large: lost %d of %d; through %.2f%% (%.2f to %.2f); %.0f moves a second",
			large, t.lost, t.entered, 100-100*float64(t.lost)/float64(t.entered), 100*low, 100*high, float64(t.moves)/t.took.Seconds())
	}
	log.Printf("in %s", took.Round(time.Second))
}

// wilson returns the 95% interval of a share, which holds near 0 and 1 too.
func wilson(count, of int) (low, high float64) {
	const z = 1.96
	k, n := float64(count), float64(of)
	middle := (k + z*z/2) / (n + z*z)
	half := z / (n + z*z) * math.Sqrt(k*(n-k)/n+z*z/4)
	return middle - half, middle + half
}
