package solver

import (
	"context"
	"errors"
	"math/bits"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/risk"
)

// MoveChance is a legal move, and what the solver's quick play can hope for after it.
type MoveChance struct {
	Direction board.Direction
	// Goal is the chance of making the tile that was asked about.
	Goal Chance
	// Survival is that of making and merging the next 512.
	Survival Chance
}

// chanceSelections has that of each effort. A move that looks bad is searched as deep as the
// best, since a deeper search finds ways out, and the gap between the two would otherwise be overstated.
var chanceSelections = map[Effort]selection{
	Quick:  {allMoves: true, everyMove: 2, loneMove: 3, treeSize: 300},
	Strong: {allMoves: true, everyMove: 4, loneMove: 4, treeSize: 3_000},
	Deep:   {allMoves: true, everyMove: 5, loneMove: 6, treeSize: 80_000},
	"":     {allMoves: true},
}

// Chances gives the chance of a goal tile after each legal move on a 4×4 board, in the order up, right, down,
// left. It is meant for 32768 and 65536, and is far too high once every tile from 512 to 65536 is on the board.
// Its search is always selective, and uses the built-in network and no table.
func (s *Solver) Chances(ctx context.Context, b board.Board, goal board.Tile, fourChance float64, limits Limits) ([]MoveChance, error) {
	if err := errors.Join(ctx.Err(), check(b, fourChance, limits)); err != nil {
		return nil, err
	}
	if b.Size() != fourByFour || goal > largestGoal {
		return nil, errs.Errorf("the solver knows the chances of tiles up to %s, and only on 4x4", largestGoal)
	}
	risks, err := calibratedRisks()
	if err != nil {
		return nil, err
	}
	limits.Threads = threadsFor(limits)
	l := s.newLearned(evaluation{risks: risks}, b, 0, fourChance, limits)
	if len(l.roots) == 0 {
		return nil, nil
	}
	l.selection = chanceSelections[limits.Effort]
	l.plan.Selective = true
	if _, err := deepen(ctx, l, limits); err != nil {
		return nil, err
	}
	onward := chanceOnward(b.Sum(), goal)
	par := risks.ChanceAtPar(l.roots[0].after.Sum())
	moves := make([]MoveChance, len(l.roots))
	for i, r := range l.roots {
		survival := min(1, par*float64(r.Value)/risk.Par)
		moves[i] = MoveChance{r.direction, Chance(survival * onward), Chance(survival)}
		if after, _ := b.Slide(r.direction); after.Max() >= goal {
			moves[i].Goal = 1
		}
	}
	return moves, nil
}

// largestGoal is the largest tile that a 4×4 board can make: 131072.
const largestGoal board.Tile = 17

// chanceOnward returns that of getting through the stretches that lie between the current one and a goal.
func chanceOnward(sum int64, goal board.Tile) float64 {
	chance := 1.0
	for stretch := max(sum-risk.Settling, 0)/risk.Stretch + 1; stretch < goal.Value()/risk.Stretch; stretch++ {
		chance *= survivalOf(stretch)
	}
	return chance
}

func survivalOf(stretch int64) float64 {
	return survivals[min(bits.OnesCount64(uint64(stretch)), len(survivals)-1)]
}

// calibrations has those for three to seven large tiles. docs/internals/coach.md says how they are fitted.
var calibrations = risk.Calibrations{
	{Par: 0.1, Slope: 0.85, Shift: -2.7},
	{Par: 0.1, Slope: 0.85, Shift: -2.7},
	{Par: 0.2, Slope: 0.6, Shift: -1.5},
	{Par: 0.7, Slope: 0.7, Shift: -0.7},
	{Par: 0.95, Slope: 1.1, Shift: -0.3},
}

// calibrated is the built-in risk network with those. It keys a pool, so it is made only once.
var calibrated struct {
	sync.Once
	*risk.Network
}

func calibratedRisks() (*risk.Network, error) {
	learned, err := risk.BuiltIn()
	if err != nil {
		return nil, err
	}
	calibrated.Do(func() { calibrated.Network = learned.Calibrated(calibrations) })
	return calibrated.Network, nil
}
