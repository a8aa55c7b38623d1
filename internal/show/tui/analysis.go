package tui

import (
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/play/view"
)

// analysisWidget is the analysis board. Its arrows slide the tiles, unless a new
// tile is being placed or the board edited: then they move the cursor.
type analysisWidget struct {
	*app
	cursor board.Cell
	// typed holds the digits typed into the cursor's cell.
	typed string
	// grid is where the board was last drawn, for the mouse.
	grid grid
}

func (w *analysisWidget) press(k key, v *view.View) bool {
	b := v.Board
	if !b.Tiles.Size().Contains(w.cursor) {
		w.cursor = board.Cell{}
	}
	switch {
	case k.name == "click":
		w.click(k.x, k.y, b)
	case b.Placing:
		return w.place(k, b.Tiles)
	case b.Editing && w.edit(k, b.Tiles):
	case k.action == copyText:
		position := b.Tiles.String()
		w.screen.SetClipboard([]byte(position))
		w.notice = w.T("Sent to the clipboard, if the terminal allows it: %s", position)
	case k.action == view.ChangeTile:
		w.do(view.Action{Name: view.ChangeTile, Tile: newTiles[k.name]})
	case k.name == "backspace" && k.action == "":
		w.do(view.Action{Name: view.Undo})
	default:
		return w.slide(k)
	}
	return true
}

// newTiles has the tiles that a move can bring, by their keys.
var newTiles = map[string]board.Tile{"2": 1, "4": 2, "enter": 1}

// slide reports whether the key was a move. It leaves the cursor on a cell that the new tile can go to.
func (w *analysisWidget) slide(k key) bool {
	action := actionOf(k.action)
	if action.Name != view.Move {
		return false
	}
	w.do(action)
	for c, t := range w.top().Board.Tiles.All() {
		if t == 0 {
			w.cursor = c
			break
		}
	}
	return true
}

func (w *analysisWidget) place(k key, b board.Board) bool {
	for c, letter := range w.letters(b) {
		if k.name == letter {
			w.do(view.Action{Name: view.Place, Cell: c, Tile: 1})
			return true
		}
	}
	switch {
	case newTiles[k.name] != 0:
		w.do(view.Action{Name: view.Place, Cell: w.cursor, Tile: newTiles[k.name]})
	case k.name == "esc" || k.name == "backspace":
		w.do(view.Action{Name: view.Undo})
	default:
		return w.moveCursor(k.name, b.Size())
	}
	return true
}

// letters names the empty cells, by every letter that does not quit. Where
// there are letters enough, a cell always has the same one.
func (w *analysisWidget) letters(b board.Board) map[board.Cell]string {
	unused := slices.DeleteFunc(strings.Split("abcdefghijklmnopqrstuvwxyz", ""), func(k string) bool { return w.Bindings.action(k) == view.Quit })
	enough := b.Size().Cells() <= len(unused)
	named := map[board.Cell]string{}
	for c, t := range b.All() {
		if len(unused) == 0 {
			break
		}
		if t == 0 {
			named[c] = unused[0]
		}
		if t == 0 || enough {
			unused = unused[1:]
		}
	}
	return named
}

// moveCursor reports whether the key was an arrow.
func (w *analysisWidget) moveCursor(name string, size board.Size) bool {
	steps := map[string]board.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1}}
	step, isArrow := steps[name]
	w.cursor.Row = (w.cursor.Row + step.Row + size.Rows) % size.Rows
	w.cursor.Col = (w.cursor.Col + step.Col + size.Cols) % size.Cols
	return isArrow
}

// edit reports whether the key was one of editing's.
func (w *analysisWidget) edit(k key, b board.Board) bool {
	if len(k.name) == 1 && "0" <= k.name && k.name <= "9" {
		w.typeDigit(k.name)
		return true
	}
	w.typed = ""
	if k.action == view.Clear {
		w.cursor = board.Cell{}
		return false
	}
	size := b.Size()
	switch k.name {
	case "space", ",", "/", "tab":
		next := (w.cursor.Row*size.Cols + w.cursor.Col + 1) % size.Cells()
		w.cursor = board.Cell{Row: next / size.Cols, Col: next % size.Cols}
	case "+", "=":
		w.set(min(b.At(w.cursor)+1, board.MaxInput))
	case "-", "_":
		w.set(max(b.At(w.cursor), 1) - 1)
	case ".", "delete", "backspace":
		w.set(0)
	case "esc":
		w.do(view.Action{Name: view.Continue})
	default:
		return w.moveCursor(k.nav(), size)
	}
	return true
}

func (w *analysisWidget) set(t board.Tile) {
	w.do(view.Action{Name: view.Set, Cell: w.cursor, Tile: t})
}

// typeDigit sets the cell to the smallest tile that starts with the digits so far: 5 is enough for 512.
func (w *analysisWidget) typeDigit(digit string) {
	typed := w.typed + digit
	for t := range board.MaxInput + 1 {
		if strings.HasPrefix(t.String(), typed) {
			w.typed = typed
			w.set(t)
			return
		}
	}
	w.typed = ""
	w.notice = w.T("No tile starts with %s. Space goes to the next cell.", typed)
}

// click places a new tile, or picks a cell to edit. A second click doubles its tile.
func (w *analysisWidget) click(x, y int, b *view.Board) {
	c, onBoard := w.grid.cellAt(x, y)
	size := b.Tiles.Size()
	if !onBoard || !size.Contains(c) {
		return
	}
	w.typed = ""
	switch {
	case b.Placing:
		w.do(view.Action{Name: view.Place, Cell: c, Tile: 1})
	case b.Editing && c == w.cursor:
		largest := board.Tile(min(size.Cells()+1, int(board.MaxInput)))
		w.set((b.Tiles.At(c) + 1) % (largest + 1))
	default:
		w.cursor = c
		w.do(view.Action{Name: view.Edit})
	}
}
