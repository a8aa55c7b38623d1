package tui

import (
	"cmp"
	"slices"

	"github.com/project/2048/internal/base/locale"
	"github.com/project/2048/internal/show/present"
)

func (v *analysisView) draw(c *canvas) {
	p := v.board.Position()
	s := scene{
		title: v.T("Analysis"), board: p.Board,
		figures: []figure{{v.T("Score"), locale.Number(p.Score)}, {v.T("Moves"), locale.Number(p.Moves)}},
	}
	advice := v.board.Advice()
	v.showHint(&s, advice)
	if advice.Hint != nil {
		// The line under the board is for the position, so the hint's reason goes beside it.
		s.message = ""
		if why := v.Why(*advice.Hint); len(why) > 0 {
			s.aside = append(s.aside, paragraphs(panelWidth, normal, why[len(why)-1])...)
		}
	}
	arrows := v.Glyph("←↑↓→", v.T("Arrows"))
	help := v.hint(actionHelp, v.T("help"))
	var message string
	switch {
	case v.board.Placing():
		message = v.T("Where did the new tile land? Type its letter.")
		s.keys = []keyHint{{"a-z", v.T("place it")}, {v.T("Space"), v.T("by chance")}, {"Esc", v.T("take back")}, help}
	case v.editing:
		message = v.T("Type each tile, with Space between them, or paste a board.")
		s.arrow = nil
		s.keys = []keyHint{{arrows, v.T("cell")}, {"0-9", v.T("tile")}, {"+ -", v.T("double, halve")}, {v.Bindings.unlessQuit("x", "Ctrl-U"), v.T("clear all")}, {"Enter", v.T("done")}, help}
	default:
		message = v.status()
		s.keys = v.exits(keyHint{arrows, v.T("move")}, keyHint{"e", v.T("edit")}, v.hint(actionUndo, v.T("undo")), keyHint{"Enter", v.T("play on")}, help)
	}
	s.message = cmp.Or(v.notice, s.message, message)
	v.grid = v.drawScene(c, s)
	if v.grid.size != p.Board.Size() {
		return // the window is too small for the board
	}
	if v.board.Placing() {
		for at, letter := range v.letters() {
			cell := v.grid.cell(at)
			c.writeCentred(cell.row(cell.h/2), line{{letter, v.colors.box.Bold(false)}})
		}
	}
	if v.editing || v.board.Placing() {
		v.drawCursor(c, v.grid, v.cursor)
	}
}

func (v *analysisView) status() string {
	b := v.board.Position().Board
	spawn, moved := v.board.NewTile()
	switch {
	case b.Max() == 0:
		return v.T("The board is empty.")
	case b.Stuck():
		return v.T("No move is left.")
	case moved && spawn.Tile == 1:
		return v.Join(b.String(), v.T("4 makes the new tile a 4"))
	}
	return b.String()
}

func newAnalysisHelp(a *app) *pager {
	label := a.Bindings.label
	keys := present.Table("ll", [][]string{
		{a.T("Arrows"), a.T("slide, and then say where the new tile landed")},
		{"a-z, 4", a.T("a 2 lands on that letter; 4 then makes it a 4")},
		{a.T("Space"), a.T("let the new tile fall by chance")},
		{"e", a.T("edit the cells; a click picks one, and another doubles it")},
		{"t, m", a.T("turn the board; mirror it")},
		{"c", a.T("copy the position")},
		{label(actionLoad), a.T("type a position, or open a file")},
		{label(actionUndo) + ", " + label(actionRedo), a.T("step back, to try another line; step forward")},
		{label(actionSave), a.T("save the moves since the last edit")},
		{"Enter", a.T("play on from here, in a new game")},
	})
	return &pager{app: a, pages: []page{{a.T("The analysis board"), func(width int) []string {
		return slices.Concat(locale.Wrap(a.T("Paste or type any board to see what each move is worth. Nothing here counts in your scores."), width), []string{""}, keys)
	}}}}
}
