package ntuple

import (
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	symmetries = 8
	boardBytes = 8
	maxTuples  = 32
	maxCells   = 7
	// smallCells is the length up to which a table fits in the CPU's cache.
	smallCells = 4
	// maxPages keeps a page's number within 15 bits, and every index within 32.
	maxPages   = 1 << 15
	stagedMark = "+"
	cellDigits = "0123456789abcdef"
)

// Shape says which tables a network has.
type Shape struct {
	// Size is the board's: at most 4×4.
	Size board.Size `json:"size"`
	// Tuples lists each tuple's cells as hex digits, with spaces between tuples.
	// A tuple that ends in + has a table for each stage; + alone is
	// one number for each stage.
	Tuples string `json:"tuples"`
	// StagesFrom is the smallest tile that counts as large, or 0 for none.
	// See staging for what that does.
	StagesFrom int `json:"stages_from"`
}

// layout is a Shape in the form that the kernels read. The assembly takes its
// field offsets from go_asm.h.
type layout struct {
	// tuples starts with the big ones: those of more than smallCells.
	tuples []tuple
	big    int
	pages  int
	staging
	// pairs and constants, which are the tuples with no cells, list the tuples again.
	pairs     []pair
	constants []int
	// leftOver says that the last pair has only one tuple.
	leftOver bool
}

type tuple struct {
	// head and tail are byte shuffles: for each symmetry, the tuple's first
	// four cells and the rest, padded with noCell.
	head, tail [symmetries][4]uint8
	// parts serve the portable kernel as those do the assembly.
	parts []part
	// A stage's table starts at page base + stage*stride. The assembly reads the two together.
	base, stride uint16
}

// noCell makes a byte shuffle write zero, by its top bit.
const noCell = 0x80

func (s Shape) layout() (*layout, error) {
	if s.Size.Validate() != nil || !bitboard.Fits(s.Size) {
		return nil, errs.Errorf("a network cannot learn a %s board: the limit is 4x4", s.Size)
	}
	l := new(layout)
	if err := l.setStages(s.StagesFrom); err != nil {
		return nil, err
	}
	names := strings.Fields(strings.ToLower(strings.ReplaceAll(s.Tuples, ",", " ")))
	if len(names) == 0 || len(names) > maxTuples {
		return nil, errs.Errorf("%d tuples: a network has 1 to %d", len(names), maxTuples)
	}
	slices.SortStableFunc(names, func(a, b string) int {
		return len(strings.TrimSuffix(b, stagedMark)) - len(strings.TrimSuffix(a, stagedMark))
	})
	for _, name := range names {
		name, staged := strings.CutSuffix(name, stagedMark)
		t, err := parseTuple(name, s.Size)
		if err != nil {
			return nil, errs.Errorf("tuple %q: %w", name, err)
		}
		t.base = uint16(l.pages)
		pages := 1 << (4 * max(0, len(name)-smallCells))
		if staged {
			t.stride = uint16(pages)
			pages *= int(l.lastStage + 1)
		}
		if len(name) > smallCells {
			l.big++
		}
		l.pages += pages
		if l.pages >= maxPages {
			return nil, errs.New("these tuples are too large for memory: their weights must stay under 4 GiB")
		}
		l.tuples = append(l.tuples, t)
	}
	l.setPairs()
	return l, nil
}

// size is the number of weights in memory.
func (l *layout) size() int { return l.pages * pageStride }

func parseTuple(name string, size board.Size) (tuple, error) {
	var t tuple
	for i, digit := range name {
		if !strings.ContainsRune(cellDigits, digit) {
			return t, errs.Errorf("%q is not a cell: cells are 0 to f in reading order", digit)
		}
		if cell := strings.IndexRune(cellDigits, digit); !size.Contains(board.Cell{Row: cell / 4, Col: cell % 4}) {
			return t, errs.Errorf("cell %c is off a %s board: on every board, the rows start at cells 0, 4, 8 and c", digit, size)
		}
		if strings.ContainsRune(name[:i], digit) {
			return t, errs.Errorf("cell %c appears twice", digit)
		}
	}
	if len(name) > maxCells {
		return t, errs.Errorf("%d cells are too large for memory: a tuple has at most %d", len(name), maxCells)
	}
	for symmetry := range symmetries {
		cells := [8]uint8{noCell, noCell, noCell, noCell, noCell, noCell, noCell, noCell}
		for i, cell := range cellsOf(name) {
			cells[i] = turned(cell, board.Symmetry(symmetry), size)
		}
		t.head[symmetry], t.tail[symmetry] = [4]uint8(cells[:4]), [4]uint8(cells[4:])
	}
	t.parts = partsOf(cellsOf(name))
	return t, nil
}

func cellsOf(name string) (cells []int) {
	for _, digit := range name {
		cells = append(cells, strings.IndexRune(cellDigits, digit))
	}
	return cells
}

// turned returns where a cell lies under one of the board's symmetries. An
// oblong board has only four, so each of those is read twice.
func turned(cell int, symmetry board.Symmetry, size board.Size) uint8 {
	row, col := cell/4, cell%4
	if symmetry&board.MirrorLeftRight != 0 {
		col = size.Cols - 1 - col
	}
	if symmetry&board.MirrorUpDown != 0 {
		row = size.Rows - 1 - row
	}
	if symmetry&board.Transpose != 0 && size.Rows == size.Cols {
		row, col = col, row
	}
	return uint8(4*row + col)
}
