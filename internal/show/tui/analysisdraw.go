package tui

import (
	"slices"

	"github.com/project/2048/internal/play/view"
)

func (w *analysisWidget) draw(c *canvas, v *view.View) {
	b := v.Board
	s := w.sceneOf(v)
	if v.Hint != nil {
		// The line under the board is for the position, so the hint's reason goes beside it.
		s.aside = w.hintLines(v.Hint)
		if why := v.Hint.Why; len(why) > 0 {
			s.aside = append(s.aside, paragraphs(panelWidth, normal, why[len(why)-1])...)
		}
	}
	switch {
	case b.Placing:
		s.message = w.T("Where did the new tile land? Type its letter.")
	case b.Editing:
		s.message = w.T("Type each tile, with Space between them, or paste a board.")
		s.keys = slices.Concat([]keyHint{{w.arrows(), w.T("cell")}, s.keys[0], {"+ -", w.T("double, halve")}}, s.keys[1:])
	case s.message != "":
	case v.Hint != nil && v.Hint.Endgame != "":
		s.message = v.Hint.Endgame
	case v.Offered(view.ChangeTile):
		s.message = w.Join(b.Tiles.String(), w.T("4 makes the new tile a 4"))
	default:
		s.message = b.Tiles.String()
	}
	w.showNotice(&s, v)
	w.grid = w.drawScene(c, s)
	if w.grid.size != b.Tiles.Size() {
		return // the window is too small for the board
	}
	if b.Placing {
		for at, letter := range w.letters(b.Tiles) {
			cell := w.grid.cell(at)
			c.writeCentred(cell.row(cell.h/2), line{{letter, w.colors.box.Bold(false)}})
		}
	}
	if b.Editing || b.Placing {
		w.drawCursor(c, w.grid, w.cursor)
	}
}
