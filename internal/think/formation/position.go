package formation

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"strings"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

// Position is a board as its formation sees it.
type Position struct {
	// Masked is the board, turned as the formation is written, with the largest
	// packed tile in every locked cell.
	Masked bitboard.Board
	// Turn takes the board, and its directions, to those of Masked.
	Turn board.Symmetry
}

// walls lists the locked cells of Masked.
func (p Position) walls() (cells []int) {
	for cell := range 16 {
		if p.Masked.Cell(cell) == wall {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Locked returns where the locked tiles stand on the board that was placed.
func (p Position) Locked() []board.Cell { return Cells(p.walls(), p.Turn) }

// sources gives, for each symmetry and each cell of the turned board, the cell that it came from.
var sources = sync.OnceValue(func() *[8][16]uint8 {
	numbered, _ := board.New(size)
	for c := range numbered.All() {
		numbered = numbered.With(c, board.Tile(4*c.Row+c.Col))
	}
	var from [8][16]uint8
	for turn := range from {
		for c, source := range numbered.Turn(board.Symmetry(turn)).All() {
			from[turn][4*c.Row+c.Col] = uint8(source)
		}
	}
	return &from
})

// Place finds the formation on a board, in any orientation. Every locked cell
// must hold the goal tile or a larger one.
func (e Endgame) Place(b board.Board) (Position, error) {
	if b.Size() != size {
		return Position{}, errs.Errorf("formations are for the 4x4 board, not %s", b.Size())
	}
	tiles := tilesOf(b)
	p, freeSum := e.place(&tiles)
	switch {
	case freeSum == math.MaxInt64:
		return p, errs.Errorf("the board is not in formation %s, which needs %d locked tiles of %s or more, as in %s", e.Name, len(e.Locked), e.Goal, e.CleanStart())
	case freeSum > int64(e.Limit):
		return p, errs.Errorf("the free tiles add up to %d, and the table for %s ends at %d", freeSum, e, e.Limit)
	}
	return p, nil
}

// place picks the pattern and the orientation that lock the largest tiles. Between two
// that lock the same, it takes the one whose goal cell is beside the smaller locked
// tile, since that is where the next merge is. With none, freeSum is the largest int64.
func (e Endgame) place(tiles *[16]board.Tile) (best Position, freeSum int64) {
	freeSum = math.MaxInt64
	var besideGoal board.Tile
	for _, locked := range e.patterns() {
		for turn := range board.Symmetry(8) {
			from := &sources()[turn]
			if slices.ContainsFunc(locked, func(cell int) bool { return tiles[from[cell]] < e.Goal }) {
				continue
			}
			masked, sum := mask(tiles, from, locked)
			beside := e.leastBesideGoal(tiles, from, locked)
			if cmp.Or(cmp.Compare(sum, freeSum), cmp.Compare(beside, besideGoal)) < 0 {
				best = Position{masked, turn}
				freeSum = sum
				besideGoal = beside
			}
		}
	}
	return best, freeSum
}

func mask(tiles *[16]board.Tile, from *[16]uint8, locked []int) (masked bitboard.Board, freeSum int64) {
	masked = wall * ones(locked)
	for cell, source := range from {
		if masked.Cell(cell) != wall {
			masked |= bitboard.Board(min(tiles[source], wall)) << (4 * cell)
			freeSum += tiles[source].Value()
		}
	}
	return masked, freeSum
}

func (e Endgame) leastBesideGoal(tiles *[16]board.Tile, from *[16]uint8, locked []int) board.Tile {
	least := board.Tile(math.MaxUint8)
	for _, goal := range e.Goals {
		for _, cell := range locked {
			rows, cols := cell/4-goal/4, cell%4-goal%4
			if rows*rows+cols*cols == 1 {
				least = min(least, tiles[from[cell]])
			}
		}
	}
	return least
}

// Find returns the endgame that a board is in: of a named formation, or of any
// if the name is empty. It takes the largest goal that the board allows.
func Find(b board.Board, name string) (Endgame, error) {
	var fitting []Endgame
	var err error
	for _, e := range All() {
		if name != "" && !strings.EqualFold(e.Name, name) {
			continue
		}
		_, misfit := e.Place(b)
		// A seventh tile that happens to lie beside a formation of six is not locked, unless the game turns on that.
		const seven = 7
		if _, decides := e.Decides(b); misfit == nil && (name != "" || len(e.Locked) != seven || decides) {
			fitting = append(fitting, e)
		}
		err = cmp.Or(err, misfit)
	}
	switch {
	case len(fitting) > 0:
		return slices.MaxFunc(fitting, compareFit).For(b), nil
	case name != "" && err != nil:
		return Endgame{}, err
	}
	return Endgame{}, errs.Errorf("the board is in none of the formations %s", strings.Join(Names(), ", "))
}

// compareFit puts two full rows first, and formations that shift last. Among the
// others the goal decides, so that a small tile which happens to lie well is not locked.
func compareFit(x, y Endgame) int {
	const twoRows = 8
	return cmp.Or(len(x.Locked)/twoRows-len(y.Locked)/twoRows, len(y.Shifts)-len(x.Shifts), cmp.Compare(x.Goal, y.Goal), len(x.Locked)-len(y.Locked))
}

// For returns the endgame that players mean by this one's name on a board: its twin, if that makes
// the goal beside a smaller tile than every other locked one.
func (e Endgame) For(b board.Board) Endgame {
	if e.twin == "" {
		return e
	}
	twin, _ := New(e.twin, e.Goal)
	p, err := twin.Place(b)
	if err != nil {
		return e
	}
	tiles, from := tilesOf(b), &sources()[p.Turn]
	last := len(twin.Locked) - 1
	smallest := tiles[from[twin.Locked[last]]]
	if slices.ContainsFunc(twin.Locked[:last], func(cell int) bool { return tiles[from[cell]] <= smallest }) {
		return e
	}
	return twin
}

// Decides reports whether a board of a real game turns on this endgame and no
// other: the goal is the smallest locked tile, waits beside a goal cell, and
// is yet to be made, no locked tiles could merge, and the limit is far off.
func (e Endgame) Decides(b board.Board) (Position, bool) {
	if b.Size() != size || len(e.Goals) == 0 {
		return Position{}, false
	}
	tiles := tilesOf(b)
	p, freeSum := e.place(&tiles)
	if freeSum > int64(e.Limit-margin/2) {
		return p, false
	}
	from, locked := &sources()[p.Turn], p.walls()
	var seen uint64
	for _, cell := range locked {
		seen |= 1 << tiles[from[cell]]
	}
	largestFree := (p.Masked &^ (wall * ones(locked))).Max()
	return p, bits.OnesCount64(seen) == len(locked) && e.leastBesideGoal(&tiles, from, locked) == e.Goal && largestFree < uint8(e.Goal)
}

func tilesOf(b board.Board) (tiles [16]board.Tile) {
	for c, t := range b.All() {
		tiles[4*c.Row+c.Col] = t
	}
	return tiles
}

// PlaceTurned is Place for a board whose orientation and locked cells are known. It reports false past the limit.
func (e Endgame) PlaceTurned(b board.Board, turn board.Symmetry, locked []board.Cell) (Position, bool) {
	tiles, from := tilesOf(b), &sources()[turn]
	var walls []int
	for _, c := range locked {
		walls = append(walls, slices.Index(from[:], uint8(4*c.Row+c.Col)))
	}
	masked, freeSum := mask(&tiles, from, walls)
	return Position{masked, turn}, freeSum <= int64(e.Limit)
}

// Cells returns where some of a formation's cells lie on a board that was placed with a turn.
func Cells(cells []int, turn board.Symmetry) []board.Cell {
	var placed []board.Cell
	for _, cell := range cells {
		source := int(sources()[turn][cell])
		placed = append(placed, board.Cell{Row: source / 4, Col: source % 4})
	}
	return placed
}
