package tui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/practice"
)

// practiceView sets positions, and judges the answers.
type practiceView struct {
	*app
	// drill belongs to the background while busy is set, so the view keeps
	// its own copy of the counts.
	drill             *practice.Drill
	busy              bool
	right, asked, due int

	puzzle  practice.Puzzle
	verdict *review.Verdict
	failure error
}

func newPracticeView(a *app) *practiceView {
	v := &practiceView{app: a, drill: a.Core.Practice()}
	v.next(v.drill.Start)
	return v
}

// work runs a step of the drill in the background.
func (v *practiceView) work(step func(ctx context.Context) (then func(), err error)) {
	v.busy = true
	v.Schedule(func(ctx context.Context) func() {
		then, err := step(ctx)
		return func() {
			v.busy, v.failure = false, err
			v.right, v.asked, v.due = v.drill.Right, v.drill.Asked, v.drill.Due()
			then()
		}
	})
}

func (v *practiceView) next(first func(context.Context) error) {
	v.work(func(ctx context.Context) (func(), error) {
		if err := first(ctx); err != nil {
			return func() {}, err
		}
		puzzle, err := v.drill.Next(ctx)
		return func() { v.puzzle, v.verdict = puzzle, nil }, err
	})
}

func (v *practiceView) press(k key) {
	switch d, isMove := k.action.direction(); {
	case k.name == "esc":
		v.back()
	case v.busy || v.puzzle == practice.Puzzle{}:
	case v.verdict == nil && isMove:
		v.answer(d)
	case v.verdict != nil && (k.name == "enter" || k.name == "space"):
		v.next(func(context.Context) error { return nil })
	}
}

func (v *practiceView) answer(d board.Direction) {
	puzzle := v.puzzle
	if after, _ := puzzle.Board.Slide(d); after == puzzle.Board {
		v.notice = v.T("Nothing can slide %s.", v.Direction(d))
		return
	}
	v.work(func(ctx context.Context) (func(), error) {
		verdict, err := v.drill.Answer(ctx, puzzle, d)
		return func() { v.verdict = verdict }, err
	})
}

func (v *practiceView) draw(c *canvas) {
	if v.puzzle == (practice.Puzzle{}) {
		text := v.T("Looking for positions to practise...")
		if v.failure != nil {
			text = v.failure.Error()
		}
		v.drawDialog(c, dialogText(c, text), v.exits()...)
		return
	}
	s := scene{
		title: v.T("Practice"), board: v.puzzle.Board, message: cmp.Or(v.notice, v.Puzzle(v.puzzle.Own)),
		figures: []figure{{v.T("Solved"), fmt.Sprintf("%d/%d", v.right, v.asked)}, {v.T("Mistakes due"), strconv.Itoa(v.due)}},
		keys:    v.exits(keyHint{v.Glyph("←↑↓→", v.T("Arrows")), v.T("answer")}),
	}
	if verdict := v.verdict; verdict != nil {
		s.arrow, s.arrowStyle = &verdict.Best, v.colors.good
		s.message, s.messageStyle = v.Answer(verdict), v.colors.good
		if verdict.Grade > review.Good {
			s.messageStyle = v.colors.warn
		}
		s.aside = slices.Concat(plainLines(v.Ranking(verdict.Advice())), []line{nil}, paragraphs(panelWidth, normal, v.Sentences(v.Reasons(verdict)...)))
		s.message = v.Sentences(s.message, v.Verdict(verdict))
		s.keys = v.exits(keyHint{"Enter", v.T("next")})
	}
	if v.failure != nil {
		s.message, s.messageStyle = v.T("Could not save: %v", v.failure), v.colors.warn
	}
	v.drawScene(c, s)
}
