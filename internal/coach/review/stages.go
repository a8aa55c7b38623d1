package review

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
)

// Stage is the part of a 4×4 game that was played for one tile.
type Stage struct {
	Tile int64 `json:"tile"`
	// From and To are its first and last moves.
	From int  `json:"from"`
	To   int  `json:"to"`
	Made bool `json:"made"`
	// Kept is the share of the best chance that its mistakes and blunders left. Each idea counts once, at its worst.
	Kept float64 `json:"kept"`
	// Worst, unless 0, is the one of those moves that kept the least.
	Worst int `json:"worst,omitempty"`
	// Drill is set if the stage went badly in a formation.
	Drill *Drill `json:"drill,omitempty"`
}

// Drill is an endgame to practise, from the position before a move of the game.
type Drill struct {
	Endgame
	Move int `json:"move"`
}

// wellKept is the share from which a stage that was made needs no drill.
const wellKept = 0.9

// findStages returns one for each tile from 512 up that was made or tried for.
func (r *Review) findStages() (stages []Stage) {
	if r.End.Size() != human.Size {
		return nil
	}
	last := r.lastThatMatters()
	for i := range r.Moves {
		m := &r.Moves[i]
		tile := max(m.Board.Max()+1, MinGoal)
		if len(stages) == 0 || stages[len(stages)-1].Tile != tile.Value() {
			stages = append(stages, Stage{Tile: tile.Value(), From: m.N, Made: r.End.Max() >= tile, Kept: 1})
		}
		stage := &stages[len(stages)-1]
		stage.To = m.N
		if m.Counted() < Mistake || m.N > last {
			continue
		}
		worst := r.worstOfIdea(m)
		if worst.N > last {
			worst = m
		}
		stage.Kept *= worst.Kept()
		if worst.Kept() < 1 && (stage.Worst == 0 || worst.Kept() < r.Moves[stage.Worst-1].Kept()) {
			stage.Worst = worst.N
		}
	}
	return stages
}

// lastThatMatters returns the move at which a long game was lost, or else the last. A later one
// can give up all of the little chance that is left, and matter to nobody.
func (r *Review) lastThatMatters() int {
	if !r.IsLong() {
		return len(r.Moves)
	}
	if loss, isLost := r.whereLost(); isLost {
		return loss.Move
	}
	return len(r.Moves)
}

// worstOfIdea returns the one of a move and its repeats that kept the least.
func (r *Review) worstOfIdea(m *Move) *Move {
	return slices.MinFunc(append([]*Move{m}, r.RepeatsOf(m)...), func(a, b *Move) int { return cmp.Compare(a.Kept(), b.Kept()) })
}

// findDrills gives one to each stage of a long game that went badly in a formation.
func (r *Review) findDrills(fourChance float64) {
	if !r.IsLong() {
		return
	}
	for i := range r.Stages {
		stage := &r.Stages[i]
		if stage.Kept < wellKept || !stage.Made && r.End.Stuck() {
			stage.Drill = r.drillOf(stage, fourChance)
		}
	}
}

// drillOf starts at the worst mistake that was made in a formation, if such mistakes cost the stage much. Failing that,
// for a stage that was lost, it starts where the game entered the formation that it was last in, if that was near the end.
func (r *Review) drillOf(stage *Stage, fourChance float64) (drill *Drill) {
	last := min(stage.To, max(stage.From, r.lastThatMatters()))
	least, kept := 1.0, 1.0
	for n := stage.From; n <= last; n++ {
		m := &r.Moves[n-1]
		if m.Grade < Mistake {
			continue
		}
		e := EndgameOn(m.Board, fourChance)
		if e == nil {
			continue
		}
		kept *= m.Kept()
		if m.Kept() < least {
			drill = &Drill{*e, n}
			least = m.Kept()
		}
	}
	switch {
	case kept < wellKept:
		return drill
	case stage.Made:
		return nil
	}
	return r.lastFormation(max(stage.From, last-turnsApart), last, fourChance)
}

// lastFormation returns the drill from the first of the last run of moves, among some, that were made in one endgame.
func (r *Review) lastFormation(from, to int, fourChance float64) (drill *Drill) {
	for n := to; n >= from; n-- {
		e := EndgameOn(r.Moves[n-1].Board, fourChance)
		if drill != nil && (e == nil || *e != drill.Endgame) {
			break
		}
		if e != nil {
			drill = &Drill{*e, n}
		}
	}
	return drill
}

// Kept returns the part of the chance that a bad move is counted as keeping, in its stage.
func (m *Move) Kept() float64 {
	switch {
	case m.secondOpinion == nil:
		return m.Verdict.Kept()
	case m.secondOpinion.Grade < Mistake:
		return 1
	}
	return m.secondOpinion.Kept()
}

// Kept returns the part of the best move's worth that a bad move kept.
func (v *Verdict) Kept() float64 {
	switch {
	case v.Exact != nil:
		return v.Exact.Chance / v.Exact.BestChance
	case v.GoalChance != nil:
		return v.Chance / v.BestChance
	}
	return 1 - v.Share
}

// Span is the moves of a game that are judged by one goal, which is 0 where expected points are the judge.
type Span struct {
	Goal     board.Tile
	From, To int
}

// goal is 0 where expected points are the judge.
func (m *Move) goal() board.Tile {
	if m.GoalChance == nil {
		return 0
	}
	return m.GoalTile()
}

// Spans divides the game by its goals. The first may take in several stages.
func (r *Review) Spans() (spans []Span) {
	for i := range r.Moves {
		m := &r.Moves[i]
		goal := m.goal()
		if len(spans) == 0 || spans[len(spans)-1].Goal != goal {
			spans = append(spans, Span{Goal: goal, From: m.N})
		}
		spans[len(spans)-1].To = m.N
	}
	return spans
}
