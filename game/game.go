// Package game plays 2048: it adds chance, score and history to the slides of
// package board, and reads and writes the record of a game.
package game

import (
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/base/errs"
)

// MaxMoves is the most moves that a game may hold.
const MaxMoves = 10_000_000

// maxScore leaves room for any score that MaxMoves can add.
const maxScore = 1 << 53

// The reasons for which Move refuses.
var (
	ErrBlocked = errs.New("that slide changes nothing")
	ErrTooLong = errs.New("the game is at its limit of 10 million moves")
)

// Position is a game at one moment.
type Position struct {
	Board board.Board
	Score int64
	// Moves counts the moves made, those before a set-up position included.
	Moves int
	// Elapsed is the time that the recorded moves took.
	Elapsed time.Duration
}

// Move is one turn: a slide and the tile that followed it.
type Move struct {
	Direction board.Direction
	Spawn     Spawn
	// Took is the thinking time. It is kept to the millisecond; 0 is unknown.
	Took time.Duration
}

// Info says whose game it is. None of it affects play.
type Info struct {
	ID      string
	Name    string
	Started time.Time
	// Daily is the date, as 2006-01-02, whose daily game this is.
	Daily string
	// Challenge is the text that the game's seed was made from.
	Challenge string
	// Speedrun is the tile that the game is timed to, or 0.
	Speedrun board.Tile
	// Imported says that the game was played somewhere else.
	Imported bool
}

// Result is the furthest that a game got in one class.
type Result struct {
	Class Class
	Position
}

// Game is a game with its whole history. It comes from New, From, Read or Fork,
// and is not safe for concurrent use.
type Game struct {
	Info Info

	rules   Rules
	seed    uint64
	class   Class
	history history
	log     eventLog
	// kept holds, for each class, the highest position that an undo or a
	// change of class has left behind.
	kept [Machine + 1]*Position
	// moved says that a move was made in the present class.
	moved bool
	// unaidedSplits holds the splits as they were at the first help.
	unaidedSplits []Split
	origin        Position
}

// New starts a game. The same rules, seed and moves always give the same game.
func New(rules Rules, seed uint64) (*Game, error) {
	b, err := board.New(rules.Size)
	if err != nil {
		return nil, err
	}
	for n := range 2 {
		spawn := draw(seed, n, b, rules.FourChance)
		if rules.Opening == OpenTwos {
			spawn.Tile = 1
		}
		b = b.With(spawn.Cell, spawn.Tile)
	}
	return begin(rules, seed, Position{Board: b})
}

// From starts an Assisted game at a set-up position.
func From(rules Rules, seed uint64, start Position) (*Game, error) {
	g, err := begin(rules, seed, start)
	if err != nil {
		return nil, err
	}
	g.Mark(Assisted)
	return g, nil
}

func begin(rules Rules, seed uint64, start Position) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	switch {
	case start.Board.Size() != rules.Size:
		return nil, errs.Errorf("the board is %s, but the rules are for %s", start.Board.Size(), rules.Size)
	case start.Board.Max() > board.MaxInput:
		return nil, errs.Errorf("a tile with the exponent %d is past the limit of %d", start.Board.Max(), board.MaxInput)
	case start.Score < 0 || start.Score > maxScore:
		return nil, errs.Errorf("a score of %d is past the limit: scores are 0 to 2^53", start.Score)
	case start.Moves < 0 || start.Moves > MaxMoves:
		return nil, errs.Errorf("a count of %d moves is past the limit: a game has 0 to 10 million", start.Moves)
	}
	start.Elapsed = 0
	return &Game{rules: rules, seed: seed, origin: start, history: newHistory(start)}, nil
}

// Rules returns the game's rules.
func (g *Game) Rules() Rules { return g.rules }

// Seed returns the seed that the spawns come from.
func (g *Game) Seed() uint64 { return g.seed }

// SetRules changes the rules for the moves yet to be made. The size cannot change.
func (g *Game) SetRules(rules Rules) error {
	if rules.Size != g.rules.Size {
		return errs.Errorf("the board is %s, but the rules are for %s", g.rules.Size, rules.Size)
	}
	if err := rules.Validate(); err != nil {
		return err
	}
	g.rules = rules
	return nil
}

// SetSeed changes the spawns of the moves yet to be made.
func (g *Game) SetSeed(seed uint64) { g.seed = seed }

// Class returns how much help the game has had.
func (g *Game) Class() Class { return g.class }

// Position returns the game as it stands.
func (g *Game) Position() Position { return g.history.now }

// Board returns the board as it stands.
func (g *Game) Board() board.Board { return g.history.now.Board }

// Won reports whether the goal is on the board. A game can be both won and over.
func (g *Game) Won() bool { return g.Board().Max() >= g.rules.Goal }

// Over reports whether no slide changes the board.
func (g *Game) Over() bool { return g.Board().Stuck() }

// Move slides the tiles and spawns a new one. A slide that changes nothing
// gives ErrBlocked, and leaves the game and what Redo would do as they were.
func (g *Game) Move(d board.Direction, took time.Duration) (Move, error) {
	after, gained, err := g.slide(d)
	if err != nil {
		return Move{}, err
	}
	spawn := draw(g.seed, g.history.now.Moves+2, after, g.rules.FourChance)
	return g.add(Move{d, spawn, took}, after, gained), nil
}

// Play makes a move whose spawn is given, as in a game from another program.
func (g *Game) Play(m Move) error {
	after, gained, err := g.slide(m.Direction)
	cell := m.Spawn.Cell
	switch {
	case err != nil:
		return errs.Errorf("%s is not a legal move: %w", m.Direction, err)
	case m.Spawn.Tile != 1 && m.Spawn.Tile != 2:
		return errs.Errorf("a new tile is 2 or 4, not %s", m.Spawn.Tile)
	case !g.rules.Size.Contains(cell):
		return errs.Errorf("the new tile at row %d, column %d is off the board", cell.Row+1, cell.Col+1)
	case after.At(cell) != 0:
		return errs.Errorf("the new tile at row %d, column %d lands on another", cell.Row+1, cell.Col+1)
	}
	g.add(m, after, gained)
	return nil
}

func (g *Game) slide(d board.Direction) (after board.Board, gained int64, err error) {
	if d > board.Left {
		return after, 0, errs.Errorf("%s is not a direction", d)
	}
	after, gained = g.history.now.Board.Slide(d)
	if after == g.history.now.Board {
		err = ErrBlocked
	} else if g.history.now.Moves >= MaxMoves {
		err = ErrTooLong
	}
	return after, gained, err
}

func (g *Game) add(m Move, after board.Board, gained int64) Move {
	g.moved = true
	g.log.pending++
	return g.history.add(m, after, gained)
}

// Undo takes back a move, if there is one, and makes the game Assisted.
func (g *Game) Undo() bool {
	if g.Len() == 0 {
		return false
	}
	g.Mark(Assisted)
	g.keepResult()
	g.note(event{kind: undoEvent})
	g.history.seek(g.Len() - 1)
	return true
}

// Redo makes again the move that Undo last took back, if no other was made since.
func (g *Game) Redo() bool {
	if g.Undone() == 0 {
		return false
	}
	g.note(event{kind: redoEvent})
	g.history.seek(g.Len() + 1)
	return true
}

// Mark raises the game's class, and reports whether that changed it.
func (g *Game) Mark(c Class) bool {
	if c <= g.class || c > Machine {
		return false
	}
	if g.class == Unaided {
		g.unaidedSplits = g.UnaidedSplits()
	}
	g.keepResult()
	if g.log.empty() {
		g.log.firstClass = c
	} else {
		g.note(event{kind: markEvent, class: c})
	}
	g.class = c
	g.moved = false
	return true
}

func (g *Game) keepResult() { g.kept[g.class] = g.furthest(g.class) }

func (g *Game) furthest(c Class) *Position {
	best := g.kept[c]
	if c == g.class && g.moved && (best == nil || g.history.now.Score >= best.Score) {
		return new(g.history.now)
	}
	return best
}

// Results returns the highest score of each class in which a move was made.
// Help taken later, such as undoing a loss, erases none of them.
func (g *Game) Results() []Result {
	var results []Result
	for c := range Machine + 1 {
		if best := g.furthest(c); best != nil {
			results = append(results, Result{c, *best})
		}
	}
	return results
}

// Clone returns a copy of the game that is the same in every way, and shares nothing with it.
func (g *Game) Clone() *Game {
	clone := *g
	clone.history = g.history.clone()
	clone.log.events = slices.Clone(g.log.events)
	return &clone
}

// Fork returns a separate game with the first n moves of this one. It has no
// Info and no Results yet, and is at least Assisted. If n is Len, it can redo
// what this game can. Fork panics unless n is 0 to Len.
func (g *Game) Fork(n int) *Game {
	fork := &Game{rules: g.rules, seed: g.seed, class: max(g.class, Assisted), origin: g.At(0), history: g.history.clone()}
	if n != g.Len() {
		fork.history.now = g.At(n)
		fork.history.cursor = n
		fork.history.dropUndone()
	}
	fork.log = logOf(&fork.history, fork.class)
	if !fork.log.empty() {
		fork.disown()
	}
	return fork
}

// disown makes all that has happened so far the work of another game.
func (g *Game) disown() {
	g.note(event{kind: forkEvent})
	clear(g.kept[:])
	g.unaidedSplits = nil
	g.moved = false
	g.origin = g.Position()
}

// Origin returns where the game's own play began: the position that it was
// forked at, or else At(0).
func (g *Game) Origin() Position { return g.origin }
