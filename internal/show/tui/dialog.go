package tui

import "github.com/project/2048/internal/play/view"

const dialogWidth = 48

// drawBox draws a framed box for so many lines of text, and returns the room inside it.
func (a *app) drawBox(c *canvas, title string, w, h int) rect {
	room := rect{0, 0, c.w, c.h - 1}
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

// drawDialogView draws a view that is only words: a question, a wait or a refusal.
func (a *app) drawDialogView(c *canvas, v *view.View) {
	var texts []string
	if v.Progress != nil {
		texts = append(texts, v.Progress.Label, a.Bar(v.Progress.Done, max(1, min(dialogWidth, c.w-4))))
	}
	for _, note := range v.Notes {
		texts = append(texts, note.Text)
	}
	message := v.Message.Text
	if v.Offered(view.Yes) {
		message += " (y/n)"
	}
	for _, paragraph := range []string{v.Warning, message} {
		if paragraph != "" && texts != nil {
			texts = append(texts, "")
		}
		if paragraph != "" {
			texts = append(texts, paragraph)
		}
	}
	lines := dialogText(c, texts...)
	c.writeLines(a.drawBox(c, v.Title, dialogWidth, len(lines)), lines)
	a.drawKeys(c, a.hints(v))
}
