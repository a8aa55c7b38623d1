package tui

import (
	"slices"
	"time"

	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/play/words"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/internal/coach/review"
)

const (
	variationsKey = "space"
	// variationsPace is the time between the moves of a variation.
	variationsPace = 800 * time.Millisecond
)

// variationsView plays out what can follow a bad move, beside what can follow the best one.
type variationsView struct {
	*reviewView
	move *review.Move
	// made counts the moves shown so far.
	made int
	// run tells the timers of one playing from those of an earlier one.
	run int
}

func (v *reviewView) playOut(index int) {
	m := &v.review.Moves[index]
	if m.Variations == nil {
		v.notice = v.T("This move has no plan to play out.")
		return
	}
	variations := &variationsView{reviewView: v, move: m}
	v.push(variations)
	variations.play()
}

func (v *variationsView) length() int {
	return max(len(v.move.Variations.Played), len(v.move.Variations.Best))
}

func (v *variationsView) play() {
	v.made = 0
	v.run++
	v.stepLater(v.run)
}

func (v *variationsView) stepLater(run int) {
	v.Work.After(variationsPace, func() {
		if run == v.run && v.made < v.length() {
			v.made++
			v.stepLater(run)
		}
	})
}

func (v *variationsView) press(k key) bool {
	step := map[string]int{"left": -1, "right": 1, "home": -v.length(), "end": v.length()}[k.nav()]
	switch {
	case k.name == variationsKey:
		v.play()
	case step != 0:
		v.run++
		v.made = max(0, min(v.length(), v.made+step))
	default:
		return false
	}
	return true
}

func (v *variationsView) draw(c *canvas) {
	m := v.move
	page := reviewPage(c)
	c.write(page, v.moveTitle(m))
	text := slices.Concat(
		paragraphs(page.w, normal, v.Sentences(v.Explain(&m.Verdict)...)),
		paragraphs(page.w, faint, v.T("This is one way that each can go on. The new tiles are made up.")))
	const captionLines = 3
	room := rect{page.x, page.y + 2, page.w, max(page.h-2-captionLines-len(text), m.Board.Size().Rows+1)}
	y := room.y + v.drawPanels(c, room,
		v.side(v.T("Played: %s", v.Direction(m.Played)), m.Variations.Played, v.gradeStyle(m.Grade)),
		v.side(v.T("Best: %s", v.Direction(m.Best)), m.Variations.Best, v.colors.good))
	for i, l := range [][]plan.Step{m.Variations.Played, m.Variations.Best} {
		caption := rect{page.x + i*(page.w+1)/2, y, page.w / 2, 2}
		made := min(v.made, len(l))
		c.writeCentred(caption.row(0), line{{v.Path(l[:made]), bold}, {" " + v.Path(l[made:]), faint}})
		if made == len(l) {
			c.writeCentred(caption.row(1), line{{v.LineEnds(&m.Verdict)[i], bold}})
		}
	}
	y += captionLines
	c.writeLines(rect{page.x, y, page.w, page.y + page.h - y}, text)
	v.drawKeys(c, v.exits(keyHint{v.sideways(), v.T("step")}, keyHint{v.T("Space"), v.T("play it again")}))
}

// side shows a line as far as it has been played, with its next move marked.
func (v *variationsView) side(title string, l []plan.Step, style tcell.Style) panel {
	p := panel{title: title, board: v.move.Board, cells: words.Marked(v.move.Plan)}
	made := min(v.made, len(l))
	if made > 0 {
		p.board = l[made-1].Board
		p.cells = nil
	}
	if made < len(l) {
		p.marks = []edgeMark{{l[made].Direction, style}}
	}
	return p
}
