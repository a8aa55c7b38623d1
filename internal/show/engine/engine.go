// Package engine lets a program play: it answers each line of JSON with one line.
package engine

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/lines"
	"github.com/project/2048/internal/base/safejson"
	"github.com/project/2048/internal/play/wire"
	"github.com/project/2048/solver"
)

// Engine holds one conversation. Its games are not stored.
type Engine struct {
	Solver *solver.Solver
	// Limits apply to a hint that gives none of its own.
	Limits solver.Limits
	game   *game.Game
}

type request struct {
	Op         string       `json:"op"`
	Dir        string       `json:"dir"`
	Board      *board.Board `json:"board"`
	Size       scalar       `json:"size"`
	Seed       scalar       `json:"seed"`
	Goal       scalar       `json:"goal"`
	Opening    string       `json:"opening"`
	FourChance *float64     `json:"four_chance"`
	Depth      int          `json:"depth"`
	Effort     string       `json:"effort"`
	Time       string       `json:"time"`
}

// scalar takes a JSON string or number, since bots will write either.
type scalar string

func (s *scalar) UnmarshalJSON(data []byte) error {
	if string(data) != "null" {
		*s = scalar(bytes.Trim(data, `"`))
	}
	return nil
}

var errNoGame = errors.New(`there is no game: send {"op":"new"} first`)

// Serve answers every line until the input ends.
func (e *Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	requests := lines.NewReader(in)
	buffered := bufio.NewWriterSize(out, 64<<10)
	replies := safejson.NewEncoder(buffered)
	for {
		// Replies are gathered only while more requests are waiting.
		if !requests.Ready() {
			if err := buffered.Flush(); err != nil {
				return err
			}
		}
		var reply any
		line, err := requests.Next()
		switch {
		case errors.Is(err, io.EOF):
			return buffered.Flush()
		case err == nil:
			reply, err = e.answer(ctx, line)
		case !errors.Is(err, lines.ErrTooLong):
			return err
		}
		if ctx.Err() != nil {
			return cmp.Or(buffered.Flush(), ctx.Err())
		}
		if err != nil {
			reply = map[string]string{"error": err.Error()}
		}
		if err := replies.Encode(reply); err != nil {
			return err
		}
	}
}

func (e *Engine) answer(ctx context.Context, line []byte) (any, error) {
	var r request
	if !json.Valid(line) {
		return nil, errNotAnObject
	}
	fields := json.NewDecoder(bytes.NewReader(line))
	fields.DisallowUnknownFields() // a misspelt seed must not give a random game
	if err := fields.Decode(&r); err != nil {
		return nil, explain(err)
	}
	var err error
	switch r.Op {
	case "hint":
		return e.hint(ctx, r)
	case "grade":
		return e.grade(ctx, r)
	case "new":
		err = e.start(r)
	case "move", "undo", "redo", "show":
		err = e.change(r)
	default:
		err = fmt.Errorf("op %.20q is unknown: use new, move, undo, redo, show, hint or grade", r.Op)
	}
	if err != nil {
		return nil, err
	}
	return wire.ShowOf(e.game.Position(), e.game.Rules().Goal), nil
}

var errNotAnObject = errors.New(`each line must be one JSON object, such as {"op":"move","dir":"left"}`)

// explain keeps Go's type names out of an error.
func explain(err error) error {
	wrong, isType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isType && wrong.Field != "":
		return fmt.Errorf("%s cannot be a JSON %s", wrong.Field, wrong.Value)
	case isType:
		return errNotAnObject
	}
	return err
}

func (e *Engine) start(r request) error {
	size, err := board.ParseSize(cmp.Or(string(r.Size), "4"))
	if err != nil {
		return err
	}
	if r.Board != nil && r.Size == "" {
		size = r.Board.Size()
	}
	rules := game.DefaultRules(size)
	seed := game.NewSeed()
	if r.Seed != "" {
		seed, err = strconv.ParseUint(string(r.Seed), 10, 64)
		if err != nil {
			return fmt.Errorf("%.30q is not a seed: use a whole number from 0 to 2^64-1, as a string", r.Seed)
		}
	}
	rules.Goal, err = board.ParseTile(cmp.Or(string(r.Goal), rules.Goal.String()))
	if err != nil {
		return err
	}
	rules.Opening, err = game.ParseOpening(cmp.Or(r.Opening, rules.Opening.String()))
	if err != nil {
		return err
	}
	rules.FourChance = *cmp.Or(r.FourChance, &rules.FourChance)
	g, err := game.New(rules, seed)
	if r.Board != nil {
		g, err = game.From(rules, seed, game.Position{Board: *r.Board})
	}
	if err == nil {
		e.game = g
	}
	return err
}

func (e *Engine) change(r request) error {
	switch {
	case e.game == nil:
		return errNoGame
	case r.Op == "undo" && !e.game.Undo(), r.Op == "redo" && !e.game.Redo():
		return fmt.Errorf("there is no move to %s", r.Op)
	case r.Op != "move":
		return nil
	}
	d, err := board.ParseDirection(r.Dir)
	if err != nil {
		return err
	}
	if _, err := e.game.Move(d, 0); err != nil {
		return fmt.Errorf("%s is not a legal move: %w", d, err)
	}
	return nil
}
