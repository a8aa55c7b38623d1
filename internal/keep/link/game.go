package link

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"math/bits"
	"net/url"
	"slices"
	"strings"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
)

// exponents gives each tile one character.
const exponents = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

// gameFields leaves the seed out, or the link to a game in play would tell what tiles are to come.
func gameFields(g *game.Game) url.Values {
	start, rules := g.At(0), g.Rules()
	usual := game.DefaultRules(rules.Size)
	fields := url.Values{"board": {boardText(start.Board)}}
	setIf := func(differs bool, name string, value any) {
		if differs {
			fields.Set(name, fmt.Sprint(value))
		}
	}
	setIf(start.Score != 0, "score", start.Score)
	setIf(start.Moves != 0, "played", start.Moves)
	setIf(rules.Goal != usual.Goal, "goal", rules.Goal.Value())
	setIf(rules.FourChance != usual.FourChance, "four", rules.FourChance)
	setIf(g.Class() == game.Machine, "class", g.Class())

	var packed bitWriter
	before := start.Board
	for m, p := range g.History() {
		empty := emptyAfter(before, m.Direction)
		packed.write(int(m.Direction), directionBits)
		packed.write(int(m.Spawn.Tile)-1, 1)
		packed.write(slices.Index(empty, m.Spawn.Cell), bitsToChoose(empty))
		before = p.Board
	}
	setIf(g.Len() > 0, "moves", packed.text(g.Len()))
	return fields
}

func readGame(fields url.Values) (*game.Game, error) {
	b, err := readBoard(fields.Get("board"))
	if err != nil {
		return nil, err
	}
	rules := game.DefaultRules(b.Size())
	start := game.Position{Board: b}
	goal := rules.Goal.Value()
	err = cmp.Or(scan(fields, "score", &start.Score), scan(fields, "played", &start.Moves), scan(fields, "goal", &goal), scan(fields, "four", &rules.FourChance))
	if err != nil {
		return nil, err
	}
	if rules.Goal, err = board.TileOf(goal); err != nil {
		return nil, err
	}
	seed := fnv.New64a()
	_, _ = fmt.Fprint(seed, b) // a hash never fails
	g, err := game.From(rules, seed.Sum64(), start)
	if err != nil {
		return nil, err
	}
	return g, replay(g, fields, func(packed *bitReader) error {
		m := game.Move{Direction: board.Direction(packed.read(directionBits))}
		m.Spawn.Tile = board.Tile(packed.read(1) + 1)
		empty := emptyAfter(g.Board(), m.Direction)
		if i := packed.read(bitsToChoose(empty)); i < len(empty) {
			m.Spawn.Cell = empty[i]
		} else {
			m.Spawn.Cell = board.Cell{Row: -1}
		}
		return g.Play(m)
	})
}

// replay gives a game the link's class, and makes each of its moves.
func replay(g *game.Game, fields url.Values, move func(*bitReader) error) error {
	class, err := game.ParseClass(cmp.Or(fields.Get("class"), game.Unaided.String()))
	if err != nil {
		return err
	}
	g.Mark(class)
	if !fields.Has("moves") {
		return nil
	}
	count, packed, err := readMoves(fields.Get("moves"))
	for err == nil && g.Len() < count {
		n := g.Len() + 1
		if failure := move(packed); failure != nil || packed.isOverrun() {
			err = errs.Errorf("move %d is not one that could have been played", n)
		}
	}
	return err
}

func scan(fields url.Values, name string, into any) error {
	if !fields.Has(name) {
		return nil
	}
	if _, err := fmt.Sscanln(fields.Get(name), into); err != nil {
		return errs.Errorf("its %s, %.40q, is not a number", name, fields.Get(name))
	}
	return nil
}

func emptyAfter(b board.Board, d board.Direction) (cells []board.Cell) {
	after, _ := b.Slide(d)
	for c, tile := range after.All() {
		if tile == 0 {
			cells = append(cells, c)
		}
	}
	return cells
}

func bitsToChoose(cells []board.Cell) int { return bits.Len(uint(max(0, len(cells)-1))) }

func boardText(b board.Board) string {
	rows := make([]string, b.Size().Rows)
	for c, tile := range b.All() {
		rows[c.Row] += string(exponents[tile])
	}
	return strings.Join(rows, "-")
}

func readBoard(text string) (board.Board, error) {
	var rows [][]board.Tile
	for line := range strings.SplitSeq(text, "-") {
		var row []board.Tile
		for _, digit := range line {
			exponent := strings.IndexRune(exponents, digit)
			if exponent < 0 {
				return board.Board{}, errs.Errorf("%.40q is not a board", text)
			}
			row = append(row, board.Tile(exponent))
		}
		rows = append(rows, row)
	}
	b, err := board.FromRows(rows)
	if err == nil && b.Max() == 0 {
		err = errs.New("the board has no tiles")
	}
	return b, err
}
