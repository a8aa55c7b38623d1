package review

import (
	"context"

	"github.com/project/2048/board"
	"github.com/project/2048/solver"
)

// Advice is the coach's word on a position.
type Advice struct {
	// Analysis is the solver's, in points. It has no moves if the game is over.
	Analysis solver.Analysis
	// Goal is 0 where the solver is the judge. Chance and Chances are then empty.
	Goal board.Tile
	// Chance is that of the position, with the move left to the model.
	Chance float64
	// Chances has the legal moves, in the order of Analysis.
	Chances []MoveChance
	// Move is what the coach would have a person play, and Merit what is plainly good about it.
	Move  board.Direction
	Merit Merit
	// Avoid is the verdict on the most tempting of the bad moves, or nil if none is bad.
	Avoid *Verdict
}

// MoveChance is the chance of the goal after a move.
type MoveChance struct {
	Direction board.Direction
	Chance    float64
}

// Over reports whether there is no move to advise.
func (a Advice) Over() bool { return len(a.Analysis.Moves) == 0 }

// Merit is a fact in favour of a move. Tile is the tile that it is about.
type Merit struct {
	Kind MeritKind
	Tile int64
}

// MeritKind says which fact a Merit is.
type MeritKind uint8

// The merits, of which a move gets the first that holds.
const (
	NoMerit MeritKind = iota
	OnlyMove
	TakesCorner
	Merges
	LinesUp
	MakesRoom
	KeepsCorner
)

// Advise says what to play on a board. The limits are for the solver's analysis; the chances do not depend on them.
func (j Judge) Advise(ctx context.Context, b board.Board, limits solver.Limits) (Advice, error) {
	analysis, err := j.Solver.Analyze(ctx, b, j.FourChance, limits)
	if err != nil {
		return Advice{}, err
	}
	a := Advice{Analysis: analysis, Goal: GoalOn(b, j.Goal)}
	if a.Over() {
		return a, nil
	}
	if a.Goal == 0 {
		best, _ := analysis.Best()
		a.Move = best.Direction
		return a, nil
	}
	p, err := newPosition(b, a.Goal, j.FourChance)
	if err != nil {
		return Advice{}, err
	}
	p.lookClosely()
	a.Chance = p.chance()
	a.Chances = p.moveChances()
	a.Move = p.options.Played(p.advised())
	a.Merit = meritOf(b, a.Move)
	if tempting, found := p.tempting(); found {
		a.Avoid = new(pointsVerdict(analysis, tempting))
		p.judge(a.Avoid)
	}
	return a, nil
}

// tempting returns the bad move that people are likeliest to play.
func (p *position) tempting() (d board.Direction, found bool) {
	best, likeliest := p.chances[p.advised()], 0.0
	for i, chance := range p.chances {
		if best-chance >= ChanceScale.Inaccuracy && p.options.Share[i] > likeliest {
			d = p.options.Played(i)
			likeliest = p.options.Share[i]
		}
	}
	return d, likeliest > 0
}

func meritOf(b board.Board, d board.Direction) Merit {
	after, _ := b.Slide(d)
	largest := after.Max().Value()
	merged, linedUp := largestMerge(b, d), largestPair(after)
	// While the tiles are small, it does not matter where they lie.
	anchored := after.Cornered() && after.Max() > large
	choices := 0
	for range b.Moves() {
		choices++
	}
	switch {
	case choices == 1:
		return Merit{Kind: OnlyMove}
	case anchored && !b.Cornered():
		return Merit{TakesCorner, largest}
	case merged > smallestMissed:
		return Merit{Merges, merged.Value()}
	case linedUp >= smallestMissed && linedUp > largestPair(b):
		return Merit{LinesUp, linedUp.Value()}
	case merged > 0 && b.Count(0) <= 3:
		return Merit{Kind: MakesRoom}
	case anchored:
		return Merit{KeepsCorner, largest}
	}
	return Merit{}
}
