package tui

import (
	"cmp"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/play/core"
)

const (
	// leastPreview is the width of the smallest 4×4 board, and its margin.
	leastPreview  = 22
	maxPathLength = 4096
	dateAndTime   = "2006-01-02 15:04"
)

// picker lists the named saves and the unfinished games, with a preview of each.
type picker struct {
	*app
	// kept has a row each, and after them comes the row that asks for a file.
	kept []core.Kept
	at   cursor
}

func (a *app) openPicker() {
	p := &picker{app: a}
	p.refresh()
	a.push(p)
}

func (p *picker) refresh() {
	var err error
	p.kept, err = p.Core.KeptGames()
	if err != nil {
		p.notice = p.ErrorText(err)
	}
	p.at = min(p.at, cursor(len(p.kept)))
}

func (a *app) askFile() {
	a.push(&prompt{app: a, label: a.T("The file to open, from this or another 2048 program:"), limit: maxPathLength, accept: func(path string) error {
		reply := a.Core.Load(path)
		if reply.Notice.Kind == core.LoadFailed {
			return reply.Notice.Err
		}
		a.apply(reply)
		return nil
	}})
}

func (p *picker) press(k key) {
	switch {
	case p.at.press(k.nav(), len(p.kept)+1):
	case k.name == "enter" && int(p.at) == len(p.kept):
		p.askFile()
	case k.name == "enter":
		p.apply(p.kept[p.at].Open())
	case (k.name == "delete" || k.name == "x") && int(p.at) < len(p.kept):
		p.delete(p.kept[p.at])
	case k.name == "esc":
		p.back()
	}
}

func (p *picker) delete(k core.Kept) {
	asked := k.Delete().Question
	p.push(&question{p.app, p.Question(asked), func(yes bool) {
		p.apply(asked.Answer(yes))
		p.refresh()
	}})
}

func (p *picker) label(k core.Kept) string {
	if k.Name != "" {
		return k.Name
	}
	position, _ := k.Preview() // only a save can fail
	kind := p.T("Unfinished")
	if k.Speedrun != 0 {
		kind = p.T("Speedrun")
	}
	return p.Join(kind, p.Size(position.Board.Size()), p.T("%s points", locale.Number(position.Score)), p.Class(k.Class))
}

func (p *picker) draw(c *canvas) {
	room := p.drawBox(c, p.T("Load a game"), max(pageWidth, min(c.w-8, 100)), 20)
	var rows []string
	for _, k := range p.kept {
		rows = append(rows, p.label(k))
	}
	rows = append(rows, p.T("Open a file..."))
	list := rect{room.x, room.y, room.w / 2, room.h - 2}
	for _, row := range rows {
		list.w = max(list.w, locale.Width(row)+3)
	}
	list.w = min(list.w, max(room.w-leastPreview, room.w*2/3))
	drawList(c, list, rows, p.at)
	message := p.notice
	if locale.Width(rows[p.at])+2 > list.w {
		message = cmp.Or(message, rows[p.at]) // in full
	}
	keys := []keyHint{{p.upAndDown(), p.T("choose")}, {"Enter", p.T("open")}}
	if int(p.at) < len(p.kept) {
		p.drawPreview(c, rect{list.x + list.w + 1, room.y, room.w - list.w - 1, list.h}, p.kept[p.at])
		keys = append(keys, keyHint{p.Bindings.unlessQuit("x", "Delete"), p.T("delete")})
	}
	p.drawMessage(c, rect{room.x, room.y + list.h, room.w, 2}, message, bold)
	p.drawKeys(c, p.exits(keys...))
}

func (p *picker) drawPreview(c *canvas, r rect, k core.Kept) {
	position, err := k.Preview()
	if err != nil {
		c.writeLines(r, paragraphs(r.w, normal, p.T("Could not load: %v", err)))
		return
	}
	c.writeCentred(r.row(0), line{{p.T("%s points", locale.Number(position.Score)), bold}})
	c.writeCentred(r.row(1), line{{k.When.Format(dateAndTime), faint}})
	if g, fits := fitGrid(position.Board, r.w, r.h-3, 1); fits {
		g.x, g.y = r.x+(r.w-g.w)/2, r.y+3
		p.drawBoard(c, g, position.Board)
	}
}
