// Package endgame drills a formation against its exact table, with no terminal.
package endgame

import (
	"errors"
	"math/rand/v2"
	"sync"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/think/formation"
)

const (
	// mistakeBelow is the share of the best chance under which a move is a mistake.
	mistakeBelow = 0.95
	// tieWithin is the difference between two chances that a player is not told of.
	tieWithin = 0.0005
	// cardsPerAttempt keeps one bad attempt from filling the practice deck.
	cardsPerAttempt = 3
	// hopelessBelow is the chance under which a position is not worth practising.
	hopelessBelow = 0.05
)

// Config says what to drill.
type Config struct {
	Choice
	CacheDir string
	// Threads is how many build the table, or 0 for all.
	Threads int
	// Start is the first position, or the zero Board for the formation's clean start.
	Start board.Board
	// Seed decides the new tiles and the random starts.
	Seed uint64
	// Remember, if set, keeps a mistake for practice.
	Remember func(Choice, GradedMove) error
}

// Drill is a series of attempts at one endgame. It belongs to one goroutine.
// While it has an Offer it takes no other action.
type Drill struct {
	config   Config
	endgame  formation.Endgame
	cache    formation.Cache
	table    formation.Reader
	offer    *Offer
	building sync.Mutex
	random   *rand.Rand
	attempt
}

// attempt is play from one start. Its orientation is settled there.
type attempt struct {
	start board.Board
	turn  board.Symmetry
	// firstLocked is where the locked tiles stand at the start.
	firstLocked []board.Cell
	seed        uint64
	steps       []GradedMove
	cards       int
	// slides values the board now.
	slides formation.Slides
}

// GradedMove is a move that was made.
type GradedMove struct {
	Before board.Board
	// Evaluation is that of Before.
	Evaluation Evaluation
	game.Move
	// Chance is what the move left of the goal, before its new tile.
	Chance float64
	// After has the new tile, unless the move won.
	After board.Board
	Wins  bool
	// Remembered says that the position has gone to practice.
	Remembered bool
	// locked is where the locked tiles stand after it.
	locked []board.Cell
}

// ShareKept returns the share of the best chance that the move kept.
func (s GradedMove) ShareKept() float64 { return s.Chance / s.Evaluation.Chance }

// Perfect reports whether the move was as good as the best, near enough.
func (s GradedMove) Perfect() bool { return s.Evaluation.Chance-s.Chance < tieWithin && !s.Mistake() }

// Mistake reports whether the move gave much away.
func (s GradedMove) Mistake() bool { return s.ShareKept() < mistakeBelow }

// State says how an attempt stands.
type State uint8

// The states of an attempt.
const (
	Playing State = iota
	Won
	// Lost is an attempt with no move that keeps the formation, or no chance after any.
	Lost
)

// Errors that refuse a move.
var (
	ErrOver    = errs.New("the attempt is over")
	ErrBlocked = errs.New("nothing can slide that way")
	ErrBreaks  = errs.New("that would break the formation")
)

// New returns a drill, which has an Offer if its table must be built first.
func New(config Config) (*Drill, error) {
	e, err := formation.New(config.Formation, config.Goal)
	if err != nil {
		return nil, err
	}
	if config.Start == (board.Board{}) {
		config.Start = e.CleanStart()
	}
	d := &Drill{config: config, endgame: e, cache: formation.Cache{Dir: config.CacheDir}, random: rand.New(rand.NewPCG(config.Seed, 0))}
	d.table = formation.Reader{Cache: d.cache, Endgame: e}
	if err := d.StartAt(config.Start); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// Choice returns the endgame being drilled.
func (d *Drill) Choice() Choice { return choiceOf(d.endgame) }

// Locked returns where the locked tiles stand now.
func (d *Drill) Locked() []board.Cell {
	if last, ok := d.Last(); ok {
		return last.locked
	}
	return d.firstLocked
}

// Shifts reports whether the locked tiles may move at all.
func (d *Drill) Shifts() bool { return len(d.endgame.Shifts) > 0 }

// GoalCells returns the cells where the goal tile wins, or none if it wins anywhere.
func (d *Drill) GoalCells() []board.Cell { return formation.Cells(d.endgame.Goals, d.turn) }

// Board returns the position now.
func (d *Drill) Board() board.Board {
	if last, ok := d.Last(); ok {
		return last.After
	}
	return d.start
}

// Last returns the latest move of the attempt, or false at its start.
func (d *Drill) Last() (GradedMove, bool) {
	if len(d.steps) == 0 {
		return GradedMove{}, false
	}
	return d.steps[len(d.steps)-1], true
}

// Evaluation returns what the table says of the position now.
func (d *Drill) Evaluation() Evaluation { return evaluationOf(d.Board(), d.slides) }

// State says how the attempt stands.
func (d *Drill) State() State {
	last, _ := d.Last()
	switch {
	case last.Wins:
		return Won
	case d.slides.Chance() == 0:
		return Lost
	}
	return Playing
}

// Summary is an attempt so far, without the moves that were undone.
type Summary struct {
	Moves, Mistakes int
	// ShareKept is the share of the chance that the moves kept, all together. Luck has no part in it.
	ShareKept float64
}

// Summary sums the attempt up.
func (d *Drill) Summary() Summary {
	s := Summary{Moves: len(d.steps), ShareKept: 1}
	for _, step := range d.steps {
		s.ShareKept *= step.ShareKept()
		if step.Mistake() {
			s.Mistakes++
		}
	}
	return s
}

// Move makes a move. If it is not refused it is made, even with an error that
// says why a mistake could not be kept.
func (d *Drill) Move(direction board.Direction) (made bool, err error) {
	switch {
	case d.State() != Playing:
		return false, ErrOver
	case !d.Board().CanSlide(direction):
		return false, ErrBlocked
	case !d.slides[direction].Allowed:
		return false, ErrBreaks
	}
	step := d.step(direction)
	worthPractising := step.Mistake() && step.Evaluation.Chance >= hopelessBelow
	if worthPractising && d.cards < cardsPerAttempt && d.config.Remember != nil {
		d.cards++
		err = d.config.Remember(d.Choice(), step)
		step.Remembered = err == nil
	}
	d.steps = append(d.steps, step)
	return true, errors.Join(err, d.judge())
}

// MovePerfectly makes the best move.
func (d *Drill) MovePerfectly() (made bool, err error) {
	best, _ := d.slides.Best()
	return d.Move(best)
}

func (d *Drill) step(direction board.Direction) GradedMove {
	slide := d.slides[direction]
	step := GradedMove{Before: d.Board(), Evaluation: d.Evaluation(), Chance: slide.Chance, Wins: slide.Wins}
	step.Direction = direction
	step.After, step.locked = slideAround(step.Before, d.Locked(), direction)
	if !step.Wins {
		step.Spawn = d.spawn(step.After)
		step.After = step.After.With(step.Spawn.Cell, step.Spawn.Tile)
	}
	return step
}

// slideAround slides a board, and says where its locked tiles went. Those never merge,
// so for the slide they give way to tiles that are like no other.
func slideAround(b board.Board, locked []board.Cell, direction board.Direction) (after board.Board, moved []board.Cell) {
	walled := b
	for i, c := range locked {
		walled = walled.With(c, board.MaxInput+board.Tile(i))
	}
	slid, _ := walled.Slide(direction)
	after = slid
	for c, t := range slid.All() {
		if t >= board.MaxInput {
			after = after.With(c, b.At(locked[t-board.MaxInput]))
			moved = append(moved, c)
		}
	}
	return after, moved
}

// spawn depends only on the attempt and the move's number, so that an undo brings no better luck.
func (d *Drill) spawn(after board.Board) (spawn game.Spawn) {
	roll := rand.New(rand.NewPCG(d.seed, uint64(len(d.steps)))).Float64()
	spawn.Cell, spawn.Tile = after.Spawn(formation.FourChance, roll)
	return spawn
}

// Undo takes back the latest move, and reports false if there is none.
func (d *Drill) Undo() (bool, error) {
	if len(d.steps) == 0 {
		return false, nil
	}
	d.steps = d.steps[:len(d.steps)-1]
	return true, d.judge()
}
