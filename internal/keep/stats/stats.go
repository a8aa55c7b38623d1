// Package stats turns the stored games into the score table and the statistics.
package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/store"
)

// Filter picks categories. A nil field allows any value.
type Filter struct {
	Size  *board.Size
	Class *game.Class
}

func (f Filter) allows(c store.Category) bool {
	return (f.Size == nil || *f.Size == c.Size) && (f.Class == nil || *f.Class == c.Class)
}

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
}

// Scores returns the table, category by category, each from its best score down.
func Scores(games []store.Summary, filter Filter) []Score {
	scores := []Score{}
	for i := range games {
		g := &games[i]
		for j, r := range g.Results {
			if c := g.Category(r); filter.allows(c) {
				// A result that a later class has left behind can no longer change.
				finished := r.Over || j < len(g.Results)-1 || g.Board.Stuck()
				scores = append(scores, Score{g.ID, g.Name, r.Score, r.Largest.Value(), r.Moves, c, g.Played.UTC().Truncate(time.Second), finished})
			}
		}
	}
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(compareCategories(a.Category, b.Category), cmp.Compare(b.Score, a.Score))
	})
	return scores
}

// compareCategories puts the usual game first.
func compareCategories(a, b store.Category) int {
	rank := func(c store.Category) int {
		if c.Size == (board.Size{Rows: 4, Cols: 4}) {
			return 0
		}
		return c.Size.Rows*100 + c.Size.Cols
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.FourChance, b.FourChance), cmp.Compare(a.Class, b.Class))
}

// Totals sums up a set of games.
type Totals struct {
	Games     int     `json:"games"`
	Finished  int     `json:"finished"`
	Wins      int     `json:"wins"`
	BestScore int64   `json:"best_score"`
	MeanScore float64 `json:"mean_score"`
	Moves     int64   `json:"moves"`
}

func (t *Totals) add(g *store.Summary, r store.Result) {
	t.Games++
	if r.Over || g.Board.Stuck() {
		t.Finished++
	}
	if r.Largest >= g.Goal {
		t.Wins++
	}
	t.BestScore = max(t.BestScore, r.Score)
	t.MeanScore += (float64(r.Score) - t.MeanScore) / float64(t.Games)
	t.Moves += int64(r.Moves)
}

// Group is the statistics of one category.
type Group struct {
	store.Category
	Totals
	// LargestTiles gives the share of the games that ended with each largest tile.
	LargestTiles map[int64]float64 `json:"largest_tiles"`
	// Fastest gives the fewest seconds to each large tile. Only unaided play is timed.
	Fastest map[int64]float64 `json:"fastest_seconds"`
	// Scores lists every game's score, and Accuracy every reviewed game's, oldest first.
	Scores   []int64   `json:"scores"`
	Accuracy []float64 `json:"accuracy"`
}

// Stats is the statistics of all the games, and of each category.
type Stats struct {
	Totals
	Groups []*Group `json:"groups"`
}

// Compute counts each game once, by its highest score that the filter allows.
// Its unaided times count whatever help it had later.
func Compute(games []store.Summary, reviews map[string]store.Reviewed, filter Filter) Stats {
	all, groups := Stats{Groups: []*Group{}}, map[store.Category]*Group{}
	groupOf := func(c store.Category) *Group {
		if groups[c] == nil {
			groups[c] = &Group{Category: c, LargestTiles: map[int64]float64{}, Fastest: map[int64]float64{}, Scores: []int64{}, Accuracy: []float64{}}
			all.Groups = append(all.Groups, groups[c])
		}
		return groups[c]
	}
	for i := range games {
		g := &games[i]
		var highest *store.Result
		for j, r := range g.Results {
			if !filter.allows(g.Category(r)) {
				continue
			}
			if highest == nil || r.Score > highest.Score {
				highest = &g.Results[j]
			}
			for _, split := range r.Splits {
				fastest, tile := groupOf(g.Category(r)).Fastest, split.Tile.Value()
				if seconds, ok := fastest[tile]; split.Tile >= store.FirstSplit && (!ok || split.Elapsed.Seconds() < seconds) {
					fastest[tile] = split.Elapsed.Seconds()
				}
			}
		}
		if highest == nil {
			continue
		}
		group := groupOf(g.Category(*highest))
		all.add(g, *highest)
		group.add(g, *highest)
		group.LargestTiles[highest.Largest.Value()]++
		group.Scores = append(group.Scores, highest.Score)
		if reviewed, ok := reviews[g.ID]; ok {
			group.Accuracy = append(group.Accuracy, reviewed.Accuracy)
		}
	}
	for _, group := range all.Groups {
		for tile := range group.LargestTiles {
			group.LargestTiles[tile] /= float64(group.Games)
		}
	}
	slices.SortFunc(all.Groups, func(a, b *Group) int { return compareCategories(a.Category, b.Category) })
	return all
}
