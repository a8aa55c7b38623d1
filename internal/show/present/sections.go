package present

import (
	"math"
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

const (
	barWidth    = 20
	chartHeight = 5
	// chartMargin is the room for a chart's indent and scale.
	chartMargin = 16
)

// Sections writes a report, with charts up to width columns wide.
func (s Style) Sections(sections []view.Section, width int) (lines []string) {
	for i, section := range sections {
		if i > 0 {
			lines = append(lines, "")
		}
		if section.Title != "" {
			lines = append(lines, section.Title)
		}
		body := s.body(section, width)
		if section.Parts == nil && (section.Title == "" || section.Lines == nil) {
			lines = append(lines, body...)
			continue
		}
		lines = append(lines, indented(body)...)
		for _, part := range section.Parts {
			titled := append([]string{part.Title}, indented(s.body(part, width))...)
			lines = slices.Concat(lines, []string{""}, indented(titled))
		}
	}
	return lines
}

func (s Style) body(section view.Section, width int) []string {
	switch {
	case section.Table != nil:
		return Tabulate(*section.Table)
	case section.Shares != nil:
		return s.Shares(section.Shares)
	case section.Series != nil:
		return s.Series(section.Series, max(10, width-chartMargin), chartHeight)
	}
	return section.Lines
}

func indented(lines []string) (moved []string) {
	for _, line := range lines {
		moved = append(moved, "  "+line)
	}
	return moved
}

// Shares draws a bar for each share.
func (s Style) Shares(shares []view.Share) []string {
	var rows [][]string
	for _, share := range shares {
		rows = append(rows, []string{share.Label, s.Bar(share.Part, barWidth), share.Value})
	}
	return Table("rlr", rows)
}

// Histogram draws how some scores are spread, in up to ten bands of a round width that cover low to high.
func (s Style) Histogram(scores []float64, low, high float64) []string {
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
		rows[i] = []string{words.Points((first+float64(i))*band) + "+", s.Bar(float64(count)/float64(slices.Max(counts)), barWidth), locale.Number(count)}
	}
	return Table("rlr", rows)
}
