package human

import (
	"math/bits"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// rareShare is the share under which a search passes over one of the model's moves.
	rareShare = 0.02
	// narrowing takes its toll of the breadth at each move, so that a forced line ends too.
	narrowing = 0.8
	// So many nodes take about a millisecond in a browser.
	yieldEvery = 64
)

// Forecast gives the model's chance, from 0 to 1, of one goal under one chance
// of a 4. It is for one goroutine, and takes boards with no tile above the goal.
type Forecast struct {
	*Player
	Goal       board.Tile
	FourChance float64

	network *Network
	// The chance of a 4 lies this part of the way from fourIndex to the next.
	fourIndex int
	toNext    float64
	nodes     int
}

// NewForecast returns a forecast by the built-in model and networks, for a goal from MinGoal to MaxGoal.
func NewForecast(goal board.Tile, fourChance float64) (*Forecast, error) {
	if goal < MinGoal || goal > MaxGoal {
		return nil, errs.Errorf("the coach knows the goals from %s to %s, and not %s", MinGoal, MaxGoal, goal)
	}
	model, err := BuiltIn()
	if err != nil {
		return nil, err
	}
	network, err := builtInNetworks[goal]()
	if err != nil {
		return nil, err
	}
	return model.Forecast(network, fourChance)
}

// Forecast returns a forecast by any network that was trained on this model.
func (m *Model) Forecast(network *Network, fourChance float64) (*Forecast, error) {
	if !(fourChance >= 0 && fourChance <= 100) {
		return nil, errs.Errorf("the chance of a 4 is %v: use a percentage from 0 to 100", fourChance)
	}
	player, err := m.Player(network.Goal)
	if err != nil {
		return nil, err
	}
	f := &Forecast{Player: player, Goal: network.Goal, FourChance: fourChance, network: network}
	fourIndex, isTrained := slices.BinarySearch(FourChances[:], fourChance)
	f.fourIndex = fourIndex
	if !isTrained {
		f.fourIndex--
		f.toNext = (fourChance - FourChances[f.fourIndex]) / (FourChances[fourIndex] - FourChances[f.fourIndex])
	}
	return f, nil
}

// Before values a board that awaits its slide, with the move left to the model.
//
// It averages the network over what can follow. Each line gets its share of
// the breadth, and ends when that is under 1, so a search goes deepest on tight
// boards and down likely lines. A breadth of 0 asks the network alone.
func (f *Forecast) Before(b bitboard.Board, breadth float64) float64 {
	f.nodes++
	if f.nodes%yieldEvery == 0 {
		parallel.Yield()
	}
	var o Options
	f.Weigh(b, &o)
	var total, shares float64
	for i, share := range o.Share[:o.Len] {
		if share >= rareShare {
			total += float64(share * f.After(&o, i, breadth*share))
			shares += share
		}
	}
	if shares == 0 {
		return 0
	}
	return total / shares
}

// After values the board that move i leaves, as Before does.
func (f *Forecast) After(o *Options, i int, breadth float64) float64 {
	after := o.After[i]
	if Holds(after, f.Goal) {
		return 1
	}
	if breadth < 1 {
		chance := f.network.chance(after, o.Points[i], f.fourIndex)
		if f.toNext > 0 {
			chance += float64(f.toNext * (f.network.chance(after, o.Points[i], f.fourIndex+1) - chance))
		}
		return chance
	}
	empty := f.grid.Empty(after)
	two, four := f.spawnChances(empty)
	total := 0.0
	for ; empty != 0; empty &= empty - 1 {
		cell := empty & -empty
		if two > 0 {
			total += float64(two * f.Before(after|cell, breadth*two*narrowing))
		}
		if four > 0 {
			total += float64(four * f.Before(after|cell<<1, breadth*four*narrowing))
		}
	}
	return min(1, total)
}

// Rate values a board that awaits its spawn by the network alone.
func (f *Forecast) Rate(after bitboard.Board) float64 {
	o := Options{Len: 1, After: [4]bitboard.Board{after}}
	if f.solver != nil && f.skill.Insight > 0 {
		f.solver.Values(o.After[:1], o.Points[:1])
	}
	return f.After(&o, 0, 0)
}

// spawnChances returns the chances of a 2 and of a 4 in any one of the empty cells.
func (f *Forecast) spawnChances(empty bitboard.Board) (two, four float64) {
	cells := float64(100 * bits.OnesCount64(uint64(empty)))
	return (100 - f.FourChance) / cells, f.FourChance / cells
}

// Spawned values the board that one new tile made of after. Its mean over all
// the tiles that could have come is exactly what After gives.
func (f *Forecast) Spawned(after, spawned bitboard.Board, breadth float64) float64 {
	if Holds(after, f.Goal) {
		return 1
	}
	chance, four := f.spawnChances(f.grid.Empty(after))
	if (spawned ^ after).Max() > 1 {
		chance = four
	}
	return f.Before(spawned, breadth*chance*narrowing)
}

// Ply is a move, the board that it left, and that board with its new tile.
type Ply struct {
	Direction      board.Direction
	After, Spawned bitboard.Board
}

// Follow makes a legal move on b and lets the model play on, until steps is
// full or the game is decided. It returns the steps made, and the chance then.
func (f *Forecast) Follow(b bitboard.Board, d board.Direction, steps []Ply, dice Dice) ([]Ply, float64) {
	var (
		slides bitboard.Slides
		o      Options
	)
	for i := range steps {
		if i > 0 {
			f.Weigh(b, &o)
			if o.Len == 0 {
				return steps[:i], 0
			}
			d = o.Played(o.Pick(dice.Roll()))
		}
		f.grid.Slide(b, &slides)
		b = f.Spawn(slides.After[d], f.FourChance, &dice)
		steps[i] = Ply{d, slides.After[d], b}
		if Holds(b, f.Goal) {
			return steps[:i+1], 1
		}
	}
	return steps, f.Before(b, 0)
}
