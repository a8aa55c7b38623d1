package words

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
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/internal/play/view"
)

func (s Style) noScores() []view.Section {
	return []view.Section{{Lines: []string{s.T("No scores yet. Play a game, and it will be here.")}}}
}

// Scores gives a table for each category, of at most top rows.
func (s Style) Scores(scores []stats.Score, top int) (sections []view.Section) {
	if len(scores) == 0 {
		return s.noScores()
	}
	for _, run := range runsOf(scores, func(a, b stats.Score) bool { return a.Category == b.Category }) {
		table := &view.Table{Align: "rrrrllll", Head: []string{"#", s.T("Score"), s.T("Tile"), s.T("Moves"), s.T("Date"), s.T("Game"), s.T("Name"), ""}}
		for i, r := range run[:min(top, len(run))] {
			table.Rows = append(table.Rows, []string{
				strconv.Itoa(i + 1), locale.Number(r.Score), strconv.FormatInt(r.MaxTile, 10), locale.Number(r.Moves),
				r.Played.Local().Format(time.DateOnly), r.ID, locale.Printable(r.Name), s.scoreOrigin(r),
			})
		}
		sections = append(sections, view.Section{Title: s.category(run[0].Category), Table: table})
	}
	return sections
}

// BestTimes gives a table of speedruns for each goal and category, of at most top rows.
func (s Style) BestTimes(times []stats.Time, top int) (sections []view.Section) {
	if len(times) == 0 {
		return []view.Section{{Lines: []string{s.T("No times yet. Finish a speedrun unaided, and it will be here.")}}}
	}
	for _, run := range runsOf(times, func(a, b stats.Time) bool { return a.Category == b.Category && a.Goal == b.Goal }) {
		table := &view.Table{Align: "rrlll", Head: []string{"#", s.T("Best time"), s.T("Date"), s.T("Game"), s.T("Name")}}
		for i, r := range run[:min(top, len(run))] {
			table.Rows = append(table.Rows, []string{
				strconv.Itoa(i + 1), Stopwatch(duration(r.Seconds)), r.Played.Local().Format(time.DateOnly), r.ID, locale.Printable(r.Name),
			})
		}
		title := s.Join(s.T("Speedruns to %d", run[0].Goal), s.category(run[0].Category))
		sections = append(sections, view.Section{Title: title, Table: table})
	}
	return sections
}

// Stats gives the statistics of each category.
func (s Style) Stats(all stats.Stats) (sections []view.Section) {
	if all.Games == 0 {
		return s.noScores()
	}
	for _, g := range all.Groups {
		sections = append(sections, view.Section{Title: s.category(g.Category), Lines: s.totals(g.Totals), Parts: s.charts(g)})
	}
	return sections
}

func (s Style) charts(g *stats.Group) (charts []view.Section) {
	if len(g.LargestTiles) > 0 {
		title := s.T("Largest tile")
		if len(g.Scores) < g.Games {
			title = s.T("Largest tile, in the %s played from the start to a win or a loss", s.Count(len(g.Scores), "%s game", "%s games"))
		}
		charts = append(charts, view.Section{Title: title, Shares: TileShares(g.LargestTiles)})
	}
	if len(g.Fastest) > 0 {
		times := &view.Table{Align: "rr"}
		for _, tile := range slices.Sorted(maps.Keys(g.Fastest)) {
			times.Rows = append(times.Rows, []string{strconv.FormatInt(tile, 10), locale.Clock(duration(g.Fastest[tile]))})
		}
		charts = append(charts, view.Section{Title: s.T("Fastest time to each tile"), Table: times})
	}
	if len(g.Scores) >= practice.EnoughGames {
		scores := view.Section{Title: s.T("Scores, oldest first")}
		for _, score := range g.Scores {
			scores.Series = append(scores.Series, float64(score))
		}
		charts = append(charts, scores)
	}
	return charts
}

// TileShares gives a bar for each tile.
func TileShares(shares map[int64]float64) (bars []view.Share) {
	for _, tile := range slices.Sorted(maps.Keys(shares)) {
		bars = append(bars, view.Share{Label: strconv.FormatInt(tile, 10), Part: shares[tile], Value: Percent(shares[tile])})
	}
	return bars
}

func (s Style) category(c store.Category) string {
	facts := []string{s.Size(c.Size), s.Class(c.Class)}
	if c.FourChance != game.DefaultRules(c.Size).FourChance {
		facts = append(facts, s.T("%v%% fours", c.FourChance))
	}
	return s.Join(facts...)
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
	scores := s.T("Best score: %s  Mean: %s", best, Points(t.MeanScore))
	switch {
	case t.PlayedOut == 0:
		scores = s.T("Best score: %s", best)
	case t.PlayedOut < t.Games:
		scores += " " + s.Count(t.PlayedOut, "(of %s game played out)", "(of %s games played out)")
	}
	return []string{counts, scores}
}
