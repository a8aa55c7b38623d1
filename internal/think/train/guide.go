package train

import (
	"math/bits"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/book"
	"github.com/project/2048/internal/think/formation"
)

// In a formation the solver plays from its books, far better than the learner
// can. So there the learner takes its values from the tables, and does not
// practise: left to itself it would play the formation badly, believe it lost,
// and never steer into it.
const (
	// An episode that comes into a formation follows its table for glimpseMoves,
	// or in guidedShare of them to the goal.
	glimpseMoves = 4
	guidedShare  = 0.25
	// detourShare of those moves are any that keeps half the best chance.
	detourShare = 0.06
)

// guide is a table, and a board that is turned as its formation is written.
type guide struct {
	*formation.Table
	after bitboard.Board
}

// guideFor reports false unless a table covers the board.
func (t *RiskTrainer) guideFor(after bitboard.Board) (guide, bool) {
	const from256 = 0x8888888888888888
	if bits.OnesCount64(uint64(after)&from256) < 6 {
		return guide{}, false
	}
	var census book.Census
	for cell := range 16 {
		census[after.Cell(cell)]++
	}
	goal, ok := census.Goal()
	if !ok {
		return guide{}, false
	}
	var turns [8]bitboard.Board
	t.grid.Turns(after, &turns)
	for _, table := range t.config.Guides {
		for _, turned := range turns {
			if table.Goal == goal && !slices.ContainsFunc(table.Locked, func(cell int) bool { return turned.Cell(cell) < uint8(goal) }) {
				return guide{table, turned}, true
			}
		}
	}
	return guide{}, false
}

func (g guide) masked(b bitboard.Board) bitboard.Board {
	for _, cell := range g.Locked {
		b |= bitboard.MaxExponent << (4 * cell)
	}
	return b
}

// beyond returns about the share of games that get on from the table's goal.
func (g guide) beyond() float64 {
	share := 0.92
	// These are the cells from which the goal tile merges as soon as it is made.
	beside := map[string][]int{"L3": {2, 4}, "442": {5}}[g.Name]
	if slices.ContainsFunc(beside, func(cell int) bool { return g.after.Cell(cell) == uint8(g.Goal) }) {
		share = 0.985
	}
	return share
}

// follow plays by a table, and learns each slide's chance from it. It returns
// the board with the goal on it, or 0 if it did not get that far.
func (t *RiskTrainer) follow(g guide) (won bitboard.Board) {
	beyond := g.beyond()
	after := g.after
	if chance, err := g.After(g.masked(after)); err == nil {
		t.eval.Start([]bitboard.Board{after})
		t.learnChance(0, chance*beyond)
	}
	toGoal := t.random.Float64() < guidedShare
	var slides bitboard.Slides
	for moves := 0; toGoal || moves < glimpseMoves; moves++ {
		t.moves++
		b := t.grid.Spawn(after, t.random.Uint64(), 1<<32/10)
		exact, err := g.Slides(formation.Position{Masked: g.masked(b)})
		if err != nil || exact.Chance() < 0.02 {
			return 0
		}
		t.grid.Slide(b, &slides)
		t.eval.Start(slides.After[:])
		for d, slide := range exact {
			if slide.Allowed && !slide.Wins {
				t.learnChance(d, slide.Chance*beyond)
			}
		}
		chosen, _ := exact.Best()
		detour := board.Direction(t.random.IntN(4))
		if t.random.Float64() < detourShare && exact[detour].Chance > exact.Chance()/2 {
			chosen = detour
		}
		after = slides.After[chosen]
		if exact[chosen].Wins {
			return after
		}
	}
	return 0
}

// learnChance teaches the chance of the nth board of the evaluator's batch.
func (t *RiskTrainer) learnChance(nth int, chance float64) {
	if t.Usage != nil {
		t.Usage.Add(t.eval)
		return
	}
	features := &t.features[0]
	t.eval.CopyFeatures(features, nth)
	t.learner.Expect(features)
	// A table knows no way out of its formation, so no board is as lost as it says.
	t.correct(features, t.risk(t.learner.Value(features)), min(1-chance, 0.95))
}
