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
	// Luck is the percentage by which the move's spawn changed the points still to come.
	Luck float64 `json:"luck"`
	// ChanceLuck is what the spawn added to the chance of the goal, from -1 to 1.
	ChanceLuck float64 `json:"chance_luck,omitempty"`
}

// Review is a whole game, judged.
type Review struct {
	// Kind is the least trustworthy way in which the solver got any move's points.
	Kind solver.Kind `json:"kind"`
	// Goal is the first move's, or 0 if the solver is the judge. Once it is made, the next tile is the goal.
	Goal int64 `json:"goal,omitempty"`
	// Accuracy, from 0 to 100, is the mean over the moves that were not forced, as Version works it out.
	Accuracy float64 `json:"accuracy"`
	Version  Version `json:"accuracy_version"`
	// Luck adds up the Luck of every move. ChanceLuck adds up the ChanceLuck of the moves that were judged by Goal.
	Luck       float64 `json:"luck"`
	ChanceLuck float64 `json:"chance_luck,omitempty"`
	// ExactMoves and UnsureMoves count the moves whose verdicts have Exact and Unsure set.
	ExactMoves  int `json:"exact_moves,omitempty"`
	UnsureMoves int `json:"unsure_moves,omitempty"`
	// TurningPoints are in the order of the game.
	TurningPoints []TurningPoint `json:"turning_points"`
	// Habits has the costliest first.
	Habits []Habit `json:"habits"`
	Moves  []Move  `json:"moves"`

	// End is the board after the last move.
	End board.Board `json:"-"`
}

// Reviewer reviews games.
type Reviewer struct {
	Solver *solver.Solver
	// Goal is the tile to judge by, or 0 for the one after the game's largest.
	Goal board.Tile
	// Depth and Effort are Judge's.
	Depth  int
	Effort solver.Effort
	// ChancesOnly saves time by leaving out luck, and the points of the moves that are judged by chance.
	ChancesOnly bool
	Threads     int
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
	judge := Judge{Solver: r.Solver, FourChance: g.Rules().FourChance, Goal: cmp.Or(r.Goal, g.Board().Max()+1), Depth: r.Depth, Effort: r.Effort}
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
	if err != nil {
		return nil, err
	}
	return summarize(moves, g.Board()), nil
}

// fill gives a move its verdict and its luck.
func (r Reviewer) fill(ctx context.Context, j Judge, m *Move, played game.Move) (err error) {
	goal := GoalOn(m.Board, j.Goal)
	if r.ChancesOnly && goal != 0 {
		p, err := newPosition(m.Board, goal, j.FourChance)
		if err != nil {
			return err
		}
		m.Played = played.Direction
		p.grade(&m.Verdict)
		return ctx.Err()
	}
	m.Verdict, err = j.Grade(ctx, m.Board, played.Direction)
	if err != nil || r.ChancesOnly {
		return err
	}
	after, _ := m.Board.Slide(played.Direction)
	spawned := after.With(played.Spawn.Cell, played.Spawn.Tile)
	luck, err := j.luckInPoints(ctx, after, spawned)
	if err != nil {
		return err
	}
	m.Luck = 100 * luck
	if goal != 0 {
		m.ChanceLuck, err = luckInChance(m.Board, played.Direction, spawned, goal, j.FourChance)
	}
	return err
}

func summarize(moves []Move, end board.Board) *Review {
	r := &Review{Kind: moves[0].Analysis.Kind, Accuracy: 100, Version: ByPoints, Moves: moves, End: end}
	if moves[0].GoalChance != nil {
		r.Goal = moves[0].Goal
		r.Version = ByChance
	}
	var accuracy mean
	for i := range moves {
		m := &moves[i]
		r.Luck += m.Luck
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
	r.TurningPoints = r.findTurningPoints()
	r.Habits = r.findHabits()
	return r
}

// judgedAsAWhole reports whether a move's cost is in the same unit as the first
// move's. A game that outgrows MaxGoal changes from chances to points.
func (r *Review) judgedAsAWhole(m *Move) bool { return (m.GoalChance != nil) == (r.Goal != 0) }

// Count returns the number of moves with a grade.
func (r *Review) Count(g Grade) (n int) {
	for i := range r.Moves {
		if r.Moves[i].Grade == g {
			n++
		}
	}
	return n
}

// Costliest returns up to n of the inaccuracies and worse, from the one with the highest Cost.
func (r *Review) Costliest(n int) []*Move {
	var bad []*Move
	for i := range r.Moves {
		if r.Moves[i].Grade >= Inaccuracy {
			bad = append(bad, &r.Moves[i])
		}
	}
	slices.SortStableFunc(bad, func(a, b *Move) int { return cmp.Compare(b.Cost(), a.Cost()) })
	return bad[:min(n, len(bad))]
}

// Habit is one kind of fault, and what it cost over a game.
type Habit struct {
	Kind ReasonKind `json:"kind"`
	// Moves counts the inaccuracies and worse whose chief cause it was, and Cost adds up their costs.
	Moves int     `json:"moves"`
	Cost  float64 `json:"cost"`
}

func (r *Review) findHabits() []Habit {
	const mostHabits = 5
	habits := []Habit{}
	for i := range r.Moves {
		m := &r.Moves[i]
		if len(m.Reasons) > 0 && r.judgedAsAWhole(m) {
			habits = tally(habits, m)
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int { return cmp.Compare(b.Cost, a.Cost) })
	return habits[:min(mostHabits, len(habits))]
}

func tally(habits []Habit, m *Move) []Habit {
	i := slices.IndexFunc(habits, func(h Habit) bool { return h.Kind == m.Reasons[0].Kind })
	if i < 0 {
		return append(habits, Habit{Kind: m.Reasons[0].Kind, Moves: 1, Cost: m.Cost()})
	}
	habits[i].Moves++
	habits[i].Cost += m.Cost()
	return habits
}
