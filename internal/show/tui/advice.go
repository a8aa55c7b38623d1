package tui

import (
	"slices"

	"github.com/project/2048/internal/play/core"
)

// showHint adds a hint to a scene, or that one is on its way.
func (a *app) showHint(s *scene, advice core.Advice) {
	switch {
	case advice.Err != nil:
		s.message = advice.Err.Error()
	case advice.Hint != nil:
		best, ok := advice.Hint.Best()
		if !ok {
			return
		}
		ranking := a.Ranking(*advice.Hint)
		s.arrow, s.arrowStyle = &best.Direction, a.colors.good
		s.aside = slices.Concat([]line{{{a.T("Hint") + " ", bold}, {a.Trust(*advice.Hint), faint}}}, plainLines(ranking))
		s.aside[1][0].style = bold
		s.brief = a.T("Best move: %s (%s)", a.Direction(best.Direction), a.Trust(*advice.Hint))
	case advice.Thinking:
		s.brief = a.T("Thinking...")
		s.aside = []line{{{s.brief, faint}}}
	}
}

// showAdvice adds the hint, or the live coach's comment, to the scene.
func (p *playView) showAdvice(s *scene) {
	advice := p.Core.Advice()
	p.showHint(s, advice)
	if advice.Comment != nil {
		warning := p.T("That was a blunder. Press %s to take it back.", p.Bindings.label(actionUndo))
		if s.message == "" {
			s.message, s.messageStyle = p.Sentences(warning, p.Verdict(advice.Comment)), p.colors.warn
		} else { // the game has ended
			s.message = p.Sentences(s.message, warning)
		}
		s.aside = paragraphs(panelWidth, normal, p.Sentences(p.Reasons(advice.Comment)...))
	}
}
