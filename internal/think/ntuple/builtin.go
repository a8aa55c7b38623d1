package ntuple

import (
	"github.com/project/2048/board"
	"github.com/project/2048/internal/think/weights"
)

var (
	builtIn4x4   = weights.Lazy("4x4.net", decodeForPlay)
	builtIn3x4   = weights.Lazy("3x4.net", decodeForPlay)
	builtInLight = weights.Lazy("4x4-light.net", decodeForPlay)
)

func decodeForPlay(file []byte) (*Network, error) { return decode(file, false) }

// BuiltIn returns the program's own network for a size, or nil if there is none.
// It is unpacked on first use; until then it costs neither time nor memory.
func BuiltIn(size board.Size) (*Network, error) {
	switch size {
	case board.Size{Rows: 4, Cols: 4}:
		return builtIn4x4()
	case board.Size{Rows: 3, Cols: 4}:
		return builtIn3x4()
	}
	return nil, nil
}

// BuiltInLight returns a 4×4 network of 1 MB, which plays well up to 4096. It too is unpacked on first use.
func BuiltInLight() (*Network, error) { return builtInLight() }
