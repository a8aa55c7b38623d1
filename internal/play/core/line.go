package core

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// longestLine bounds how much of a long game a line takes, on each side of the position shown.
const longestLine = 20_000

// line is the positions that an analysis has been through, and a place among them.
type line struct {
	nodes []node
	at    int
}

type node struct {
	game.Position
	// moved says that a slide in direction, and its new tile, led here. Otherwise an edit did.
	moved     bool
	direction board.Direction
}

// lineOf returns a game as a line, at the position after n moves.
func lineOf(g *game.Game, n int) line {
	first := max(0, n-longestLine)
	l := line{nodes: []node{{Position: g.At(first)}}, at: n - first}
	made := 0
	for m, p := range g.History() {
		made++
		if first < made && made <= n+longestLine {
			l.nodes = append(l.nodes, node{p, true, m.Direction})
		}
	}
	return l
}

func (l *line) now() node { return l.nodes[l.at] }

// add goes on to a position, in place of any that were stepped back from.
func (l *line) add(n node) {
	l.at++
	l.nodes = append(l.nodes[:l.at], n)
}

// replace puts a position in place of the present one, which must not be the first.
func (l *line) replace(n node) {
	l.at--
	l.add(n)
}

func (l *line) turn(s board.Symmetry) {
	for i := range l.nodes {
		n := &l.nodes[i]
		n.Board = n.Board.Turn(s)
		n.direction = n.direction.Turn(s)
	}
}

// spawn returns the new tile of the move that led to node i.
func (l *line) spawn(i int) (spawn game.Spawn) {
	after, _ := l.nodes[i-1].Board.Slide(l.nodes[i].direction)
	spawn.Cell, spawn.Tile = l.nodes[i].Board.Added(after)
	return spawn
}

// game returns the moves since the last edit as a game.
func (l *line) game(rules game.Rules, seed uint64) (*game.Game, error) {
	var first int
	for i, n := range slices.Backward(l.nodes[:l.at+1]) {
		if !n.moved {
			first = i
			break
		}
	}
	g, err := game.From(rules, seed, l.nodes[first].Position)
	if err != nil {
		return nil, err
	}
	for i := first + 1; i <= l.at; i++ {
		if err := g.Play(game.Move{Direction: l.nodes[i].direction, Spawn: l.spawn(i)}); err != nil {
			return nil, err
		}
	}
	return g, nil
}
