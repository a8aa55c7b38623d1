package words

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/play/practice"
)

// PuzzleAim states what a puzzle asks for, with so many moves left.
func (s Style) PuzzleAim(t *practice.Task, left int) string {
	p := t.Plan
	switch {
	case t.Card.Endgame != nil:
		return s.T("Find the best move toward the next %d.", t.Card.Goal)
	case p == nil:
		return s.T("Find the best move.")
	}
	moves := s.FewMoves(left)
	switch p.Kind {
	case plan.Make:
		return s.T("Make %d in %s.", p.Tile, moves)
	case plan.KeepCorner:
		return s.T("Keep the largest tile in a corner for %s.", moves)
	case plan.RegainCorner:
		return s.T("Get the largest tile into a corner in %s.", moves)
	case plan.Room:
		return s.T("Clear the board to %d empty cells in %s.", p.Empty, moves)
	case plan.Hold:
		return s.T("Keep the %s in place for %s.", s.tilesIn(p.Start, p.Cells), moves)
	case plan.Grow:
		return s.T("Replace the %s beside the %s with a larger tile in %s.", p.Start.At(p.Cells[0].OnBoard()), p.Start.At(p.Cells[1].OnBoard()), moves)
	}
	return s.T("Stay alive for %s.", moves)
}

// PuzzleOrigin says where a puzzle comes from, or is empty for a new one.
func (s Style) PuzzleOrigin(t *practice.Task) string {
	switch {
	case t.Again:
		return s.T("You missed this one earlier.")
	case t.Sent:
		return s.T("From a link.")
	case t.Card.Endgame != nil:
		return s.T("From an endgame drill.")
	case !t.Card.Made:
		return s.T("From one of your games.")
	}
	return ""
}

// PuzzleMiss says why a move lost an attempt.
func (s Style) PuzzleMiss(t *practice.Task, a *puzzle.Attempt, played board.Direction) string {
	way := s.Direction(played)
	switch {
	case t.Plan == nil:
		return s.T("There is a better move than %s.", way)
	case a.Chance > 0:
		return s.T("After %s, it works only %s of the time.", way, WholeChance(a.Chance))
	}
	return s.T("After %s, it cannot be done.", way)
}
