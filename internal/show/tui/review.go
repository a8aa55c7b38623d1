package tui

import (
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/show/present"
)

// costliestShown is the number of moves that the summary lists.
const costliestShown = 5

// reviewView is a review's progress, and then its summary.
type reviewView struct {
	*app
	game   *game.Game
	cancel func()
	judged int
	// review is nil until it is done, and failure says why it never will be.
	review    *review.Review
	failure   string
	costliest []*review.Move
	at        cursor
}

func newReviewView(a *app, g *game.Game) *reviewView {
	v := &reviewView{app: a, game: g}
	step := max(1, g.Len()/100)
	progress := func(moves int) {
		if moves%step == 0 {
			a.post(func() { v.judged = max(v.judged, moves) })
		}
	}
	v.cancel = a.Core.Review(g, progress, func(result core.Reviewed) {
		if result.Err != nil {
			v.failure = result.Err.Error()
			return
		}
		v.review = result.Review
		v.costliest = result.Review.Costliest(costliestShown)
		a.tell(result.Notice)
	})
	return v
}

func (v *reviewView) press(k key) {
	switch {
	case k.name == "esc":
		if v.review == nil {
			v.cancel()
			v.failure = v.T("The review was cancelled.")
		}
		v.back()
	case v.review == nil, v.at.press(k.nav(), len(v.costliest)):
	case k.name == analysisKey:
		v.analyze(v.game, v.game.Len())
	case k.action == actionHelp:
		v.push(newReviewHelp(v.app))
	case k.name == "enter" && len(v.costliest) > 0:
		v.push(&moveView{v, v.costliest[v.at].N - 1})
	case k.name == "enter" || k.nav() == "right":
		v.push(&moveView{v, 0})
	case k.nav() == "left":
		v.push(&moveView{v, len(v.review.Moves) - 1})
	}
}

func (v *reviewView) gradeStyle(g review.Grade) tcell.Style {
	return [...]tcell.Style{selected, v.colors.good, v.colors.good, selected, v.colors.warn, v.colors.bad}[g]
}

func (v *reviewView) draw(c *canvas) {
	if v.review == nil {
		lines := dialogText(c, v.T("Reviewing %s moves...", locale.Number(v.game.Len())), v.Bar(float64(v.judged)/float64(v.game.Len()), max(1, min(dialogWidth, c.w-4))))
		if v.judged == 0 && v.game.Rules().Size.Cells() == 9 {
			lines = append(lines, dialogText(c, v.T("The first review on this board waits some seconds for its table."))...)
		}
		if v.failure != "" {
			lines = dialogText(c, v.failure)
		}
		v.drawDialog(c, lines, keyHint{"Esc", v.T("cancel")}, v.hint(actionQuit, v.T("quit")))
		return
	}
	r, end := v.review, v.game.Position()
	page := rect{0, 0, c.w, c.h - 1}.centre(min(c.w-2, 120), min(c.h-1, 30))
	head := []line{
		{{" " + v.T("Review") + " ", v.colors.tile(11)}, {" " + v.Join(v.T("%s points", locale.Number(end.Score)), v.T("%s moves", locale.Number(len(r.Moves))), v.Judge(r.Kind)), faint}},
		nil,
		{{fmt.Sprintf(" %s %.1f ", v.T("Accuracy"), r.Accuracy), v.colors.box}, {" ", normal}, {" " + v.T("Luck") + " " + present.Luck(r.Luck) + " ", v.colors.box}, {"  " + v.Tally(r), normal}},
		nil,
		{{v.T("Points still to come, move by move"), faint}},
	}
	height := max(1, page.h-len(head)-costliestShown-7)
	pointAt := -1
	foot := []line{nil, {{v.T("No move gave much away. Well played!"), bold}}}
	if len(v.costliest) > 0 {
		pointAt, foot[1] = v.costliest[v.at].N-1, line{{v.T("The moves that cost most"), faint}}
	}
	lines := slices.Concat(head, v.chart(page.w, height, pointAt), foot)
	c.writeLines(page, lines)
	list := rect{page.x, page.y + len(lines), page.w, min(len(v.costliest), page.h-len(lines))}
	drawList(c, list, v.Costliest(v.costliest), v.at)
	why := paragraphs(page.w, bold, v.notice)
	if v.notice == "" && len(v.costliest) > 0 {
		why = paragraphs(page.w, normal, v.Reasons(&v.costliest[v.at].Verdict)...)
	}
	c.writeLines(rect{page.x, list.y + list.h + 1, page.w, page.h - len(lines) - list.h - 1}, why)
	v.drawKeys(c, v.exits(keyHint{v.upAndDown(), v.T("choose")}, keyHint{"Enter", v.T("look")}, keyHint{v.Glyph("→", ">"), v.T("step through the game")}, v.hint(actionHelp, v.T("help"))))
}

// chart draws the game with its bad moves marked, and the column of one move picked out.
func (v *reviewView) chart(width, height, pointAt int) []line {
	stretches := v.review.Chart(max(1, width))
	bars, _ := v.Outlook(stretches, height)
	lines := make([]line, height+1)
	for x, stretch := range stretches {
		style, mark := inkOf(v.colors.good), span{present.GradeMark(stretch.Worst), normal}
		if stretch.Worst >= review.Mistake {
			mark.style = v.gradeStyle(stretch.Worst)
			style = inkOf(mark.style)
		}
		if pointAt >= 0 && x == pointAt*len(stretches)/len(v.review.Moves) {
			if style = bold; stretch.Worst < review.Mistake {
				mark.text = "^"
			}
		}
		for y, bar := range bars {
			lines[y] = append(lines[y], span{string([]rune(bar)[x]), style})
		}
		lines[height] = append(lines[height], mark)
	}
	return lines
}
