package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/coach/plan"
)

const (
	// keptLongEnough is the number of moves for which a lasting aim must be met, before missing it again is a new mistake.
	keptLongEnough = 10
	// forgottenAfter is the number of moves after its latest miss at which an idea is closed, since the board around its tiles is another by then.
	forgottenAfter = 60
	// An earlier idea is told again if it scores this part of what the move's own best plan does.
	familiarFrom = 0.5
	// sameMissWithin is how many moves back a bad move with no plan may find the one that it repeats.
	sameMissWithin = 6
)

// idea is a plan that was missed, and that has not been carried out since.
type idea struct {
	// first and latest are moves that missed it.
	first, latest *Move
	// tiles follows the tiles of the first move's board, of which keys are those that the plan turns on.
	tiles plan.Tiles
	keys  []plan.Cell
	// kept counts the latest moves that have met a lasting aim.
	kept int
}

// keyCells returns the cells that a plan turns on: that of the tile to grow, or else those of its largest tiles.
func keyCells(p *plan.Plan) []plan.Cell {
	b := p.Start
	if p.Kind == plan.Grow {
		return p.Cells[:1]
	}
	var largest board.Tile
	for _, c := range p.Cells {
		largest = max(largest, b.At(c.OnBoard()))
	}
	return slices.DeleteFunc(slices.Clone(p.Cells), func(c plan.Cell) bool { return b.At(c.OnBoard()) < largest })
}

// holdsKey reports whether the tile in a cell of the current board is one of the idea's key tiles, as it was.
func (i *idea) holdsKey(b board.Board, c plan.Cell) bool {
	from := i.tiles.At(c)
	return len(from) == 1 && slices.Contains(i.keys, from[0]) && b.At(c.OnBoard()) == i.first.Board.At(from[0].OnBoard())
}

// isIn reports whether a plan on the current board has the idea's aim and tiles.
func (i *idea) isIn(p *plan.Plan) bool {
	if p == nil || p.Kind != i.first.Plan.Kind || p.Tile != i.first.Plan.Tile {
		return false
	}
	shared := 0
	for _, c := range keyCells(p) {
		if i.holdsKey(p.Start, c) {
			shared++
		}
	}
	// A merge of other tiles is another merge. The other aims are about any one of theirs.
	return shared == len(i.keys) || shared > 0 && p.Kind != plan.Make
}

// follow takes the idea through a move, and reports whether it is still open on the next board.
func (i *idea) follow(m *Move, next board.Board) (open bool) {
	if m.Repeats == i.first.N {
		i.latest = m
	}
	if m.N-i.latest.N >= forgottenAfter || next.Max().Value() >= m.Goal {
		return false
	}
	i.tiles = i.tiles.Slide(m.Board, m.Played)
	after, _ := m.Board.Slide(m.Played)
	aim := i.first.Plan.Aim
	isMet := aim.IsMet(i.first.Board, after)
	i.kept++
	if !isMet || m.Repeats == i.first.N {
		i.kept = 0
	}
	// Other tiles may make the same tile, so that aim is open for as long as the key tiles are there.
	if aim.Kind.Lasting() && i.kept >= keptLongEnough || !aim.Kind.Lasting() && aim.Kind != plan.Make && isMet {
		return false
	}
	for c := range next.All() {
		if i.holdsKey(next, plan.CellAt(c)) {
			return true
		}
	}
	return false
}

// markRepeats points each move that misses an open idea again to the move that missed it first.
func markRepeats(ctx context.Context, moves []Move, fourChance float64) error {
	var open []*idea
	for n := range moves {
		m := &moves[n]
		if m.GoalChance == nil {
			break
		}
		if m.Grade >= Inaccuracy {
			parallel.Yield()
			if err := cmp.Or(ctx.Err(), markRepeat(m, open, fourChance)); err != nil {
				return err
			}
			if m.IsStrong() && m.Plan == nil {
				m.Repeats = sameMiss(m, moves[max(0, n-sameMissWithin):n])
			}
		}
		if m.Repeats != 0 {
			first := &moves[m.Repeats-1]
			first.worstRepeat = max(first.worstRepeat, m.Grade)
		}
		if m.Plan != nil && m.Repeats == 0 {
			open = append(open, &idea{first: m, latest: m, tiles: plan.Follow(m.Board), keys: keyCells(m.Plan)})
		}
		if n+1 < len(moves) {
			open = slices.DeleteFunc(open, func(i *idea) bool { return !i.follow(m, moves[n+1].Board) })
		}
	}
	return nil
}

// markRepeat looks at the move's own plan first. Failing that, an open idea may
// explain the move nearly as well, and is then told in its place.
func markRepeat(m *Move, open []*idea, fourChance float64) error {
	// A mistake must not vanish from the story behind an inaccuracy.
	open = slices.DeleteFunc(slices.Clone(open), func(i *idea) bool { return i.first.Grade < min(m.Grade, Mistake) })
	if at := slices.IndexFunc(open, func(i *idea) bool { return i.isIn(m.Plan) }); at >= 0 {
		m.Repeats = open[at].first.N
		return nil
	}
	if len(open) == 0 || m.decidesGame() || m.IsStrong() {
		return nil
	}
	p, err := newPosition(m.Board, m.GoalTile(), fourChance)
	if err != nil {
		return err
	}
	c := p.compare(&m.Verdict)
	for _, aim := range c.candidates() {
		at := slices.IndexFunc(open, func(i *idea) bool { return aim.Kind == i.first.Plan.Kind && aim.Tile == i.first.Plan.Tile })
		if at < 0 {
			continue
		}
		found, ok := c.prove(aim, max(leastScore, familiarFrom*m.planScore))
		if !ok {
			continue
		}
		if again := c.planOf(found); open[at].isIn(again) {
			c.give(&m.Verdict, again, found.score)
			m.Repeats = open[at].first.N
			return nil
		}
	}
	return nil
}

// sameMiss returns the number of the first of some recent moves that passed up the same better move,
// with the large tiles where they still are, or 0.
func sameMiss(m *Move, recent []Move) int {
	for i := range recent {
		earlier := &recent[i]
		isAsBad := earlier.Grade >= min(m.Grade, Mistake)
		if isAsBad && earlier.Plan == nil && earlier.Best == m.Best && largeTilesMatch(earlier.Board, m.Board) {
			return cmp.Or(earlier.Repeats, earlier.N)
		}
	}
	return 0
}

func largeTilesMatch(a, b board.Board) bool {
	for c, t := range a.All() {
		if other := b.At(c); other != t && max(t, other) >= smallestForExperts {
			return false
		}
	}
	return true
}

// decidesGame reports whether a move's plan is to stay alive or to make the goal. No other idea explains such a move as well.
func (m *Move) decidesGame() bool {
	return m.Plan != nil && (m.Plan.Kind == plan.Survive || m.Plan.Kind == plan.Make && m.Plan.Tile >= m.Goal)
}

// RepeatsOf returns the later moves that missed a move's idea again.
func (r *Review) RepeatsOf(m *Move) (repeats []*Move) {
	for i := m.N; i < len(r.Moves); i++ {
		if r.Moves[i].Repeats == m.N {
			repeats = append(repeats, &r.Moves[i])
		}
	}
	return repeats
}
