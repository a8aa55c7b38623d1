package words

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
)

// Reasons says what was wrong with a move, a sentence for each cause.
func (s Style) Reasons(v *review.Verdict) (lines []string) {
	for _, r := range v.Reasons {
		lines = append(lines, s.Reason(r, v.Played))
	}
	return lines
}

// Reason says what is wrong with a move. It names the move, so that it cannot be taken for a fault of the best one.
func (s Style) Reason(r review.Reason, played board.Direction) string {
	way, risk, bestRisk := s.Direction(played), WholeChance(r.Chance), WholeChance(r.BestChance)
	switch r.Kind {
	case review.RiskedLoss:
		return s.T("Sliding %s risks losing on the very next tile (%s, against %s).", way, risk, bestRisk)
	case review.LeftCorner:
		return s.T("Sliding %s takes the %d out of its corner.", way, r.Tile)
	case review.MissedCorner:
		return s.T("Sliding %s does not put the %d in a corner, as another move would.", way, r.Tile)
	case review.LeftEdge:
		return s.T("Sliding %s pulls the %d off the edge, into the middle.", way, r.Tile)
	case review.Scattered:
		if r.Tile == r.Other {
			return s.T("Sliding %s leaves the two %ds further apart.", way, r.Tile)
		}
		return s.T("Sliding %s leaves the %d further from the %d, which it has to join.", way, r.Tile, r.Other)
	case review.Stalled:
		return s.T("Sliding %s blocks the way to the next %d (made within ten moves: %s, against %s).", way, r.Tile, WholeChance(1-r.Chance), WholeChance(1-r.BestChance))
	case review.Crowded:
		return s.T("Sliding %s leaves little room: in four moves the board may be all but full (%s, against %s).", way, risk, bestRisk)
	case review.UnlockedRow:
		return s.T("Sliding %s unlocks the largest tile's row, which can then slide out of the corner.", way)
	case review.UnlockedColumn:
		return s.T("Sliding %s unlocks the largest tile's column, which can then slide out of the corner.", way)
	case review.ForcedOff:
		return s.T("Sliding %s risks a forced move that pulls the %d off its edge (%s, against %s).", way, r.Tile, risk, bestRisk)
	case review.LooseCorner:
		return s.T("Sliding %s risks losing the %d's corner within ten moves (%s, against %s).", way, r.Tile, risk, bestRisk)
	case review.LetIn:
		return s.T("Sliding %s can let a small tile in behind the %d (%s, against %s).", way, r.Tile, risk, bestRisk)
	case review.BrokeSnake:
		return s.T("Sliding %s breaks the snake: it leaves the %d apart from the %d.", way, r.Tile, r.Other)
	case review.Buried:
		return s.T("Sliding %s buries one %d among larger tiles.", way, r.Tile)
	case review.MissedMerge:
		return s.T("Sliding %s misses the merge that makes %d.", way, r.Tile)
	case review.MissedPair:
		return s.T("Sliding %s leaves two %ds apart that could have been lined up.", way, r.Tile)
	default:
		return s.T("Sliding %s chokes the board, which may fill up within ten moves (%s, against %s).", way, risk, bestRisk)
	}
}

// Fault names a kind of reason, as a habit.
func (s Style) Fault(kind review.ReasonKind) string {
	switch kind {
	case review.RiskedLoss:
		return s.T("risking the game on one tile")
	case review.LeftCorner:
		return s.T("leaving the corner")
	case review.MissedCorner:
		return s.T("not going back to the corner")
	case review.LeftEdge:
		return s.T("leaving the edge")
	case review.Scattered:
		return s.T("scattering large tiles")
	case review.Stalled:
		return s.T("blocking a large merge")
	case review.Crowded:
		return s.T("crowding the board")
	case review.UnlockedRow:
		return s.T("unlocking the largest tile's row")
	case review.UnlockedColumn:
		return s.T("unlocking the largest tile's column")
	case review.ForcedOff:
		return s.T("risking a forced move")
	case review.LooseCorner:
		return s.T("leaving the corner unguarded")
	case review.LetIn:
		return s.T("letting small tiles in")
	case review.BrokeSnake:
		return s.T("breaking the snake")
	case review.Buried:
		return s.T("burying tiles")
	case review.MissedMerge:
		return s.T("missing merges")
	case review.MissedPair:
		return s.T("not lining up pairs")
	default:
		return s.T("choking the board")
	}
}

// Remedy says what to do instead.
func (s Style) Remedy(kind review.ReasonKind) string {
	switch kind {
	case review.RiskedLoss:
		return s.T("On a full board, pick the move that leaves a merge whatever tile comes.")
	case review.LeftCorner:
		return s.T("Slide away from the corner only when your home row is full and has no pair.")
	case review.MissedCorner:
		return s.T("Put the largest tile back in a corner before a new tile takes its place.")
	case review.UnlockedRow, review.UnlockedColumn, review.LooseCorner:
		return s.T("Keep your home row full, so that the largest tile cannot slide.")
	case review.ForcedOff:
		return s.T("Do not let the tiles settle into a solid block: keep a gap or a pair to move with.")
	case review.LetIn:
		return s.T("Open no gap between your large tiles and their edge: a new tile may fall into it.")
	case review.LeftEdge:
		return s.T("Pick an edge for your large tiles, and do not slide away from it.")
	case review.Stalled:
		return s.T("When you have the tiles for a large merge, work on that before anything else.")
	case review.BrokeSnake, review.Scattered:
		return s.T("Keep each large tile beside the next larger one, so that they can merge in turn.")
	case review.Buried:
		return s.T("Keep the small tiles together, on the open side of the board.")
	case review.MissedMerge:
		return s.T("Merge large tiles while they are side by side.")
	case review.MissedPair:
		return s.T("Look one move ahead for the slide that brings equal tiles into line.")
	default:
		return s.T("When few cells are free, make room before anything else.")
	}
}
