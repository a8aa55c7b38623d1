package review

import (
	"cmp"
	"slices"

	"github.com/project/2048/internal/coach/plan"
)

// TurningPoint is a moment that decided a game: a move, a new tile, or a short run of either.
type TurningPoint struct {
	Kind TurnKind `json:"kind"`
	// From and To are its first and last moves, and Move the one to look at.
	From int `json:"from"`
	To   int `json:"to"`
	Move int `json:"move"`
	// WorstRepeat, unless 0, is a later move that missed the idea of Move again, and mattered more.
	WorstRepeat int `json:"worst_repeat,omitempty"`
	// Swing is nil where expected points are the judge, whose turning points are single moves.
	*Swing
	// Plan or Reason is that of Move, if that is to blame and has one.
	Plan   *plan.Plan `json:"plan,omitempty"`
	Reason *Reason    `json:"reason,omitempty"`
	// Lost marks the place where a long game was lost.
	Lost bool `json:"lost,omitempty"`
	// SmallLosses counts the moves of a slow decline that gave up 1% or more.
	SmallLosses int `json:"slips,omitempty"`

	// weight says how much it mattered.
	weight float64
}

// Swing is how the chance of a goal went in a turning point. The chart shows both of its chances.
type Swing struct {
	Goal   int64   `json:"goal"`
	Before float64 `json:"chance_before"`
	After  float64 `json:"chance_after"`
	// Recovered is the move by which most of the fall was made good, or 0 if it never was.
	Recovered int `json:"recovered,omitempty"`
}

// TurnKind says what brought a turning point about.
type TurnKind string

// The kinds of turning point.
const (
	// OneMove: Move did the harm.
	OneMove TurnKind = "mistake"
	// SlowDecline: small losses added up, and Move's was the largest.
	SlowDecline TurnKind = "slips"
	// BadLuck: the new tiles did most of the harm, and Move's the most.
	BadLuck TurnKind = "bad-luck"
)

const (
	mostTurns = 3
	// A second or third turning point must have this part of the first one's weight.
	alsoFrom = 1.0 / 3
)

func (r *Review) findTurningPoints() []TurningPoint {
	turns := []TurningPoint{}
	for _, m := range r.Costliest(len(r.Moves)) {
		if m.Grade >= Mistake {
			turns = append(turns, r.turnOfMove(m))
		}
	}
	turns = append(turns, r.falls()...)
	slices.SortStableFunc(turns, func(a, b TurningPoint) int { return cmp.Compare(b.weight, a.weight) })
	turns = turns[:min(mostTurns, len(turns))]
	if len(turns) > 0 {
		least := alsoFrom * turns[0].weight
		turns = slices.DeleteFunc(turns, func(t TurningPoint) bool { return t.weight < least })
	}
	slices.SortFunc(turns, func(a, b TurningPoint) int { return cmp.Compare(a.From, b.From) })
	return turns
}

// TurnAt returns the move with a number as a turning point of its own.
func (r *Review) TurnAt(n int) TurningPoint { return r.turnOfMove(&r.Moves[n-1]) }

// turnOfMove tells an idea at the move that first missed it, and weighs it by the move that missed it worst.
func (r *Review) turnOfMove(m *Move) TurningPoint {
	t := TurningPoint{Kind: OneMove, From: m.N, To: m.N, weight: m.Cost()}
	t.blame(m)
	if m.GoalChance == nil {
		return t
	}
	if m.IsStrong() {
		// This chance rises with every stretch that is survived, so to speak of a recovery would say nothing.
		t.Swing = &Swing{Goal: m.Goal, Before: m.BestChance, After: m.Chance}
		return t
	}
	chances := m.GoalChance
	if m.Exact != nil {
		chances = &m.Exact.GoalChance
	}
	t.Swing = &Swing{Goal: chances.Goal, Before: chances.BestChance, After: chances.Chance}
	t.weight = r.weigh(m.N, m.Cost(), m.BestChance)
	last := m
	for _, last = range r.RepeatsOf(m) {
		if weight := r.weigh(last.N, last.Cost(), last.BestChance); weight > t.weight {
			t.weight = weight
			t.WorstRepeat = last.N
		}
	}
	t.Recovered = r.recovery(last.N, last.BestChance, last.Chance)
	return t
}

func (t *TurningPoint) blame(m *Move) {
	t.Move = m.N
	t.Plan = m.Plan
	if len(m.Reasons) > 0 {
		t.Reason = &m.Reasons[0]
	}
}

// later returns the moves after the one with a number that are judged by the same goal.
func (r *Review) later(n int) []Move {
	goal := r.Moves[n-1].Goal
	end := slices.IndexFunc(r.Moves[n:], func(m Move) bool { return m.GoalChance == nil || m.Goal != goal })
	if end < 0 {
		return r.Moves[n:]
	}
	return r.Moves[n : n+end]
}

// weigh says how much a fall from a chance, at the move with a number, decided. What was later made good decided little.
func (r *Review) weigh(n int, fall, from float64) float64 {
	highest := from - fall
	for _, m := range r.later(n) {
		highest = max(highest, m.Chance)
	}
	lasting := max(0, from-highest)
	return (fall + float64(3*lasting)) / 4
}

// recovery returns the number of the first move after n by which most of a fall was made good for more than a moment, or 0.
func (r *Review) recovery(n int, before, after float64) int {
	const heldFor = 5
	held := 0
	for _, m := range r.later(n) {
		held++
		if m.Chance < before-(before-after)/5 {
			held = 0
		}
		if held == heldFor || m.Chance == 1 {
			return m.N - held + 1
		}
	}
	return 0
}

// Decisive returns the index of the turning point that mattered most, or 0 if there is none.
func (r *Review) Decisive() (index int) {
	for i, t := range r.TurningPoints {
		if t.weight > r.TurningPoints[index].weight {
			index = i
		}
	}
	return index
}
