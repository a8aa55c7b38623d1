// Package human is a model of how people play on 4×4, and of their chances.
//
// The model picks its moves at random, by how much people like them. It has a
// level for each goal, at which it makes that tile in about half of its games.
// Every result is the same on every CPU: scores are integers, and a product of
// floats is rounded before it is added, which rules out fused instructions.
package human

import (
	"encoding/json"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/weights"
)

// Size is the board that the model plays on.
var Size = board.Size{Rows: 4, Cols: 4}

// The goals that have a level: 512 to 16384.
const (
	MinGoal board.Tile = 9
	MaxGoal board.Tile = 14
	// MaxLightGoal, 4096, is the highest level that needs none of the solver's networks.
	MaxLightGoal board.Tile = 12
)

// Skill is what sets one level apart from another.
type Skill struct {
	// Care multiplies the style's weights, in hundredths. With more of it, the
	// model plays the move that people like best more often.
	Care int64 `json:"care"`
	// Insight is the score that a move loses for giving up all of the points
	// that the solver expects without searching.
	Insight int64 `json:"insight"`
}

// Fitted is what the fitting tool found.
type Fitted struct {
	Version int                `json:"version"`
	Style   map[string]float64 `json:"style"`
	// Levels is keyed by the number on the goal tile.
	Levels map[int64]Skill `json:"levels"`
}

const fittedVersion = 1

// ParseFitted reads the fitting tool's file.
func ParseFitted(text []byte) (Fitted, error) {
	var f Fitted
	if err := json.Unmarshal(text, &f); err != nil {
		return Fitted{}, err
	}
	if f.Version != fittedVersion {
		return Fitted{}, errs.Errorf("the model of a person has the unknown version %d", f.Version)
	}
	return f, nil
}

// Model is a person at every level. It is safe for concurrent use.
type Model struct {
	style  *style
	levels map[int64]Skill
}

// BuiltIn returns the model that is built into the program. It is unpacked on first use.
var BuiltIn = weights.Lazy("model.json", func(file []byte) (*Model, error) {
	fitted, err := ParseFitted(file)
	if err != nil {
		return nil, err
	}
	return NewModel(fitted)
})

// NewModel returns the model with the given weights.
func NewModel(f Fitted) (*Model, error) {
	var style [Features]float64
	for i, name := range FeatureNames() {
		weight, known := f.Style[name]
		if !known {
			return nil, errs.Errorf("the model of a person has no weight for %q", name)
		}
		style[i] = weight
	}
	return &Model{style: newStyle(style), levels: f.Levels}, nil
}

// Player returns the model at the level of a goal, or at the nearest that there is.
func (m *Model) Player(goal board.Tile) (*Player, error) {
	goal = min(max(goal, MinGoal), MaxGoal)
	return m.PlayerWith(goal, m.levels[goal.Value()])
}

// PlayerWith returns the model with any skill. The goal decides which network its insight comes from.
func (m *Model) PlayerWith(goal board.Tile, skill Skill) (*Player, error) {
	p := &Player{style: m.style, skill: skill, grid: bitboard.NewGrid(Size), decay: decay()}
	if skill.Insight == 0 {
		return p, nil
	}
	network, err := insightNetwork(goal)
	if err != nil {
		return nil, err
	}
	p.solver = network.Evaluator(false)
	return p, nil
}

func insightNetwork(goal board.Tile) (*ntuple.Network, error) {
	if goal <= MaxLightGoal {
		return ntuple.BuiltInLight()
	}
	return ntuple.BuiltIn(Size)
}
