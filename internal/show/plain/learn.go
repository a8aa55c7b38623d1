package plain

import (
	"cmp"
	"io"
	"strings"

	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/play/course"
	"github.com/project/2048/internal/show/present"
)

// Learn teaches one lesson, or with nil those that the player picks, until the input ends or says quit.
func (p *Game) Learn(only *lesson.Lesson) error {
	if only != nil {
		return p.finish(p.teach(only))
	}
	for last := 0; ; {
		l, err := p.pickLesson(last)
		if err == nil {
			err = p.teach(l)
		}
		if err != nil {
			return p.finish(err)
		}
		last = l.Number
	}
}

// pickLesson offers the lesson after the one with a number, and lists them all if that is 0.
func (p *Game) pickLesson(last int) (*lesson.Lesson, error) {
	contents, err := p.Core.Course()
	if err != nil {
		p.warn(p.ErrorText(err))
	}
	if last == 0 {
		p.say(p.Contents(contents)...)
	}
	p.say("", p.CourseProgress(contents))
	offered := cmp.Or(contents.After(last), contents[0].Lesson)
	for {
		line, err := p.ask(p.T("Type a lesson's number, or quit. Enter alone starts lesson %d: ", offered.Number))
		word := strings.TrimSpace(fold(line))
		switch {
		case err != nil || isQuit(word):
			return nil, cmp.Or(err, io.EOF)
		case word == "":
			return offered, nil
		}
		if l, err := lesson.Find(word); err == nil {
			return l, nil
		}
		p.say(p.T("Give a number from 1 to %d.", len(contents)))
	}
}

func isQuit(word string) bool { return word == "quit" || word == "q" }

func (p *Game) teach(l *lesson.Lesson) error {
	sitting := p.Core.Learn(l)
	p.say("", p.LessonTitle(l))
	p.introduceStep(sitting.State())
	for !sitting.State().Finished {
		p.say(p.Prompt(sitting.State()))
		line, err := p.ask(p.T("Enter move (w/a/s/d): "))
		word := strings.TrimSpace(fold(line))
		if err != nil || isQuit(word) {
			return cmp.Or(err, io.EOF)
		}
		p.actInLesson(sitting, word)
		p.settleStep(sitting)
	}
	p.say(p.T("Lesson complete!"))
	if err := sitting.State().SaveError; err != nil {
		p.warn(p.T("Could not save: %v", err))
	}
	return nil
}

func (p *Game) introduceStep(state course.State) {
	p.say("", p.Sentences(p.T("Part %d of %d.", state.StepNumber, len(state.Lesson.Steps)), p.Teaching(state)))
	p.say(present.Grid(state.Board)...)
	for _, c := range state.Step.Marked() {
		p.say(p.T("Look at row %d, column %d.", c.Row+1, c.Col+1))
	}
}

func (p *Game) actInLesson(sitting *course.Sitting, line string) {
	before := sitting.State()
	moves := parseMoves(line)
	switch {
	case line == "hint":
		sitting.Hint()
	case line == "undo":
		sitting.Undo()
	case line == "retry" || line == "r":
		sitting.Retry()
	case line == "" && !before.Step.IsTask():
		sitting.Continue()
	case len(moves) == 0:
		p.say(p.T("Invalid move."), p.T("Type w, a, s, d or h, j, k, l, alone or in a run, or one of: %s.", "up, down, left, right, hint, undo, retry, quit"))
	}
	for _, d := range moves {
		if _, moved := sitting.Move(d); !moved {
			break
		}
	}
	after := sitting.State()
	if after.Board == before.Board {
		return
	}
	p.say(present.Grid(after.Board)...)
	if after.Outcome == lesson.Open && after.Step.Within > 0 {
		p.say(p.T("Moves left: %d", after.Step.Within-after.Moves))
	}
}

// settleStep goes on from a step that has ended. The lines stay to be read, so there is nothing to wait for.
func (p *Game) settleStep(sitting *course.Sitting) {
	state := sitting.State()
	switch {
	case state.Outcome == lesson.Open:
		return
	case state.Outcome.Failed():
		p.say(p.Sentences(p.Setback(state), p.Teaching(state)), "", p.T("Try again."))
		sitting.Continue()
		p.say(present.Grid(sitting.State().Board)...)
		return
	case state.Step.IsTask():
		p.say(p.Sentences(p.T("Well played!"), p.Teaching(state)))
	default:
		p.say(p.Teaching(state))
	}
	if !state.Finished {
		sitting.Continue()
		p.introduceStep(sitting.State())
	}
}
