package rating

import (
	"context"
	"math"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
)

// The weights of Evidence.Terms, as the fitting tool found them: for a whole game, and for a part of one.
var (
	ofWhole = [TermCount]float64{2.895, -0.007, -0.629, -0.083, 0.167, 0.79}
	ofPart  = [TermCount]float64{2.739, -0.151, -0.829, -0.011, 0.06, 0.546}
)

// The spreads that the fit left. That of a part is wider the fewer its choices.
const (
	wholeSpread = 0.67
	partSpread  = 0.95
	fewChoices  = 60
	// scoreSpread is that of a game's score alone.
	scoreSpread = 0.85
	// With under fewestChoices to go by, nothing is known.
	fewestChoices = 20
	// The fit has seen no player outside these bounds, in doublings.
	weakest, strongest = 9.5, 18
)

// unknown is the middle of all players, with a range that takes in most of them.
var unknown = Rating{Doublings: 13, Spread: 2.3}

// TermCount is the number of terms in an estimate.
const TermCount = len(caps) + 4

// Terms returns the numbers of which a rating is a weighted sum.
func (e Evidence) Terms() [TermCount]float64 {
	return [...]float64{1, e.Losses[0], e.Losses[1], e.Cramped, e.Danger, e.Reach}
}

// Rating returns the estimate that the evidence supports.
func (e Evidence) Rating() Rating {
	if e.Choices < fewestChoices {
		return unknown
	}
	weights, r := &ofWhole, Rating{Spread: wholeSpread}
	if !e.Whole {
		weights = &ofPart
		r.Spread = partSpread * math.Sqrt(1+fewChoices/float64(e.Choices+1))
	}
	for i, term := range e.Terms() {
		r.Doublings += float64(weights[i] * term)
	}
	r.Doublings = min(max(r.Doublings, weakest), strongest)
	// Logarithms may differ in their last bit from one CPU to another, and a rating must not.
	return Rating{math.Round(100*r.Doublings) / 100, math.Round(100*r.Spread) / 100}
}

// Of rates a game's moves, after the first few that are another game's. On
// another board than 4×4 it has only the score to go by, and is unsure.
func Of(ctx context.Context, g *game.Game, from int) (Rating, error) {
	if g.Rules().Size != human.Size {
		r := Rating{math.Log2(float64(max(4, g.Position().Score))), scoreSpread}
		if !g.Over() { // the score so far says little
			r.Spread = unknown.Spread
		}
		return r, nil
	}
	e, err := Gather(ctx, g, from)
	return e.Rating(), err
}
