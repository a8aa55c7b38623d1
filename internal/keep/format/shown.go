package format

import (
	"encoding/json"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format/typed"
	"github.com/project/2048/internal/keep/textfile"
)

// shownKey is in what "2048 show --json" prints, whose other boards are the results of slides.
var shownKey = textfile.Pattern(`(?s)^\s*\{.*?"board"\s*:\s*"`)

func isShown(text string) bool { return shownKey().MatchString(text) }

func readShown(in input) (*game.Game, error) {
	var shown struct {
		Board board.Board `json:"board"`
		Score int64       `json:"score"`
		Moves int         `json:"moves"`
	}
	if err := json.Unmarshal([]byte(in.text), &shown); err != nil {
		return nil, textfile.AtLine(textfile.LineAt(in.text, jsonOffset(err)), errs.Errorf("the JSON is not one whole position: %w", err))
	}
	if shown.Board == (board.Board{}) {
		return nil, typed.UnknownFormat()
	}
	g, err := FromPosition(game.Position{Board: shown.Board, Score: shown.Score, Moves: shown.Moves})
	return g, textfile.AtLine(1, err)
}
