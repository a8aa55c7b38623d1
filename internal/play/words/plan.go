package words

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/play/view"
)

// Plan says in two sentences what the better move achieves, and how the other compares.
func (s Style) Plan(p *plan.Plan) []string {
	return []string{s.Achieves(p), s.fallsShort(p)}
}

// Achieves says what the first move of a plan's line does.
func (s Style) Achieves(p *plan.Plan) string {
	deed := s.deed(p)
	if p.Chance < 1 {
		return s.T("%s (%s of the time).", deed, WholeChance(p.Chance))
	}
	return s.T("%s.", deed)
}

func (s Style) deed(p *plan.Plan) string {
	b := p.Start
	way, when := s.way(p.Line[0]), s.within(p)
	switch p.Kind {
	case plan.Make:
		return s.T("%s makes %d%s", way, p.Tile, when)
	case plan.KeepCorner:
		return s.T("%s keeps the largest tile in a corner%s", way, when)
	case plan.RegainCorner:
		return s.T("%s gets the largest tile into a corner%s", way, when)
	case plan.Room:
		return s.T("%s clears the board to %d empty cells%s", way, p.Empty, when)
	case plan.Hold:
		return s.T("%s keeps the %s in place%s", way, s.tilesIn(b, p.Cells), when)
	case plan.Grow:
		return s.T("%s replaces the %s beside the %s with a larger tile%s", way, b.At(p.Cells[0].OnBoard()), b.At(p.Cells[1].OnBoard()), when)
	}
	if p.Moves == 2 {
		return s.T("%s leaves you a move after the next tile", way)
	}
	return s.T("%s keeps the game going%s", way, when)
}

// within ends a clause with a plan's length. A single move needs no words.
func (s Style) within(p *plan.Plan) string {
	switch {
	case p.Moves == 1:
		return ""
	case p.Kind.Lasting():
		return s.T(" for %s", s.FewMoves(p.Moves))
	}
	return s.T(" in %s", s.FewMoves(p.Moves))
}

// FewMoves writes a plan's length in words, so that it is not taken for a tile.
func (s Style) FewMoves(n int) string {
	return [plan.MostMoves]string{s.T("one move"), s.T("two moves"), s.T("three moves"), s.T("four moves"), s.T("five moves"), s.T("six moves")}[n-1]
}

func (s Style) fallsShort(p *plan.Plan) string {
	played := s.Direction(p.Against)
	switch {
	case p.Kind == plan.Survive && p.Moves == 2 && p.PlayedChance == 0:
		return s.T("After %s, any new tile ends the game.", played)
	case p.Kind == plan.Survive && p.Moves == 2:
		return s.T("After %s, the next tile ends the game %s of the time.", played, WholeChance(1-p.PlayedChance))
	case p.Kind == plan.Survive && p.PlayedChance == 0:
		return s.T("After %s, it is sure to end sooner.", played)
	case p.Kind == plan.Survive:
		return s.T("After %s, it ends sooner %s of the time.", played, WholeChance(1-p.PlayedChance))
	case p.Moves == 1:
		return s.T("%s does not.", s.way(p.Against))
	case p.PlayedChance > 0:
		return s.T("After %s, that works only %s of the time.", played, WholeChance(p.PlayedChance))
	case p.Kind.Lasting():
		return s.T("After %s, that cannot be done.", played)
	}
	return s.T("After %s, %s are not enough.", played, s.FewMoves(p.Moves))
}

// way names a direction at the start of a sentence.
func (s Style) way(d board.Direction) string { return withFirst(s.Direction(d), unicode.ToUpper) }

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(change(first)) + text[size:]
}

// tilesIn lists the tiles in some cells, from the largest.
func (s Style) tilesIn(b board.Board, cells []plan.Cell) string {
	var tiles []board.Tile
	for _, c := range cells {
		tiles = append(tiles, b.At(c.OnBoard()))
	}
	slices.Sort(tiles)
	var names []string
	for _, t := range slices.Backward(tiles) {
		names = append(names, t.String())
	}
	last := len(names) - 1
	if last == 0 {
		return names[0]
	}
	return s.T("%s and %s", strings.Join(names[:last], s.T(", ")), names[last])
}

// Path draws the moves of a line.
func (s Style) Path(steps []plan.Step) string {
	arrows := make([]string, len(steps))
	for i, step := range steps {
		arrows[i] = s.Arrow(step.Direction)
	}
	return strings.Join(arrows, " ")
}

// line returns a plan's line, or nil if that is no more than its first move.
func (s Style) line(p *plan.Plan) *view.Line {
	if len(p.Steps) == 1 {
		return nil
	}
	line := &view.Line{Text: s.T("One way: %s", s.Path(p.Steps))}
	for _, step := range p.Steps {
		line.Steps = append(line.Steps, view.LineMove(step))
	}
	return line
}

// Marked returns the cells that a plan points at, or none if there is no plan.
func Marked(p *plan.Plan) (cells []board.Cell) {
	if p == nil {
		return nil
	}
	for _, c := range p.Cells {
		cells = append(cells, c.OnBoard())
	}
	return cells
}
