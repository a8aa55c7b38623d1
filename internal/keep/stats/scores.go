package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/project/2048/internal/keep/store"
)

// Score is a row of the score table: one game in one class.
type Score struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Score   int64  `json:"score"`
	MaxTile int64  `json:"max_tile"`
	Moves   int    `json:"moves"`
	store.Category
	Played   time.Time `json:"played"`
	Finished bool      `json:"finished"`
	Imported bool      `json:"imported,omitempty"`
	// Loaded says that the game began at a position, a save or a move of another game.
	Loaded bool `json:"loaded,omitempty"`
}

// Scores returns the table, category by category, each from its best score down.
func Scores(games []store.Summary, filter Filter) []Score {
	scores := []Score{}
	for i := range games {
		g := &games[i]
		for j, r := range g.Results {
			category := g.Category(r)
			if !filter.allows(category) {
				continue
			}
			// A result that a later class has left behind can no longer change.
			finished := r.Over || j < len(g.Results)-1 || g.Board.Stuck()
			scores = append(scores, Score{
				ID: g.ID, Name: g.Name, Score: r.Score, MaxTile: r.Largest.Value(), Moves: r.Moves, Category: category,
				Played: playedAt(g), Finished: finished, Imported: g.Imported, Loaded: g.Origin.Loaded,
			})
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(compareCategories(a.Category, b.Category), cmp.Compare(b.Score, a.Score))
	})
	return scores
}

func playedAt(g *store.Summary) time.Time { return g.Played.UTC().Truncate(time.Second) }

// Time is a row of the table of best times: an unaided speedrun that made its goal.
type Time struct {
	ID      string  `json:"id"`
	Name    string  `json:"name"`
	Goal    int64   `json:"goal"`
	Seconds float64 `json:"seconds"`
	store.Category
	Played time.Time `json:"played"`
	// Splits gives the seconds to each tile from 8 to the goal.
	Splits map[int64]float64 `json:"splits"`
}

// Times returns the table, category by category and the largest goal first, each from its best time down.
func Times(games []store.Summary, filter Filter) []Time {
	times := []Time{}
	for i := range games {
		g := &games[i]
		splits := g.SpeedrunSplits()
		if len(splits) == 0 || splits[len(splits)-1].Tile != g.Speedrun {
			continue
		}
		row := Time{
			ID: g.ID, Name: g.Name, Goal: g.Speedrun.Value(), Category: g.Category(g.Results[0]),
			Played: playedAt(g), Splits: map[int64]float64{},
		}
		for _, split := range splits {
			row.Splits[split.Tile.Value()] = seconds(split.Elapsed)
		}
		row.Seconds = row.Splits[row.Goal]
		if filter.allows(row.Category) {
			times = append(times, row)
		}
	}
	slices.SortStableFunc(times, func(a, b Time) int {
		return cmp.Or(compareCategories(a.Category, b.Category), cmp.Compare(b.Goal, a.Goal), cmp.Compare(a.Seconds, b.Seconds))
	})
	return times
}

// seconds prints with three decimals at most, which Duration.Seconds does not always.
func seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
