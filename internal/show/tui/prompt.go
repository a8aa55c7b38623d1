package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/view"
)

// promptWidget edits a line of text.
type promptWidget struct {
	*app
	text string
}

func (p *promptWidget) press(k key, v *view.View) bool {
	switch k.name {
	case "esc":
		return false
	case "backspace":
		_, size := utf8.DecodeLastRuneInString(p.text)
		p.text = p.text[:len(p.text)-size]
	case "ctrl-u":
		p.text = ""
	case "enter":
		p.do(view.Action{Name: view.Answer, Text: p.text})
	default:
		p.insert(k.text, v.Limit)
	}
	return true
}

// paste takes text as one line, so that its line ends press no Enter.
func (p *promptWidget) paste(text string, limit int) {
	p.insert(strings.NewReplacer("\n", " ", "\t", " ").Replace(strings.Trim(text, "\n")), limit)
}

func (p *promptWidget) insert(text string, limit int) {
	if utf8.RuneCountInString(p.text+text) > limit {
		p.notice = p.T("The limit is %d characters.", limit)
		return
	}
	p.text += text
}

func (p *promptWidget) draw(c *canvas, v *view.View) {
	shown := []rune(locale.Printable(p.text))
	for len(shown) > 0 && locale.Width(string(shown)) >= min(dialogWidth, c.w-4) {
		shown = shown[1:]
	}
	lines := slices.Concat(dialogText(c, v.Title), []line{{{string(shown), bold}, {" ", selected}}})
	if problem := p.noticeOn(v); problem != "" {
		lines = append(lines, dialogText(c, "", problem)...)
	}
	p.drawDialog(c, lines, p.hints(v)...)
}
