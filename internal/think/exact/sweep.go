package exact

import (
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
)

// Outcome is what perfect play gives. Each figure is under the play that is
// best for it: the two strategies differ.
type Outcome struct {
	Score  float64 `json:"score"`
	Chance float64 `json:"chance"`
}

// Solution is the outcome of a whole game, under each opening.
type Solution struct {
	Goal   board.Tile `json:"goal"`
	Twos   Outcome    `json:"twos"`
	Random Outcome    `json:"random"`
}

// valued is a layer as a hash table, at full precision, for the two layers
// before it to read.
type valued []valuedSlot

type valuedSlot struct {
	key    uint32
	chance float32
	score  float64
}

func (v valued) find(key uint32) *valuedSlot {
	i := home(key, len(v))
	for v[i].key != key && v[i].key != 0 {
		i++
		if i == len(v) {
			i = 0
		}
	}
	return &v[i]
}

// sweep fills in the layers' values from the last to the first.
func (s space) sweep(ctx context.Context, layers []layer, goal board.Tile, threads int, progress func(layer int)) (Solution, error) {
	solution := Solution{Goal: goal}
	// ahead[e] is the layer that a spawn with exponent e leads to.
	var ahead [3]valued
	var outcomes []Outcome
	for n := len(layers) - 1; n >= 2; n-- {
		keys := layers[n].keys
		outcomes = slices.Grow(outcomes[:0], len(keys))[:len(keys)]
		err := eachChunk(ctx, len(keys), threads, func(from, to int) error {
			for i := from; i < to; i++ {
				outcomes[i] = s.expect(s.board(keys[i], n), &ahead, goal)
			}
			return nil
		})
		if err != nil {
			return solution, err
		}
		table := slices.Grow(ahead[2][:0], 2*len(keys)+1)[:2*len(keys)+1]
		clear(table)
		layers[n].values = make([]float32, len(keys))
		for i, key := range keys {
			*table.find(key) = valuedSlot{key, float32(outcomes[i].Chance), outcomes[i].Score}
			layers[n].values[i] = float32(outcomes[i].Score)
		}
		ahead[1], ahead[2] = table, ahead[1]
		if n <= 4 {
			s.addOpenings(&solution.Twos, 0, n, table)
			s.addOpenings(&solution.Random, s.four, n, table)
		}
		progress(n)
	}
	return solution, nil
}

// expect values a board that awaits its spawn.
func (s space) expect(after bitboard.Board, ahead *[3]valued, goal board.Tile) (mean Outcome) {
	s.spawns(after, s.four, func(b bitboard.Board, exponent int, chance float64) {
		mean.add(s.choose(b, ahead[exponent]), chance)
	})
	if after.Max() >= uint8(goal) {
		mean.Chance = 1
	}
	return mean
}

// choose values a board that awaits its slide. With no slide it is worth nothing.
func (s space) choose(b bitboard.Board, table valued) (best Outcome) {
	var slides bitboard.Slides
	s.grid.Slide(b, &slides)
	for d, after := range &slides.After {
		if after != b {
			slot := table.find(s.key(after))
			if score := slot.score + float64(slides.Gained[d]); score > best.Score {
				best.Score = score
			}
			if chance := float64(slot.chance); chance > best.Chance {
				best.Chance = chance
			}
		}
	}
	return best
}

func (s space) addOpenings(total *Outcome, four float64, n int, table valued) {
	s.openings(four, func(b bitboard.Board, chance float64) {
		if b.Sum() == 2*n {
			total.add(s.choose(b, table), chance)
		}
	})
}

func (o *Outcome) add(other Outcome, weight float64) {
	// The conversions forbid a fused multiply-add, whose rounding would differ by CPU.
	o.Score += float64(weight * other.Score)
	o.Chance += float64(weight * other.Chance)
}
