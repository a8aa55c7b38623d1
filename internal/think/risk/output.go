package risk

import (
	"math"
	"sync"
)

// The output is the log odds of the risk, which resolves one of 0.1% as finely as one of 10%.
// The table of values steps by 1/256 in it, up to 16 either way.
const (
	outputStepShift = 14
	outputSteps     = 16 * 256
)

type valueTable [2 * outputSteps]int32

// theValueTable is made by plain arithmetic, since math.Exp differs by CPU in its last bit.
var theValueTable = sync.OnceValue(func() *valueTable {
	const growth = 1.0039138893383475 // e to the 1/256
	t := new(valueTable)
	// Each entry is for the middle of its step, since training would multiply any bias move after move.
	odds := math.Sqrt(growth)
	for i := range outputSteps {
		value := int32(Par / (1 + odds))
		t[outputSteps+i] = value
		t[outputSteps-1-i] = Par - value
		odds = float64(odds * growth)
	}
	return t
})

func (t *valueTable) of(output int32) int32 {
	return t[min(max(output>>outputStepShift+outputSteps, 0), 2*outputSteps-1)]
}
