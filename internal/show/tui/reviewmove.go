package tui

import (
	"slices"

	"github.com/project/2048/internal/play/words"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
)

// moveView shows one move of a review beside the best one.
type moveView struct {
	*reviewView
	index int
}

func (v *moveView) press(k key) bool {
	last := len(v.review.Moves) - 1
	switch name := k.nav(); name {
	case "enter":
		v.do(view.Action{Name: view.PlayOn, Index: v.index})
	case analysisKey:
		v.do(view.Action{Name: view.Analyze, Index: v.index})
	case variationsKey:
		v.playOut(v.index)
	case "up":
		v.findError(-1)
	case "down":
		v.findError(1)
	default:
		step, steps := map[string]int{"left": -1, "right": 1, "pgup": -100, "pgdn": 100, "home": -last, "end": last}[name]
		v.index = max(0, min(last, v.index+step))
		return steps
	}
	return true
}

func (v *moveView) findError(step int) {
	for i := v.index + step; 0 <= i && i < len(v.review.Moves); i += step {
		if v.review.Moves[i].Counted() >= review.Inaccuracy {
			v.index = i
			return
		}
	}
	v.notice = v.T("There are no more errors that way.")
}

func (v *reviewView) moveTitle(m *review.Move) line {
	return line{
		{" " + v.Grade(m.Grade) + " ", v.gradeStyle(m.Grade)},
		{" " + v.T("Move %s of %s", locale.Number(m.N), locale.Number(len(v.review.Moves))), bold},
		{"  " + v.Join(v.MoveFacts(m)...), faint},
	}
}

func (v *moveView) draw(c *canvas) {
	const textLines, leastChart, mostChart = 4, 5, 14
	m := &v.review.Moves[v.index]
	page := reviewPage(c)
	c.write(page, v.moveTitle(m))
	played, _ := m.Board.Slide(m.Played)
	best, _ := m.Board.Slide(m.Best)
	room := rect{page.x, page.y + 2, page.w, max(page.h-3-textLines-leastChart, m.Board.Size().Rows+1)}
	position := v.positionPanel(m, v.T("The position"))
	used := v.drawPanels(c, room, position,
		panel{v.T("Played: %s", v.Direction(m.Played)), played, []edgeMark{{m.Played, v.gradeStyle(m.Grade)}}, nil},
		panel{v.T("Best: %s", v.Direction(m.Best)), best, []edgeMark{{m.Best, v.colors.good}}, nil})
	if used == 0 {
		used = v.drawPanels(c, room, position)
	}
	below := rect{page.x, room.y + used + 1, page.w, page.h - used - 3}
	text := slices.Concat(paragraphs(page.w, normal, v.Account(m)), paragraphs(page.w, bold, v.notice))
	c.writeLines(below, text)
	chart := v.chart(page.w, min(mostChart, below.h-max(textLines, len(text))), moveRange{m.N, m.N})
	c.writeLines(rect{page.x, page.y + page.h - len(chart), page.w, len(chart)}, chart)
	keys := []keyHint{{v.sideways(), v.T("step")}, {v.upAndDown(), v.T("next error")}, {"Enter", v.T("retry from here")}}
	if m.Variations != nil {
		keys = slices.Insert(keys, 0, keyHint{v.T("Space"), v.T("play it out")})
	}
	v.drawKeys(c, v.exits(append(keys, keyHint{analysisKey, v.T("analysis board")})...))
}

// panel is a board under a title, with some of its edges marked.
type panel struct {
	title string
	board board.Board
	marks []edgeMark
	cells []board.Cell
}

type edgeMark struct {
	direction board.Direction
	style     tcell.Style
}

func (v *reviewView) positionPanel(m *review.Move, title string) panel {
	return panel{title, m.Board, []edgeMark{{m.Played, v.gradeStyle(m.Grade)}, {m.Best, v.colors.good}}, words.Marked(m.Plan)}
}

// drawPanels draws boards side by side at one scale. It returns the height used, or 0 if they do not fit.
func (a *app) drawPanels(c *canvas, room rect, panels ...panel) int {
	share := (room.w + 1) / len(panels)
	largest := slices.MaxFunc(panels, func(x, y panel) int { return int(x.board.Max()) - int(y.board.Max()) })
	g, fits := fitGrid(largest.board, share-1, room.h-1, 1)
	if !fits {
		return 0
	}
	g.y = room.y + 1
	for i, p := range panels {
		column := rect{room.x + i*share, room.y, share - 1, 1}
		g.x = column.centre(g.w, 1).x
		c.writeCentred(column, line{{p.title, bold}})
		a.drawBoard(c, g, p.board)
		for _, cell := range p.cells {
			a.drawCursor(c, g, cell)
		}
		for _, mark := range p.marks {
			a.drawArrow(c, g, mark.direction, mark.style)
		}
	}
	return g.h + 1
}
