package solver

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/search"
)

// everyMoveDepth is the depth to which a selective search takes even the moves that look bad.
const everyMoveDepth = 2

var (
	kDepth  = 0
	kFrom   = 4
	kEasy   = 3
	riskNet *ntuple.Network
)

// contends reports whether a deeper search may yet find a move to be the best.
func (l *learned) contends(r root) bool {
	return l.worth(r) >= l.pool.Unit.Rival(l.worth(l.best()))
}

func (l *learned) enough(effort Effort, depth int) bool {
	if depth < everyMoveDepth {
		return false
	}
	contenders := 0
	for _, r := range l.roots {
		if l.contends(r) {
			contenders++
		}
	}
	if contenders == 1 && depth > everyMoveDepth {
		return true
	}
	if kDepth > 0 {
		return depth >= kDepth
	}
	if l.pool.Unit == search.Points {
		return depth >= kEasy+effort.level()
	}
	return depth >= 3+2*effort.level()
}

// atRisk reports whether a board is one for the risk network.
func atRisk(b board.Board) bool {
	large := 0
	for _, t := range b.All() {
		if t >= 9 {
			large++
		}
	}
	return b.Size() == board.Size{Rows: 4, Cols: 4} && large >= kFrom
}
