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

// Advice is the word on the present position. It is dropped as soon as that changes.
type Advice struct {
	// Thinking says that a hint is on its way.
	Thinking bool
	Hint     *review.Advice
	// Comment is the live coach's, on the move that led here.
	Comment *review.Verdict
	Err     error
}

type advice struct {
	Advice
	cancel func()
}

// Advice returns what the hint or the live coach has to say.
func (a *App) Advice() Advice { return a.advice.Advice }

// Coaching reports whether the live coach is on.
func (a *App) Coaching() bool { return a.config.Coach && !a.Strict() }

// SetCoaching turns the live coach on or off, now and for later sittings.
func (a *App) SetCoaching(on bool) Reply {
	if a.Strict() {
		return tell(HelpIsOff)
	}
	a.config.Coach = on
	return a.Remember("coach", on)
}

// Hint asks for the best move. The answer comes in Advice.
func (a *App) Hint() Reply {
	if a.Strict() {
		return tell(HelpIsOff)
	}
	a.StopAutoplay()
	g := a.Game()
	if !g.Over() {
		a.session.Assist()
	}
	a.dropAdvice()
	a.askHint(&a.advice, g.Board(), g.Rules())
	return Reply{}
}

// askHint has a position's moves valued, and the answer put in an advice.
func (a *App) askHint(into *advice, b board.Board, rules game.Rules) {
	config := a.config
	goal := a.goalFor(rules)
	into.Thinking = true
	into.cancel = a.scheduler.Schedule(func(ctx context.Context) func() {
		limits := config.Limits
		if config.Repeatable && limits.Depth == 0 && limits.Time == 0 {
			limits.Effort = cmp.Or(limits.Effort, solver.Quick)
		}
		judge := review.Judge{Solver: config.Solver, FourChance: rules.FourChance, Goal: goal()}
		hint, err := judge.Advise(ctx, b, limits)
		return func() {
			into.Advice = Advice{Err: err}
			if err == nil {
				into.Hint = &hint
			}
		}
	})
}

func (a *App) consultCoach(turn Turn) {
	rules := a.Game().Rules()
	goal := a.goalFor(rules)
	judge := review.Judge{Solver: a.config.Solver, FourChance: rules.FourChance, NoWait: !a.config.Repeatable}
	a.advice.cancel = a.scheduler.Schedule(func(ctx context.Context) func() {
		judge.Goal = goal()
		verdict, err := judge.Grade(ctx, turn.Before, turn.Direction)
		return func() {
			a.advice.Err = err
			if err == nil && verdict.Grade >= a.config.CoachLevel.speaksFrom() {
				a.advice.Comment = &verdict
			}
		}
	})
}

func (a *App) dropAdvice() { a.advice.drop() }

func (adv *advice) drop() {
	if adv.cancel != nil {
		adv.cancel()
	}
	*adv = advice{}
}
