package format

import (
	"encoding/json"
	"errors"
	"io"
	"math"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/textfile"
)

// A game shared from andstatus/game2048 is a JSON object with its last
// position, then one object for each slide and each new tile.

type sharedHeader struct {
	Start string         `json:"start"`
	Final sharedPosition `json:"finalBoard"`
	// Plies holds the game in the first version, which had only the one object.
	Plies []sharedPly `json:"playersMoves"`
}

type sharedPosition struct {
	// Exponents are in reading order.
	Exponents []int `json:"pieces"`
	Score     int64 `json:"score"`
}

// sharedPly is a slide, a new tile or a set-up position. The first version had other names.
type sharedPly struct {
	Kind    string `json:"ply"`
	OldKind string `json:"moveEnum"`
	// Seconds is the time since the game began.
	Seconds uint32 `json:"seconds"`
	Changes []struct {
		Placed struct {
			Exponent uint8              `json:"piece"`
			Square   struct{ X, Y int } `json:"square"`
		} `json:"first"`
		Position sharedPosition `json:"board"`
	} `json:"moves"`
}

var sharedStart = textfile.Pattern(`(?s)^\s*\{.*?"finalBoard"\s*:`)

func isShared(text string) bool { return sharedStart().MatchString(text) }

func readShared(in input) (Reading, error) {
	objects := json.NewDecoder(strings.NewReader(in.text))
	g, err := decodeShared(objects)
	if err != nil {
		line := textfile.LineAt(in.text, int(objects.InputOffset()))
		return Reading{}, textfile.AtLine(line, errs.Errorf("this game from andstatus/game2048 cannot be read: %w", err))
	}
	reading := Reading{Game: g}
	if start := g.At(0); mayBeHalved(start) {
		reading.Notes = []error{errs.Errorf("andstatus/game2048 counted half the points before June 2026, so its score of %d may stand for %d", start.Score, 2*start.Score)}
	}
	return reading, nil
}

// mayBeHalved reports whether a score is too low for its tiles, or would suit them if it were doubled.
func mayBeHalved(p game.Position) bool {
	// A tile has earned the most if it was made from 2s, and the least if from 4s.
	var least, most int64
	for _, t := range p.Board.All() {
		least += max(0, int64(t)-2) * t.Value()
		most += max(0, int64(t)-1) * t.Value()
	}
	return p.Score > 0 && (p.Score < least || 2*p.Score <= most)
}

func decodeShared(objects *json.Decoder) (*game.Game, error) {
	var header sharedHeader
	if err := objects.Decode(&header); err != nil {
		return nil, err
	}
	final, err := header.Final.position()
	if err != nil {
		return nil, err
	}
	plies := header.Plies
	for {
		var ply sharedPly
		if err := objects.Decode(&ply); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		plies = append(plies, ply)
	}
	if len(plies) == 0 {
		return FromPosition(final)
	}
	g, err := playShared(final.Board.Size(), plies)
	if err != nil {
		return nil, err
	}
	if g.Board() != final.Board {
		return nil, errs.New("its moves do not lead to its last board: share it again, or keep only its first line")
	}
	if started, err := time.Parse(time.RFC3339, header.Start); err == nil {
		g.Info.Started = started.UTC()
	}
	return g, nil
}

func playShared(size board.Size, plies []sharedPly) (*game.Game, error) {
	r, err := newReplay(size)
	if err != nil {
		return nil, err
	}
	var slide *game.Move // one that waits for its new tile
	var clock uint32
	for _, ply := range plies {
		kind := ply.Kind + ply.OldKind
		direction, notSlide := board.ParseDirection(kind)
		switch {
		case kind == "delay":
		case notSlide == nil && slide == nil:
			slide = &game.Move{Direction: direction, Took: time.Duration(max(ply.Seconds, clock)-clock) * time.Second}
			clock = ply.Seconds
		case len(ply.Changes) != 1 || notSlide == nil:
			err = errs.New("a slide has no new tile after it")
		case kind == "load":
			r.game = nil
			r.start, err = ply.Changes[0].Position.position()
		case slide != nil:
			slide.Spawn = ply.spawn()
			err = r.play(*slide)
			slide = nil
		case r.game == nil:
			err = r.place(ply.spawn())
		default:
			err = errs.New("a new tile has no slide before it")
		}
		if err != nil {
			return nil, err
		}
	}
	return r.begin()
}

func (p sharedPly) spawn() game.Spawn {
	placed := p.Changes[0].Placed
	return game.Spawn{Cell: board.Cell{Row: placed.Square.Y, Col: placed.Square.X}, Tile: board.Tile(placed.Exponent)}
}

func (p sharedPosition) position() (game.Position, error) {
	side := int(math.Sqrt(float64(len(p.Exponents))))
	if side*side != len(p.Exponents) {
		return game.Position{}, errs.Errorf("%d tiles do not make a square", len(p.Exponents))
	}
	rows := make([][]board.Tile, side)
	for i, exponent := range p.Exponents {
		if exponent < 0 || exponent > int(board.MaxInput) {
			return game.Position{}, errs.Errorf("%d is no tile's exponent", exponent)
		}
		rows[i/side] = append(rows[i/side], board.Tile(exponent))
	}
	b, err := board.FromRows(rows)
	return game.Position{Board: b, Score: p.Score}, err
}
