package human

import (
	"math"
	"slices"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
)

const (
	// decayUnit is the steps of the decay table in which it falls by a factor of e.
	decayUnit = 256
	// decayStep is e to the power of -1/decayUnit.
	decayStep  = 0.9961013694701175
	decaySteps = 12 * decayUnit
)

// decay tabulates e to the power of -i/decayUnit. math.Exp may differ between CPUs.
var decay = sync.OnceValue(func() *[decaySteps]float64 {
	table := &[decaySteps]float64{1}
	for i := 1; i < decaySteps; i++ {
		table[i] = table[i-1] * decayStep
	}
	return table
})

// Player is the model at one level, for one goroutine.
type Player struct {
	style  *style
	skill  Skill
	grid   *bitboard.Grid
	solver *ntuple.Evaluator
	decay  *[decaySteps]float64
}

// Options holds the legal moves of a board, in its frame.
type Options struct {
	// Turn is what brought the board into its frame.
	Turn board.Symmetry
	// Len is how many entries of the arrays are filled.
	Len       int
	Direction [4]board.Direction
	After     [4]bitboard.Board
	// Points is what the solver expects after each move, without searching,
	// or 0 at a level that does not ask it.
	Points [4]int32
	// Share is how often the model plays each move. The shares add up to 1.
	Share [4]float64
}

// Weigh fills o with the moves of b.
func (p *Player) Weigh(b bitboard.Board, o *Options) {
	b, o.Turn = Frame(b)
	var slides bitboard.Slides
	p.grid.Slide(b, &slides)
	n := 0
	for d, after := range &slides.After {
		if after != b {
			o.Direction[n] = board.Direction(d)
			o.After[n] = after
			n++
		}
	}
	o.Len = n
	if n == 0 {
		return
	}
	insightful := p.skill.Insight > 0
	if insightful {
		p.solver.Start(o.After[:n])
	}
	var scores, points [4]int64
	for i, d := range o.Direction[:n] {
		scores[i] = int64(p.style.score(b, o.After[i], d, slides.Gained[d])) * p.skill.Care / 100
	}
	o.Points = [4]int32{}
	if insightful {
		p.solver.Finish(o.Points[:n])
	}
	mostPoints := int64(1)
	for i, d := range o.Direction[:n] {
		points[i] = int64(max(0, o.Points[i]) + slides.Gained[d])
		mostPoints = max(mostPoints, points[i])
	}
	top := int64(math.MinInt64)
	for i := range n {
		scores[i] -= p.skill.Insight * styleUnit * (mostPoints - points[i]) / mostPoints
		top = max(top, scores[i])
	}
	sum := 0.0
	for i := range n {
		o.Share[i] = p.decay[min((top-scores[i])/(styleUnit/decayUnit), decaySteps-1)]
		sum += o.Share[i]
	}
	for i := range n {
		o.Share[i] /= sum
	}
}

// Pick returns the index of the move that a random number chooses.
func (o *Options) Pick(random uint64) int {
	left := float64(float64(random>>11) / (1 << 53))
	for i := range o.Len - 1 {
		left -= o.Share[i]
		if left < 0 {
			return i
		}
	}
	return o.Len - 1
}

// Likeliest returns the index of the move that the model plays most.
func (o *Options) Likeliest() int { return slices.Index(o.Share[:], slices.Max(o.Share[:o.Len])) }

// Played returns move i as a direction on the board before it was framed.
func (o *Options) Played(i int) board.Direction {
	d := board.Up
	for d.Turn(o.Turn) != o.Direction[i] {
		d++
	}
	return d
}

// Choose returns the move that a random number picks on a 4×4 board.
func (p *Player) Choose(b board.Board, random uint64) (board.Direction, error) {
	if b.Size() != Size {
		return 0, errs.Errorf("the model of a person plays only on 4x4, not on %s", b.Size())
	}
	packed, fits := bitboard.Pack(b)
	var o Options
	if fits {
		p.Weigh(packed, &o)
	}
	if o.Len > 0 {
		return o.Played(o.Pick(random)), nil
	}
	// No person has been here: the tiles are too large to pack, or only two 32768s can merge.
	for move := range b.Moves() {
		return move.Direction, nil
	}
	return 0, errs.New("there is no legal move")
}

// Dice gives random numbers that depend on its first value alone.
type Dice uint64

// Roll returns the next number, by SplitMix64.
func (d *Dice) Roll() uint64 {
	*d += 0x9e3779b97f4a7c15
	z := uint64(*d)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Spawn adds a tile to a board that has room, when fourChance percent of new tiles are 4s.
func (p *Player) Spawn(after bitboard.Board, fourChance float64, dice *Dice) bitboard.Board {
	return p.grid.Spawn(after, dice.Roll(), uint64(fourChance*((1<<32)/100.0)))
}

// Holds reports whether a board has a goal tile. Play makes no larger tile without making that one first.
func Holds(b bitboard.Board, goal board.Tile) bool {
	const ones = 0x1111111111111111
	differences := b ^ bitboard.Board(goal)*ones
	return (differences-ones)&^differences&(8*ones) != 0
}

// PlayOut plays on from a board that awaits its spawn, and reports whether the goal was made.
func (p *Player) PlayOut(after bitboard.Board, goal board.Tile, fourChance float64, dice *Dice) bool {
	var o Options
	for !Holds(after, goal) {
		p.Weigh(p.Spawn(after, fourChance, dice), &o)
		if o.Len == 0 {
			return false
		}
		after = o.After[o.Pick(dice.Roll())]
	}
	return true
}
