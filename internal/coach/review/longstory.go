package review

import (
	"cmp"
	"context"
	"slices"

	"github.com/project/2048/internal/base/parallel"
)

// This file tells a long game. All its trouble but the last was survived, so its
// turning points are the mistakes that risked most, and then the place where it was lost.

// turnsApart is the fewest moves between two of them. Nearer ones belong to the same trouble.
const turnsApart = 100

// TurnsIn returns the turning points among some moves of a long game, in their order.
func (r *Review) TurnsIn(from, to int) []TurningPoint {
	turns := []TurningPoint{}
	loss, isLost := r.whereLost()
	if isLost && from <= loss.Move && loss.Move <= to {
		turns = append(turns, loss)
		to = loss.Move - 1
	}
	var risks []*Move
	for n := from; n <= to; n++ {
		if m := &r.Moves[n-1]; m.Counted() >= Mistake {
			risks = append(risks, r.worstOfIdea(m))
		}
	}
	slices.SortStableFunc(risks, func(a, b *Move) int { return cmp.Compare(a.Kept(), b.Kept()) })
	for _, m := range risks {
		// A bad tile leaves room for the mistake that led up to it.
		isNear := func(t TurningPoint) bool { return t.Kind == OneMove && max(t.Move-m.N, m.N-t.Move) < turnsApart }
		if m.N <= to && m.Kept() < 1 && len(turns) < mostTurns && !slices.ContainsFunc(turns, isNear) {
			turn := r.TurnAt(m.N)
			turn.weight = 1 - m.Kept()
			turns = append(turns, turn)
		}
	}
	slices.SortFunc(turns, func(a, b TurningPoint) int { return cmp.Compare(a.Move, b.Move) })
	return turns
}

// whereLost returns the mistake or the new tile that took the most chance which never came back.
func (r *Review) whereLost() (loss TurningPoint, isLost bool) {
	last := &r.Moves[len(r.Moves)-1]
	if !r.End.Stuck() || last.GoalChance == nil || r.End.Max().Value() >= last.Goal {
		return loss, false
	}
	// later is the best chance that was still to be had.
	var later, most float64
	for i := len(r.Moves) - 1; i >= 0 && r.Moves[i].Goal == last.Goal; i-- {
		m := &r.Moves[i]
		if taken := m.Chance - later; taken > most && m.ChanceLuck < 0 {
			most = taken
			loss = r.fallOver(i, i)
			loss.Kind = BadLuck
			loss.Move = m.N
		}
		later = max(later, m.Chance)
		if taken := m.BestChance - later; taken > most && m.Grade >= Inaccuracy {
			most = taken
			loss = r.TurnAt(m.N)
		}
		later = max(later, m.BestChance)
	}
	loss.Lost = true
	loss.weight = 2 // no mistake's can pass 1
	return loss, most > 0
}

// addSecondOpinions puts all of a long game's stages on one scale. The model of a person cannot follow an
// expert's play, and by its chances alone a stage of thousands of moves would keep nothing.
func (r Reviewer) addSecondOpinions(ctx context.Context, j Judge, moves []Move) error {
	j.Goal = highestFirstGoal
	err := parallel.For(len(moves), r.Threads, func(_, i int) error {
		m := &moves[i]
		if !m.IsPersonal() || m.Grade < Mistake {
			return nil
		}
		m.secondOpinion = &Verdict{Played: m.Played}
		_, err := j.weighStrongly(ctx, m.Board, m.secondOpinion)
		return err
	})
	if err == nil {
		forgiveRuns(moves)
	}
	return err
}

// forgiveRuns counts only the worst of the second opinions that follow closely on each other. No plan tells which of those are repeats.
func forgiveRuns(moves []Move) {
	var worst *Verdict
	latest := 0
	for i := range moves {
		v := moves[i].secondOpinion
		if v == nil || v.Grade < Mistake {
			continue
		}
		switch {
		case worst == nil || i-latest > sameMissWithin:
			worst = v
		case v.Cost() > worst.Cost():
			worst.Grade = Good
			worst = v
		default:
			v.Grade = Good
		}
		latest = i
	}
}

// weighLuck sets the first goal's outcome against what the play deserved. To add up what
// each new tile did would count the same chance again each time that it was lost and won back.
func (r *Review) weighLuck() {
	r.Deserved = r.Moves[0].BestChance
	for _, stage := range r.Stages {
		if stage.Tile <= r.Goal {
			r.Deserved *= stage.Kept
		}
	}
	outcome := r.chanceAfterTile(len(r.Moves) - 1)
	if r.End.Max().Value() >= r.Goal {
		outcome = 1
	}
	r.ChanceLuck = outcome - r.Deserved
}
