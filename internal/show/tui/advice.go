package tui

import (
	"context"
	"slices"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/session"
	"github.com/project/2048/solver"
)

// advice is the solver's word on the present position. It is worked out in the
// background, and dropped as soon as the position changes.
type advice struct {
	cancelHint, cancelCoach func()
	hint                    *solver.Analysis
	blunder                 *review.Verdict
}

func (p *playView) dropAdvice() {
	for _, cancel := range []func(){p.advice.cancelHint, p.advice.cancelCoach} {
		if cancel != nil {
			cancel()
		}
	}
	p.advice = advice{}
}

func (p *playView) askHint() {
	g := p.Session.Game()
	if g.Over() {
		return
	}
	p.Session.Assist()
	p.dropAdvice()
	b, fourChance := g.Board(), g.Rules().FourChance
	p.advice.cancelHint = p.background(func(ctx context.Context) func() {
		a, err := p.Solver.Analyze(ctx, b, fourChance, p.Limits)
		return func() {
			if p.advice.hint = &a; err != nil {
				p.advice, p.notice = advice{}, err.Error()
			}
		}
	})
}

func (p *playView) consultCoach(turn session.Turn) {
	p.Session.Assist()
	judge := review.Judge{Solver: p.Solver, FourChance: p.Session.Game().Rules().FourChance, Impatient: true}
	p.advice.cancelCoach = p.background(func(ctx context.Context) func() {
		v, err := judge.Grade(ctx, turn.Before, turn.Direction)
		return func() {
			if err == nil && v.Grade == review.Blunder {
				p.advice.blunder = &v
			}
		}
	})
}

func (p *playView) showAdvice(s *scene) {
	switch adv := p.advice; {
	case adv.hint != nil:
		best, _ := adv.hint.Best()
		ranking := p.Ranking(*adv.hint)
		s.arrow, s.arrowStyle = &best.Direction, p.colors.good
		s.aside = slices.Concat([]line{{{p.T("Hint") + " ", bold}, {p.Trust(*adv.hint), faint}}}, plainLines(ranking))
		s.aside[1][0].style = bold
		s.brief = p.T("Best move: %s (%s)", p.Direction(best.Direction), p.Trust(*adv.hint))
	case adv.cancelHint != nil:
		s.brief = p.T("Thinking...")
		s.aside = []line{{{s.brief, faint}}}
	case adv.blunder != nil:
		warning := p.T("That was a blunder. Press %s to take it back.", p.Bindings.label(actionUndo))
		if s.message == "" {
			s.message, s.messageStyle = p.Sentences(warning, p.Verdict(adv.blunder)), p.colors.warn
		} else { // the game has ended
			s.message = p.Sentences(s.message, warning)
		}
		s.aside = paragraphs(panelWidth, normal, p.Sentences(p.Reasons(adv.blunder)...))
	}
}
