package tui

import (
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/play/core"
)

const (
	// analysisKey opens the analysis board from a replay or a review.
	analysisKey = "b"
	// cellLetters name the cells that a new tile can go to. There is no q, which quits.
	cellLetters = "abcdefghijklmnoprstuvwxyz"
)

// analysisView is the analysis board. Its arrows slide the tiles, unless a new
// tile is being placed or the board edited: then they move the cursor.
type analysisView struct {
	*app
	board   *core.Analysis
	editing bool
	cursor  board.Cell
	// typed holds the digits typed into the cursor's cell.
	typed string
	// grid is where the board was last drawn, for the mouse.
	grid grid
}

// Analysis opens on the analysis board that open returns.
func Analysis(open func() (*core.Analysis, core.Reply)) Screen {
	return func(a *app) view {
		an, reply := open()
		a.tell(reply.Notice)
		return newAnalysisView(a, an)
	}
}

func newAnalysisView(a *app, an *core.Analysis) *analysisView {
	return &analysisView{app: a, board: an, editing: an.Position().Board.Max() == 0}
}

// analyze opens the analysis board on a game after n moves.
func (a *app) analyze(g *game.Game, n int) {
	an, reply := a.Core.Analyze(g, n, g.Rules())
	if an != nil {
		a.push(newAnalysisView(a, an))
	}
	a.apply(reply)
}

func (v *analysisView) paste(text string) {
	reply := v.board.Paste(text)
	if reply.Notice.Err == nil {
		v.editing = false
	}
	v.apply(reply)
}

func (v *analysisView) press(k key) {
	if !v.size().Contains(v.cursor) {
		v.cursor = board.Cell{}
	}
	switch {
	case k.action == actionHelp:
		v.push(newAnalysisHelp(v.app))
	case k.name == "click":
		v.click(k.x, k.y)
	case v.board.Placing():
		v.place(k)
	case v.editing && v.edit(k):
	default:
		v.play(k)
	}
}

func (v *analysisView) size() board.Size { return v.board.Position().Board.Size() }

func (v *analysisView) play(k key) {
	d, isMove := k.action.direction()
	switch {
	case isMove:
		v.slide(d)
	case k.action == actionUndo || k.name == "backspace":
		v.apply(v.board.Back())
	case k.action == actionRedo:
		v.apply(v.board.Forward())
	case k.action == actionSave:
		v.askFor(v.T("Save this line as:"), v.board.Save)
	case k.action == actionLoad:
		v.askBoard()
	case k.name == "2":
		v.apply(v.board.ChangeNewTile(1))
	case k.name == "4":
		v.apply(v.board.ChangeNewTile(2))
	case k.name == "e":
		v.editing = true
	case k.name == "t":
		v.board.Turn(board.Clockwise)
	case k.name == "m":
		v.board.Turn(board.MirrorLeftRight)
	case k.name == "c":
		position := v.board.Position().Board.String()
		v.screen.SetClipboard([]byte(position))
		v.notice = v.T("Copied: %s", position)
	case k.name == "enter":
		v.apply(v.board.PlayOn())
	case k.name == "esc" && len(v.views) > 1:
		v.board.Close()
		v.back()
	}
}

// slide leaves the cursor on a cell that the new tile can go to.
func (v *analysisView) slide(d board.Direction) {
	v.apply(v.board.Slide(d))
	for c, t := range v.board.Position().Board.All() {
		if t == 0 {
			v.cursor = c
			return
		}
	}
}

func (v *analysisView) askBoard() {
	v.push(&prompt{app: v.app, label: v.T("A position such as 0,2/4,0, or a file:"), limit: maxPathLength, accept: func(text string) error {
		reply := v.board.Open(text)
		if reply.Notice.Err != nil {
			return reply.Notice.Err
		}
		v.editing = false
		v.tell(reply.Notice)
		return nil
	}})
}

func (v *analysisView) place(k key) {
	for c, letter := range v.letters() {
		if k.name == letter {
			v.apply(v.board.Place(game.Spawn{Cell: c, Tile: 1}))
			return
		}
	}
	switch k.name {
	case "space":
		v.apply(v.board.Drop())
	case "2", "enter":
		v.apply(v.board.Place(game.Spawn{Cell: v.cursor, Tile: 1}))
	case "4":
		v.apply(v.board.Place(game.Spawn{Cell: v.cursor, Tile: 2}))
	case "esc", "backspace", "u":
		v.apply(v.board.Back())
	default:
		if !v.moveCursor(k.name) {
			v.notice = v.T("Place the new tile first, or take the move back with Esc.")
		}
	}
}

// letters names the empty cells. Where there are letters enough, a cell always has the same one.
func (v *analysisView) letters() map[board.Cell]string {
	b := v.board.Position().Board
	named := map[board.Cell]string{}
	unused := cellLetters
	for c, t := range b.All() {
		if unused == "" {
			break
		}
		if t == 0 {
			named[c] = unused[:1]
		}
		if t == 0 || b.Size().Cells() <= len(cellLetters) {
			unused = unused[1:]
		}
	}
	return named
}

// moveCursor reports whether the key was an arrow.
func (v *analysisView) moveCursor(name string) bool {
	steps := map[string]board.Cell{"up": {Row: -1}, "down": {Row: 1}, "left": {Col: -1}, "right": {Col: 1}}
	step, isArrow := steps[name]
	v.cursor.Row = (v.cursor.Row + step.Row + v.size().Rows) % v.size().Rows
	v.cursor.Col = (v.cursor.Col + step.Col + v.size().Cols) % v.size().Cols
	return isArrow
}

// edit reports whether the key was one of editing's.
func (v *analysisView) edit(k key) bool {
	if len(k.name) == 1 && "0" <= k.name && k.name <= "9" {
		v.typeDigit(k.name)
		return true
	}
	v.typed = ""
	tile := v.board.Position().Board.At(v.cursor)
	switch k.name {
	case "space", ",", "/", "tab":
		next := (v.cursor.Row*v.size().Cols + v.cursor.Col + 1) % v.size().Cells()
		v.cursor = board.Cell{Row: next / v.size().Cols, Col: next % v.size().Cols}
	case "+", "=":
		v.board.Set(v.cursor, min(tile+1, board.MaxInput))
	case "-", "_":
		v.board.Set(v.cursor, max(tile, 1)-1)
	case ".", "delete", "backspace":
		v.board.Set(v.cursor, 0)
	case "x", "ctrl-u":
		v.board.Clear()
		v.cursor = board.Cell{}
	case "enter", "esc":
		v.editing = false
	default:
		return v.moveCursor(k.nav())
	}
	return true
}

// typeDigit sets the cell to the smallest tile that starts with the digits so far: 5 is enough for 512.
func (v *analysisView) typeDigit(digit string) {
	typed := v.typed + digit
	for t := range board.MaxInput + 1 {
		if strings.HasPrefix(t.String(), typed) {
			v.typed = typed
			v.board.Set(v.cursor, t)
			return
		}
	}
	v.typed = ""
	v.notice = v.T("No tile starts with %s. Space goes to the next cell.", typed)
}

// click places a new tile, or picks a cell to edit. A second click doubles its tile.
func (v *analysisView) click(x, y int) {
	c, onBoard := v.grid.cellAt(x, y)
	if !onBoard || !v.size().Contains(c) {
		return
	}
	v.typed = ""
	switch {
	case v.board.Placing():
		v.apply(v.board.Place(game.Spawn{Cell: c, Tile: 1}))
	case v.editing && c == v.cursor:
		largest := board.Tile(min(v.size().Cells()+1, int(board.MaxInput)))
		v.board.Set(c, (v.board.Position().Board.At(c)+1)%(largest+1))
	default:
		v.editing = true
		v.cursor = c
	}
}
