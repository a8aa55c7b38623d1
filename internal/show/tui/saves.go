package tui

import (
	"errors"
	"os"
	"slices"
	"sync"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/keep/format"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/session"
)

const (
	listWidth     = 38
	maxPathLength = 4096
	dateAndTime   = "2006-01-02 15:04"
)

func (a *app) askSaveName() {
	a.push(&prompt{app: a, label: a.T("Save this game as:"), limit: store.MaxNameLength, accept: func(name string) error {
		path, err := a.Session.Store().PrepareSave(name)
		save := func() {
			if err == nil {
				err = a.Session.SaveAs(path)
			}
			if a.notice = a.T("Saved as %s.", name); err != nil {
				a.notice = a.T("Could not save: %v", err)
			}
		}
		if _, statErr := os.Stat(path); statErr == nil {
			a.push(&question{a, a.T("%s exists. Replace it?", name), save})
		} else {
			save()
		}
		return nil
	}})
}

// picker lists the named saves and the unfinished games, with a preview of each.
type picker struct {
	*app
	entries []pickerEntry
	at      cursor
}

type pickerEntry struct {
	label, when string
	// preview is nil for the entry that asks for a file.
	preview func() (game.Position, error)
	open    func()
}

func (a *app) openPicker() {
	saves, savesErr := a.Session.Store().Saves()
	games, gamesErr := a.Session.Store().Summaries()
	if err := errors.Join(savesErr, gamesErr); err != nil {
		a.notice = err.Error()
	}
	p := &picker{app: a}
	for _, save := range saves {
		p.entries = append(p.entries, a.saveEntry(save))
	}
	for _, g := range slices.Backward(games) {
		if g.ID != a.Session.Game().Info.ID && !g.Board.Stuck() && (g.Score > 0 || len(g.Results) > 0) && a.Session.Store().Has(g.ID) {
			p.entries = append(p.entries, a.unfinishedEntry(g))
		}
	}
	p.entries = append(p.entries, pickerEntry{label: a.T("Open a file..."), open: a.askFile})
	a.push(p)
}

func (a *app) saveEntry(save store.Save) pickerEntry {
	read := sync.OnceValues(func() (*game.Game, error) { return format.ReadFile(save.Path) })
	return pickerEntry{
		label: save.Name, when: save.Saved.Format(dateAndTime),
		preview: func() (game.Position, error) {
			g, err := read()
			if err != nil {
				return game.Position{}, err
			}
			return g.Position(), nil
		},
		open: func() {
			if g, err := read(); err == nil {
				a.playFrom(g, g.Len(), a.T("Loaded %s.", save.Name))
			}
		},
	}
}

func (a *app) unfinishedEntry(g store.Summary) pickerEntry {
	class := game.Assisted // that of a position loaded and not yet played
	for _, r := range g.Results {
		class = r.Class
	}
	return pickerEntry{
		label:   a.Join(a.T("Unfinished"), a.Size(g.Board.Size()), a.T("%s points", locale.Number(g.Score)), a.Class(class)),
		when:    g.Played.Format(dateAndTime),
		preview: func() (game.Position, error) { return game.Position{Board: g.Board, Score: g.Score}, nil },
		open: func() {
			a.switchGame(a.T("Welcome back. Your game is as you left it."), func() error { return a.Session.Resume(g.ID) })
		},
	}
}

func (a *app) askFile() {
	a.push(&prompt{app: a, label: a.T("The file to open, from this or another 2048 program:"), limit: maxPathLength, accept: func(path string) error {
		g, err := format.ReadFile(session.TypedPath(path))
		if err == nil {
			a.playFrom(g, g.Len(), a.T("Loaded %s.", path))
		}
		return err
	}})
}

// playFrom starts a new game from the first n moves of g.
func (a *app) playFrom(g *game.Game, n int, notice string) {
	a.switchGame(notice, func() error {
		a.Session.Load(g, n)
		return nil
	})
}

func (p *picker) press(k key) {
	switch {
	case p.at.press(k.nav(), len(p.entries)):
	case k.name == "enter":
		p.entries[p.at].open()
	case k.name == "esc":
		p.back()
	}
}

func (p *picker) draw(c *canvas) {
	room := p.drawBox(c, p.T("Load a game"), pageWidth, 20)
	list := rect{room.x, room.y, min(room.w, listWidth), room.h - 2}
	rows := make([]string, len(p.entries))
	for i, e := range p.entries {
		rows[i] = e.label
	}
	drawList(c, list, rows, p.at)
	if e := p.entries[p.at]; e.preview != nil {
		p.drawPreview(c, rect{list.x + list.w + 1, room.y, room.w - list.w - 1, list.h}, e)
	}
	p.drawMessage(c, rect{room.x, room.y + list.h, room.w, 2}, p.notice, bold)
	p.drawKeys(c, p.exits(keyHint{p.upAndDown(), p.T("choose")}, keyHint{"Enter", p.T("open")}))
}

func (p *picker) drawPreview(c *canvas, r rect, e pickerEntry) {
	position, err := e.preview()
	if err != nil {
		c.writeLines(r, paragraphs(r.w, normal, p.T("Could not load: %v", err)))
		return
	}
	c.writeCentred(r.row(0), line{{p.Join(p.T("%s points", locale.Number(position.Score)), e.when), faint}})
	if g, fits := fitGrid(position.Board, r.w, r.h-1, 1); fits {
		g.x, g.y = r.x+(r.w-g.w)/2, r.y+1
		p.drawBoard(c, g, position.Board)
	}
}
