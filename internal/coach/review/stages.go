package review

import (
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
}

// findStages returns one for each tile from 512 up that was made or tried for.
func (r *Review) findStages() (stages []Stage) {
	if r.End.Size() != human.Size {
		return nil
	}
	for i := range r.Moves {
		m := &r.Moves[i]
		tile := max(m.Board.Max()+1, MinGoal)
		if len(stages) == 0 || stages[len(stages)-1].Tile != tile.Value() {
			stages = append(stages, Stage{Tile: tile.Value(), From: m.N, Made: r.End.Max() >= tile, Kept: 1})
		}
		stage := &stages[len(stages)-1]
		stage.To = m.N
		if m.Counted() >= Mistake {
			kept := m.kept()
			for _, repeat := range r.RepeatsOf(m) {
				kept = min(kept, repeat.kept())
			}
			stage.Kept *= kept
		}
	}
	return stages
}

// kept returns the part of the best move's worth that a bad move kept.
func (v *Verdict) kept() float64 {
	switch {
	case v.Exact != nil:
		return v.Exact.Chance / v.Exact.BestChance
	case v.GoalChance != nil:
		return v.Chance / v.BestChance
	}
	return 1 - v.Share
}

// Span is the moves of a game that are judged by one goal, which is 0 where the solver is the judge.
type Span struct {
	Goal     board.Tile
	From, To int
}

// Spans divides the game by its goals. The first may take in several stages.
func (r *Review) Spans() (spans []Span) {
	for i := range r.Moves {
		m := &r.Moves[i]
		var goal board.Tile
		if m.GoalChance != nil {
			goal = m.goalTile()
		}
		if len(spans) == 0 || spans[len(spans)-1].Goal != goal {
			spans = append(spans, Span{Goal: goal, From: m.N})
		}
		spans[len(spans)-1].To = m.N
	}
	return spans
}
