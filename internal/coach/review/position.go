package review

import (
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// Glance is the breadth of the search that every move gets.
	Glance = 12
	// closeLook is that for a hint, and for a move that seems to cost suspectFrom or more.
	closeLook   = 120
	suspectFrom = 0.025
)

// What the coach would give, in chance, to advise a move that keeps the corner, and one that comes naturally.
const (
	cornerWorth  = 0.015
	naturalWorth = 0.005
)

// position is a 4×4 board with the chance of a goal after each of its moves.
type position struct {
	board    board.Board
	packed   bitboard.Board
	forecast *human.Forecast
	options  human.Options
	// chances is in the order of options, and breadth is that of the look that gave them.
	chances []float64
	breadth float64
}

func newPosition(b board.Board, goal board.Tile, fourChance float64) (*position, error) {
	forecast, err := human.NewForecast(goal, fourChance)
	if err != nil {
		return nil, err
	}
	p := &position{board: b, packed: pack(b), forecast: forecast}
	forecast.Weigh(p.packed, &p.options)
	return p, nil
}

// pack takes a board for which GoalOn gives a goal, and so one that fits.
func pack(b board.Board) bitboard.Board {
	packed, _ := bitboard.Pack(b)
	return packed
}

func (p *position) look(breadth float64) {
	p.breadth = breadth
	p.chances = make([]float64, p.options.Len)
	for i := range p.chances {
		p.chances[i] = p.forecast.After(&p.options, i, breadth)
	}
}

// lookClosely goes furthest at the lowest goals. Their players' boards are the
// least tidy, which suits a network least, and their model needs no solver, so it is quick.
func (p *position) lookClosely() {
	const untidyUpTo, further = 10, 5
	if p.forecast.Goal <= untidyUpTo {
		p.look(further * closeLook)
	} else {
		p.look(closeLook)
	}
}

func (p *position) indexOf(d board.Direction) int {
	return slices.Index(p.options.Direction[:p.options.Len], d.Turn(p.options.Turn))
}

func (p *position) moveChances() []MoveChance {
	chances := make([]MoveChance, 0, len(p.chances))
	for _, d := range board.Directions() {
		if i := p.indexOf(d); i >= 0 {
			chances = append(chances, MoveChance{d, p.chances[i], p.options.Share[i]})
		}
	}
	return chances
}

// chance returns that of the position, with the move left to the model.
func (p *position) chance() (mean float64) {
	for i, chance := range p.chances {
		mean += float64(p.options.Share[i] * chance)
	}
	return min(1, mean)
}

// advised returns the index of the coach's move: the one with the best chance,
// unless one that is nearly as good is more in a person's way of playing.
func (p *position) advised() int {
	top := slices.Max(p.chances)
	// Near a certain end, a small difference is all that there is to play for.
	leeway := min(1, 4*top, 10*(1-top))
	appeal := make([]float64, len(p.chances))
	for i, chance := range p.chances {
		bonus := float64(naturalWorth * p.options.Share[i])
		// The options are framed, so their first cell is the heavy corner.
		if after := p.options.After[i]; after.Cell(0) == after.Max() {
			bonus += cornerWorth
		}
		appeal[i] = chance + float64(max(leeway, TieBelow)*bonus)
	}
	return slices.Index(appeal, slices.Max(appeal))
}

// grade replaces the solver's grade of a move with the coach's.
func (p *position) grade(v *Verdict) {
	p.look(Glance)
	if slices.Max(p.chances)-p.chances[p.indexOf(v.Played)] >= suspectFrom {
		p.lookClosely()
	}
	p.judge(v)
}

// judge is grade with the chances as they stand.
func (p *position) judge(v *Verdict) {
	played, best := p.indexOf(v.Played), p.advised()
	if p.chances[played] > p.chances[best]-TieBelow {
		best = played
	}
	v.GoalChance = &GoalChance{Goal: p.forecast.Goal.Value(), Chance: p.chances[played], BestChance: p.chances[best]}
	v.Chances = p.moveChances()
	v.settle(p.options.Played(best), ChanceScale, p.options.Len)
	if v.Grade >= Inaccuracy {
		p.explain(v)
	}
}

// annotate adds the chances and the plan to a verdict that a table gave.
func (p *position) annotate(v *Verdict) {
	p.look(Glance)
	played, best := p.chances[p.indexOf(v.Played)], p.chances[p.indexOf(v.Best)]
	v.GoalChance = &GoalChance{Goal: p.forecast.Goal.Value(), Chance: played, BestChance: max(played, best)}
	v.Chances = p.moveChances()
	if v.Grade >= Inaccuracy {
		p.explain(v)
	}
}

// luck returns the chance that a spawn gave beyond the mean of all that could have come.
func (p *position) luck(played board.Direction, spawned board.Board) float64 {
	after, _ := p.board.Slide(played)
	return p.forecast.Spawned(pack(after), pack(spawned), p.breadth) - p.chances[p.indexOf(played)]
}
