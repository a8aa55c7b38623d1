// Package review grades the moves of a game, says why the bad ones were bad,
// and tells skill from luck. It gives data; the front ends find the words.
package review

import (
	"cmp"
	"context"
	"slices"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/solver"
)

// ErrNoMoves says that there is nothing to review.
var ErrNoMoves = errs.New("there are no moves to review: for the best move in a position, use 2048 hint")

// Move is one move of a reviewed game.
type Move struct {
	// N counts the recorded moves from 1.
	N int `json:"n"`
	// Board is the position that the move was made from.
	Board board.Board `json:"board"`
	Verdict
	// Repeats, unless 0, is the number of the earlier move that missed the same aim with the same tiles.
	Repeats int `json:"repeats,omitempty"`
	// Luck is the percentage by which the move's spawn changed the expected points. It is 0 where those are too rough to tell.
	Luck float64 `json:"luck"`
	// PointsLuck is that in points, where they are exact.
	PointsLuck float64 `json:"points_luck,omitempty"`
	// ChanceLuck is what the spawn added to the chance of the goal, from -1 to 1.
	ChanceLuck float64 `json:"chance_luck,omitempty"`

	// worstRepeat is the worst grade of the moves that repeat this one.
	worstRepeat Grade
	// secondOpinion is the verdict by strong play on a mistake of a long game that was judged by a person's chance.
	secondOpinion *Verdict
}

// Review is a whole game, judged.
type Review struct {
	// Kind is the least trustworthy way in which the solver got any move's points.
	Kind solver.Kind `json:"kind"`
	// Goal is the first move's, or 0 if expected points are the judge. Once it is made, the next tile is the goal.
	Goal int64 `json:"goal,omitempty"`
	// Accuracy, from 0 to 100, is the mean over the moves that were not forced, as Version works it out.
	Accuracy float64 `json:"accuracy"`
	Version  Version `json:"accuracy_version"`
	// Luck adds up that of the moves, but for those judged by strong play, of which one escape can be worth 900%.
	// ChanceLuck adds up that of the moves judged by Goal. For strong play it is how far the outcome passed Deserved.
	Luck       float64 `json:"luck"`
	ChanceLuck float64 `json:"chance_luck,omitempty"`
	// ExactMoves and UnsureMoves count the moves whose verdicts have Exact and Unsure set.
	ExactMoves  int     `json:"exact_moves,omitempty"`
	UnsureMoves int     `json:"unsure_moves,omitempty"`
	Stages      []Stage `json:"stages,omitempty"`
	// TurningPoints are the one to three moments that decided the game, in its order.
	TurningPoints []TurningPoint `json:"turning_points"`
	// Habits has the costliest first.
	Habits []Habit `json:"habits"`
	Moves  []Move  `json:"moves"`
	// PointsLuck adds up that of the moves.
	PointsLuck float64 `json:"points_luck,omitempty"`

	// Deserved, where strong play is the judge, is the chance of Goal at the start, less what the mistakes gave up.
	Deserved float64 `json:"-"`
	// End is the board after the last move.
	End board.Board `json:"-"`
	// Won says that the game's winning tile was made in it.
	Won    bool   `json:"-"`
	Manner Manner `json:"-"`
}

// Reviewer reviews games.
type Reviewer struct {
	Solver *solver.Solver
	// Goal is the first tile to judge by, or 0 for the one after the game's largest, up to 32768.
	Goal board.Tile
	// Points, Depth and Effort are Judge's.
	Points bool
	Depth  int
	Effort solver.Effort
	// GradesOnly saves time by leaving out luck, and so the story.
	GradesOnly bool
	Threads    int
	Memo       *Memo
	// Progress, if set, hears the number of moves judged, from any thread.
	Progress func(moves int)
}

// Review judges every move of a game.
func (r Reviewer) Review(ctx context.Context, g *game.Game) (*Review, error) {
	if g.Len() == 0 {
		return nil, ErrNoMoves
	}
	moves := make([]Move, 0, g.Len())
	before := g.At(0).Board
	for _, p := range g.History() {
		moves = append(moves, Move{N: len(moves) + 1, Board: before})
		before = p.Board
	}
	judge := Judge{Solver: r.Solver, FourChance: g.Rules().FourChance, Points: r.Points, Depth: r.Depth, Effort: r.Effort}
	judge.Goal = cmp.Or(r.Goal, min(g.Board().Max()+1, highestFirstGoal))
	var judged atomic.Int64
	err := parallel.For(len(moves), r.Threads, func(_, i int) error {
		if err := r.fill(ctx, judge, &moves[i], g.MoveAt(i)); err != nil {
			return err
		}
		if r.Progress != nil {
			r.Progress(int(judged.Add(1)))
		}
		return nil
	})
	if err == nil {
		err = markRepeats(ctx, moves, judge.FourChance)
	}
	if err == nil && moves[len(moves)-1].IsStrong() {
		err = r.addSecondOpinions(ctx, judge, moves)
	}
	if err != nil {
		return nil, err
	}
	review := summarize(moves, g.Board())
	review.findDrills(judge.FourChance)
	review.Won = g.Won() && g.At(0).Board.Max() < g.Rules().Goal
	return review, nil
}

// fill gives a move its verdict and its luck.
func (r Reviewer) fill(ctx context.Context, j Judge, m *Move, played game.Move) (err error) {
	if r.Memo.recall(j, m, played) {
		return nil
	}
	after, _ := m.Board.Slide(played.Direction)
	spawned := after.With(played.Spawn.Cell, played.Spawn.Tile)
	switch goal := GoalOn(m.Board, j.Goal); {
	case goal == 0:
		m.Verdict, err = j.gradeByPoints(ctx, m.Board, played.Direction)
	case IsPersonGoal(goal):
		err = r.fillChances(ctx, j, m, played.Direction, spawned)
	default:
		m.Verdict, err = j.gradeStrongly(ctx, m.Board, played.Direction)
	}
	if err != nil || r.GradesOnly {
		return err
	}
	var share float64
	switch {
	case m.IsStrong():
		// The expected points are in proportion to that chance.
		share, err = j.strongLuck(ctx, after, spawned, m.GoalTile())
		m.ChanceLuck = share * m.Chance
	case m.Analysis.Kind == solver.Exact:
		m.PointsLuck, share, err = j.luckInPoints(ctx, after, spawned)
	case m.IsPersonal() && j.Points && !m.Analysis.Unsure:
		_, share, err = j.luckInPoints(ctx, after, spawned)
	}
	m.Luck = 100 * share
	return err
}

func (r Reviewer) fillChances(ctx context.Context, j Judge, m *Move, played board.Direction, spawned board.Board) error {
	p, err := newPosition(m.Board, GoalOn(m.Board, j.Goal), j.FourChance)
	if err != nil {
		return err
	}
	m.Verdict, err = j.gradeByChance(ctx, p, played)
	if err == nil && !r.GradesOnly {
		m.ChanceLuck = p.luck(played, spawned)
	}
	return err
}

func summarize(moves []Move, end board.Board) *Review {
	r := &Review{Kind: moves[0].Analysis.Kind, Accuracy: 100, Version: moves[0].version(), Moves: moves, End: end}
	if moves[0].GoalChance != nil {
		r.Goal = moves[0].Goal
	}
	var accuracy mean
	for i := range moves {
		m := &moves[i]
		if !m.IsStrong() {
			r.Luck += m.Luck
		}
		r.PointsLuck += m.PointsLuck
		if m.GoalChance != nil && m.Goal == r.Goal {
			r.ChanceLuck += m.ChanceLuck
		}
		if m.Analysis.Kind == solver.Heuristic {
			r.Kind = solver.Heuristic
		}
		if m.Exact != nil {
			r.ExactMoves++
		}
		if m.Unsure {
			r.UnsureMoves++
		}
		if m.Grade != Forced && !m.Unsure && r.judgedAsAWhole(m) {
			accuracy.add(m.accuracy())
		}
	}
	if accuracy.count > 0 {
		r.Accuracy = accuracy.value()
	}
	r.Stages = r.findStages()
	if r.Version == ByStrongChance {
		r.weighLuck()
	}
	r.Manner = r.findManner()
	if r.IsLong() {
		r.TurningPoints = r.TurnsIn(1, len(moves))
	} else {
		r.TurningPoints = r.findTurningPoints()
	}
	r.Habits = r.findHabits()
	return r
}

// judgedAsAWhole reports whether a move's cost is in the same unit as the first move's. It changes in a game that outgrows MaxPersonGoal.
func (r *Review) judgedAsAWhole(m *Move) bool { return m.version() == r.Version }

// IsLong reports whether the game got to where it is judged by the chance with strong play. Such a game is told by its stages.
func (r *Review) IsLong() bool {
	return slices.ContainsFunc(r.Moves, func(m Move) bool { return m.IsStrong() })
}

// Counted returns the grade that a move counts as. An idea counts once, at its first miss, with the grade of its worst.
func (m *Move) Counted() Grade {
	if m.Repeats != 0 {
		return Good
	}
	return max(m.Grade, m.worstRepeat)
}

// Count returns the number of moves that count as a grade.
func (r *Review) Count(g Grade) (n int) {
	for i := range r.Moves {
		if r.Moves[i].Counted() == g {
			n++
		}
	}
	return n
}

// Costliest returns up to n of the inaccuracies and worse, repeats aside, from the one with the highest Cost.
func (r *Review) Costliest(n int) []*Move {
	var bad []*Move
	for i := range r.Moves {
		if r.Moves[i].Counted() >= Inaccuracy {
			bad = append(bad, &r.Moves[i])
		}
	}
	slices.SortStableFunc(bad, func(a, b *Move) int { return cmp.Compare(b.Cost(), a.Cost()) })
	return bad[:min(n, len(bad))]
}

// Habit is one kind of fault, and what it cost over a game.
type Habit struct {
	Kind Fault `json:"kind"`
	// Moves counts the inaccuracies and worse that had it, repeats aside, and Cost adds up their costs.
	Moves int     `json:"moves"`
	Cost  float64 `json:"cost"`
}

func (r *Review) findHabits() []Habit {
	habits := []Habit{}
	for i := range r.Moves {
		m := &r.Moves[i]
		if m.Fault != "" && m.Repeats == 0 && r.judgedAsAWhole(m) {
			habits = tally(habits, m)
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Cost, a.Cost) })
	return habits
}

func tally(habits []Habit, m *Move) []Habit {
	i := slices.IndexFunc(habits, func(h Habit) bool { return h.Kind == m.Fault })
	if i < 0 {
		return append(habits, Habit{Kind: m.Fault, Moves: 1, Cost: m.Cost()})
	}
	habits[i].Moves++
	habits[i].Cost += m.Cost()
	return habits
}

type mean struct{ sum, count float64 }

func (m *mean) add(x float64) {
	m.sum += x
	m.count++
}

func (m *mean) value() float64 { return m.sum / max(1, m.count) }
