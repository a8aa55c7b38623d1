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

// PlacePacked is Place for a packed board. It is quick to report false.
func (e Endgame) PlacePacked(b bitboard.Board) (Position, bool) {
	var tiles [16]board.Tile
	for cell := range tiles {
		tiles[cell] = board.Tile(b.Cell(cell))
	}
	p, freeSum := e.place(&tiles)
	return p, freeSum <= int64(e.Limit)
}

// place picks the orientation that locks the largest tiles. Between two that
// lock the same, it takes the one whose goal cell is beside the smaller locked
// tile, since that is where the next merge is. With none, freeSum is the largest int64.
func (e Endgame) place(tiles *[16]board.Tile) (best Position, freeSum int64) {
	freeSum = math.MaxInt64
	var besideGoal board.Tile
	for turn := range board.Symmetry(8) {
		from := &sources()[turn]
		if !e.locks(tiles, from) {
			continue
		}
		masked, sum := e.mask(tiles, from)
		beside := e.leastBesideGoal(tiles, from)
		if cmp.Or(cmp.Compare(sum, freeSum), cmp.Compare(beside, besideGoal)) < 0 {
			best = Position{masked, turn}
			freeSum = sum
			besideGoal = beside
		}
	}
	return best, freeSum
}

func (e Endgame) locks(tiles *[16]board.Tile, from *[16]uint8) bool {
	for _, cell := range e.Locked {
		if tiles[from[cell]] < e.Goal {
			return false
		}
	}
	return true
}

func (e Endgame) mask(tiles *[16]board.Tile, from *[16]uint8) (masked bitboard.Board, freeSum int64) {
	masked = wall * ones(e.Locked)
	for cell, source := range from {
		if masked.Cell(cell) != wall {
			masked |= bitboard.Board(min(tiles[source], wall)) << (4 * cell)
			freeSum += tiles[source].Value()
		}
	}
	return masked, freeSum
}

func (e Endgame) leastBesideGoal(tiles *[16]board.Tile, from *[16]uint8) board.Tile {
	least := board.Tile(math.MaxUint8)
	for _, goal := range e.Goals {
		for _, cell := range e.Locked {
			rows, cols := cell/4-goal/4, cell%4-goal%4
			if rows*rows+cols*cols == 1 {
				least = min(least, tiles[from[cell]])
			}
		}
	}
	return least
}

// Find returns the endgame that a board is in: of a named formation, or of any
// if the name is empty. It locks as many tiles as it can, and takes the largest goal.
func Find(b board.Board, name string) (Endgame, error) {
	var found Endgame
	var err error
	for _, e := range slices.Backward(All()) {
		if name != "" && !strings.EqualFold(e.Name, name) {
			continue
		}
		_, err = e.Place(b)
		if err == nil && (found.Formation == nil || len(e.Locked) > len(found.Locked)) {
			found = e
		}
	}
	switch {
	case found.Formation != nil:
		return found, nil
	case name != "" && err != nil:
		return found, err
	}
	return found, errs.Errorf("the board is in none of the formations %s", strings.Join(Names(), ", "))
}

// Decides reports whether a board of a real game turns on this endgame and no
// other: the goal is the smallest locked tile, waits beside a goal cell, and
// is yet to be made, no locked tiles could merge, and the limit is far off.
func (e Endgame) Decides(b board.Board) (Position, bool) {
	if b.Size() != size {
		return Position{}, false
	}
	tiles := tilesOf(b)
	p, freeSum := e.place(&tiles)
	if freeSum > int64(e.Limit-margin/2) {
		return p, false
	}
	from := &sources()[p.Turn]
	var seen uint64
	for _, cell := range e.Locked {
		seen |= 1 << tiles[from[cell]]
	}
	largestFree := (p.Masked &^ (wall * ones(e.Locked))).Max()
	return p, bits.OnesCount64(seen) == len(e.Locked) && e.leastBesideGoal(&tiles, from) == e.Goal && largestFree < uint8(e.Goal)
}

func tilesOf(b board.Board) (tiles [16]board.Tile) {
	for c, t := range b.All() {
		tiles[4*c.Row+c.Col] = t
	}
	return tiles
}

// PlaceTurned is Place for a board whose orientation is known. It reports false past the limit.
func (e Endgame) PlaceTurned(b board.Board, turn board.Symmetry) (Position, bool) {
	tiles := tilesOf(b)
	masked, freeSum := e.mask(&tiles, &sources()[turn])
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
