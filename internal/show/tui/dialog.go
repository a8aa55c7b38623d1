package tui

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
)

const dialogWidth = 48

// drawBox draws a framed box for so many lines of text, and returns the room inside it.
func (a *app) drawBox(c *canvas, title string, w, h int) rect {
	return a.drawBoxIn(c, rect{0, 0, c.w, c.h - 1}, title, w, h)
}

func (a *app) drawBoxIn(c *canvas, room rect, title string, w, h int) rect {
	box := room.centre(min(room.w, w+4), min(room.h, h+2))
	c.fill(box, " ", normal)
	a.drawFrame(c, box, 1, 1, normal)
	if title != "" {
		c.writeCentred(box.row(0), line{{" " + title + " ", bold}})
	}
	return box.inset(2, 1)
}

func (a *app) drawDialog(c *canvas, lines []line, keys ...keyHint) {
	c.writeLines(a.drawBox(c, "", dialogWidth, len(lines)), lines)
	a.drawKeys(c, keys)
}

func dialogText(c *canvas, texts ...string) []line {
	return paragraphs(min(dialogWidth, c.w-4), normal, texts...)
}

// question takes only its own keys, so that one mashed in play answers nothing.
type question struct {
	*app
	text   string
	answer func(yes bool)
}

func (*question) overlays() {}

func (q *question) press(k key) {
	switch k.name {
	case "y":
		q.back()
		q.answer(true)
	case "n", "esc":
		q.back()
		q.answer(false)
	}
}

func (q *question) draw(c *canvas) {
	q.drawDialog(c, dialogText(c, q.text+" (y/n)"), keyHint{"y", q.T("yes")}, keyHint{"n", q.T("no")})
}

// prompt takes a line of text.
type prompt struct {
	*app
	label, text string
	limit       int
	// accept is called with the prompt closed. If it fails, the prompt opens again.
	accept  func(text string) error
	problem string
}

// askFor prompts for a name or the like, and acts on it.
func (a *app) askFor(label string, act func(text string) core.Reply) {
	a.push(&prompt{app: a, label: label, limit: store.MaxNameLength, accept: func(text string) error {
		a.apply(act(text))
		return nil
	}})
}

func (*prompt) overlays() {}

func (p *prompt) press(k key) {
	p.problem = ""
	switch k.name {
	case "esc":
		p.back()
	case "backspace":
		_, size := utf8.DecodeLastRuneInString(p.text)
		p.text = p.text[:len(p.text)-size]
	case "ctrl-u":
		p.text = ""
	case "enter":
		if text := strings.TrimSpace(p.text); text != "" {
			p.back()
			if err := p.accept(text); err != nil {
				p.problem = p.ErrorText(err)
				p.push(p)
			}
		}
	default:
		p.insert(k.text)
	}
}

// paste takes text as one line, so that its line ends press no Enter.
func (p *prompt) paste(text string) {
	p.insert(strings.NewReplacer("\n", " ", "\t", " ").Replace(strings.Trim(text, "\n")))
}

func (p *prompt) insert(text string) {
	if utf8.RuneCountInString(p.text+text) > p.limit {
		p.problem = p.T("The limit is %d characters.", p.limit)
		return
	}
	p.text += text
}

func (p *prompt) draw(c *canvas) {
	shown := []rune(locale.Printable(p.text))
	for len(shown) > 0 && locale.Width(string(shown)) >= min(dialogWidth, c.w-4) {
		shown = shown[1:]
	}
	lines := slices.Concat(dialogText(c, p.label), []line{{{string(shown), bold}, {" ", selected}}})
	if p.problem != "" {
		lines = append(lines, dialogText(c, "", p.problem)...)
	}
	p.drawDialog(c, lines, keyHint{"Enter", p.T("done")}, keyHint{"Esc", p.T("cancel")})
}

// cursor is the chosen row of a list.
type cursor int

// press moves the cursor round a list of n rows, and reports whether the key was for it.
func (at *cursor) press(name string, n int) bool {
	if n == 0 {
		return false
	}
	i := int(*at)
	switch name {
	case "up":
		i = (i + n - 1) % n
	case "down":
		i = (i + 1) % n
	case "pgup":
		i = max(0, i-10)
	case "pgdn":
		i = min(n-1, i+10)
	case "home":
		i = 0
	case "end":
		i = n - 1
	default:
		return false
	}
	*at = cursor(i)
	return true
}

// nav names a key for moving about in a view: a letter that moves tiles counts as its arrow.
func (k key) nav() string {
	if _, isMove := k.action.direction(); isMove {
		return string(k.action)
	}
	return k.name
}

// drawList draws rows, scrolled to keep the chosen one in view.
func drawList(c *canvas, r rect, rows []string, at cursor) {
	first := max(0, min(int(at)-r.h/2, len(rows)-r.h))
	for y := range min(r.h, len(rows)) {
		mark, style := "  ", normal
		if first+y == int(at) {
			mark, style = "> ", selected
		}
		c.fill(r.row(y), " ", style)
		c.write(r.row(y), line{{mark + rows[first+y], style}})
	}
}
