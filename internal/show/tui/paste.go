package tui

import (
	"strings"

	"github.com/gdamore/tcell/v3"

	"github.com/project/2048/internal/play/view"
)

const (
	// pasteKey names the key that stands for a whole paste. No action can be bound to it.
	pasteKey = "paste"
	// maxPaste keeps the reading of a paste from holding up the keys. It holds a replay of 30,000 moves.
	maxPaste = 128 << 10
)

// paste gathers pasted text, which the terminal sends as keys between two marks.
type paste struct {
	text strings.Builder
}

// take adds a key to the text. However long a paste stalls, only Ctrl-C is no part of it.
func (p *paste) take(event *tcell.EventKey) bool {
	if event.Key() == tcell.KeyCtrlC {
		return false
	}
	if p.text.Len() > maxPaste {
		return true // it is refused by now
	}
	switch event.Key() {
	case tcell.KeyEnter:
		p.text.WriteByte('\r')
	case tcell.KeyCtrlJ:
		p.text.WriteByte('\n')
	case tcell.KeyTab:
		p.text.WriteByte('\t')
	default:
		p.text.WriteString(keyOf(event).text)
	}
	return true
}

func (p *paste) key() key {
	return key{name: pasteKey, text: strings.ReplaceAll(p.text.String(), string(pastedEscape), string(rune(escape)))}
}

// paste gives text to a screen that has a use for it. No other ever sees it.
func (a *app) paste(text string, v *view.View) {
	prompt, isPrompt := a.widgets[v.ID].(*promptWidget)
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	switch {
	case !isPrompt && !v.Offered(view.Paste):
		a.notice = a.T("Pasted text is not played as keys.")
	case len(text) > maxPaste:
		a.notice = a.T("That is too long to paste: open it as a file.")
	case isPrompt:
		prompt.paste(text, v.Limit)
	default:
		a.do(view.Action{Name: view.Paste, Text: text})
	}
}
