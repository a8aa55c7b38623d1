package ntuple

import (
	_ "embed"
	"sync"

	"github.com/project/2048/board"
)

// docs/solver.md gives the recipes that made these files.
var (
	//go:embed weights/4x4.net
	packed4x4 []byte
	//go:embed weights/3x4.net
	packed3x4 []byte
	//go:embed weights/4x4-risk.net
	packedRisk []byte

	unpack4x4  = sync.OnceValues(func() (*Network, error) { return decode(packed4x4, false) })
	unpack3x4  = sync.OnceValues(func() (*Network, error) { return decode(packed3x4, false) })
	unpackRisk = sync.OnceValues(func() (*Network, error) { return decode(packedRisk, false) })
)

// Embedded returns the built-in network for a size, or nil if there is none.
// It is unpacked on first use; until then it costs neither time nor memory.
func Embedded(size board.Size) (*Network, error) {
	switch size {
	case board.Size{Rows: 4, Cols: 4}:
		return unpack4x4()
	case board.Size{Rows: 3, Cols: 4}:
		return unpack3x4()
	}
	return nil, nil
}

// EmbeddedRisk returns the built-in risk network, which is for 4×4. It too is unpacked on first use.
func EmbeddedRisk() (*Network, error) { return unpackRisk() }
