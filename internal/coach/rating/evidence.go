package rating

import (
	"context"
	"math"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

// largestJudged is 4096. The light network knows too little of boards with a larger tile.
const largestJudged = human.MaxLightGoal

// caps bound what one move adds to each of the means, so that one mean speaks of
// everyday care, and another of the rare blunders that end games.
var caps = [...]float64{0.02, 0.15}

// Evidence is what some moves show of their player.
type Evidence struct {
	// Choices counts the moves that were judged, and Losses has the logarithm of their mean loss under each cap.
	Choices int
	Losses  [len(caps)]float64
	// Cramped and Danger are the logarithms of how often a move left at most one cell empty, and of how
	// often few points were still to be expected. A weak player's lucky game has many such narrow escapes.
	Cramped, Danger float64
	// Reach is the mean logarithm of what the moves had added to the sum of the tiles, which says how far they got.
	Reach float64
	// Whole says that the moves are a whole game under the usual rules, so that they could get no further.
	Whole bool
}

// Gather judges a 4×4 game's moves, after the first few that are another game's.
func Gather(ctx context.Context, g *game.Game, from int) (Evidence, error) {
	network, err := ntuple.BuiltInLight()
	if err != nil {
		return Evidence{}, err
	}
	j := judge{bitboard.NewGrid(human.Size), network.Evaluator(false), g.Rules().FourChance / 100}
	var e Evidence
	for n := from; n < g.Len() && ctx.Err() == nil; n++ {
		parallel.Yield()
		b := g.At(n).Board
		e.Reach += math.Log2(float64(4+b.Sum()-g.At(from).Board.Sum())) / float64(g.Len()-from)
		if b.Max() > largestJudged {
			continue
		}
		if c, isChoice := j.weigh(b, g.MoveAt(n).Direction); isChoice {
			e.add(c)
		}
	}
	moves := float64(g.Len() - from + 1)
	e.Cramped = math.Log2((e.Cramped + 0.5) / moves)
	e.Danger = math.Log2((e.Danger + 0.5) / moves)
	// Each mean starts with a little loss, so that a few perfect moves prove little.
	for i, most := range caps {
		e.Losses[i] = math.Log2((e.Losses[i] + most/2) / float64(e.Choices+2))
	}
	isFromOpening := from == 0 && g.At(0).Board.Max() <= 2
	e.Whole = isFromOpening && g.Over() && g.Rules().FourChance == game.DefaultRules(human.Size).FourChance
	return e, ctx.Err()
}

// choice is a move that was made where there was another.
type choice struct {
	// best and got are the points expected after the best move and after this one.
	best, got float64
	empty     int
}

// add sums up what Gather then takes the means of.
func (e *Evidence) add(c choice) {
	// fewPoints is the scale of expected points on which a board counts as dangerous.
	const fewPoints = 8000
	e.Choices++
	for i, most := range caps {
		e.Losses[i] += min((c.best-c.got)/max(1, c.best), most)
	}
	e.Danger += math.Exp(-c.best / fewPoints)
	if c.empty <= 1 {
		e.Cramped++
	}
}

// judge looks two moves ahead.
type judge struct {
	grid      *bitboard.Grid
	evaluator *ntuple.Evaluator
	four      float64
}

func (j judge) weigh(b board.Board, played board.Direction) (c choice, isChoice bool) {
	moves := 0
	for m := range b.Moves() {
		after, _ := bitboard.Pack(m.After)
		value := float64(m.Gained) + j.afterSlide(after)
		c.best = max(c.best, value)
		if m.Direction == played {
			c.got = value
			c.empty = m.After.Count(0)
		}
		moves++
	}
	return c, moves > 1
}

func (j judge) afterSlide(after bitboard.Board) float64 {
	var total, cells float64
	for empty := j.grid.Empty(after); empty != 0; empty &= empty - 1 {
		cell := empty & -empty
		total += float64((1-j.four)*j.beforeSlide(after|cell)) + float64(j.four*j.beforeSlide(after|cell<<1))
		cells++
	}
	return total / cells
}

func (j judge) beforeSlide(b bitboard.Board) float64 {
	var (
		slides bitboard.Slides
		values [4]int32
		best   int32
	)
	j.grid.Slide(b, &slides)
	j.evaluator.Values(slides.After[:], values[:])
	for d, after := range &slides.After {
		if after != b {
			best = max(best, slides.Gained[d]+max(0, values[d]))
		}
	}
	return float64(best)
}
