// Package formation solves the endgames of the 4×4 board exactly.
//
// A formation locks the largest tiles: they never merge, and a slide that would
// take them out of its patterns is not allowed. What is left is a small game on the
// free cells, which is won when a slide leaves the goal tile on a goal cell. A table
// holds the chance of that under perfect play, for every position.
package formation

import (
	"slices"
	"strings"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// Formation is a pattern of locked cells. Cells count from 0 in reading order,
// and the pattern holds under all eight symmetries.
type Formation struct {
	Name string
	// Locked lists the locked cells, from the largest tile's to the smallest's.
	Locked []int
	// Shifts lists the other sets of cells that the locked tiles may slide to.
	Shifts [][]int
	// Goals is empty if the goal tile may be made anywhere.
	Goals []int
	// Start is a clean start: the free tiles by cell, as exponents.
	Start [16]board.Tile
	// reached is about the share of all boards that play can reach. It serves
	// only to say how large a table will be.
	reached float64
	// twin names a formation with the same cells and other goal cells, which its name also stands for.
	twin string
}

// patterns lists the sets of cells that the locked tiles may stand in, with Locked first.
func (f *Formation) patterns() [][]int { return append([][]int{f.Locked}, f.Shifts...) }

// formations are in the order in which a player would learn them.
var formations = []*Formation{
	{Name: "44", Locked: []int{0, 1, 2, 3, 4, 5, 6, 7}, Goals: []int{11}, Start: [16]board.Tile{8: 1, 1, 1, 2, 14: 1, 1}, reached: 0.13},
	{Name: "442", Locked: []int{3, 2, 1, 0, 4, 5}, Goals: []int{6}, Start: [16]board.Tile{6: 1, 7: 2, 15: 1}, reached: 0.09},
	{Name: "L3", Locked: []int{0, 1, 2, 6, 5, 4}, Goals: []int{3, 8}, Start: besideBlock, reached: 0.13, twin: "L3i"},
	{Name: "L3i", Locked: []int{0, 1, 2, 4, 5, 6}, Goals: []int{7, 10}, Start: besideBlock, reached: 0.13},
	{Name: "L3f", Locked: []int{0, 1, 2, 4, 5, 6}, Shifts: blockShifts, Start: besideBlock, reached: 0.1},
	{
		Name: "t", Locked: []int{0, 1, 3, 4, 5, 7}, Shifts: [][]int{{0, 1, 4, 5, 7, 11}, {0, 1, 4, 5, 11, 15}},
		Goals: []int{2, 6, 8, 9}, Start: [16]board.Tile{2: 1, 6: 2, 15: 1}, reached: 0.1,
	},
	{Name: "441", Locked: []int{0, 1, 2, 3, 7, 6, 5}, Goals: []int{4}, Start: [16]board.Tile{4: 1, 8: 2, 15: 1}, reached: 0.1},
	{Name: "4311", Locked: []int{0, 1, 2, 4, 5, 6, 8}, Goals: []int{9}, Start: besideBlock, reached: 0.1},
}

var besideBlock = [16]board.Tile{3: 1, 7: 2, 15: 1}

// blockShifts are those that keen players allow in L3f.
var blockShifts = [][]int{
	{1, 2, 4, 5, 6, 8}, {1, 2, 5, 6, 8, 12}, {1, 2, 4, 5, 6, 9}, {1, 2, 4, 5, 6, 10}, {1, 2, 5, 6, 8, 9},
	{1, 2, 5, 6, 9, 10}, {0, 1, 4, 5, 6, 10}, {0, 1, 4, 5, 6, 9}, {2, 4, 5, 6, 8, 9}, {1, 2, 5, 6, 9, 12},
	{4, 5, 6, 8, 9, 10}, {2, 4, 5, 6, 9, 10}, {0, 2, 4, 5, 6, 9},
}

// Names returns the names of the formations.
func Names() []string {
	var names []string
	for _, f := range formations {
		names = append(names, f.Name)
	}
	return names
}

// Named returns the formation with a name, in either case.
func Named(name string) (*Formation, error) {
	for _, f := range formations {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
	}
	return nil, errs.Errorf("%.20q is not a formation: use one of %s", name, strings.Join(Names(), ", "))
}

// The range of goals.
const (
	MinGoal board.Tile = 6
	MaxGoal board.Tile = 9
)

// FourChance is the percentage of new tiles that are 4s, in every table.
const FourChance = 10

// margin is how far past the goal the free tiles may add up. Without a limit,
// a game that has missed its goal would go on to ever larger tiles.
const margin = 200

// Endgame is a formation and the tile to be made in it. It comes from New or
// All, and can key a map.
type Endgame struct {
	*Formation
	Goal board.Tile
	// Limit is the sum of the free tiles past which an attempt has failed.
	Limit int
}

// New returns the endgame of a named formation.
func New(name string, goal board.Tile) (Endgame, error) {
	f, err := Named(name)
	if err != nil {
		return Endgame{}, err
	}
	if goal < MinGoal || goal > MaxGoal {
		return Endgame{}, errs.Errorf("a formation's goal is a tile from %s to %s, not %s", MinGoal, MaxGoal, goal)
	}
	return f.to(goal), nil
}

func (f *Formation) to(goal board.Tile) Endgame {
	return Endgame{Formation: f, Goal: goal, Limit: int(goal.Value()) + margin}
}

// All returns every endgame, by formation and then by goal.
func All() []Endgame {
	var all []Endgame
	for _, f := range formations {
		for goal := MinGoal; goal <= MaxGoal; goal++ {
			all = append(all, f.to(goal))
		}
	}
	return all
}

// FreestFirst lists first the endgames that lock the fewest tiles, since they leave play the freest.
var FreestFirst = sync.OnceValue(func() []Endgame {
	return slices.SortedStableFunc(slices.Values(All()), func(x, y Endgame) int { return len(x.Locked) - len(y.Locked) })
})

// CanBeWon reports whether a clean start has a fair chance. On the way to 2^n, n tiles stand on the board at once, but for rare luck.
func (e Endgame) CanBeWon() bool { return 16-len(e.Locked) >= int(e.Goal) }

// String names the endgame as players do, such as "L3-512".
func (e Endgame) String() string { return e.Name + "-" + e.Goal.String() }

// CleanStart returns the formation's usual start. Its smallest locked tile is the goal.
func (e Endgame) CleanStart() board.Board {
	tiles := e.Start
	for i, cell := range e.Locked {
		tiles[cell] = e.Goal + board.Tile(len(e.Locked)-1-i)
	}
	b, _ := board.FromRows(slices.Collect(slices.Chunk(tiles[:], 4)))
	return b
}
