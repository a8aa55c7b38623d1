package practice

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/solver"
)

const (
	// comeBackAfter is how many other puzzles stand between a miss and its return.
	comeBackAfter = 3
	// solvedShare is the share of puzzles that the difficulty steers the player to solve.
	solvedShare = 0.7
)

// aimsOfFault gives the aims that test each habit.
var aimsOfFault = map[review.Fault]plan.Kind{
	review.LeftCorner: plan.KeepCorner, review.ForcedOff: plan.KeepCorner, review.MissedCorner: plan.RegainCorner,
	review.RiskedLoss: plan.Survive, review.Crowded: plan.Room, review.LetIn: plan.Hold, review.Buried: plan.Grow,
	review.MissedMerge: plan.Make, review.BrokeSnake: plan.Make,
}

// Deck sets one run of puzzles: those that are due, and then new ones. It is for one goroutine at a time.
type Deck struct {
	Store *store.Store
	// Solver judges the stored cards that the coach cannot. Without one, they are left out.
	Solver *solver.Solver
	Now    func() time.Time
	// Habit, if set, limits the puzzles to those that test it.
	Habit *lesson.Lesson
	// DryRun stores nothing.
	DryRun bool

	// Problem names the stored cards that cannot be used, and SaveError says why the last write failed.
	Problem, SaveError error

	profile Profile
	record  store.PuzzleRecord
	// queue has nil wherever a new puzzle is to come.
	queue []*Task
}

// Task is a puzzle in a deck. Its Puzzle is nil until it is set.
type Task struct {
	*puzzle.Puzzle
	Card store.Card
	// Again says that it was missed earlier in this run.
	Again bool
	// Sent says that it came in a link.
	Sent bool
	// isStored says that the card is among the stored ones.
	isStored bool
}

// Open looks through the latest games for missed plans, and lines up the puzzles that are due.
func (d *Deck) Open(ctx context.Context) error {
	games, err := d.Store.Summaries()
	if err != nil {
		return err
	}
	notes, err := d.Store.CoachNotes()
	if err != nil {
		return err
	}
	d.Problem = notes.Problem
	update, err := scanLatest(ctx, d.Store, games, &notes, func(float64) {})
	if err != nil {
		return err
	}
	if update != nil {
		update(&notes)
		d.save(update)
	}
	d.profile = ProfileOf(games, notes)
	d.record = notes.Puzzles
	d.record.Difficulty = min(max(cmp.Or(d.record.Difficulty, d.firstDifficulty()), puzzle.Easiest), puzzle.Hardest)
	// The latest game's puzzles come first, and last those that may have to wait for the solver.
	for _, card := range slices.Backward(notes.Cards) {
		suits := d.Habit == nil || slices.Contains(d.Habit.Faults, review.Fault(card.Habit))
		if isDue(card, d.Now()) && suits && (d.Solver != nil || lateness(card) == 0) {
			d.queue = append(d.queue, &Task{Card: card, isStored: true})
		}
	}
	slices.SortStableFunc(d.queue, func(a, b *Task) int { return cmp.Compare(lateness(a.Card), lateness(b.Card)) })
	return nil
}

func lateness(card store.Card) int {
	if !review.IsPersonGoal(review.GoalOn(card.Board, 0)) || card.Endgame != nil {
		return 1
	}
	return 0
}

// firstDifficulty goes by the player's level, and is low for a player who has none yet.
func (d *Deck) firstDifficulty() float64 {
	const lowest, perLevel = 2.5, 0.75
	if d.profile.Games == 0 {
		return lowest
	}
	return lowest + perLevel*float64(d.profile.goal-human.MinGoal)
}

func (d *Deck) save(change func(*store.CoachNotes)) {
	if !d.DryRun {
		d.SaveError = d.Store.ChangeCoachNotes(change)
	}
}

// Due counts the stored puzzles that are still to come in this run.
func (d *Deck) Due() (count int) {
	for _, t := range d.queue {
		if t != nil {
			count++
		}
	}
	return count
}

// Next returns the next puzzle.
func (d *Deck) Next(ctx context.Context) (*Task, error) {
	for len(d.queue) > 0 {
		t := d.queue[0]
		d.queue = d.queue[1:]
		if t == nil {
			break
		}
		if err := d.prepare(ctx, t); err != nil || t.Puzzle != nil {
			return t, err
		}
	}
	return d.makeTask(ctx)
}

// SentTask returns the puzzle of a card from a link.
func SentTask(card store.Card) (t *Task, err error) {
	t = &Task{Card: card, Sent: true}
	if aim := aimOf(card.Aim); aim.Suits(card.Board) {
		t.Puzzle, err = puzzle.WithAim(card.Board, card.FourChance, aim)
	}
	if t.Puzzle == nil && err == nil {
		err = errs.New("the link's aim makes no puzzle on its board")
	}
	return t, err
}

// prepare gives a stored card its puzzle, or retires a card that has none.
func (d *Deck) prepare(ctx context.Context, t *Task) (err error) {
	if t.Puzzle != nil {
		return nil
	}
	t.Puzzle, err = puzzleOf(ctx, t.Card, review.Judge{Solver: d.Solver})
	switch {
	case err != nil:
	case t.Puzzle == nil:
		t.Card.Retired = true
		d.save(func(notes *store.CoachNotes) { putCard(notes, t.Card) })
	case t.Plan != nil:
		t.Card.Aim = storedAim(t.Plan.Aim)
	}
	return err
}

func (d *Deck) makeTask(ctx context.Context) (*Task, error) {
	wish := puzzle.Wish{Difficulty: d.record.Difficulty, Goal: d.profile.goal}
	var fault review.Fault
	if d.Habit != nil {
		fault = d.Habit.Faults[0]
		for _, f := range d.Habit.Faults {
			if kind, tested := aimsOfFault[f]; tested {
				wish.Kinds = append(wish.Kinds, kind)
			}
		}
	}
	made, err := puzzle.Make(ctx, wish, uint64(d.record.Set))
	if err != nil {
		return nil, err
	}
	d.record.Set++
	d.save(func(notes *store.CoachNotes) { notes.Puzzles = d.record })
	made = made.Turn(d.profile.corner.Inverse())
	card := store.Card{Board: made.Board, FourChance: made.FourChance, Habit: string(fault), Aim: storedAim(made.Plan.Aim), Made: true}
	return &Task{Puzzle: made, Card: card}, nil
}

// Score counts the first attempt at a puzzle. That decides when it comes back, and how hard the next new one is.
func (d *Deck) Score(t *Task, solved bool) {
	if !t.Sent { // its difficulty was not chosen for this player
		d.steer(solved)
	}
	card := &t.Card
	card.Answered = d.Now().Truncate(time.Second)
	tomorrow := card.Answered.Add(rests[0])
	switch {
	case !solved && t.Again:
		card.Due = tomorrow
	case !solved:
		card.Streak = 0
		t.isStored = true
		d.queue = append(d.queue, make([]*Task, max(0, comeBackAfter-len(d.queue)))...)
		d.queue = slices.Insert(d.queue, comeBackAfter, &Task{Puzzle: t.Puzzle, Card: t.Card, Again: true, isStored: true})
	case card.Made:
		card.Streak = len(rests) + 1
	case card.Streak < len(rests):
		card.Due = card.Answered.Add(rests[card.Streak])
		card.Streak++
	default:
		card.Streak++
	}
	d.save(func(notes *store.CoachNotes) {
		notes.Puzzles = d.record
		if t.isStored {
			putCard(notes, *card)
		}
	})
}

// steer moves the difficulty so that it comes to rest where solvedShare of the puzzles are solved. Its first steps are the longest.
func (d *Deck) steer(solved bool) {
	const shortestStep, longestStep, settledAfter = 1.0, 3.0, 15
	step := max(shortestStep, longestStep-(longestStep-shortestStep)*float64(d.record.Set)/settledAfter)
	change := -step * solvedShare
	if solved {
		change = step * (1 - solvedShare)
	}
	d.record.Difficulty = math.Round(100*min(max(d.record.Difficulty+change, puzzle.Easiest), puzzle.Hardest)) / 100
}
