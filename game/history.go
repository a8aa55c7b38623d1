package game

import (
	"iter"
	"math"
	"slices"
	"time"

	"github.com/project/2048/board"
)

// markEvery trades memory for seeking: a position is kept once in so many
// moves, and the others are replayed from it.
const markEvery = 64

// history is a line of moves and a place in it.
type history struct {
	// steps[:cursor] are made, and the rest are undone.
	steps  []step
	cursor int
	now    Position
	// marks[i] is the position after i*markEvery steps.
	marks []Position
	// firsts holds the steps that made a new largest tile.
	firsts         []first
	largestAtStart board.Tile
}

func newHistory(start Position) history {
	return history{now: start, marks: []Position{start}, largestAtStart: start.Board.Max()}
}

// first is a split, and the number of steps that led to it.
type first struct {
	Split
	steps int
}

func (h *history) clone() history {
	clone := *h
	clone.steps = slices.Clone(h.steps)
	clone.marks = slices.Clone(h.marks)
	clone.firsts = slices.Clone(h.firsts)
	return clone
}

// step is a Move in eight bytes, since a game may have millions.
type step struct {
	direction board.Direction
	row, col  uint8
	tile      board.Tile
	millis    uint32
}

func (s step) move() Move {
	return Move{s.direction, Spawn{board.Cell{Row: int(s.row), Col: int(s.col)}, s.tile}, time.Duration(s.millis) * time.Millisecond}
}

func (h *history) add(m Move, after board.Board, gained int64) Move {
	millis := uint32(max(0, min(m.Took.Milliseconds(), math.MaxUint32)))
	s := step{m.Direction, uint8(m.Spawn.Cell.Row), uint8(m.Spawn.Cell.Col), m.Spawn.Tile, millis}
	m = s.move()
	h.dropUndone()
	h.steps = append(h.steps, s)
	h.cursor++
	h.now.finish(m, after, gained)
	h.noteFirst(m, gained)
	if h.cursor%markEvery == 0 {
		h.marks = append(h.marks, h.now)
	}
	return m
}

func (h *history) noteFirst(m Move, gained int64) {
	largest := h.largestAtStart
	if len(h.firsts) > 0 {
		largest = h.firsts[len(h.firsts)-1].Tile
	}
	// Few moves gain enough to have made a larger tile, so few need a look at the board.
	if gained <= largest.Value() && m.Spawn.Tile <= largest {
		return
	}
	if made := h.now.Board.Max(); made > largest {
		h.firsts = append(h.firsts, first{Split{made, h.now.Elapsed}, h.cursor})
	}
}

func (h *history) dropUndone() {
	h.steps = h.steps[:h.cursor]
	h.marks = h.marks[:h.cursor/markEvery+1]
	h.firsts = h.firstsMade()
}

// firstsMade leaves out the firsts of steps that are undone.
func (h *history) firstsMade() []first {
	n := len(h.firsts)
	for n > 0 && h.firsts[n-1].steps > h.cursor {
		n--
	}
	return h.firsts[:n]
}

func (h *history) seek(n int) {
	h.now = h.at(n)
	h.cursor = n
}

func (h *history) at(n int) Position {
	from := n - n%markEvery
	p := h.marks[from/markEvery]
	if from <= h.cursor && h.cursor <= n {
		p = h.now
		from = h.cursor
	}
	for _, s := range h.steps[from:n] {
		p.replay(s.move())
	}
	return p
}

func (p *Position) replay(m Move) {
	after, gained := p.Board.Slide(m.Direction)
	p.finish(m, after, gained)
}

func (p *Position) finish(m Move, after board.Board, gained int64) {
	p.Board = after.With(m.Spawn.Cell, m.Spawn.Tile)
	p.Score += gained
	p.Moves++
	p.Elapsed += m.Took
}

// Len returns the number of recorded moves that lead to the present position.
func (g *Game) Len() int { return g.history.cursor }

// Undone returns the number of moves that Redo can make again.
func (g *Game) Undone() int { return len(g.history.steps) - g.history.cursor }

// At returns the position after n recorded moves. It panics unless n is 0 to Len.
func (g *Game) At(n int) Position {
	if n < 0 || n > g.Len() {
		panic("game: no such move")
	}
	return g.history.at(n)
}

// MoveAt returns the move that was made from At(n). It panics unless n is 0 to Len-1.
func (g *Game) MoveAt(n int) Move { return g.history.steps[:g.Len()][n].move() }

// History yields each recorded move with the position that it led to.
func (g *Game) History() iter.Seq2[Move, Position] {
	return func(yield func(Move, Position) bool) {
		p := g.At(0)
		for _, s := range g.history.steps[:g.Len()] {
			m := s.move()
			p.replay(m)
			if !yield(m, p) {
				return
			}
		}
	}
}
