package tui

import (
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
)

const (
	listWidth     = 38
	maxPathLength = 4096
	dateAndTime   = "2006-01-02 15:04"
)

func (a *app) askSaveName() {
	a.push(&prompt{app: a, label: a.T("Save this game as:"), limit: store.MaxNameLength, accept: func(name string) error {
		a.apply(a.Core.Save(name))
		return nil
	}})
}

// picker lists the named saves and the unfinished games, with a preview of each.
type picker struct {
	*app
	// kept has a row each, and after them comes the row that asks for a file.
	kept []core.Kept
	at   cursor
}

func (a *app) openPicker() {
	kept, err := a.Core.KeptGames()
	if err != nil {
		a.notice = err.Error()
	}
	a.push(&picker{app: a, kept: kept})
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
	case k.name == "esc":
		p.back()
	}
}

func (p *picker) label(k core.Kept) string {
	if k.Name != "" {
		return k.Name
	}
	position, _ := k.Preview() // only a save can fail
	return p.Join(p.T("Unfinished"), p.Size(position.Board.Size()), p.T("%s points", locale.Number(position.Score)), p.Class(k.Class))
}

func (p *picker) draw(c *canvas) {
	room := p.drawBox(c, p.T("Load a game"), pageWidth, 20)
	list := rect{room.x, room.y, min(room.w, listWidth), room.h - 2}
	var rows []string
	for _, k := range p.kept {
		rows = append(rows, p.label(k))
	}
	drawList(c, list, append(rows, p.T("Open a file...")), p.at)
	if int(p.at) < len(p.kept) {
		p.drawPreview(c, rect{list.x + list.w + 1, room.y, room.w - list.w - 1, list.h}, p.kept[p.at])
	}
	p.drawMessage(c, rect{room.x, room.y + list.h, room.w, 2}, p.notice, bold)
	p.drawKeys(c, p.exits(keyHint{p.upAndDown(), p.T("choose")}, keyHint{"Enter", p.T("open")}))
}

func (p *picker) drawPreview(c *canvas, r rect, k core.Kept) {
	position, err := k.Preview()
	if err != nil {
		c.writeLines(r, paragraphs(r.w, normal, p.T("Could not load: %v", err)))
		return
	}
	c.writeCentred(r.row(0), line{{p.Join(p.T("%s points", locale.Number(position.Score)), k.When.Format(dateAndTime)), faint}})
	if g, fits := fitGrid(position.Board, r.w, r.h-1, 1); fits {
		g.x, g.y = r.x+(r.w-g.w)/2, r.y+1
		p.drawBoard(c, g, position.Board)
	}
}
