package format_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

var trials = flag.Int("layouts", 2400, "how many random layouts to try")

// printer prints a board in a layout chosen at random.
type printer struct {
	*rand.Rand
	board board.Board
	// cells are the tiles as this printer writes them, and empty its sign for none.
	cells [][]string
	empty string
	// isUnusual marks a layout that may be refused for some boards.
	isUnusual bool
}

func pick[T any](p *printer, choices ...T) T { return choices[p.IntN(len(choices))] }

func (p *printer) sometimes() bool { return p.IntN(3) == 0 }

func (p *printer) isSquare() bool { return p.board.Size().Rows == p.board.Size().Cols }

func (p *printer) chooseBoard() {
	size := pick(p, board.Size{Rows: 4, Cols: 4}, board.Size{Rows: 2 + p.IntN(5), Cols: 2 + p.IntN(5)}, board.Size{Rows: 2 + p.IntN(9), Cols: 2 + p.IntN(9)})
	fullness := pick(p, 0.1, 0.3, 0.7, 1)
	for p.board = kit.Must(board.New(size)); p.board.Max() == 0; {
		for cell := range p.board.All() {
			if p.Float64() < fullness {
				p.board = p.board.With(cell, board.Tile(1+p.IntN(pick(p, 3, 7, 17))))
			}
		}
	}
}

// chooseCells writes the tiles with one of the given signs for an empty cell.
func (p *printer) chooseCells(empties ...string) {
	p.empty = pick(p, empties...)
	inThousands := p.sometimes()
	p.cells = make([][]string, p.board.Size().Rows)
	for cell, tile := range p.board.All() {
		text := tile.String()
		if tile == 0 {
			text = p.empty
		} else if tile >= 10 && inThousands {
			text = strconv.Itoa(1<<(tile-10)) + "k"
		}
		p.cells[cell.Row] = append(p.cells[cell.Row], text)
	}
	// On an oblong board, a row of dashes could be a rule.
	p.isUnusual = p.isUnusual || !p.isSquare() && strings.ContainsAny(p.empty, "-_")
}

// rows joins each row's cells, padded to a width.
func (p *printer) rows(before, between, after string, width int) []string {
	pad := pick(p, "%*s", "%-*s")
	var lines []string
	for _, row := range p.cells {
		padded := make([]string, len(row))
		for i, cell := range row {
			padded[i] = fmt.Sprintf(pad, width, cell)
		}
		lines = append(lines, before+strings.Join(padded, between)+after)
	}
	return lines
}

func (p *printer) spaced() []string {
	p.chooseCells("0", ".", "-", "_", "__")
	lines := p.rows(pick(p, "", "   "), " ", pick(p, "", " "), pick(p, 0, 6))
	p.isUnusual = p.isUnusual || p.board.Size().Cols == 2*p.board.Size().Rows
	return strings.Split(strings.Join(lines, pick(p, "\n", "\n", "\n\n")), "\n")
}

func (p *printer) sheet() []string {
	p.chooseCells("", "", "0", ".")
	separator := pick(p, ",", ";", "\t", ", ")
	size := p.board.Size()
	hasEmptyLastColumn := !slices.ContainsFunc(p.cells, func(row []string) bool { return row[size.Cols-1] != "" })
	if hasEmptyLastColumn && !p.isSquare() {
		return p.sheet() // by the rule, its last column is no column
	}
	p.isUnusual = p.isUnusual || p.empty == "" && !p.isSquare()
	// With no sign for an empty cell, a last separator that makes a square is a cell.
	isSquaredBySeparator := size.Rows == size.Cols+1 && (p.empty == "" || p.board.Count(0) == 0)
	if !isSquaredBySeparator && p.sometimes() {
		return p.rows("", separator, separator, 0)
	}
	return p.rows("", separator, "", 0)
}

func (p *printer) framed() []string {
	p.chooseCells("", "", "", "0", ".")
	style := pick(p, [3]string{"|", "-", "+"}, [3]string{"|", "-", "-"}, [3]string{"│", "─", "┼"}, [3]string{"║", "═", "╬"})
	bar, stroke, crossing := style[0], style[1], style[2]
	cols := p.board.Size().Cols
	rule := crossing + strings.Repeat(strings.Repeat(stroke, 8)+crossing, cols)
	spacer := bar + strings.Repeat("        "+bar, cols)
	isTall := p.sometimes()
	hasInnerRules := isTall || p.sometimes()
	lines := []string{rule}
	for _, row := range p.rows(bar+" ", " "+bar+" ", " "+bar, 6) {
		if isTall {
			lines = append(lines, spacer, row, spacer)
		} else {
			lines = append(lines, row)
		}
		if hasInnerRules {
			lines = append(lines, rule)
		}
	}
	if !hasInnerRules {
		lines = append(lines, rule)
	}
	p.isUnusual = p.isUnusual || p.board.Size().Rows >= 2*cols-1 || cols == 2*p.board.Size().Rows+1
	return lines
}

func (p *printer) barsBetween() []string {
	p.chooseCells("", "0", "_")
	p.isUnusual = p.isUnusual || p.empty == "" && !p.isSquare()
	return p.rows("", " | ", "", 6)
}

func (p *printer) markdown() []string {
	p.chooseCells("", "0")
	size := p.board.Size()
	header := "|" + strings.Repeat(" |", size.Cols)
	if p.sometimes() {
		header = "| " + strings.Join(strings.Split("ABCDEFGHIJ"[:size.Cols], ""), " | ") + " |"
	}
	rule := "|" + strings.Repeat(pick(p, "--|", " --- |", ":-:|", "-|"), size.Cols)
	p.isUnusual = p.isUnusual || !p.isSquare()
	return append([]string{header, rule}, p.rows("| ", " | ", " |", 0)...)
}

func (p *printer) lists() []string {
	p.chooseCells("0", "0", "null")
	rows := p.rows("[", pick(p, ",", ", ", " "), "]", pick(p, 0, 4))
	text := pick(p,
		strings.Join(rows, "\n"), "["+strings.Join(rows, ", ")+"]", "board = [\n  "+strings.Join(rows, ",\n  ")+",\n]",
		"array(["+strings.Join(rows, ",\n       ")+"])", "["+strings.ReplaceAll(strings.Join(rows, ",\n"), ",", ",\n")+"]")
	return strings.Split(text, "\n")
}

func (p *printer) oneLine() []string {
	p.chooseCells("0")
	if !p.isSquare() || p.sometimes() {
		return []string{strings.Join(p.rows("", pick(p, ",", " "), "", 0), "/")}
	}
	return []string{fmt.Sprintf(pick(p, "%s", "[%s]"), strings.Join(slices.Concat(p.cells...), pick(p, " ", ", ")))}
}

// page puts titles, a score and closing lines round a grid.
func (p *printer) page(grid []string, score int) string {
	var above, below []string
	if score > 0 {
		line := fmt.Sprintf(pick(p, "SCORE %d", "Score: %d", "Final score: %d", "分数：%d", "Score: %d (+8)", "Best: 9000  Score: %d", "score = %d"), score)
		switch p.IntN(3) {
		case 0:
			above = []string{line, pick(p, "", "BOARD", "   Hi: 2064")}
		case 1:
			below = []string{pick(p, "", "Game over!"), line}
		default:
			above = []string{line}
		}
	}
	if p.sometimes() {
		above = append([]string{pick(p, "2048", "Game 12", "My best game of 2026", "Help!", "2026-12-25 09:30", "# saved at 10", "这一步怎么走")}, above...)
	}
	if p.sometimes() {
		below = append(below, pick(p, "Your move? ", "Enter move (w/a/s/d):", "Thanks, this is my 3rd try"))
	}
	if p.sometimes() {
		grid = slices.Concat([]string{"```"}, grid, []string{"```"})
	}
	return strings.Join(slices.Concat(above, grid, below), pick(p, "\n", "\r\n")) + pick(p, "", "\n")
}

func (p *printer) grid() []string {
	return pick(p, p.spaced, p.sheet, p.framed, p.framed, p.barsBetween, p.markdown, p.lists, p.oneLine)()
}

func layoutTrials() uint64 {
	if kit.Racing() {
		return 200
	}
	return uint64(*trials)
}

func TestNoLayoutIsMisreadAndTheOrdinaryOnesAreRead(t *testing.T) {
	refused := 0
	for seed := range layoutTrials() {
		p := &printer{Rand: rand.New(rand.NewPCG(seed, 1))}
		p.chooseBoard()
		score := pick(p, 0, 4*p.IntN(50), 4*p.IntN(50_000))
		text := p.page(p.grid(), score)
		g, err := read(text)
		switch {
		case err != nil && !p.isUnusual:
			t.Errorf("seed %d: %v in\n%s", seed, err, text)
		case err != nil:
			refused++
		case g.Board() != p.board || g.Position().Score != int64(score):
			t.Errorf("seed %d: %s with %d points was MISREAD as %s from\n%s", seed, p.board, score, describe(g), text)
		}
	}
	t.Logf("%d of %d were refused", refused, layoutTrials())
}

func TestTwoBoardsAreNeverOne(t *testing.T) {
	for seed := range layoutTrials() / 4 {
		p := &printer{Rand: rand.New(rand.NewPCG(seed, 2))}
		for p.chooseBoard(); !p.isSquare(); {
			p.chooseBoard()
		}
		grid := p.grid()
		if slices.Contains(grid, "") || len(grid) == 1 && p.board.Size().Rows < 4 {
			continue // with no sign of where a board ends, these are the rows of one
		}
		text := p.page(slices.Concat(grid, []string{pick(p, "", "and then", "Move: left")}, grid), 0)
		if g, err := read(text); err == nil {
			t.Errorf("seed %d: got %s from\n%s", seed, describe(g), text)
		}
	}
}

func TestASlipInARowIsNeverASmallerBoard(t *testing.T) {
	for seed := range layoutTrials() / 4 {
		p := &printer{Rand: rand.New(rand.NewPCG(seed, 3))}
		p.chooseBoard()
		const marked = 20 // a tile that chooseBoard does not make
		size := p.board.Size()
		p.board = p.board.With(board.Cell{Row: p.IntN(size.Rows), Col: p.IntN(size.Cols)}, marked)
		slip := pick(p, "l6", "x", "####", "3", "2O48", "?", "#N/A", "1.5")
		text := strings.NewReplacer("1048576", slip, "1024k", slip).Replace(p.page(p.grid(), 0))
		if g, err := read(text); err == nil {
			t.Errorf("seed %d: got %s from\n%s", seed, describe(g), text)
		}
	}
}
