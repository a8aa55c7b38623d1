package tui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/internal/show/present"
)

// reviewView is the story of a game.
type reviewView struct {
	*reviewWidget
	game   *game.Game
	review *review.Review
	// at is the selected turning point.
	at cursor
}

func (v *reviewView) press(k key) bool {
	switch {
	case v.at.press(k.nav(), len(v.review.TurningPoints)):
	case k.name == habitsKey:
		v.do(view.Action{Name: view.Habits})
	case k.name == analysisKey:
		v.do(view.Action{Name: view.Analyze, Index: v.selectedMove()})
	case k.name == "enter":
		v.push(&moveView{v, v.selectedMove()})
	case k.name == variationsKey:
		v.playOut(v.selectedMove())
	case k.nav() == "right":
		v.push(&moveView{v, 0})
	case k.nav() == "left":
		v.push(&moveView{v, len(v.review.Moves) - 1})
	default:
		return false
	}
	return true
}

// habits names the player's habits at the foot of the story.
func (v *reviewView) habits(width int) []line {
	profile := v.result.Habits
	if len(profile.Habits) == 0 {
		return nil
	}
	return paragraphs(width, normal, v.T("Press %s for your habits: %s.", habitsKey, v.HabitsInBrief(profile)))
}

// selectedMove returns the index of the chosen turning point's move, or 0 if there is none.
func (v *reviewView) selectedMove() int {
	if len(v.review.TurningPoints) == 0 {
		return 0
	}
	return v.review.TurningPoints[v.at].Move - 1
}

func (v *reviewView) gradeStyle(g review.Grade) tcell.Style {
	return [...]tcell.Style{selected, v.colors.good, v.colors.good, selected, v.colors.warn, v.colors.bad}[g]
}

// reviewPage is the room for a review's screens: all of the window above the keys, but for a margin.
func reviewPage(c *canvas) rect {
	return rect{0, 0, c.w, c.h - 1}.inset(min(2, c.w/80), min(1, c.h/36))
}

func (v *reviewView) draw(c *canvas) {
	page := reviewPage(c)
	head := v.heading(page)
	c.writeLines(page, head)
	// A large window has room for the turning point's board beside the story.
	const boardFromWidth, boardFromHeight = 110, 30
	story := rect{page.x, 0, page.w, v.storyHeight(page.w) + breathingRoom(page)}
	showsBoard := page.w >= boardFromWidth && page.h >= boardFromHeight && len(v.review.TurningPoints) > 0
	if showsBoard {
		story.w = page.w * 3 / 5
		story.h = max(v.storyHeight(story.w), (page.h-len(head))/2)
	}
	chart := v.chart(page.w, page.h-len(head)-story.h, v.chosenMoves())
	c.writeLines(rect{page.x, page.y + len(head), page.w, len(chart)}, chart)
	story.y = page.y + len(head) + len(chart)
	story.h = page.y + page.h - story.y
	v.drawStory(c, story)
	if showsBoard {
		room := rect{story.x + story.w + 1, story.y + 1, page.w - story.w - 1, story.h - 1}
		m := &v.review.Moves[v.selectedMove()]
		v.drawPanels(c, room, v.positionPanel(m, v.T("Move %s", locale.Number(m.N))))
	}
	keys := []keyHint{{v.upAndDown(), v.T("choose")}, {"Enter", v.T("look")}}
	if v.review.Moves[v.selectedMove()].Variations != nil {
		keys = append(keys, keyHint{v.T("Space"), v.T("play it out")})
	}
	keys = append(keys, keyHint{v.label(view.Help, v.top()), v.T("help")}, keyHint{v.Glyph("→", ">"), v.T("step through the game")}, keyHint{analysisKey, v.T("analysis board")})
	v.drawKeys(c, v.exits(keys...))
}

func (v *reviewView) heading(page rect) []line {
	r := v.review
	title := line{
		{" " + v.T("Review") + " ", v.colors.tile(gold)},
		{" " + v.Join(v.T("%s points", locale.Number(v.game.Position().Score)), v.Moves(len(r.Moves))), faint},
	}
	lines := []line{title}
	judge := v.Judge(r)
	if dot := v.Join("", ""); title.width()+locale.Width(dot+judge) <= page.w {
		lines[0] = append(title, span{dot + judge, faint})
	} else {
		lines = append(lines, paragraphs(page.w, faint, judge)...)
	}
	var figures line
	for _, f := range v.Figures(r) {
		figures = append(figures, span{" " + f.Label + " " + f.Value + " ", v.colors.box}, span{" ", normal})
	}
	figures = append(figures, span{" " + v.Tally(r), normal})
	const roomyFrom = 28
	if page.h < roomyFrom {
		// Of the two figures it is luck whose unit needs saying.
		title := v.ChartTitle(r)
		if both := v.Join(title, v.Figures(r)[1].Meaning); locale.Width(both) <= page.w {
			title = both
		}
		return slices.Concat(lines, []line{figures}, make([]line, breathingRoom(page)), []line{{{title, faint}}})
	}
	meanings := paragraphs(page.w, faint, v.Sentences(v.Figures(r)[0].Meaning, v.Figures(r)[1].Meaning))
	return slices.Concat(lines, []line{nil, figures}, meanings, []line{nil, {{v.ChartTitle(r), faint}}})
}

// breathingRoom is the number of blank lines between the parts of the story.
func breathingRoom(page rect) int {
	const from = 23
	return min(1, page.h/from)
}

// moveRange is some moves, by their numbers.
type moveRange struct{ from, to int }

func (v *reviewView) chosenMoves() moveRange {
	if len(v.review.TurningPoints) == 0 {
		return moveRange{}
	}
	t := v.review.TurningPoints[v.at]
	return moveRange{t.From, t.To}
}

// detail is what is said under the list about one turning point.
func (v *reviewView) detail(width, turn int) []line {
	return paragraphs(width, normal, v.Sentences(v.Turn(v.review, v.review.TurningPoints[turn]).Detail...))
}

func (v *reviewView) lesson(width int) []line {
	if v.notice != "" {
		return paragraphs(width, bold, v.notice)
	}
	return paragraphs(width, bold, v.WorkOn(v.review))
}

// storyHeight is enough for any of the turning points, so that the chart keeps still.
func (v *reviewView) storyHeight(width int) int {
	tallest := 0
	for i := range v.review.TurningPoints {
		tallest = max(tallest, len(v.detail(width, i)))
	}
	return 1 + len(v.review.TurningPoints) + tallest + len(paragraphs(width, bold, v.WorkOn(v.review))) + len(v.habits(width))
}

func (v *reviewView) drawStory(c *canvas, room rect) {
	r := v.review
	rows := make([][]string, len(r.TurningPoints))
	for i, t := range r.TurningPoints {
		turn := v.Turn(r, t)
		rows[i] = []string{fmt.Sprint(i + 1), turn.When, turn.Fall, turn.Name}
	}
	spare := max(0, room.h-v.storyHeight(room.w))
	gap := min(1, spare/3)
	y := min(1, spare)
	c.write(room.row(y), line{{v.HowItEnded(r), bold}})
	y++
	list := rect{room.x, room.y + y, room.w, max(0, min(len(rows), room.h-y))}
	drawList(c, list, present.Table("llrl", rows), v.at)
	y += list.h + gap
	var text []line
	if len(rows) > 0 {
		text = slices.Concat(v.detail(room.w, int(v.at)), make([]line, gap))
	}
	c.writeLines(rect{room.x, room.y + y, room.w, room.h - y}, slices.Concat(text, v.lesson(room.w), v.habits(room.w)))
}

// chart draws the game in at most so many lines, with its bad moves marked and some moves picked out.
func (v *reviewView) chart(width, height int, chosen moveRange) []line {
	const under, leastBars = 3, 2
	if height < under+leastBars {
		return nil
	}
	if len(v.review.Spans()) > 1 {
		height--
	}
	chart := v.Chart(v.review, width, height-under)
	lines := make([]line, len(chart.Bars))
	marks := line{{chart.Margin(), normal}}
	bars := make([][]rune, len(chart.Bars))
	for y := range lines {
		lines[y] = line{{chart.Scale[y], faint}}
		bars[y] = []rune(chart.Bars[y])
	}
	for x, column := range chart.Columns {
		style := inkOf(v.colors.good)
		mark := span{words.GradeMark(column.Worst), normal}
		if column.Worst >= review.Mistake {
			mark.style = v.gradeStyle(column.Worst)
			style = inkOf(mark.style)
		}
		if chosen.from > 0 && chart.Column(chosen.from) <= x && x <= chart.Column(chosen.to) {
			style = bold
			if column.Worst < review.Inaccuracy {
				mark.text = "^"
			}
		}
		for y := range lines {
			lines[y] = append(lines[y], span{string(bars[y][x]), style})
		}
		marks = append(marks, mark)
	}
	if chart.Goals != "" {
		lines = slices.Insert(lines, 0, line{{chart.Margin() + chart.Goals, faint}})
	}
	return append(lines, line{{chart.Margin() + chart.Axis, faint}}, marks, line{{chart.Margin() + chart.Turns, bold}})
}
