package main

import (
	"math"
	"strconv"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

type hint struct {
	Kind   string
	Values map[string]float64
}

func TestPerfectPlayOn3x3(t *testing.T) {
	kit.Slow(t)
	const perfect = 5468.486797
	u := newUser(t)
	for goal, chance := range map[string]float64{"512": 0.736774, "1024": 0.011338} {
		got := result[map[string]any](u, "solve", "--size", "3", "--opening", "random", "--goal", goal)
		if math.Abs(got["expected_score"].(float64)/perfect-1) > 1e-5 || math.Abs(got["win_probability"].(float64)-chance) > 1e-5 {
			t.Errorf("got %v", got)
		}
	}
	played := result[map[string]any](u, "bench", "--size", "3", "--opening", "random", "--games", "3000")
	if math.Abs(played["mean_score"].(float64)-perfect) > played["ci95"].(float64) {
		t.Errorf("the exact player got %v", played)
	}

	u.run("auto", "--size", "3", "--player", "corner", "--seed", "1")
	for _, m := range result[struct {
		Moves []struct {
			Board, Played, Best string
			Loss                float64
		}
	}](u, "review").Moves {
		if h := result[hint](u, "hint", m.Board); h.Kind != "exact" || math.Abs(h.Values[m.Best]-h.Values[m.Played]-m.Loss) > 0.01 {
			t.Errorf("the review has %+v, and the table %v", m, h)
		}
	}

	t.Run("reference values", func(t *testing.T) {
		rows := kit.ReferenceRows(t, "exact/3x3-values.tsv")
		for _, row := range rows {
			got := result[hint](u, "hint", row[0]).Values
			for i, direction := range []string{"up", "right", "down", "left"} {
				want, err := strconv.ParseFloat(row[1+i], 64)
				if value, legal := got[direction]; legal != (err == nil) || math.Abs(value-want) > 0.25 {
					t.Errorf("got %v, want %v", got, row)
				}
			}
		}
	})
}
