package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/textfile"
)

// browserState is the gameState value in the original web game's local storage.
type browserState struct {
	Grid struct {
		Size int `json:"size"`
		// Cells is indexed column first.
		Cells [][]*browserTile `json:"cells"`
	} `json:"grid"`
	Score       *int64 `json:"score"`
	Over        bool   `json:"over"`
	Won         bool   `json:"won"`
	KeepPlaying bool   `json:"keepPlaying"`
}

type browserTile struct {
	Position struct {
		X int `json:"x"`
		Y int `json:"y"`
	} `json:"position"`
	Value json.Number `json:"value"`
}

// consoleQuotes are what a browser's console wraps a string in.
const consoleQuotes = "\"'` \t\n"

// browserStart begins a JSON object whose grid is an object too.
var browserStart = textfile.Pattern("(?s)^[" + consoleQuotes + `]*\{.*?"grid\\?"\s*:\s*\{`)

func isBrowser(text string) bool { return browserStart().MatchString(text) }

// jsonOffset returns where in its text JSON is at fault, or 0.
func jsonOffset(err error) int {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return int(wrong.Offset)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return int(syntax.Offset)
	}
	return 0
}

func readBrowser(in input) (*game.Game, error) {
	text := in.text
	start := strings.Index(text, "{")
	// No value in the state is a string, so every escaped quote is the console's doing.
	inner := strings.ReplaceAll(strings.TrimRight(text[start:], consoleQuotes), `\"`, `"`)
	fault := func(offset int, err error) error {
		return textfile.AtLine(textfile.LineAt(text, start)-1+textfile.LineAt(inner, offset), err)
	}
	var state browserState
	if err := json.Unmarshal([]byte(inner), &state); err != nil {
		if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fault(int(wrong.Offset), errs.Errorf("%s cannot be a %s", wrong.Field, wrong.Value))
		}
		return nil, fault(jsonOffset(err), errs.Errorf("the browser state is cut short or damaged: %w", err))
	}
	side := state.Grid.Size
	if state.Score == nil || state.Grid.Cells == nil {
		return nil, fault(0, errs.New("this JSON is no known format: a browser state has a grid and a score"))
	}
	if len(state.Grid.Cells) != side {
		return nil, fault(0, errs.Errorf("the grid has %d columns, but its size is %d", len(state.Grid.Cells), side))
	}
	b, err := board.New(board.Size{Rows: side, Cols: side})
	if err != nil {
		return nil, fault(0, err)
	}
	offset := 0 // of the value being read
	for x, column := range state.Grid.Cells {
		if len(column) != side {
			return nil, fault(offset, errs.Errorf("column %d has %d cells, but the size is %d", x+1, len(column), side))
		}
		for y, cell := range column {
			if cell == nil {
				continue
			}
			offset += strings.Index(inner[offset:], `"value"`) + 1
			tile, err := typed.Tile(cell.Value.String())
			if err != nil {
				return nil, fault(offset, err)
			}
			b = b.With(board.Cell{Row: y, Col: x}, tile)
		}
	}
	g, err := FromPosition(game.Position{Board: b, Score: *state.Score})
	return g, fault(0, err)
}

func writeBrowser(out *bytes.Buffer, g *game.Game) error {
	size := g.Rules().Size
	if size.Rows != size.Cols {
		return errs.New("it is for square boards")
	}
	state := browserState{Score: new(g.Position().Score), Over: g.Over(), Won: g.Won(), KeepPlaying: g.Won()}
	state.Grid.Size = size.Cols
	state.Grid.Cells = make([][]*browserTile, size.Cols)
	for c, t := range g.Board().All() {
		var cell *browserTile
		if t != 0 {
			cell = &browserTile{Value: json.Number(t.String())}
			cell.Position.X, cell.Position.Y = c.Col, c.Row
		}
		state.Grid.Cells[c.Col] = append(state.Grid.Cells[c.Col], cell)
	}
	return json.NewEncoder(out).Encode(state)
}
