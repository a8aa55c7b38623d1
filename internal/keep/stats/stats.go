// Package stats turns the stored games into the score table and the statistics.
package stats

import (
	"cmp"
	"slices"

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

// Totals sums up a set of games. Each figure counts only what the player did:
// not the points, moves or tiles that a loaded position came with.
type Totals struct {
	Games     int   `json:"games"`
	Finished  int   `json:"finished"`
	Wins      int   `json:"wins"`
	BestScore int64 `json:"best_score"`
	// MeanScore is over the PlayedOut games: those played from the opening to a win or a loss.
	MeanScore float64 `json:"mean_score"`
	PlayedOut int     `json:"played_out"`
	Moves     int64   `json:"moves"`
	Imported  int     `json:"imported"`
}

func (t *Totals) add(w work) {
	t.Games++
	if w.finished {
		t.Finished++
	}
	if w.won {
		t.Wins++
	}
	if w.imported {
		t.Imported++
	}
	if w.playedOut {
		t.PlayedOut++
		t.MeanScore += (float64(w.points) - t.MeanScore) / float64(t.PlayedOut)
	}
	t.BestScore = max(t.BestScore, w.points)
	t.Moves += int64(w.moves)
}

// Group is the statistics of one category.
type Group struct {
	store.Category
	Totals
	// LargestTiles gives the share of the games played from the opening that ended with each largest tile.
	LargestTiles map[int64]float64 `json:"largest_tiles"`
	// Fastest gives the fewest seconds to each large tile. Only unaided play is timed.
	Fastest map[int64]float64 `json:"fastest_seconds"`
	// Scores lists the score of every game played from the opening, and Accuracy
	// that of every reviewed game, oldest first.
	Scores   []int64   `json:"scores"`
	Accuracy []float64 `json:"accuracy"`
	// Measures says what each accuracy measures. Only those of one measure can be compared.
	Measures []store.Measure `json:"accuracy_measures"`
}

// AccuracyBy returns the accuracies of one measure, oldest first.
func (g *Group) AccuracyBy(measure store.Measure) (series []float64) {
	for i, accuracy := range g.Accuracy {
		if g.Measures[i] == measure {
			series = append(series, accuracy)
		}
	}
	return series
}

func (g *Group) addSplits(splits []game.Split) {
	for _, split := range splits {
		fastest, reached := g.Fastest[split.Tile.Value()]
		if split.Tile >= store.FirstSplit && (!reached || seconds(split.Elapsed) < fastest) {
			g.Fastest[split.Tile.Value()] = seconds(split.Elapsed)
		}
	}
}

// Stats is the statistics of all the games, and of each category.
type Stats struct {
	Totals
	Groups []*Group `json:"groups"`
}

func (s *Stats) group(c store.Category) *Group {
	for _, g := range s.Groups {
		if g.Category == c {
			return g
		}
	}
	g := &Group{
		Category: c, LargestTiles: map[int64]float64{}, Fastest: map[int64]float64{},
		Scores: []int64{}, Accuracy: []float64{}, Measures: []store.Measure{},
	}
	s.Groups = append(s.Groups, g)
	return g
}

// Compute counts each game once, however often it was retried, by its highest
// score that the filter allows. Its unaided times count whatever help it had later.
func Compute(games []store.Summary, reviews map[string]store.Reviewed, filter Filter) Stats {
	all := Stats{Groups: []*Group{}}
	for _, f := range families(games) {
		all.addFamily(f, reviews, filter)
	}
	for _, group := range all.Groups {
		for tile := range group.LargestTiles {
			group.LargestTiles[tile] /= float64(len(group.Scores))
		}
	}
	slices.SortFunc(all.Groups, func(a, b *Group) int { return compareCategories(a.Category, b.Category) })
	return all
}

func (s *Stats) addFamily(f *family, reviews map[string]store.Reviewed, filter Filter) {
	for _, r := range f.first.Results {
		category := f.first.Category(r)
		timed := len(r.Splits) > 0 && r.Largest >= store.FirstSplit
		if timed && filter.allows(category) {
			s.group(category).addSplits(r.Splits)
		}
	}
	line, highest := f.highest(filter)
	if line == nil {
		return
	}
	group := s.group(line.Category(highest))
	w := f.workIn(line, highest)
	s.add(w)
	group.add(w)
	if w.whole {
		group.LargestTiles[highest.Largest.Value()]++
		group.Scores = append(group.Scores, highest.Score)
	}
	for _, g := range slices.Backward(f.lines) {
		if reviewed, ok := reviews[g.ID]; ok {
			group.Accuracy = append(group.Accuracy, reviewed.Accuracy)
			group.Measures = append(group.Measures, reviewed.Measure)
			break
		}
	}
}
