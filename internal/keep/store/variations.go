package store

import (
	"slices"
	"strings"

	"github.com/project/2048/game"
)

// variations finds stored games by their moves. It is sorted, so a game stands
// just before those that go on from it.
type variations []variation

type variation struct{ moves, id string }

// encodeMoves writes a game's start and moves so that the text of its beginning begins its own.
func encodeMoves(g *game.Game) string {
	text := []byte(g.At(0).Board.String() + "\n")
	for n := range g.Len() {
		m := g.MoveAt(n)
		text = append(text, byte(m.Direction)<<4|byte(m.Spawn.Tile), byte(m.Spawn.Cell.Row<<4|m.Spawn.Cell.Col))
	}
	return string(text)
}

func (v variations) search(moves string) (int, bool) {
	return slices.BinarySearchFunc(v, moves, func(a variation, moves string) int { return strings.Compare(a.moves, moves) })
}

func (v *variations) add(g *game.Game, id string) {
	moves := encodeMoves(g)
	if i, found := v.search(moves); !found {
		*v = slices.Insert(*v, i, variation{moves, id})
	}
}

// continuing returns a game that holds every move of g.
func (v variations) continuing(g *game.Game) (id string, found bool) {
	moves := encodeMoves(g)
	i, _ := v.search(moves)
	if i == len(v) || !strings.HasPrefix(v[i].moves, moves) {
		return "", false
	}
	return v[i].id, true
}

// beginning returns the longest game that is a beginning of g.
func (v variations) beginning(g *game.Game) (id string, found bool) {
	moves := encodeMoves(g)
	for {
		i, found := v.search(moves)
		if found {
			return v[i].id, true
		}
		if i == 0 {
			return "", false
		}
		// Whatever begins moves also begins the game that stands just before it.
		moves = commonPrefix(moves, v[i-1].moves)
	}
}

func commonPrefix(a, b string) string {
	n := 0
	for n < min(len(a), len(b)) && a[n] == b[n] {
		n++
	}
	return a[:n]
}
