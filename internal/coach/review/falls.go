package review

import (
	"cmp"
	"slices"
)

// This file finds the falls of the chart that no mistake explains: those of the new tiles, and of small losses.

const (
	// mostFalls is how many are looked at, from the steepest, and none under leastFall is.
	mostFalls = 8
	leastFall = 0.08
	// A fall has at most longestFall moves, and must lose this part of its chance for each that it takes in.
	longestFall = 60
	steepness   = 0.005
	// A cost under noiseBelow may be the judge's own error, so it adds nothing to a fall.
	noiseBelow = 0.01
)

// A fall runs from the chance that one move left, to the best on offer after a later move's new tile.
func (r *Review) falls() (turns []TurningPoint) {
	seen := make([]bool, len(r.Moves))
	for range mostFalls {
		first, last, found := r.steepestFall(seen)
		if !found {
			break
		}
		if turn, explained := r.nameFall(first, last); explained {
			turn.weight = r.weigh(turn.To, turn.Before-turn.After, turn.Before)
			turn.Recovered = r.recovery(turn.To, turn.Before, turn.After)
			turns = append(turns, turn)
		}
		for i := first; i <= last; i++ {
			seen[i] = true
		}
	}
	return turns
}

// chanceAfterTile returns the best chance that was on offer after the move with an index, and its new tile.
func (r *Review) chanceAfterTile(i int) float64 {
	m := &r.Moves[i]
	switch {
	case i+1 < len(r.Moves) && r.Moves[i+1].GoalChance != nil && r.Moves[i+1].Goal == m.Goal:
		return r.Moves[i+1].BestChance
	case i+1 == len(r.Moves) && r.End.Stuck() && r.End.Max().Value() < m.Goal:
		return 0
	}
	return m.Chance
}

// steepestFall returns the indices of the first and last moves of the worst fall that has no move that was seen.
func (r *Review) steepestFall(seen []bool) (from, to int, found bool) {
	worst := 0.0
	for first := range r.Moves {
		start := &r.Moves[first]
		for last := first; last < min(len(r.Moves), first+longestFall); last++ {
			end := &r.Moves[last]
			// A mistake is a turning point of its own, so no fall runs through one.
			if seen[last] || end.GoalChance == nil || end.Goal != start.Goal || last > first && end.Grade >= Mistake {
				break
			}
			drop := start.Chance - r.chanceAfterTile(last)
			weight := drop - float64(steepness*start.Chance*float64(last-first))
			if drop >= leastFall && weight > worst {
				worst = weight
				from, to = first, last
			}
		}
	}
	return from, to, worst > 0
}

// nameFall blames the tiles or the moves, whichever took more. A fall that neither explains is only the network's error.
func (r *Review) nameFall(first, last int) (t TurningPoint, explained bool) {
	t = r.fallOver(first, last)
	drop := t.Before - t.After
	moves := r.Moves[first : last+1]
	var givenUp, badLuck float64
	for i := range moves {
		badLuck -= moves[i].ChanceLuck
		if cost := moves[i].Cost(); i > 0 && cost >= noiseBelow {
			givenUp += cost
			t.SmallLosses++
		}
	}
	if givenUp > badLuck && t.SmallLosses > 1 {
		t.Kind = SlowDecline
		costliest := slices.MaxFunc(moves[1:], func(a, b Move) int { return cmp.Compare(a.Cost(), b.Cost()) })
		t.blame(&r.Moves[costliest.N-1])
		return t, givenUp >= drop/2
	}
	unluckiest := slices.MinFunc(moves, func(a, b Move) int { return cmp.Compare(a.ChanceLuck, b.ChanceLuck) })
	if alone := r.fallOver(unluckiest.N-1, unluckiest.N-1); alone.Before-alone.After >= 0.6*drop {
		t = alone
	}
	t.Kind = BadLuck
	t.Move = unluckiest.N
	t.SmallLosses = 0
	return t, badLuck >= max(givenUp, drop/2)
}

func (r *Review) fallOver(first, last int) TurningPoint {
	start := &r.Moves[first]
	return TurningPoint{From: first + 1, To: last + 1, Swing: &Swing{Goal: start.Goal, Before: start.Chance, After: r.chanceAfterTile(last)}}
}
