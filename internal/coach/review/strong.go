package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/formation"
	"github.com/project/2048/solver"
)

// This file judges by the chance of a goal with strong play, where no model of a person gets as far.

const (
	// A move that seems to give up this part of the chance gets a close look.
	strongSuspectFrom = 0.008
	// The judge errs in proportion to the risk that it sees. A cost counts if it passes
	// leastNoise, and riskNoise times the risk that the best move leaves in its stretch.
	leastNoise = 0.01
	riskNoise  = 0.15
	// strongTie is the part of a chance that a player is not told of.
	strongTie = 0.0005
)

// The looks that a position gets. A hint takes the close one, so that no review can call its move a mistake.
var (
	strongGlance    = solver.Limits{Effort: solver.Quick, Threads: 1}
	strongCloseLook = solver.Limits{Effort: solver.Strong, Threads: 1}
	// briefLook is for work that needs many.
	briefLook = solver.Limits{Depth: 2, Threads: 1}
)

// strongPosition is a 4×4 board with the chance of a goal after each of its moves.
type strongPosition struct {
	judge Judge
	board board.Board
	goal  board.Tile
	moves []solver.MoveChance
	// table is nil unless one that is built knows the board, and its formation is the way through.
	table *solver.Endgame
	// isExact says, by direction, whose chance follows it.
	isExact [4]bool
}

func (j Judge) lookStrongly(ctx context.Context, b board.Board, limits solver.Limits) (p *strongPosition, err error) {
	p = &strongPosition{judge: j, board: b, goal: GoalOn(b, j.Goal)}
	p.moves, err = j.Solver.Chances(ctx, b, p.goal, j.FourChance, limits)
	if err != nil {
		return nil, err
	}
	if table, found := j.endgame(b); found && p.isDecidedBy(table) {
		p.followTable(table)
	}
	return p, nil
}

// isDecidedBy reports whether a table's game is the real one. It is not where freer play is clearly safer
// than the formation, nor where the best way to the table's own goal harms what comes after that.
func (p *strongPosition) isDecidedBy(table solver.Endgame) bool {
	best := likeliest(p.moves)
	noise := p.noise(best.Direction)
	return table.Chance >= float64(best.Survival)-noise && p.cost(table.Best, best.Direction) < noise
}

// followTable gives moves the ratios of their exact chances. Those are of the formation's own goal, so the estimate of its best
// move is kept as the level of them all. A move that is clearly safer than the table says has a way out of the formation, and keeps its estimate.
// So does one that is clearly worse, if the table ends before the stretch does and so cannot see the harm.
func (p *strongPosition) followTable(table solver.Endgame) {
	p.table = &table
	level, noise := p.chance(table.Best), p.noise(table.Best)
	for i, exact := range table.Moves {
		exactCost, estimatedCost := shareLost(exact.Chance, table.Chance), shareLost(p.chance(exact.Direction), level)
		margin := noise + exactCost/3
		isSafer := estimatedCost < exactCost-margin
		harmsLater := estimatedCost > exactCost+margin && table.Goal < formation.MaxGoal
		p.isExact[exact.Direction] = !exact.Breaks && !isSafer && !harmsLater
		if p.isExact[exact.Direction] {
			p.moves[i].Goal = solver.Chance(level * (1 - exactCost))
		}
	}
}

func (p *strongPosition) indexOf(d board.Direction) int {
	return slices.IndexFunc(p.moves, func(m solver.MoveChance) bool { return m.Direction == d })
}

func (p *strongPosition) chance(d board.Direction) float64 {
	return float64(p.moves[p.indexOf(d)].Goal)
}

func (p *strongPosition) best() board.Direction {
	if p.table != nil {
		return p.table.Best
	}
	return likeliest(p.moves).Direction
}

// isInDoubt reports whether a glance is too little to grade a move by: it seems bad, or the board is dangerous and another move is near it.
func (p *strongPosition) isInDoubt(played board.Direction) bool {
	const dangerousBelow, near = 0.9, 0.1
	isRival := func(m solver.MoveChance) bool { return m.Direction != played && p.cost(m.Direction, played) < near }
	isDangerous := p.moves[p.indexOf(played)].Survival < dangerousBelow
	return p.cost(played, p.best()) >= strongSuspectFrom || isDangerous && slices.ContainsFunc(p.moves, isRival)
}

// likeliest goes by what follows where several moves make the goal.
func likeliest(moves []solver.MoveChance) solver.MoveChance {
	return slices.MaxFunc(moves, func(a, b solver.MoveChance) int {
		return cmp.Or(cmp.Compare(a.Goal, b.Goal), cmp.Compare(a.Survival, b.Survival))
	})
}

func (p *strongPosition) cost(played, best board.Direction) float64 {
	return shareLost(p.chance(played), p.chance(best))
}

func shareLost(chance, best float64) float64 {
	if chance >= best {
		return 0
	}
	return 1 - chance/best
}

func (p *strongPosition) noise(best board.Direction) float64 {
	return leastNoise + float64(riskNoise*(1-float64(p.moves[p.indexOf(best)].Survival)))
}

func (p *strongPosition) moveChances() []MoveChance {
	chances := make([]MoveChance, len(p.moves))
	for i, m := range p.moves {
		chances[i] = MoveChance{Direction: m.Direction, Chance: float64(m.Goal)}
	}
	return chances
}

// grade fills in a verdict, all but its explanation.
func (p *strongPosition) grade(v *Verdict) {
	best := p.best()
	chance := p.chance(v.Played)
	v.GoalChance = &GoalChance{Goal: p.goal.Value(), Chance: chance, BestChance: max(chance, p.chance(best))}
	v.Chances = p.moveChances()
	if p.isExact[v.Played] {
		v.Exact = exactOf(*p.table, p.table.Moves[p.indexOf(v.Played)])
	}
	v.settle(best, RatioScale, len(p.moves))
	if v.Exact == nil && v.Grade >= Inaccuracy && v.Cost() < p.noise(best) {
		v.doubt()
	}
}

// weighStrongly grades a verdict's move, by as close a look as that needs.
func (j Judge) weighStrongly(ctx context.Context, b board.Board, v *Verdict) (*strongPosition, error) {
	p, err := j.lookStrongly(ctx, b, strongGlance)
	if err == nil && (j.Closely || p.isInDoubt(v.Played)) {
		p, err = j.lookStrongly(ctx, b, strongCloseLook)
	}
	if err != nil {
		return nil, err
	}
	p.grade(v)
	return p, nil
}

// gradeStrongly is the verdict by the chance with strong play.
func (j Judge) gradeStrongly(ctx context.Context, b board.Board, played board.Direction) (v Verdict, err error) {
	v.Played = played
	if j.Points {
		v, err = j.lookAtPoints(ctx, b, played, j.selective().limits(b.Size()))
		if err != nil {
			return Verdict{}, err
		}
	}
	p, err := j.weighStrongly(ctx, b, &v)
	if err != nil {
		return Verdict{}, err
	}
	if v.Grade >= Inaccuracy {
		p.explain(&v)
	}
	if v.Grade >= Mistake && v.Plan == nil {
		v.Line, err = j.strongLine(ctx, b, v.Best)
	}
	return v, err
}

// explain gives a bad move what it did to the formation, or else the plan that it missed, or else the risk that it ran.
// The reasons that help a beginner are seldom the cause here.
func (p *strongPosition) explain(v *Verdict) {
	fourChance := p.judge.FourChance
	v.Reasons = formationReason(p.board, v.Played, v.Best, fourChance)
	if v.Reasons != nil {
		return
	}
	if canPlanOn(p.board) && compareStrongly(p.board, v, fourChance).explainByPlan(v) {
		return
	}
	v.Reasons = v.riskReason(p.board, fourChance)
	if v.Reasons != nil {
		v.Fault = RiskedLoss
	}
}

// strongLuck returns what a spawn gave beyond the mean of all that could have come, as a share of that mean.
func (j Judge) strongLuck(ctx context.Context, after, spawned board.Board, goal board.Tile) (float64, error) {
	if after.Max() >= goal {
		return 0, nil
	}
	got, mean, err := j.spawnWorth(after, spawned, func(b board.Board) (float64, error) {
		moves, err := j.Solver.Chances(ctx, b, goal, j.FourChance, briefLook)
		if len(moves) == 0 {
			return 0, err
		}
		return float64(likeliest(moves).Goal), nil
	})
	if err != nil || mean == 0 {
		return 0, err
	}
	return got/mean - 1, nil
}

// adviseStrongly prefers the solver's own move where that is as good, since on a calm board the chances tell no move from another.
func (j Judge) adviseStrongly(ctx context.Context, b board.Board, a *Advice) error {
	p, err := j.lookStrongly(ctx, b, strongCloseLook)
	if err != nil {
		return err
	}
	own, err := j.Solver.Analyze(ctx, b, j.FourChance, strongGlance)
	if err != nil {
		return err
	}
	a.Move = p.best()
	if habit, _ := own.Best(); p.table == nil && largestMerge(b, a.Move) < p.goal && p.cost(habit.Direction, a.Move) < strongTie {
		a.Move = habit.Direction
	}
	a.Chances = p.moveChances()
	a.Chance = p.chance(a.Move)
	if merit := meritOf(b, a.Move); merit.Kind == OnlyMove || merit.Tile >= smallestForExperts.Value() {
		a.Merit = merit
	}
	for _, m := range p.moves {
		v := Verdict{Played: m.Direction}
		p.grade(&v)
		if v.Grade >= Mistake && (a.Avoid == nil || v.Chance > a.Avoid.Chance) {
			a.Avoid = &v
		}
	}
	if a.Avoid != nil {
		a.Avoid.Best = a.Move
		p.explain(a.Avoid)
	}
	return nil
}
