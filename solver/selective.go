package solver

import (
	"math"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/risk"
	"github.com/project/2048/internal/think/search"
)

// smallestFixed is the smallest tile that is too large to merge soon: 128.
const smallestFixed = 7

// selection says how far a selective search goes.
type selection struct {
	// Every move is searched to everyMove, however bad it looks, and one that
	// stands out alone to loneMove.
	everyMove, loneMove int
	// treeSize is that from which a search of a board with a danger of 1 goes no deeper.
	treeSize float64
	// allMoves searches every move to the full depth.
	allMoves bool
}

// selections has that of each effort. With none, a search goes on until its time is up.
var selections = map[Effort]selection{
	Quick:  {everyMove: 2, loneMove: 3, treeSize: 300},
	Strong: {everyMove: 3, loneMove: 4, treeSize: 8_000},
	Deep:   {everyMove: 4, loneMove: 6, treeSize: 80_000},
	"":     {everyMove: MaxDepth},
}

// selectionFor gives bad-looking moves a closer look while the largest tiles are out of
// place, since that is where the network for points misjudges most at first sight.
func selectionFor(effort Effort, e evaluation, b board.Board) selection {
	const largeEnough = 12 // 4096
	s := selections[effort]
	if e.points != nil && b.Max() >= largeEnough && largeTilesOf(b).outOfPlace {
		s.everyMove += 2
	}
	return s
}

// contends reports whether a deeper search may yet find a move to be the best.
func (l *learned) contends(r root) bool {
	best := l.worth(l.best())
	if l.risks == nil {
		return l.worth(r) >= search.Points.Rival(best)
	}
	// A search can find a board to be above par, where its risk says nothing of the network's errors.
	doubted := min(best, l.firstSight)
	return r.Value >= best-(doubted-search.Survival.Rival(doubted))
}

// enough judges by the size of the tree, not by time or by work that tables may
// spare, so that it judges alike on every machine.
func (l *learned) enough(depth int) bool {
	if depth < l.everyMove {
		return false
	}
	var contenders int
	var size float64
	for _, r := range l.roots {
		if l.contends(r) {
			contenders++
			size += float64(r.Size)
		}
	}
	return contenders == 1 && depth >= l.loneMove || size >= l.treeSize*l.danger()
}

// danger weighs the board by how likely it is that the game turns on it. The risk
// network errs in proportion to the risk that it sees, so that is where a search gains.
func (l *learned) danger() float64 {
	const fullDanger = 0.02
	if l.risks == nil {
		return crowding(l.board)
	}
	return min(float64(risk.Par-min(l.firstSight, l.best().Value))/risk.Par/fullDanger, 1)
}

// crowding is 1 with ten cells left to play in and one of them empty, and halves with each further cell to play in.
func crowding(b board.Board) float64 {
	free := 0
	for _, t := range b.All() {
		if t < smallestFixed {
			free++
		}
	}
	return math.Ldexp(3/float64(2+b.Count(0)), 10-min(max(free, 10), 15))
}
