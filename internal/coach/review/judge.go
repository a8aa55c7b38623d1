package review

import (
	"context"
	"slices"

	"github.com/project/2048/internal/coach/plan"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/solver"
)

// Judge grades single moves, and advises on positions.
//
// On 4×4 it goes by the chance that a person makes the goal, and past MaxPersonGoal by the chance
// that strong play does. On other boards it goes by the points that the solver could still make.
type Judge struct {
	Solver     *solver.Solver
	FourChance float64
	// Goal is the tile wanted, or 0 for the next one. GoalOn says what comes of it.
	Goal board.Tile
	// Points asks for the solver's expected points on the boards that are judged by chance too.
	// Without them, no goal up to human.MaxLightGoal needs one of the solver's networks.
	Points bool
	// Depth or Effort sets the solver's first look. With neither, it gets one that suits the board.
	Depth  int
	Effort solver.Effort
	// Closely gives every move the look that a suspected mistake gets, where the chance is that of strong play.
	Closely bool
	// NoWait is that of solver.Limits.
	NoWait bool
}

// Verdict compares a move with the others from the same position, before its spawn.
type Verdict struct {
	Played board.Direction `json:"played"`
	// Best is the coach's move, or the one played if that is as good.
	Best board.Direction `json:"best"`
	// GoalChance is nil where expected points are the judge.
	*GoalChance
	// Loss is the expected points given up against the solver's move, and Share that as a part of Expected.
	Loss  float64 `json:"loss"`
	Share float64 `json:"share"`
	// Expected is the points still to come after the solver's move, its own included.
	Expected float64 `json:"expected"`
	Grade    Grade   `json:"grade"`
	// An inaccuracy or worse may have the Plan that it missed, or else Reasons, with the chief one first.
	Plan    *plan.Plan `json:"plan,omitempty"`
	Reasons []Reason   `json:"reasons,omitempty"`
	// Fault is the kind of bad move that either shows it to be.
	Fault Fault `json:"fault,omitempty"`
	// Exact is set if a formation's table gave the grade and the best move.
	Exact *Exact `json:"exact,omitempty"`
	// Unsure says that the move seems bad, but by no more than the judge may be wrong. It is then graded good.
	Unsure bool `json:"unsure,omitempty"`

	// Line plays Best out: by the plan, or else, after a mistake, by the solver. It may be empty.
	Line []plan.Step `json:"-"`
	// Analysis is the solver's, in points, if it was asked.
	Analysis solver.Analysis `json:"-"`
	// Chances has every legal move's, or is nil where expected points are the judge.
	Chances []MoveChance `json:"-"`

	planScore float64
}

// GoalChance holds the chances of a goal, from 0 to 1, after the move played and after the best one.
type GoalChance struct {
	Goal       int64   `json:"goal"`
	Chance     float64 `json:"chance"`
	BestChance float64 `json:"best_chance"`
}

// GoalTile returns the goal as a tile.
func (c *GoalChance) GoalTile() board.Tile { return tileOf(c.Goal) }

// IsStrong reports whether a verdict goes by the chance with strong play.
func (v *Verdict) IsStrong() bool { return v.GoalChance != nil && IsStrongGoal(v.Goal) }

// IsPersonal reports whether a verdict goes by a person's chance.
func (v *Verdict) IsPersonal() bool { return v.GoalChance != nil && !IsStrongGoal(v.Goal) }

// Exact holds the chances, with perfect play, of the tile that a formation waits for.
type Exact struct {
	Formation string `json:"formation"`
	GoalChance
}

// Cost returns what a move was graded by, from 0 to 1: the chance that it gave up,
// or that as a share of the best move's chance with strong play, or its share of the points.
func (v *Verdict) Cost() float64 {
	switch {
	case v.IsStrong():
		return shareLost(v.Chance, v.BestChance)
	case v.Exact != nil:
		return v.Exact.BestChance - v.Exact.Chance
	case v.GoalChance != nil:
		return v.BestChance - v.Chance
	}
	return v.Share
}

// Instead returns the verdict on another legal move by this one's own figures, so that the two agree.
// It has no plan. There is none unless this one was by a person's chance.
func (v *Verdict) Instead(played board.Direction) (other Verdict, found bool) {
	at := slices.IndexFunc(v.Chances, func(m MoveChance) bool { return m.Direction == played })
	if at < 0 || v.Exact != nil || v.IsStrong() {
		return Verdict{}, false
	}
	chance := v.Chances[at].Chance
	other = Verdict{Played: played, GoalChance: &GoalChance{Goal: v.Goal, Chance: chance, BestChance: max(chance, v.BestChance)}}
	other.settle(v.Best, ChanceScale, len(v.Chances))
	return other, true
}

// Grade judges a legal move.
func (j Judge) Grade(ctx context.Context, b board.Board, played board.Direction) (Verdict, error) {
	if !b.CanSlide(played) {
		return Verdict{}, errs.Errorf("%s is not a legal move on %s", played, b)
	}
	goal := GoalOn(b, j.Goal)
	if goal == 0 {
		return j.gradeByPoints(ctx, b, played)
	}
	if !IsPersonGoal(goal) {
		return j.gradeStrongly(ctx, b, played)
	}
	p, err := newPosition(b, goal, j.FourChance)
	if err != nil {
		return Verdict{}, err
	}
	v, err := j.gradeByChance(ctx, p, played)
	if err == nil && v.Grade == Good {
		// One who asks about a single move wants to know what the best one does better, however little that is worth.
		p.compare(&v).explainByPlan(&v)
		v.Fault = ""
	}
	return v, err
}

func (j Judge) gradeByChance(ctx context.Context, p *position, played board.Direction) (v Verdict, err error) {
	v.Played = played
	if j.Points {
		v, err = j.lookAtPoints(ctx, p.board, played, j.limits(p.board.Size()))
		if err != nil {
			return Verdict{}, err
		}
	}
	if j.gradeByTable(p.board, &v) {
		p.annotate(&v)
	} else {
		p.grade(&v)
	}
	return v, ctx.Err()
}

// endgame returns what a formation's table knows of a board, if one is built. A judge with no solver uses no table.
func (j Judge) endgame(b board.Board) (solver.Endgame, bool) {
	if j.Solver == nil {
		return solver.Endgame{}, false
	}
	return j.Solver.Endgame(b, j.FourChance)
}

// gradeByTable grades a move by a formation's table, if one is built that knows it.
// A table says nothing of a move that leaves the formation.
func (j Judge) gradeByTable(b board.Board, v *Verdict) (known bool) {
	endgame, found := j.endgame(b)
	if !found {
		return false
	}
	for _, m := range endgame.Moves {
		if m.Direction == v.Played && !m.Breaks {
			v.Exact = exactOf(endgame, m)
			v.settle(endgame.Best, ChanceScale, len(endgame.Moves))
		}
	}
	return v.Exact != nil
}

func exactOf(table solver.Endgame, m solver.EndgameMove) *Exact {
	return &Exact{table.Formation, GoalChance{Goal: table.Goal.Value(), Chance: m.Chance, BestChance: table.Chance}}
}

// doubt withdraws a bad grade that the judge cannot stand by.
func (v *Verdict) doubt() {
	v.Unsure = true
	v.Grade = min(v.Grade, Good)
}

// settle sets the grade and the best move, once the cost is known.
func (v *Verdict) settle(best board.Direction, scale Scale, legalMoves int) {
	v.Best = best
	v.Grade = scale.grade(v.Cost())
	if v.Grade == Best {
		v.Best = v.Played
	}
	if legalMoves == 1 {
		v.Grade = Forced
	}
}
