package present

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/words"
)

func (s Style) category(c store.Category) string {
	facts := []string{s.Size(c.Size), s.Class(c.Class)}
	if c.FourChance != game.DefaultRules(c.Size).FourChance {
		facts = append(facts, s.T("%v%% fours", c.FourChance))
	}
	return s.Join(facts...)
}

// Scores writes the table, with at most top rows for each category.
func (s Style) Scores(scores []stats.Score, top int) []string {
	if len(scores) == 0 {
		return []string{s.T("No scores yet. Play a game, and it will be here.")}
	}
	var lines []string
	for _, table := range runsOf(scores, func(a, b stats.Score) bool { return a.Category == b.Category }) {
		rows := [][]string{{"#", s.T("Score"), s.T("Tile"), s.T("Moves"), s.T("Date"), s.T("Game"), s.T("Name"), ""}}
		for i, r := range table[:min(top, len(table))] {
			rows = append(rows, []string{
				strconv.Itoa(i + 1), locale.Number(r.Score), strconv.FormatInt(r.MaxTile, 10), locale.Number(r.Moves),
				r.Played.Local().Format(time.DateOnly), r.ID, locale.Printable(r.Name), s.scoreOrigin(r),
			})
		}
		lines = slices.Concat(lines, []string{"", s.category(table[0].Category)}, Table("rrrrllll", rows))
	}
	return lines[1:]
}

func (s Style) scoreOrigin(r stats.Score) string {
	switch {
	case r.Imported:
		return s.T("(imported)")
	case r.Loaded:
		return s.T("(loaded)")
	}
	return ""
}

// BestTimes writes the speedruns, with at most top rows for each goal and category.
func (s Style) BestTimes(times []stats.Time, top int) []string {
	if len(times) == 0 {
		return []string{s.T("No times yet. Finish a speedrun unaided, and it will be here.")}
	}
	var lines []string
	for _, table := range runsOf(times, func(a, b stats.Time) bool { return a.Category == b.Category && a.Goal == b.Goal }) {
		rows := [][]string{{"#", s.T("Best time"), s.T("Date"), s.T("Game"), s.T("Name")}}
		for i, r := range table[:min(top, len(table))] {
			rows = append(rows, []string{
				strconv.Itoa(i + 1), words.Stopwatch(duration(r.Seconds)), r.Played.Local().Format(time.DateOnly), r.ID, locale.Printable(r.Name),
			})
		}
		title := s.Join(s.T("Speedruns to %d", table[0].Goal), s.category(table[0].Category))
		lines = slices.Concat(lines, []string{"", title}, Table("rrlll", rows))
	}
	return lines[1:]
}

// ScoresAndTimes writes the scores, and below them the best times if there are any.
func (s Style) ScoresAndTimes(scores []stats.Score, times []stats.Time, top int) []string {
	if len(times) == 0 {
		return s.Scores(scores, top)
	}
	return slices.Concat(s.Scores(scores, top), []string{""}, s.BestTimes(times, top))
}

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

// runsOf cuts rows wherever two neighbours do not belong together.
func runsOf[T any](rows []T, together func(a, b T) bool) (runs [][]T) {
	start := 0
	for end := 1; end <= len(rows); end++ {
		if end == len(rows) || !together(rows[start], rows[end]) {
			runs = append(runs, rows[start:end])
			start = end
		}
	}
	return runs
}

// totals writes a category's counts and scores.
func (s Style) totals(t stats.Totals) []string {
	counts := s.T("Games: %s  Finished: %s  Wins: %s", locale.Number(t.Games), locale.Number(t.Finished), locale.Number(t.Wins))
	if t.Imported > 0 {
		counts += "  " + s.T("Imported: %s", locale.Number(t.Imported))
	}
	best := locale.Number(t.BestScore)
	scores := s.T("Best score: %s  Mean: %s", best, words.Points(t.MeanScore))
	switch {
	case t.PlayedOut == 0:
		scores = s.T("Best score: %s", best)
	case t.PlayedOut < t.Games:
		scores += " " + s.Count(t.PlayedOut, "(of %s game played out)", "(of %s games played out)")
	}
	return []string{"  " + counts, "  " + scores}
}

// Stats writes the statistics, with charts up to width columns wide.
func (s Style) Stats(all stats.Stats, width int) []string {
	if all.Games == 0 {
		return []string{s.T("No scores yet. Play a game, and it will be here.")}
	}
	var lines []string
	section := func(title string, body []string) {
		if len(body) > 0 {
			lines = append(lines, "", "  "+title)
			for _, line := range body {
				lines = append(lines, "    "+line)
			}
		}
	}
	for _, g := range all.Groups {
		lines = append(lines, "", s.category(g.Category))
		lines = append(lines, s.totals(g.Totals)...)
		largest := s.T("Largest tile")
		if len(g.Scores) < g.Games {
			largest = s.T("Largest tile, in the %s played from the start to a win or a loss", s.Count(len(g.Scores), "%s game", "%s games"))
		}
		section(largest, s.TileShares(g.LargestTiles))
		var times [][]string
		for _, tile := range slices.Sorted(maps.Keys(g.Fastest)) {
			times = append(times, []string{strconv.FormatInt(tile, 10), locale.Clock(duration(g.Fastest[tile]))})
		}
		section(s.T("Fastest time to each tile"), Table("rr", times))
		if len(g.Scores) > 1 {
			section(s.T("Scores, oldest first"), Chart(s, g.Scores, max(10, width-16), 5))
		}
		accuracy := g.AccuracyBy(store.ByPoints)
		if byChance := g.AccuracyBy(store.ByChance); len(byChance) > 0 {
			if len(accuracy) > 0 {
				section(s.T("Accuracy as it used to be measured, by points"), Chart(s, accuracy, max(10, width-16), 4))
			}
			accuracy = byChance
		}
		if n := len(accuracy); n > 0 {
			section(s.T("Accuracy of reviewed games, oldest first (latest %.1f)", accuracy[n-1]), Chart(s, accuracy, max(10, width-16), 4))
		}
	}
	return lines[1:]
}

// TileShares draws a bar for each tile.
func (s Style) TileShares(shares map[int64]float64) []string {
	var rows [][]string
	for _, tile := range slices.Sorted(maps.Keys(shares)) {
		rows = append(rows, []string{strconv.FormatInt(tile, 10), s.Bar(shares[tile], 20), words.Percent(shares[tile])})
	}
	return Table("rlr", rows)
}

// Histogram draws how some scores are spread, in up to ten bands of a round width.
func (s Style) Histogram(scores []float64) []string {
	low := slices.Min(scores)
	high := slices.Max(scores)
	steps := [...]float64{2, 2.5, 2} // 1, 2, 5, 10 and so on
	band := 1.0
	for i := 0; math.Floor(high/band)-math.Floor(low/band) >= 10; i++ {
		band *= steps[i%len(steps)]
	}
	first := math.Floor(low / band)
	counts := make([]int, int(math.Floor(high/band)-first)+1)
	for _, score := range scores {
		counts[int(math.Floor(score/band)-first)]++
	}
	rows := make([][]string, len(counts))
	for i, count := range counts {
		rows[i] = []string{words.Points((first+float64(i))*band) + "+", s.Bar(float64(count)/float64(slices.Max(counts)), 20), locale.Number(count)}
	}
	return Table("rlr", rows)
}
