package stats

import (
	"encoding/csv"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/internal/base/locale"
)

// WriteScoresCSV writes the score table, with the columns that its JSON has.
func WriteScoresCSV(w io.Writer, scores []Score) error {
	rows := [][]string{{"id", "name", "score", "max_tile", "moves", "size", "class", "four_chance", "played", "finished"}}
	for _, s := range scores {
		rows = append(rows, cells(s.ID, asText(s.Name), s.Score, s.MaxTile, s.Moves, s.Size, s.Class, s.FourChance, s.Played.Format(time.RFC3339), s.Finished))
	}
	return csv.NewWriter(w).WriteAll(rows)
}

// WriteCSV writes a row for each figure of each category, which suits a pivot table.
func (s Stats) WriteCSV(w io.Writer) error {
	rows := [][]string{{"size", "class", "four_chance", "figure", "of", "value"}}
	for _, g := range s.Groups {
		add := func(figure string, of, value any) {
			rows = append(rows, cells(g.Size, g.Class, g.FourChance, figure, of, value))
		}
		add("games", "", g.Games)
		add("finished", "", g.Finished)
		add("wins", "", g.Wins)
		add("best_score", "", g.BestScore)
		add("mean_score", "", g.MeanScore)
		add("moves", "", g.Moves)
		for _, tile := range slices.Sorted(maps.Keys(g.LargestTiles)) {
			add("largest_tile", tile, g.LargestTiles[tile])
		}
		for _, tile := range slices.Sorted(maps.Keys(g.Fastest)) {
			add("fastest_seconds", tile, g.Fastest[tile])
		}
		for i, score := range g.Scores {
			add("score", i+1, score)
		}
		for i, accuracy := range g.Accuracy {
			add("accuracy", i+1, accuracy)
		}
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func cells(values ...any) []string {
	row := make([]string, len(values))
	for i, value := range values {
		if x, isFloat := value.(float64); isFloat {
			value = strconv.FormatFloat(x, 'f', -1, 64)
		}
		row[i] = fmt.Sprint(value)
	}
	return row
}

// asText keeps a spreadsheet from running a name as a formula, and a terminal from obeying it.
func asText(name string) string {
	name = locale.Printable(name)
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 {
		return "'" + name
	}
	return name
}
