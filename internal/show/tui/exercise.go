package tui

import (
	"slices"

	"github.com/project/2048/internal/play/view"
	"github.com/project/2048/internal/show/present"
)

// drawExercise draws a lesson, a position in practice or an endgame drill.
func (a *app) drawExercise(c *canvas, v *view.View) {
	s := a.sceneOf(v)
	switch v.Screen {
	case view.DrillScreen:
		a.showDrill(&s, v)
		a.showNotice(&s, v)
	case view.LessonScreen:
		a.showNotice(&s, v)
		s.alone = a.Sentences(v.Task, s.message)
	default:
		a.showNotice(&s, v)
		s.alone = a.Sentences(s.message, a.Sentences(v.Summary...))
	}
	a.drawScene(c, s)
}

func (a *app) showDrill(s *scene, v *view.View) {
	s.aside = plainLines(a.formationMap(v.Board))
	rank := func(heading string, ranking view.Table) {
		s.aside = slices.Concat(s.aside, []line{nil, {{heading, faint}}}, plainLines(present.Tabulate(ranking)))
	}
	if v.Hint != nil {
		rank(a.T("The next move"), v.Hint.Ranking)
	}
	if v.Comment != nil {
		rank(a.T("The last move"), *v.Comment.Ranking)
	}
	if v.Board.Won {
		s.glow = v.Board.Goal
	}
}

// formationMap draws which cells are locked, and where the goal is.
func (a *app) formationMap(b *view.Board) []string {
	locked := a.Glyph("■", "#")
	target := a.Glyph("○", "o")
	lines := make([]string, b.Tiles.Size().Rows)
	for c := range b.Tiles.All() {
		mark := a.Glyph("·", ".")
		switch {
		case slices.Contains(b.Locked, c):
			mark = locked
		case slices.Contains(b.Targets, c):
			mark = target
		}
		lines[c.Row] += mark + " "
	}
	lines[1] += "   " + locked + " " + a.T("locked")
	if len(b.Targets) > 0 {
		lines[2] += "   " + target + " " + a.T("make %s here", b.Goal)
	}
	return lines
}
