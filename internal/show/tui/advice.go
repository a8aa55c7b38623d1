package tui

import (
	"slices"

	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/play/core"
)

// showHint adds a hint to a scene, or that one is on its way.
func (a *app) showHint(s *scene, advice core.Advice) {
	switch {
	case advice.Err != nil:
		s.message = a.ErrorText(advice.Err)
	case advice.Hint != nil:
		hint := *advice.Hint
		if hint.Over() {
			return
		}
		s.arrow, s.arrowStyle = &hint.Move, a.colors.good
		heading := line{{a.T("Hint") + " ", bold}, {a.Basis(hint), faint}}
		s.aside = slices.Concat([]line{heading}, plainLines(a.Ranking(hint)))
		s.aside[1][0].style = faint
		s.aside[len(s.aside)-len(hint.Analysis.Moves)][0].style = bold
		// The last reason is the weightiest, and there is room for one.
		why := a.Why(hint)
		if len(why) == 0 {
			s.brief = a.Suggestion(hint)
		} else if s.message == "" {
			s.message = a.Join(a.Suggestion(hint), why[len(why)-1])
		}
	case advice.Thinking:
		s.brief = a.T("Thinking...")
		s.aside = []line{{{s.brief, faint}}}
	}
}

// showAdvice adds the hint, or the live coach's comment, to the scene.
func (p *playView) showAdvice(s *scene) {
	advice := p.Core.Advice()
	p.showHint(s, advice)
	v := advice.Comment
	switch {
	case v == nil:
	case v.Grade < review.Inaccuracy:
		s.brief = p.Verdict(v)
		s.aside = paragraphs(panelWidth, faint, s.brief)
	default:
		p.showObjection(s, v)
	}
}

func (p *playView) showObjection(s *scene, v *review.Verdict) {
	undo := p.T("Press %s to take it back.", p.Bindings.label(actionUndo))
	s.aside = paragraphs(panelWidth, normal, p.Verdict(v))
	if s.message != "" { // the game has ended
		s.message = p.Sentences(s.message, p.Objection(v.Grade), undo)
		return
	}
	// The reason goes in the message, which a window with no panel still has.
	why := p.Verdict(v)
	if len(v.Reasons) > 0 {
		why = p.Reason(v.Reasons[0], v.Played)
	} else {
		s.aside = nil
	}
	s.message = p.Sentences(p.Objection(v.Grade), why, undo)
	if v.Grade >= review.Mistake {
		s.messageStyle = p.colors.warn
	}
}
