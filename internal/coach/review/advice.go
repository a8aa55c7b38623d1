package review

import (
	"context"

	"github.com/project/2048/internal/coach/plan"

	"github.com/project/2048/board"
	"github.com/project/2048/solver"
)

// Advice is the coach's word on a position.
type Advice struct {
	// Over says that there is no move to advise.
	Over bool
	// Analysis is the solver's, in points. It has no moves if those were not needed.
	Analysis solver.Analysis
	// Goal is 0 where expected points are the judge. Chance and Chances are then empty.
	Goal board.Tile
	// Chance is that of the position, with the move left to the model of a person, or to strong play.
	Chance float64
	// Chances has the legal moves, in the order up, right, down, left.
	Chances []MoveChance
	// Move is what the coach would have a person play, and Merit what is plainly good about it.
	Move  board.Direction
	Merit Merit
	// ByTable says that a formation's table overruled the figures, and chose Move.
	ByTable bool
	// Table is nil unless one that is built knows the board. Endgame is nil unless the board is in one that is worth a word.
	Table   *solver.Endgame
	Endgame *Endgame
	// Avoid is the verdict on the most tempting of the bad moves, or nil if none is bad. Its plan is that of Move.
	Avoid *Verdict
}

// Plan returns what Move achieves and the tempting move does not, or nil.
func (a Advice) Plan() *plan.Plan {
	if a.Avoid == nil {
		return nil
	}
	return a.Avoid.Plan
}

// MoveChance is the chance of the goal after a move.
type MoveChance struct {
	Direction board.Direction
	Chance    float64
	// Picked is how often the model of a person plays the move.
	Picked float64
}

// smallestMerit keeps the merges that are on offer at nearly every move from being called a merit.
const smallestMerit board.Tile = 3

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
func (j Judge) Advise(ctx context.Context, b board.Board, limits solver.Limits) (a Advice, err error) {
	a = Advice{Over: b.Stuck(), Goal: GoalOn(b, j.Goal)}
	if a.Goal == 0 || j.Points {
		a.Analysis, err = j.Solver.Analyze(ctx, b, j.FourChance, limits)
	}
	if a.Over || err != nil {
		return a, err
	}
	best, _ := a.Analysis.Best()
	a.Move = best.Direction
	if table, found := j.endgame(b); found {
		a.Table = &table
	}
	if a.Table != nil || IsStrongGoal(a.Goal.Value()) {
		a.Endgame = EndgameOn(b, j.FourChance)
	}
	switch {
	case a.Goal == 0:
		return a, nil
	case !IsPersonGoal(a.Goal):
		err = j.adviseStrongly(ctx, b, &a)
		return a, err
	}
	err = a.weighChances(b, j.FourChance)
	// A review grades by a table that is built, so a hint must follow that too.
	if a.Table != nil {
		a.followTable(b, *a.Table)
	}
	return a, err
}

func (a *Advice) weighChances(b board.Board, fourChance float64) error {
	p, err := newPosition(b, a.Goal, fourChance)
	if err != nil {
		return err
	}
	p.lookClosely()
	a.Chance = p.chance()
	a.Chances = p.moveChances()
	a.Move = p.options.Played(p.advised())
	a.Merit = meritOf(b, a.Move)
	if tempting, found := p.tempting(); found {
		a.Avoid = &Verdict{Played: tempting}
		p.judge(a.Avoid)
	}
	return nil
}

func (a *Advice) followTable(b board.Board, endgame solver.Endgame) {
	for _, m := range endgame.Moves {
		if m.Direction == a.Move && !m.Breaks && endgame.Chance-m.Chance >= ChanceScale.Inaccuracy {
			a.Move = endgame.Best
			a.Merit = meritOf(b, a.Move)
			a.Avoid = nil
			a.ByTable = true
			return
		}
	}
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
	case merged > smallestMerit:
		return Merit{Merges, merged.Value()}
	case linedUp >= smallestMerit && linedUp > largestPair(b):
		return Merit{LinesUp, linedUp.Value()}
	case merged > 0 && b.Count(0) <= 3:
		return Merit{Kind: MakesRoom}
	case anchored:
		return Merit{KeepsCorner, largest}
	}
	return Merit{}
}
