package core

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// longestVariation bounds how much of a long game a variation takes, on each side of the position shown.
const longestVariation = 20_000

// variation is the positions that an analysis has been through, and a place among them.
type variation struct {
	nodes []node
	at    int
}

type node struct {
	game.Position
	// moved says that a slide in direction, and its new tile, led here. Otherwise an edit did.
	moved     bool
	direction board.Direction
}

// variationOf returns a game as a variation, at the position after n moves.
func variationOf(g *game.Game, n int) variation {
	first := max(0, n-longestVariation)
	v := variation{nodes: []node{{Position: g.At(first)}}, at: n - first}
	made := 0
	for m, p := range g.History() {
		made++
		if first < made && made <= n+longestVariation {
			v.nodes = append(v.nodes, node{p, true, m.Direction})
		}
	}
	return v
}

func (v *variation) now() node { return v.nodes[v.at] }

// add goes on to a position, in place of any that were stepped back from.
func (v *variation) add(n node) {
	v.at++
	v.nodes = append(v.nodes[:v.at], n)
}

// replace puts a position in place of the present one, which must not be the first.
func (v *variation) replace(n node) {
	v.at--
	v.add(n)
}

func (v *variation) turn(s board.Symmetry) {
	for i := range v.nodes {
		n := &v.nodes[i]
		n.Board = n.Board.Turn(s)
		n.direction = n.direction.Turn(s)
	}
}

// spawn returns the new tile of the move that led to node i.
func (v *variation) spawn(i int) (spawn game.Spawn) {
	after, _ := v.nodes[i-1].Board.Slide(v.nodes[i].direction)
	spawn.Cell, spawn.Tile = v.nodes[i].Board.Added(after)
	return spawn
}

// game returns the moves since the last edit as a game.
func (v *variation) game(rules game.Rules, seed uint64) (*game.Game, error) {
	var first int
	for i, n := range slices.Backward(v.nodes[:v.at+1]) {
		if !n.moved {
			first = i
			break
		}
	}
	g, err := game.From(rules, seed, v.nodes[first].Position)
	if err != nil {
		return nil, err
	}
	for i := first + 1; i <= v.at; i++ {
		if err := g.Play(game.Move{Direction: v.nodes[i].direction, Spawn: v.spawn(i)}); err != nil {
			return nil, err
		}
	}
	return g, nil
}
