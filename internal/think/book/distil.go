package book

import (
	"cmp"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/formation"
)

const (
	// starts is the number of boards, each with a few small tiles strewn on it, that play begins from.
	starts = 2000
	// A move that keeps nearShare of the best chance gets detourShare of the
	// games, so that the book also knows the boards of play that is not quite perfect.
	nearShare   = 0.99
	detourShare = 0.01
	// Boards are followed down to this share of the rarity that puts one in the book.
	followedShare = 0.5
)

// Distil follows perfect play through a table, a sum of tiles at a time, and
// returns the chances of the boards that at least the given share of games meet.
func Distil(table *formation.Table, rarest float64) (map[bitboard.Board]float64, error) {
	d := distiller{table: table, grid: bitboard.NewGrid(table.CleanStart().Size()), layers: map[int]layer{}}
	d.strew()
	chances := map[bitboard.Board]float64{}
	for len(d.layers) > 0 {
		sum := slices.Min(slices.Collect(maps.Keys(d.layers)))
		l := d.layers[sum]
		delete(d.layers, sum)
		// In order, so that the shares add up alike in every run.
		for _, after := range slices.SortedFunc(maps.Keys(l), cmp.Compare) {
			met := l[after]
			if met.share >= rarest {
				chances[after] = met.chance
			}
			if met.share < rarest*followedShare {
				continue
			}
			if err := d.spawn(after, met.share); err != nil {
				return nil, err
			}
		}
	}
	return chances, nil
}

// layer holds the boards with one sum, each after its slide.
type layer map[bitboard.Board]meeting

// meeting is the share of games that meet a board, and its chance of the goal.
type meeting struct{ share, chance float64 }

type distiller struct {
	table  *formation.Table
	grid   *bitboard.Grid
	layers map[int]layer
}

func (d *distiller) meet(after bitboard.Board, share, chance float64) {
	sum := after.Sum()
	if d.layers[sum] == nil {
		d.layers[sum] = layer{}
	}
	d.layers[sum][after] = meeting{d.layers[sum][after].share + share, chance}
}

// strew makes the starts, which are like what a chain of merges leaves.
func (d *distiller) strew() {
	var walls bitboard.Board
	for _, cell := range d.table.Locked {
		walls |= bitboard.MaxExponent << (4 * cell)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range starts {
		b := walls
		for range 2 + random.IntN(4) {
			placed := d.grid.Spawn(b, random.Uint64(), 0) ^ b
			b |= placed * bitboard.Board(1+random.IntN(1+random.IntN(4)))
		}
		_ = d.slide(b, 1.0/starts) // a start that is off the table is left out
	}
}

func (d *distiller) spawn(after bitboard.Board, share float64) error {
	const four = formation.FourChance / 100.0
	empty := d.grid.Empty(after)
	share /= float64(bits.OnesCount64(uint64(empty)))
	for ; empty != 0; empty &= empty - 1 {
		two := empty & -empty
		if err := cmp.Or(d.slide(after|two, share*(1-four)), d.slide(after|two<<1, share*four)); err != nil {
			return err
		}
	}
	return nil
}

func (d *distiller) slide(b bitboard.Board, share float64) error {
	exact, err := d.table.Slides(formation.Position{Masked: b})
	best, ok := exact.Best()
	if err != nil || !ok || exact[best].Wins || exact[best].Chance == 0 {
		return err
	}
	var slides bitboard.Slides
	d.grid.Slide(b, &slides)
	left := share
	for _, direction := range board.Directions() {
		if direction != best && exact[direction].Chance >= nearShare*exact[best].Chance {
			d.meet(slides.After[direction], share*detourShare, exact[direction].Chance)
			left -= share * detourShare
		}
	}
	d.meet(slides.After[best], left, exact[best].Chance)
	return nil
}
