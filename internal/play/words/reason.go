package words

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/review"
)

// Why says what a bad move missed: its plan, or else its reasons. It is empty if neither was found.
func (s Style) Why(v *review.Verdict) (lines []string) {
	if v.Plan != nil {
		return s.Plan(v.Plan)
	}
	for _, r := range v.Reasons {
		lines = append(lines, s.reason(r, v.Played, v.Best))
	}
	return lines
}

func (s Style) reason(r review.Reason, played, best board.Direction) string {
	way := s.Direction(played)
	switch r.Kind {
	case review.RiskedLoss:
		return s.T("Sliding %s risks losing on the very next tile (%s, against %s).", way, WholeChance(r.Chance), WholeChance(r.BestChance))
	case review.LeftCorner:
		return s.T("Sliding %s takes the %d out of its corner.", way, r.Tile)
	case review.MissedCorner:
		return s.T("%s puts the %d in a corner, and %s does not.", s.way(best), r.Tile, way)
	case review.BrokeSnake:
		return s.T("Sliding %s parts the %d from the %d, and %s keeps them side by side.", way, r.Tile, r.Other, s.Direction(best))
	case review.Buried:
		return s.T("Sliding %s shuts a small tile in among larger ones, and %s does not.", way, s.Direction(best))
	case review.BrokeFormation:
		return s.T("Sliding %s breaks the formation %s, and %s keeps it.", way, r.Formation, s.Direction(best))
	case review.WrongFormation:
		return s.T("Sliding %s enters the formation %s, and %s enters %s.", way, r.Entered, s.Direction(best), r.Formation)
	case review.MissedFormation:
		return s.T("%s enters the formation %s, and %s does not.", s.way(best), r.Formation, way)
	default:
		return s.T("Sliding %s misses the merge that makes %d.", way, r.Tile)
	}
}
