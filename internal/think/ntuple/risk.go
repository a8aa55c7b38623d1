package ntuple

import (
	"math/bits"
	"strings"
	"sync"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

// A risk network gives the log odds that the game is lost soon, where an
// ordinary one gives points. Odds resolve a risk of 0.1% as finely as one of
// 10%, which points, with the whole rest of the game in them, cannot.
//
// Its big tuples, and those with stages, read every tile from 2048 up as the
// same wall, so what they learn of a formation holds whatever the size and the
// order of its tiles. The others read the true tiles, and so know which walls can merge.
const (
	wall = 11
	// wallRadix is the number of things that a big tuple can see in a cell.
	wallRadix = wall + 1
	// riskCells is the length of a big tuple, whose table has wallEntries.
	riskCells   = 6
	wallEntries = wallRadix * wallRadix * wallRadix * wallRadix * wallRadix * wallRadix

	// A stretch is the play from one multiple of 512 in the sum of the tiles to
	// the next. It is the harder, the more tiles from 512 up that sum takes.
	stretchShift = 9
	// The merges that end a stretch come a little after their sum is reached,
	// so stages begin one step late.
	stepShift = 6
	lastStep  = 1 << (16 - stepShift)

	// Big tuples have a table for stretches with up to 4 large tiles, with 5, and with more.
	bigStages = 3
	// Small tuples have one for up to 3 to 7 large tiles, and each eighth of 1024.
	phases      = 8
	smallStages = 5 * phases

	// Certain is a risk of 1.
	Certain = 1 << 30
	// OddsUnit is the value that multiplies the odds by e.
	OddsUnit = 1 << 12
	// horizonShift sets how soon "soon" is: a loss that is one move further off counts 1/256 less.
	horizonShift = 8
)

// riskStage says which tables are read at one sum of tiles.
type riskStage struct{ big, small uint32 }

func (l *layout) setRiskStages() {
	for step := range l.riskStages {
		sum := max(0, step-1) << stepShift
		large := LargeTiles(step << stepShift)
		l.riskStages[step].big = uint32(min(max(large, 4), 6) - 4)
		l.riskStages[step].small = uint32((max(large, 3)-3)*phases + sum>>7%phases)
	}
}

// fitRisk makes t a tuple of a risk network, and returns the entries in one of
// its tables and the number of stages that it can have.
func (t *tuple) fitRisk(cells []int, staged bool) (entries, stages int, err error) {
	if len(cells) > riskCells {
		return 0, 0, errs.Errorf("in a risk network, a tuple has at most %d cells", riskCells)
	}
	radix, ceiling := uint32(16), uint32(bitboard.MaxExponent)
	entries, stages = 1<<(4*smallCells), smallStages
	if len(cells) > smallCells {
		radix = wallRadix
		entries, stages = wallEntries, bigStages
	}
	if len(cells) > smallCells || staged {
		ceiling = wall
	}
	for i := range t.ceiling {
		t.ceiling[i] = uint8(ceiling)
	}
	t.parts = partsOf(cells, func(nth int, label uint32) uint32 {
		index := min(label, ceiling)
		for range nth {
			index *= radix
		}
		return index
	})
	return entries, stages, nil
}

// Staged returns a copy of a risk network in which each big tuple has a table
// for each stage. They learn faster together at first, and further apart.
func (n *Network) Staged() (*Network, error) {
	info := n.Info
	names := strings.Fields(info.Tuples)
	for i, name := range names {
		if len(name) > smallCells && !strings.HasSuffix(name, stagedMark) {
			names[i] += stagedMark
		}
	}
	info.Tuples = strings.Join(names, " ")
	staged, err := blank(info)
	if err != nil {
		return nil, err
	}
	for i := range n.layout.tuples {
		from, to := n.tables(i), staged.tables(i)
		for len(to) > 0 {
			to = to[copy(to, from):]
		}
	}
	return staged, nil
}

// tables returns the weights of tuple i, stage after stage.
func (n *Network) tables(i int) []int16 {
	tuples := n.layout.tuples
	if i == len(tuples)-1 {
		return n.weights[tuples[i].base:]
	}
	return n.weights[tuples[i].base:tuples[i+1].base]
}

// LargeTiles returns how many tiles from 512 up a tidy board with this sum has.
func LargeTiles(sum int) int {
	step := min(sum>>stepShift, lastStep)
	return bits.OnesCount(uint(max(0, step-1) >> (stretchShift - stepShift)))
}

// Discount returns what a risk counts one move earlier, on a board with this
// sum. In the hardest stretches it counts in full, so that they are played to
// get through, and not to lose late.
func Discount(risk int32, sum int) int32 {
	if LargeTiles(sum) >= 6 {
		return risk
	}
	return risk - risk>>horizonShift
}

const (
	// A RiskTable steps by 1/256 of OddsUnit, up to 16 of them either way.
	oddsStepShift = 4
	oddsSteps     = 16 * OddsUnit >> oddsStepShift
)

// RiskTable turns a risk network's values into risks.
type RiskTable [2 * oddsSteps]int32

// Risks returns the table. It is made by plain arithmetic, since math.Exp
// differs by CPU in its last bit.
var Risks = sync.OnceValue(func() *RiskTable {
	const growth = 1.0039138893383475 // e to the 1/256
	t := new(RiskTable)
	odds := 1.0
	for i := range oddsSteps {
		risk := int32(Certain / (1 + odds))
		t[oddsSteps-1-i] = risk
		t[oddsSteps+i] = Certain - risk
		odds = float64(odds * growth)
	}
	return t
})

// Of returns the risk that a value stands for, out of Certain.
func (t *RiskTable) Of(value int32) int32 {
	return t[min(max(value>>oddsStepShift+oddsSteps, 0), 2*oddsSteps-1)]
}
