package review

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/plan"
)

const (
	// A plan that scores less than leastScore is true, but seldom the point.
	leastScore = 0.22
	// perMove is the part of its score that a plan keeps for each further move, which makes it harder to see.
	perMove = 0.9
	// overtakenBy is a clear lead in an aim.
	overtakenBy = 0.1
	// No search for an aim goes a move deeper once it has done this much work. An inaccuracy gets less.
	mostWork       = 2500
	inaccuracyWork = 400
)

// comparison is a bad move and a better one. Its board is framed, so that
// every turn or mirror of a position gets the same plan.
type comparison struct {
	board          board.Board
	better, played board.Direction
	// turn is the one that framed them.
	turn       board.Symmetry
	goal       int64
	fourChance float64
	taste      plan.Taste
	// cost is the part of the better move's chance that the other gives up.
	cost     float64
	mostWork int
}

func newComparison(b board.Board, v *Verdict, fourChance float64) comparison {
	_, turn := human.Frame(pack(b))
	c := comparison{board: b.Turn(turn), better: v.Best.Turn(turn), played: v.Played.Turn(turn), turn: turn, goal: v.Goal, fourChance: fourChance}
	c.mostWork = mostWork
	if v.Grade < Mistake {
		c.mostWork = inaccuracyWork
	}
	return c
}

func (p *position) compare(v *Verdict) comparison {
	c := newComparison(p.board, v, p.forecast.FourChance)
	c.cost = v.Cost() / max(v.Cost(), v.BestChance)
	c.taste = func(after board.Board) float64 { return p.forecast.Rate(pack(after)) }
	return c
}

// canPlanOn reports whether no plan could meet two 32768s, which its search cannot merge.
func canPlanOn(b board.Board) bool { return b.Sum()+4*plan.MostMoves < 1<<16 }

// compareStrongly has a taste for lines that leave the large tiles where they are.
func compareStrongly(b board.Board, v *Verdict, fourChance float64) comparison {
	c := newComparison(b, v, fourChance)
	c.cost = v.Cost()
	c.taste = func(after board.Board) float64 {
		var kept int64
		for cell, t := range c.board.All() {
			if after.At(cell) >= t {
				kept += t.Value()
			}
		}
		return float64(kept) / float64(b.Sum())
	}
	return c
}

// proof is an aim in which two moves differ. Its score says how well that explains the difference between them.
type proof struct {
	search *plan.Search
	moves  int
	score  float64
}

// explain gives a bad move the plan that it missed, or failing that its reasons.
func (p *position) explain(v *Verdict) {
	if !p.compare(v).explainByPlan(v) {
		v.giveReasons(p.board, p.forecast.FourChance)
	}
}

func (c comparison) explainByPlan(v *Verdict) (found bool) {
	var best proof
	for _, aim := range c.candidates() {
		if better, ok := c.prove(aim, max(leastScore, best.score)); ok {
			best = better
		}
	}
	if best.search == nil {
		return false
	}
	c.give(v, c.planOf(best), best.score)
	return true
}

// prove finds the number of moves at which the better move's lead in an aim tells most, if that scores more than toBeat.
func (c comparison) prove(aim candidate, toBeat float64) (best proof, found bool) {
	s := plan.NewSearch(c.board, aim.Aim, c.fourChance)
	lasting := aim.Kind.Lasting()
	weight := aim.weight
	for moves := 1; moves <= aim.mostMoves && weight > toBeat && s.Work < c.mostWork; moves++ {
		chance := s.Chance(c.better, moves)
		isLikely := chance >= aim.leastChance()
		played := 0.0
		if isLikely {
			played = s.Chance(c.played, moves)
		}
		if lead := chance - played; isLikely && lead >= aim.leastLead {
			if score := weight * c.force(s, aim.Aim, moves, lead); score > toBeat {
				best = proof{s, moves, score}
				toBeat = score
			}
		}
		// More moves only lower the chance of a lasting aim, and only raise that of any other.
		if lasting && !isLikely || !lasting && 1-played < aim.leastLead {
			break
		}
		weight *= perMove
	}
	return best, best.search != nil
}

// force says, from 0 to 1, how much of a move's cost a lead can account for.
func (c comparison) force(s *plan.Search, aim plan.Aim, moves int, lead float64) float64 {
	if aim.Kind.Lasting() {
		if aim.Kind != plan.Survive {
			// A game that ends misses the aim too, but that is the story of another aim.
			survival := plan.NewSearch(c.board, plan.Aim{Kind: plan.Survive}, c.fourChance)
			lead -= 1 - survival.Chance(c.played, moves)
		}
		return min(1, lead/c.cost) * (0.75 + lead/4)
	}
	if aim.Kind == plan.Make && aim.Tile >= c.goal && lead >= c.cost {
		return 1
	}
	if aim.Kind == plan.Grow && c.betterShifts(aim.Cells[1]) {
		return 0
	}
	// An aim that the other move reaches one move later was only put off.
	later := lead
	if moves < plan.MostMoves && s.Work < c.mostWork/4 {
		later = s.Chance(c.better, moves+1) - s.Chance(c.played, moves+1)
	}
	// It misleads to praise a move for an aim in which the other goes on to do better.
	if later < -overtakenBy {
		return 0
	}
	later = max(0, later)
	force := (1 + float64(3*lead) + float64(4*later)) / 8
	if aim.Kind == plan.RegainCorner {
		force *= c.cornerForce(s.Chance(c.better, moves), moves)
	}
	return force
}

// cornerForce discounts a way to the corner that hangs on luck, since nobody
// plays for that. One that makes another largest tile there is a story of that merge.
func (c comparison) cornerForce(chance float64, moves int) float64 {
	twin := plan.NewSearch(c.board, plan.Aim{Kind: plan.Make, Tile: c.board.Max().Value()}, c.fourChance)
	if twin.Chance(c.better, moves) >= chance && twin.Chance(c.played, moves) < chance {
		return chance / 2
	}
	return chance
}

// betterShifts reports whether the better move takes a tile out of its cell.
func (c comparison) betterShifts(cell plan.Cell) bool {
	after, _ := c.board.Slide(c.better)
	return after.At(cell.OnBoard()) != c.board.At(cell.OnBoard())
}

// planOf plays a proof out, and turns it back to lie as the position does.
func (c comparison) planOf(p proof) *plan.Plan {
	return p.search.Plan(c.better, c.played, p.moves, c.taste).Turn(c.turn.Inverse())
}

// give puts a plan in the verdict that the comparison is for.
func (c comparison) give(v *Verdict, p *plan.Plan, score float64) {
	v.Plan = p
	v.planScore = score
	v.Reasons = nil
	v.Fault = c.faultOf(p)
	v.Line = p.Steps
}
