package tui

import "slices"

// showAdvice adds the hint, or the live coach's comment, to the scene.
func (p *playView) showAdvice(s *scene) {
	advice := p.Core.Advice()
	switch {
	case advice.Err != nil:
		s.message = advice.Err.Error()
	case advice.Hint != nil:
		best, ok := advice.Hint.Best()
		if !ok {
			return
		}
		ranking := p.Ranking(*advice.Hint)
		s.arrow, s.arrowStyle = &best.Direction, p.colors.good
		s.aside = slices.Concat([]line{{{p.T("Hint") + " ", bold}, {p.Trust(*advice.Hint), faint}}}, plainLines(ranking))
		s.aside[1][0].style = bold
		s.brief = p.T("Best move: %s (%s)", p.Direction(best.Direction), p.Trust(*advice.Hint))
	case advice.Thinking:
		s.brief = p.T("Thinking...")
		s.aside = []line{{{s.brief, faint}}}
	case advice.Comment != nil:
		warning := p.T("That was a blunder. Press %s to take it back.", p.Bindings.label(actionUndo))
		if s.message == "" {
			s.message, s.messageStyle = p.Sentences(warning, p.Verdict(advice.Comment)), p.colors.warn
		} else { // the game has ended
			s.message = p.Sentences(s.message, warning)
		}
		s.aside = paragraphs(panelWidth, normal, p.Sentences(p.Reasons(advice.Comment)...))
	}
}
