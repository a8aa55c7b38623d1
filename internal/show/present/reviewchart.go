package present

import (
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/words"
)

// ReviewChart is a game's chart, in parts that a screen can colour.
type ReviewChart struct {
	// Scale and Bars have an entry for each line of the chart. All of Scale's are as wide.
	Scale, Bars []string
	// Columns has what each column stands for.
	Columns []review.Column
	// Marks has the sign of each column's worst move, and Turns the turning points' numbers.
	Marks, Turns string
	// Axis has move numbers, and Goals the name of each part of a game that has several goals.
	Axis, Goals string

	moves int
}

// Column returns the column of the move with a number.
func (c ReviewChart) Column(move int) int { return (move - 1) * len(c.Columns) / c.moves }

// Chart draws a review's chart, with its scale, in at most so many columns and with bars so many lines high.
func (s Style) Chart(r *review.Review, width, height int) ReviewChart {
	c := ReviewChart{Scale: s.scale(words.ChartScale(r), height), moves: len(r.Moves)}
	c.Columns = r.Chart(max(1, width-locale.Width(c.Scale[0])))
	outlooks := make([]float64, len(c.Columns))
	for i, column := range c.Columns {
		outlooks[i] = column.Outlook
		c.Marks += words.GradeMark(column.Worst)
	}
	c.Bars = s.shade(s.Columns(outlooks, height), c.Columns)
	c.Goals = s.goals(r, c)
	turns := slices.Repeat([]string{" "}, len(c.Columns)+len(r.TurningPoints))
	for i, t := range r.TurningPoints {
		x := c.Column(t.Move)
		for turns[x] != " " {
			x++
		}
		turns[x] = strconv.Itoa(i + 1)
	}
	c.Turns = strings.TrimRight(strings.Join(turns, ""), " ")
	const columnsPerLabel = 9
	for _, move := range words.MoveTicks(len(r.Moves), len(c.Columns)/columnsPerLabel) {
		label := locale.Number(move)
		if x := c.Column(move); x+len(label) <= max(len(c.Columns), len(label)) {
			c.Axis += strings.Repeat(" ", max(0, x-len(c.Axis))) + label
		}
	}
	return c
}

// shade fills the space above each bar up to the chance that was on offer there.
func (s Style) shade(bars []string, columns []review.Column) []string {
	shade := []rune(s.Glyph("░", "-"))[0]
	for y, bar := range bars {
		cells := []rune(bar)
		middle := (float64(len(bars)-y) - 0.5) / float64(len(bars))
		for x, column := range columns {
			if cells[x] == ' ' && column.Offered >= middle {
				cells[x] = shade
			}
		}
		bars[y] = string(cells)
	}
	return bars
}

// goals names each span where it begins. A name that has no room there is set to the left, or dropped.
func (s Style) goals(r *review.Review, c ReviewChart) (line string) {
	spans := r.Spans()
	if len(spans) == 1 {
		return ""
	}
	for _, span := range spans {
		x, name, mark := c.Column(span.From), s.SpanName(span), s.Glyph("│", "|")
		label := mark + name
		if x+locale.Width(label) > len(c.Columns) {
			label = name + s.Glyph("→", ">") + mark
			x -= locale.Width(label) - 1
		}
		if gap := x - locale.Width(line); gap >= 0 {
			line += strings.Repeat(" ", gap) + label
		}
	}
	return line
}

func (s Style) scale(labels [3]string, height int) []string {
	lines := make([]string, height)
	lines[height-1] = labels[2]
	lines[0] = labels[0]
	// Only a line in the very middle can be called the half.
	if height > 1 && height%2 == 1 {
		lines[height/2] = labels[1]
	}
	for i, label := range lines {
		lines[i] = strings.Repeat(" ", max(0, len(labels[0])-len(label))) + label + s.Glyph("│", "|")
	}
	return lines
}

// Margin returns the spaces that go before the lines under the bars.
func (c ReviewChart) Margin() string { return strings.Repeat(" ", locale.Width(c.Scale[0])) }

// Lines returns the whole chart, with no colour.
func (c ReviewChart) Lines() (lines []string) {
	if c.Goals != "" {
		lines = append(lines, c.Margin()+c.Goals)
	}
	for i, bar := range c.Bars {
		lines = append(lines, strings.TrimRight(c.Scale[i]+bar, " "))
	}
	for _, under := range []string{c.Axis, c.Marks, c.Turns} {
		if strings.TrimSpace(under) != "" {
			lines = append(lines, strings.TrimRight(c.Margin()+under, " "))
		}
	}
	return lines
}
