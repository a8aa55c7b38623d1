package present

import (
	"slices"
	"strconv"
	"strings"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
)

// ChartLayout is a review's chart, in parts that a screen can colour.
type ChartLayout struct {
	// Scale and Bars have an entry for each line of the chart. All of Scale's are as wide.
	Scale, Bars []string
	// Columns has what each column stands for.
	Columns []view.ChartPoint
	// Goals names the parts of a game that has several, and Axis has move numbers.
	Goals, Axis string
	// Marks has the sign of each column's worst move, and Turns the turning points' numbers.
	Marks, Turns string
	// Legend counts the moves of each mark.
	Legend string

	moves int
}

// Column returns the column of the move with a number.
func (c ChartLayout) Column(move int) int { return (move - 1) * len(c.Columns) / c.moves }

// LayOut draws a chart, with its scale, in at most so many columns and with bars so many lines high.
func (s Style) LayOut(chart *view.Chart, width, height int) ChartLayout {
	c := ChartLayout{Scale: s.scale(chart.Scale, height), moves: chart.Moves}
	c.Columns = merged(chart, max(1, width-locale.Width(c.Scale[0])))
	heights := make([]float64, len(c.Columns))
	for i, column := range c.Columns {
		heights[i] = column.Left
		c.Marks += words.FaultMark(column.Fault)
	}
	c.Bars = s.shade(s.Columns(heights, height), c.Columns)
	var counts []string
	for i, count := range slices.Backward(chart.Counts[:]) {
		counts = append(counts, words.FaultMark(i+1)+" "+count)
	}
	c.Legend = strings.Join(counts, "   ")
	c.Goals = s.goals(chart.Goals, c)
	turns := slices.Repeat([]string{" "}, len(c.Columns)+len(chart.Turns))
	for i, move := range chart.Turns {
		x := c.Column(move)
		for turns[x] != " " {
			x++
		}
		turns[x] = strconv.Itoa(i + 1)
	}
	c.Turns = strings.TrimRight(strings.Join(turns, ""), " ")
	const columnsPerLabel = 9
	for _, move := range words.MoveTicks(chart.Moves, len(c.Columns)/columnsPerLabel) {
		label := locale.Number(move)
		if x := c.Column(move); x+len(label) <= max(len(c.Columns), len(label)) {
			c.Axis += strings.Repeat(" ", max(0, x-len(c.Axis))) + label
		}
	}
	return c
}

// merged returns at most n points, which keep the extremes of those that they stand for.
func merged(chart *view.Chart, n int) []view.ChartPoint {
	points := chart.Points
	columns := slices.Repeat([]view.ChartPoint{{Left: 1}}, min(n, len(points)))
	for i, point := range points {
		column := &columns[i*len(columns)/len(points)]
		// A column that two goals share is the later one's, or the goal that was made would look like chance lost.
		if slices.ContainsFunc(chart.Goals, func(goal view.ChartLabel) bool { return (goal.Move-1)*len(points)/chart.Moves == i }) {
			*column = view.ChartPoint{Left: 1, Fault: column.Fault}
		}
		column.Left = min(column.Left, point.Left)
		column.Offered = max(column.Offered, point.Offered)
		column.Fault = max(column.Fault, point.Fault)
	}
	return columns
}

// shade fills the space above each bar up to the chance that was on offer there.
func (s Style) shade(bars []string, columns []view.ChartPoint) []string {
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

// goals names each goal where it begins. A name that has no room there is set to the left, or dropped.
func (s Style) goals(goals []view.ChartLabel, c ChartLayout) (line string) {
	for _, goal := range goals {
		x, name, mark := c.Column(goal.Move), goal.Text, s.Glyph("│", "|")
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
func (c ChartLayout) Margin() string { return strings.Repeat(" ", locale.Width(c.Scale[0])) }

// Lines returns the whole chart, with no colour.
func (c ChartLayout) Lines() (lines []string) {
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
	return append(lines, c.Legend)
}
