package core

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/play/words"
	"github.com/project/2048/solver"
)

// CoachLevel says how much the live coach speaks.
type CoachLevel string

// The levels, from the quietest.
const (
	CoachBlunders CoachLevel = "blunders"
	CoachMistakes CoachLevel = "mistakes"
	CoachAll      CoachLevel = "all"
)

// CoachLevels lists the levels, from the quietest.
func CoachLevels() []CoachLevel { return []CoachLevel{CoachBlunders, CoachMistakes, CoachAll} }

// ParseCoachLevel reads a level's name.
func ParseCoachLevel(text string) (CoachLevel, error) {
	level := CoachLevel(strings.ToLower(text))
	if !slices.Contains(CoachLevels(), level) {
		return "", errs.Errorf("use one of %s", "blunders, mistakes, all")
	}
	return level, nil
}

// speaksFrom returns the best grade that the live coach comments on.
func (level CoachLevel) speaksFrom() review.Grade {
	switch level {
	case CoachBlunders:
		return review.Blunder
	case CoachAll:
		return review.Best
	default:
		return review.Mistake
	}
}

// advice is the word on one position. It is dropped as soon as that changes.
type advice struct {
	task
	// wantsHint says that a hint has been asked for, and hint is the answer.
	wantsHint bool
	hint      *review.Advice
	// comment is the live coach's, on the move that led here.
	comment *review.Verdict
}

func (adv *advice) drop() {
	adv.stop()
	*adv = advice{}
}

// endgame returns the one that the hint has found the board to be in, or nil.
func (adv *advice) endgame() *review.Endgame {
	if adv.hint == nil {
		return nil
	}
	return adv.hint.Endgame
}

// askHint has a position's moves valued.
func (a *App) askHint(into *advice, b board.Board, rules game.Rules) {
	into.drop()
	if b.Stuck() {
		return
	}
	limits := a.config.Limits
	if a.config.Repeatable && limits.Depth == 0 && limits.Time == 0 {
		limits.Effort = cmp.Or(limits.Effort, solver.Quick)
	}
	goal := a.goalInPlay(rules)
	judge := review.Judge{Solver: a.config.Solver, FourChance: rules.FourChance, Points: a.config.Points}
	into.wantsHint = true
	a.start(&into.task, func(ctx context.Context) func() {
		judge.Goal = goal()
		hint, err := judge.Advise(ctx, b, limits)
		return func() {
			if err != nil {
				into.drop()
				a.fail(err)
				return
			}
			into.hint = &hint
		}
	})
}

// consultCoach has the current game's last move graded.
func (a *App) consultCoach(into *advice, t turn) {
	rules := a.Game().Rules()
	goal := a.goalInPlay(rules)
	judge := review.Judge{Solver: a.config.Solver, FourChance: rules.FourChance, NoWait: !a.config.Repeatable}
	a.start(&into.task, func(ctx context.Context) func() {
		judge.Goal = goal()
		verdict, err := judge.Grade(ctx, t.Before, t.Direction)
		return func() {
			if err != nil {
				a.fail(err)
			} else if verdict.Grade >= a.config.CoachLevel.speaksFrom() {
				into.comment = &verdict
			}
		}
	})
}

func (a *App) showAdvice(v *view.View, adv *advice) {
	switch {
	case adv.hint != nil:
		v.Hint = a.Hint(*adv.hint)
		v.Board.Arrow = goodArrow(&adv.hint.Move)
		v.Board.Marked = words.Marked(adv.hint.Plan())
	case adv.wantsHint:
		v.Brief = a.T("Thinking...")
		v.Notes = notes(view.Faint, v.Brief)
	case adv.comment != nil:
		v.Comment = a.Comment(adv.comment)
		if p := adv.comment.Plan; p != nil && v.Comment.Objection.Text != "" { // the bad move has been made
			v.Board.Marked = followCells(words.Marked(p), p.Start, p.Against)
		}
	}
}
