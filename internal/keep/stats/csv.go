package stats

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/store"
)

// Sheet is a table for a spreadsheet. Its first row names the columns.
type Sheet [][]string

// CSV returns the sheet as plain UTF-8, for programs.
func (s Sheet) CSV() []byte { return s.encode("", false) }

// ForExcel returns CSV with a byte order mark, without which Excel reads it in
// the system's old code page, and with the line ends of Windows.
func (s Sheet) ForExcel() []byte { return s.encode("\ufeff", true) }

func (s Sheet) encode(prefix string, crlf bool) []byte {
	text := bytes.NewBufferString(prefix)
	w := csv.NewWriter(text)
	w.UseCRLF = crlf
	_ = w.WriteAll(s) // a buffer never fails
	return text.Bytes()
}

// TimesSheet returns the table of best times, without the splits.
func TimesSheet(times []Time) Sheet {
	rows := Sheet{{"id", "name", "goal", "seconds", "size", "four_chance", "played"}}
	for _, t := range times {
		rows = append(rows, cells(t.ID, asText(t.Name), t.Goal, t.Seconds, t.Size, t.FourChance, t.Played.Format(time.RFC3339)))
	}
	return rows
}

// ScoresSheet returns the score table.
func ScoresSheet(scores []Score) Sheet {
	rows := Sheet{{"id", "name", "score", "max_tile", "moves", "size", "class", "four_chance", "played", "finished"}}
	for _, s := range scores {
		rows = append(rows, cells(s.ID, asText(s.Name), s.Score, s.MaxTile, s.Moves, s.Size, s.Class, s.FourChance, s.Played.Format(time.RFC3339), s.Finished))
	}
	return rows
}

// Sheet returns a row for each figure of each category, which suits a pivot table.
func (s Stats) Sheet() Sheet {
	rows := Sheet{{"size", "class", "four_chance", "figure", "of", "value"}}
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
			if g.Measures[i] != store.ByPoints {
				add("accuracy_measure", i+1, g.Measures[i])
			}
		}
	}
	return rows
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

// IsSheet reports whether a file with these first bytes is one of the sheets above.
func IsSheet(head []byte) bool {
	head = bytes.TrimPrefix(head, []byte("\ufeff"))
	return slices.ContainsFunc([]Sheet{TimesSheet(nil), ScoresSheet(nil), Stats{}.Sheet()}, func(empty Sheet) bool {
		return bytes.HasPrefix(head, []byte(strings.Join(empty[0], ",")))
	})
}
