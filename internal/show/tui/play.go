package tui

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// splitsShown is how many of a speedrun's latest splits stand beside the board.
const splitsShown = 5

type playWidget struct{ *app }

func (p playWidget) press(k key, v *view.View) bool {
	dismisses := k.name == "esc" && v.Offered(view.Continue)
	if dismisses {
		p.do(view.Action{Name: view.Continue})
	}
	return dismisses
}

func (p playWidget) draw(c *canvas, v *view.View) {
	s := p.sceneOf(v)
	if v.Moment != nil {
		p.showMoment(&s, v.Moment)
	}
	if v.Speedrun != nil {
		s.badge = nil // the split says it
		if s.aside == nil {
			s.aside = p.splitLines(v.Speedrun.Splits)
		}
	}
	if v.Hint != nil {
		p.showHint(&s, v.Hint)
	}
	if v.Share != nil {
		s.keys = slices.Insert(s.keys, 1, keyHint{copyKey, p.T("copy result")})
	}
	if v.Comment != nil {
		s.badge = nil // the coach needs the room
		p.showComment(&s, v.Comment)
	}
	p.showNotice(&s, v)
	p.drawScene(c, s)
}

func (p playWidget) splitLines(splits []view.Split) (lines []line) {
	for _, split := range splits[max(0, len(splits)-splitsShown):] {
		row := line{{fmt.Sprintf(" %6s ", split.Tile), p.colors.tile(split.Tile)}, {fmt.Sprintf("%10s  ", split.Time), normal}}
		if split.Lead.Text != "" {
			row = append(row, span{fmt.Sprintf("%7s ", split.Lead.Text), p.styleOf(split.Lead.Tone)})
		}
		lines = append(lines, row)
	}
	return lines
}

func (p playWidget) showHint(s *scene, hint *view.Advice) {
	s.message = hint.Brief
	s.messageStyle = p.styleOf(view.Calm)
	if hint.Detailed {
		s.aside = append(p.hintLines(hint), paragraphs(panelWidth, normal, hint.Endgame)...)
		s.message = cmp.Or(p.Sentences(hint.Why...), hint.Brief)
	}
}

func (a *app) hintLines(hint *view.Advice) []line {
	rows := plainLines(present.Tabulate(hint.Ranking))
	rows[0][0].style = faint // the headings, if there are any
	rows[len(rows)-len(hint.Ranking.Rows)][0].style = bold
	return slices.Concat([]line{{{a.T("Hint") + " ", bold}, {hint.Basis, faint}}}, rows, lineOf(hint.Line))
}

// lineOf shows a plan's line in the panel, if there is one.
func lineOf(l *view.Line) []line {
	if l == nil {
		return nil
	}
	return paragraphs(panelWidth, normal, l.Text)
}

func (p playWidget) showComment(s *scene, comment *view.Comment) {
	objection := comment.Objection
	if objection.Text == "" {
		s.brief = comment.Verdict
		s.aside = paragraphs(panelWidth, faint, comment.Verdict)
		return
	}
	s.aside = paragraphs(panelWidth, normal, comment.Verdict)
	if s.message != "" { // the game has ended
		s.message = p.Sentences(s.message, p.sentence(objection))
		return
	}
	// The reason goes in the message, which a window with no panel still has.
	why := comment.Verdict
	if len(comment.Why) > 0 {
		why = p.Sentences(comment.Why...)
		s.aside = append(s.aside, lineOf(comment.Line)...)
	} else {
		s.aside = nil
	}
	objection.Text = p.Sentences(objection.Text, why)
	s.message = p.sentence(objection)
	s.messageStyle = p.styleOf(objection.Tone)
}
