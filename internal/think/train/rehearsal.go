package train

import (
	"math/rand/v2"
	"slices"

	"github.com/project/2048/internal/think/bitboard"
)

const (
	// A rehearsal starts with a 16384, and ends a little after 32768 is due.
	rehearsedTile = 14
	rehearsedSum  = 2<<rehearsedTile + 300
)

// A scene is where a rehearsal starts, and how long it goes on.
type scene struct {
	// after awaits its spawn.
	after bitboard.Board
	moves int
}

// rehearsals practise the making of 32768, on the boards that led to this game's
// 8192 or 16384. Left to meet that merge only at the end of its best games, a
// network never sees it succeed, and so never learns to try.
func (p *player) rehearsals() (scenes []scene) {
	largest := min(rehearsedTile, p.path[len(p.path)-1].Max())
	if largest < rehearsedTile-1 || p.config.Rehearsals == 0 {
		return nil
	}
	made := slices.IndexFunc(p.path, func(b bitboard.Board) bool { return b.Max() == largest })
	random := rand.New(&p.random)
	for range p.config.Rehearsals {
		// The last few moves must be learned first, so they come up most often.
		b := p.path[max(0, made-1-random.IntN(32<<random.IntN(6)))]
		for b.Max() < rehearsedTile {
			b = doubleFrom(b, uint8(4+random.IntN(7)))
		}
		scenes = append(scenes, scene{b, max(1, (rehearsedSum-b.Sum())*10/22)}) // a move adds 2.2 to the sum
	}
	return scenes
}

// doubleFrom doubles every tile from the given exponent up.
func doubleFrom(b bitboard.Board, least uint8) bitboard.Board {
	for i := range 16 {
		if b.Cell(i) >= least {
			b += 1 << (4 * i)
		}
	}
	return b
}
