package formation

import (
	"context"
	"os"
	"sync"
	"sync/atomic"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

// A table keeps so many blocks in memory: about 100 MB at the most, unless it is told to keep most of them.
const (
	recentBlocks = 1 << 15
	mostBlocks   = 1 << 21
)

// offTableBudget is how many boards that play does not reach are solved for one answer.
const offTableBudget = 500_000

// ErrOffTable says that a set-up position is too far from any in the table to be solved in a moment.
var ErrOffTable = errs.New("the position is too far from any that play reaches in this formation")

// Table gives the chances of one endgame. It reads its file a block at a time,
// and is safe for concurrent use.
type Table struct {
	Endgame
	rules       rules
	index       *index
	file        *os.File
	description description
	directories []func() ([]extent, error)
	recent      []atomic.Pointer[keyedBlock]
}

type keyedBlock struct {
	key uint32
	block
}

// open fails with ErrDamaged, or with the error from opening the file.
func open(path string, e Endgame) (*Table, error) {
	stat, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !stat.Mode().IsRegular() {
		return nil, ErrDamaged
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	d, err := readDescription(file, stat.Size())
	if err != nil || !d.matches(e) {
		_ = file.Close()
		return nil, ErrDamaged
	}
	t := &Table{Endgame: e, rules: newRules(e), index: newIndex(e), file: file, description: d}
	t.recent = make([]atomic.Pointer[keyedBlock], recentBlocks)
	for layer, offset := range d.Directories {
		t.directories = append(t.directories, sync.OnceValues(func() ([]extent, error) {
			return readDirectory(file, offset, t.index.size(layer))
		}))
	}
	return t, nil
}

// KeepBlocks lets the table keep nearly all that it reads, for a caller who asks about millions of boards. It must come before any of that.
func (t *Table) KeepBlocks() { t.recent = make([]atomic.Pointer[keyedBlock], mostBlocks) }

// Close lets go of the table's file.
func (t *Table) Close() { _ = t.file.Close() }

// Boards returns the number of boards that the table holds.
func (t *Table) Boards() int64 { return t.description.Boards }

// Verify reads the whole file, and fails with ErrDamaged if any of it is.
func (t *Table) Verify(ctx context.Context) error {
	for _, directory := range t.directories {
		extents, err := directory()
		if err != nil {
			return err
		}
		for _, at := range extents {
			if _, err := readBlock(t.file, at); err != nil {
				return err
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return nil
}

// Slide is what the table says of one direction.
type Slide struct {
	// Allowed is false if the slide changes nothing or would break the formation.
	Allowed bool
	// Wins says that it leaves the goal tile on a goal cell.
	Wins bool
	// Chance is that of making the goal after it, under perfect play.
	Chance float64
}

// Slides holds a board's four slides, indexed by board.Direction.
type Slides [4]Slide

// Best returns the allowed slide with the highest chance, or false if there is
// none. One that wins comes before one that is only certain to.
func (s Slides) Best() (best board.Direction, ok bool) {
	for _, d := range board.Directions() {
		if s[d].Wins {
			return d, true
		}
		if s[d].Allowed && (!ok || s[d].Chance > s[best].Chance) {
			best = d
			ok = true
		}
	}
	return best, ok
}

// Chance returns that of the best slide.
func (s Slides) Chance() float64 { return max(s[0].Chance, s[1].Chance, s[2].Chance, s[3].Chance) }

// Judge values the slides of a board in any orientation. It fails as Place and Slides do.
func (t *Table) Judge(b board.Board) (Slides, error) {
	p, err := t.Place(b)
	if err != nil {
		return Slides{}, err
	}
	return t.Slides(p)
}

// Slides values a position's slides, by the directions of the board that was
// placed. It fails with ErrOffTable or ErrDamaged.
func (t *Table) Slides(p Position) (Slides, error) {
	var masked bitboard.Slides
	t.rules.grid.Slide(p.Masked, &masked)
	var slides Slides
	l := lookup{table: t}
	layer := freeSum(p.Masked) / 2
	for _, d := range board.Directions() {
		after := masked.After[d.Turn(p.Turn)]
		if _, ok := t.rules.allows(p.Masked, after); ok {
			slides[d] = Slide{Allowed: true, Wins: t.rules.won(after), Chance: l.chance(after, layer)}
		}
	}
	return slides, l.err
}

// Stored returns the chance of a board that a slide has left, before its spawn. The board must be turned as the formation
// is written, with its locked tiles where they start. Stored solves nothing, and reports false for any that the table lacks.
func (t *Table) Stored(after bitboard.Board) (chance float64, ok bool, err error) {
	masked := after | t.rules.patterns[0]
	return t.stored(masked, freeSum(masked)/2)
}

func (t *Table) stored(after bitboard.Board, layer int) (chance float64, ok bool, err error) {
	switch {
	case layer >= t.index.layers:
		return 0, true, nil
	case t.rules.won(after):
		return 1, true, nil
	}
	number := t.index.number(after, t.rules.patternOf(after), layer)
	held, err := t.block(layer, number)
	if err != nil {
		return 0, false, err
	}
	chance, ok = held.chance(number)
	return chance, ok, nil
}

// block returns the block that holds a board.
func (t *Table) block(layer int, number uint32) (*block, error) {
	nth := number / blockBoards
	key := nth*maxLayers + uint32(layer)
	slot := &t.recent[uint64(key*0x9e3779b1)*uint64(len(t.recent))>>32]
	if kept := slot.Load(); kept != nil && kept.key == key {
		return &kept.block, nil
	}
	extents, err := t.directories[layer]()
	if err != nil {
		return nil, err
	}
	read, err := readBlock(t.file, extents[nth])
	if err != nil {
		return nil, err
	}
	kept := &keyedBlock{key, read}
	slot.Store(kept)
	return &kept.block, nil
}

// lookup solves its way from a board to those that the table holds.
type lookup struct {
	table  *Table
	solved map[bitboard.Board]float64
	err    error
}

func (l *lookup) chance(after bitboard.Board, layer int) float64 {
	if l.err != nil {
		return 0
	}
	chance, ok, err := l.table.stored(after, layer)
	if ok || err != nil {
		l.err = err
		return chance
	}
	return l.solve(after, layer)
}

func (l *lookup) solve(after bitboard.Board, layer int) float64 {
	if chance, ok := l.solved[after]; ok {
		return chance
	}
	if len(l.solved) > offTableBudget {
		l.err = ErrOffTable
		return 0
	}
	empty := l.table.rules.grid.Empty(after)
	cells := float64(countCells(empty))
	var chance float64
	for ; empty != 0; empty &= empty - 1 {
		tile := empty & -empty
		// The conversions forbid a fused multiply-add, whose rounding would differ by CPU.
		chance += (float64(two*l.choose(after|tile, layer+1)) + float64(four*l.choose(after|tile<<1, layer+2))) / cells
	}
	chance = min(chance, 1)
	if l.solved == nil {
		l.solved = map[bitboard.Board]float64{}
	}
	l.solved[after] = chance
	return chance
}

func (l *lookup) choose(before bitboard.Board, layer int) (best float64) {
	var slides bitboard.Slides
	l.table.rules.grid.Slide(before, &slides)
	for _, after := range &slides.After {
		if _, ok := l.table.rules.allows(before, after); ok {
			best = max(best, l.chance(after, layer))
		}
	}
	return best
}
