package core

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/view"
)

func (t *teacher) view() view.View {
	a := t.attempt
	outcome := a.Outcome()
	v := view.View{
		Screen: view.LessonScreen, Title: t.lesson.Title.In(t.Lang), Task: t.Teaching(a),
		Board:   &view.Board{Tiles: a.Board(), Moves: a.Len(), Over: outcome != lesson.Open, Won: outcome == lesson.Won},
		Figures: []view.Figure{figure(t.T("Part"), fmt.Sprintf("%d/%d", t.part+1, len(t.lesson.Steps)))},
		Lesson: &view.Lesson{
			Heading: t.LessonTitle(t.lesson), Part: t.part + 1, Parts: len(t.lesson.Steps),
			Guided: !a.Step.IsTask(), Finished: t.finished(),
		},
	}
	v.Notes = notes("", v.Task)
	if a.Len() == 0 && len(a.Step.Marked()) > 0 {
		v.Board.Marked = a.Step.Marked()
	}
	if a.Step.Within > 0 {
		v.Lesson.MovesLeft = a.Step.Within - a.Len()
		v.Figures = append(v.Figures, figure(t.T("Moves left"), strconv.Itoa(v.Lesson.MovesLeft)))
	}
	switch {
	case outcome == lesson.Won:
		t.showWon(&v)
	case outcome.Failed():
		again := offer(view.Continue, t.T("try again"))
		v.Lesson.Verdict = t.Setback(a)
		v.Message = view.Note{Text: v.Lesson.Verdict, Tone: view.Warn, Next: again}
		v.Offers = t.exits(t, again, offer(view.Undo, t.T("undo")))
	case a.Step.IsTask():
		t.showTask(&v)
	default:
		t.showDemonstration(&v)
	}
	return v
}

func (t *teacher) showTask(v *view.View) {
	text := t.Aim(t.attempt.Step)
	if t.hint != nil {
		text = t.T("Try sliding %s.", t.Direction(*t.hint))
	}
	v.Board.Arrow = goodArrow(t.hint)
	v.Message = view.Note{Text: cmp.Or(t.remark, text), Tone: view.Calm}
	v.Offers = t.exits(t, offer(view.Move, t.T("move")), offer(view.Hint, t.T("hint")), offer(view.Undo, t.T("undo")), offer(view.Retry, t.T("retry")))
}

func (t *teacher) showDemonstration(v *view.View) {
	next, _ := t.attempt.Scripted()
	v.Board.Arrow = goodArrow(&next)
	if t.attempt.Step.Kind == lesson.Warn {
		v.Board.Arrow.Tone = view.Warn
	}
	v.Message = view.Note{Text: cmp.Or(t.remark, t.Guidance(t.attempt)), Tone: view.Calm}
	v.Offers = t.exits(t, offer(view.Move, t.T("move")), offer(view.Continue, ""))
}

func (t *teacher) showWon(v *view.View) {
	goOn := offer(view.Continue, t.T("go on"))
	v.Offers = t.exits(t, goOn, offer(view.Retry, t.T("again")))
	v.Message = view.Note{Tone: view.Calm, Next: goOn}
	if t.attempt.Step.IsTask() {
		v.Lesson.Verdict = t.T("Well played!")
		v.Message = view.Note{Text: v.Lesson.Verdict, Tone: view.Good, Next: goOn}
	}
	if !t.finished() {
		return
	}
	v.Message = view.Note{Text: t.T("Lesson complete!"), Tone: view.Good, Next: goOn}
	if t.next != nil {
		v.Message.Next.Label = t.T("start the next: %s", t.next.Title.In(t.Lang))
	}
	if t.saveError != nil {
		v.Warning = t.T("Could not save: %v", t.saveError)
	}
}
