package tui

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/show/present"
)

// moveView shows one move of a review beside the best one.
type moveView struct {
	*reviewView
	index int
}

func (v *moveView) press(k key) {
	if k.action == actionHelp {
		v.push(newReviewHelp(v.app))
		return
	}
	last := len(v.review.Moves) - 1
	switch name := k.nav(); name {
	case "esc":
		v.back()
	case "enter":
		v.apply(v.Core.RetryMove(v.game, v.index))
	case analysisKey:
		v.analyze(v.game, v.index)
	case "up":
		v.findSlip(-1)
	case "down":
		v.findSlip(1)
	default:
		step := map[string]int{"left": -1, "right": 1, "pgup": -100, "pgdn": 100, "home": -last, "end": last}[name]
		v.index = max(0, min(last, v.index+step))
	}
}

func (v *moveView) findSlip(step int) {
	for i := v.index + step; 0 <= i && i < len(v.review.Moves); i += step {
		if v.review.Moves[i].Grade >= review.Inaccuracy {
			v.index = i
			return
		}
	}
	v.notice = v.T("There are no more slips that way.")
}

func (v *moveView) draw(c *canvas) {
	m := &v.review.Moves[v.index]
	page := rect{0, 0, c.w, c.h - 1}.inset(min(1, c.w/80), 0)
	c.write(page, line{
		{" " + v.Grade(m.Grade) + " ", v.gradeStyle(m.Grade)},
		{" " + v.T("Move %s of %s", locale.Number(m.N), locale.Number(len(v.review.Moves))), bold},
		{"  " + v.Join(v.T("%s points", locale.Number(v.game.At(v.index).Score)), v.T("luck of its new tile %s", present.Luck(m.Luck))), faint},
	})
	const textLines, chartLines = 5, 4
	y := 2 + v.drawBoards(c, rect{page.x, 2, page.w, max(page.h-textLines-chartLines-3, m.Board.Size().Rows+1)}, m)
	text := slices.Concat(paragraphs(page.w, normal, v.Explain(&m.Verdict)...), paragraphs(page.w, bold, v.notice))
	c.writeLines(rect{page.x, y + 1, page.w, page.h - y - 1}, text)
	if top := page.h - chartLines; top >= y+len(text) {
		c.writeLines(rect{page.x, top, page.w, chartLines}, v.chart(page.w, chartLines-1, v.index))
	}
	v.drawKeys(c, v.exits(keyHint{v.sideways(), v.T("step")}, keyHint{v.upAndDown(), v.T("next slip")}, keyHint{"Enter", v.T("retry from here")}))
}

// drawBoards draws the position and what each move makes of it, or only the
// position if that is all that fits. It returns the height used.
func (v *moveView) drawBoards(c *canvas, room rect, m *review.Move) int {
	for _, count := range []int{3, 1} {
		g, fits := fitGrid(m.Board, (room.w+1)/count-1, room.h-1, 1)
		if !fits {
			continue
		}
		g.y = room.y + 1
		show := func(column int, title string, b board.Board) {
			g.x = room.x + column*(room.w+1)/count + ((room.w+1)/count-1-g.w)/2
			c.writeCentred(g.row(-1), line{{title, bold}})
			v.drawBoard(c, g, b)
		}
		show(0, v.T("The position"), m.Board)
		if count > 1 {
			played, _ := m.Board.Slide(m.Played)
			best, _ := m.Board.Slide(m.Best)
			show(1, v.T("Played: %s", v.Direction(m.Played)), played)
			v.drawArrow(c, g, m.Played, v.gradeStyle(m.Grade))
			show(2, v.T("Best: %s", v.Direction(m.Best)), best)
		}
		v.drawArrow(c, g, m.Best, v.colors.good)
		return g.h + 1
	}
	return 0
}
