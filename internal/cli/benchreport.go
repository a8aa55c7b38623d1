package cli

import (
	"maps"
	"math"
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

// describeBenches writes a bench's result, and its rival's if it has one.
func (a *app) describeBenches(r *benchResult) (lines []string) {
	if r.Board != nil {
		lines = append(present.Grid(*r.Board), "")
	}
	if r.Versus == nil {
		return append(lines, a.describeBench(r, r.games.Scores())...)
	}
	verdict := a.T("These games cannot tell the two apart.")
	if math.Abs(r.Difference.Mean) > r.Difference.CI95 && r.Games > 1 {
		stronger := r.Player
		if r.Difference.Mean < 0 {
			stronger = r.Versus.Player
		}
		verdict = a.T("The stronger is %s.", locale.Printable(stronger))
	}
	allScores := slices.Concat(r.games.Scores(), r.Versus.games.Scores())
	difference := a.T("First minus second, on the same seeds: %s", a.estimate(r.Games, r.Difference.Mean, r.Difference.CI95))
	return slices.Concat(lines, a.describeBench(r, allScores), []string{""}, a.describeBench(r.Versus, allScores), []string{"", difference, verdict})
}

func (a *app) estimate(games int, mean, margin float64) string {
	if games == 1 {
		return words.Points(mean)
	}
	return a.T("%s %s %s (95%% interval)", words.Points(mean), a.Glyph("±", "+/-"), words.Points(margin))
}

// describeBench writes one player's result, with a histogram whose bands cover allScores.
func (a *app) describeBench(r *benchResult, allScores []float64) []string {
	// Of the tiles that every game made, only the largest is of interest.
	reached := maps.Clone(r.Reached)
	maps.DeleteFunc(reached, func(tile int64, share float64) bool { return share == 0 || r.Reached[2*tile] == 1 })
	lines := []string{
		a.T("Player: %s", locale.Printable(r.Player)),
		a.T("Mean score: %s", a.estimate(r.Games, r.MeanScore, r.CI95)),
		a.T("Games: %s  Moves: %s  Moves a second: %s", locale.Number(r.Games), locale.Number(r.Moves), words.Points(r.MovesPerSecond)),
		a.T("Kernel: %s  Signature: %s", r.Kernel, r.Signature), "", a.T("Games that made each tile"),
	}
	lines = append(lines, a.Shares(words.TileShares(reached))...)
	lines = append(lines, "", a.T("Scores"))
	lines = append(lines, a.Histogram(r.games.Scores(), slices.Min(allScores), slices.Max(allScores))...)
	for _, path := range r.Kept {
		lines = append(lines, a.T("Saved as %s.", locale.Printable(path)))
	}
	return lines
}
