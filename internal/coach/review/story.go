package review

import (
	"cmp"
	"slices"

	"github.com/project/2048/board"
)

// TurningPoint is a span of a game in which its chance fell far, or rose.
type TurningPoint struct {
	Kind TurnKind `json:"kind"`
	// From and To are its first and last moves, and Move the one to look at.
	From int `json:"from"`
	To   int `json:"to"`
	Move int `json:"move"`
	// Swing is nil where the solver is the judge, whose turning points are single moves.
	*Swing
	// Reason is the chief cause of the bad moves in it, if they have one.
	Reason *Reason `json:"reason,omitempty"`
	// SmallLosses counts its moves that gave up 1% or more.
	SmallLosses int `json:"slips,omitempty"`
	// Tile is the tile that lost its corner, and Returned the move that next cornered the largest tile, or 0.
	Tile     int64 `json:"tile,omitempty"`
	Returned int   `json:"returned,omitempty"`
}

// Swing is how the chance of a goal went in a turning point.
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
	// LostCorner: at Move the largest tile left its corner, and stayed out for long.
	LostCorner TurnKind = "lost-corner"
	// OneMove: Move did most of the harm.
	OneMove TurnKind = "mistake"
	// SlowDecline: many small losses added up, and Move was the worst.
	SlowDecline TurnKind = "slips"
	// BadLuck: the new tiles did most of the harm, and Move's the most.
	BadLuck TurnKind = "bad-luck"
	// Rally: the chance rose, up to Move. One is told only if a game has too few falls.
	Rally TurnKind = "rally"
)

const (
	fewestTurns = 3
	mostTurns   = 5
	// A fall under smallFall is told only to make up the fewest, and one under leastFall never.
	smallFall = 0.12
	leastFall = 0.05
	// A span has at most longestFall moves, and must lose this part of its chance for each that it takes in.
	longestFall = 60
	steepness   = 0.005
	// A cost under noiseBelow may be the judge's own error, so it adds nothing to a fall.
	noiseBelow = 0.01
	// lostCornerMoves is the number of moves out of the corner that make it lost.
	lostCornerMoves = 10
)

func (r *Review) findTurningPoints() []TurningPoint {
	turns := []TurningPoint{}
	if r.Goal == 0 {
		for _, m := range r.Costliest(mostTurns) {
			if m.Grade >= Mistake || len(turns) < fewestTurns {
				turns = append(turns, TurningPoint{Kind: OneMove, From: m.N, To: m.N, Move: m.N, Reason: chiefReason(m)})
			}
		}
	} else {
		turns = r.swings()
	}
	slices.SortFunc(turns, func(a, b TurningPoint) int { return cmp.Compare(a.From, b.From) })
	return turns
}

func chiefReason(m *Move) *Reason {
	if len(m.Reasons) == 0 {
		return nil
	}
	return &m.Reasons[0]
}

// chanceBefore is the chance before a move, and chanceAfter what was left after it and its new tile.
func chanceBefore(m *Move) float64 { return m.BestChance }

func (r *Review) chanceAfter(i int) float64 {
	m := &r.Moves[i]
	if i+1 < len(r.Moves) && r.Moves[i+1].GoalChance != nil && r.Moves[i+1].Goal == m.Goal {
		return min(chanceBefore(&r.Moves[i+1]), max(0, m.Chance+max(0, m.ChanceLuck)))
	}
	if i+1 == len(r.Moves) && r.End.Stuck() && r.End.Max().Value() < m.Goal {
		return 0
	}
	return m.Chance
}

// swings returns the steepest falls that do not overlap, each with its name, and then rises to make up the fewest.
func (r *Review) swings() []TurningPoint {
	turns := []TurningPoint{}
	told := make([]bool, len(r.Moves))
	rebounds := r.rebounds()
	for len(turns) < mostTurns {
		from, to, fall := r.steepestFall(told, rebounds)
		if fall < leastFall || fall < smallFall && len(turns) >= fewestTurns {
			break
		}
		if turn, explained := r.name(from, to); explained {
			turns = append(turns, turn)
		}
		markTold(told, from, to)
	}
	for len(turns) < fewestTurns {
		from, to, rise := r.steepestRise(told)
		if rise < leastFall {
			break
		}
		swing := &Swing{Goal: r.Moves[from].Goal, Before: r.Moves[from].Chance, After: r.Moves[to].Chance}
		turns = append(turns, TurningPoint{Kind: Rally, From: from + 1, To: to + 1, Move: to + 1, Swing: swing})
		markTold(told, from, to)
	}
	return turns
}

// markTold takes in the moves on either side of a span, which belong to the same story.
func markTold(told []bool, from, to int) {
	const margin = 5
	for i := max(0, from-margin); i <= min(len(told)-1, to+margin); i++ {
		told[i] = true
	}
}

// steepestRise returns the indices of the first and last moves of the best span that is not told yet.
func (r *Review) steepestRise(told []bool) (from, to int, rise float64) {
	for first := range r.Moves {
		start := &r.Moves[first]
		for last := first; last < min(len(r.Moves), first+longestFall); last++ {
			end := &r.Moves[last]
			if told[last] || end.GoalChance == nil || end.Goal != start.Goal {
				break
			}
			if end.Chance-start.Chance > rise {
				from, to, rise = first, last, end.Chance-start.Chance
			}
		}
	}
	return from, to, rise
}

// rebounds returns, for each move, the highest chance from then until soon after.
func (r *Review) rebounds() []float64 {
	const soonAfter = 12
	highest := make([]float64, len(r.Moves))
	for i := range r.Moves {
		for next := i; next < min(len(r.Moves), i+soonAfter) && r.Moves[next].GoalChance != nil; next++ {
			highest[i] = max(highest[i], r.chanceAfter(next))
		}
	}
	return highest
}

// steepestFall returns the indices of the first and last moves of the worst span that is not told yet.
func (r *Review) steepestFall(told []bool, rebounds []float64) (from, to int, fall float64) {
	worst := 0.0
	for first := range r.Moves {
		start := &r.Moves[first]
		for last := first; last < min(len(r.Moves), first+longestFall); last++ {
			end := &r.Moves[last]
			if told[last] || end.GoalChance == nil || end.Goal != start.Goal {
				break
			}
			drop := chanceBefore(start) - r.chanceAfter(last)
			// A fall that is made good at once decides little.
			lasting := max(0, chanceBefore(start)-rebounds[last])
			weight := float64((drop+3*lasting)/4) - float64(steepness*chanceBefore(start)*float64(last-first))
			if weight > worst {
				worst = weight
				from, to, fall = first, last, drop
			}
		}
	}
	return from, to, fall
}

// name says what happened from one move to another, both given as indices.
// A fall that neither the moves nor the tiles explain is only the network's error.
func (r *Review) name(from, to int) (t TurningPoint, explained bool) {
	moves := r.Moves[from : to+1]
	fall := &Swing{Goal: moves[0].Goal, Before: chanceBefore(&moves[0]), After: r.chanceAfter(to)}
	fall.Recovered = r.recovery(to, fall)
	t = TurningPoint{From: from + 1, To: to + 1, Swing: fall}
	var (
		costliest, unluckiest = &moves[0], &moves[0]
		givenUp, luck         float64
	)
	for i := range moves {
		m := &moves[i]
		if m.Cost() > costliest.Cost() {
			costliest = m
		}
		luck += m.ChanceLuck
		if m.ChanceLuck < unluckiest.ChanceLuck {
			unluckiest = m
		}
		if m.Cost() >= noiseBelow {
			t.SmallLosses++
			givenUp += m.Cost()
		}
	}
	drop := fall.Before - fall.After
	t.Move = costliest.N
	t.Reason = chiefReason(costliest)
	left, returned := r.cornerLoss(from, to)
	switch {
	case left != nil:
		t.Kind = LostCorner
		t.Move = left.N
		t.Reason = chiefReason(left)
		t.Tile = left.Board.Max().Value()
		t.Returned = returned
	case costliest.Grade >= Mistake && costliest.Cost() >= max(drop/4, givenUp/3):
		t.Kind = OneMove
	case givenUp >= drop/3 && t.SmallLosses > 1:
		t.Kind = SlowDecline
	case givenUp >= drop/3 && costliest.Grade >= Inaccuracy:
		t.Kind = OneMove
	default:
		t.Kind = BadLuck
		t.Move = unluckiest.N
		t.Reason = nil
		return t, -luck >= max(drop/3, givenUp)
	}
	return t, true
}

// recovery returns the number of the first move after an index by which most of a fall was made good for more than a moment, or 0.
func (r *Review) recovery(after int, fall *Swing) int {
	const heldFor = 5
	held := 0
	enough := fall.Before - (fall.Before-fall.After)/5
	for i := after + 1; i < len(r.Moves) && r.Moves[i].GoalChance != nil && r.Moves[i].Goal == fall.Goal; i++ {
		held++
		if r.Moves[i].Chance < enough {
			held = 0
		}
		if held == heldFor || r.Moves[i].Chance == 1 {
			return r.Moves[i].N - held + 1
		}
	}
	return 0
}

// boardAfter returns the board after the move with an index, and its new tile.
func (r *Review) boardAfter(i int) board.Board {
	if i+1 < len(r.Moves) {
		return r.Moves[i+1].Board
	}
	return r.End
}

// cornerLoss returns the first move of a span that took the largest tile out of
// its corner for long, if any did, and the number of the move that ended that, or 0.
func (r *Review) cornerLoss(from, to int) (left *Move, returned int) {
	for i := from; i <= to; i++ {
		m := &r.Moves[i]
		corner, anchored := m.Board.Corner()
		if !anchored || r.boardAfter(i).At(corner) >= m.Board.Max() {
			continue
		}
		back := i
		for back < len(r.Moves) && !r.boardAfter(back).Cornered() {
			back++
		}
		switch {
		case back-i < lostCornerMoves:
		case back == len(r.Moves):
			return m, 0
		default:
			return m, back + 1
		}
	}
	return nil, 0
}

// Decisive returns the index of the turning point that mattered most, or 0 if
// there is none. A fall that was made good counts for half.
func (r *Review) Decisive() (index int) {
	heaviest := 0.0
	for i, t := range r.TurningPoints {
		weight := r.Moves[t.Move-1].Cost()
		if t.Swing != nil {
			weight = t.Before - t.After
		}
		if t.Swing != nil && t.Recovered > 0 {
			weight /= 2
		}
		if weight > heaviest {
			index, heaviest = i, weight
		}
	}
	return index
}
