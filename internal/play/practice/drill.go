package practice

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/solver"
)

const (
	// comeBackAfter is how many other positions stand between a miss and its return.
	comeBackAfter = 3
	// Of the last otherSizeGames finished games, those that no scan takes are
	// reviewed at the start, unless they are longer than longestReviewed.
	otherSizeGames  = 3
	longestReviewed = 5000
)

// rests holds how long a card is away after each right answer in a row. After
// the next it is learned, and comes no more.
var rests = []time.Duration{20 * time.Hour, 4 * 24 * time.Hour}

// Drill is one run of practice. It is not safe for concurrent use.
type Drill struct {
	Store  *store.Store
	Solver *solver.Solver
	Now    func() time.Time
	Random *rand.Rand
	// Habit, if set, limits the drill to the faults that a lesson cures.
	Habit *lesson.Lesson

	profile Profile
	// queue has nil wherever a position is yet to be made.
	queue []*puzzle
	// puzzle and game are the current position and the play from it.
	puzzle *puzzle
	game   *game.Game
	// answered says that the first move has been scored.
	answered bool
	state    State
}

type puzzle struct {
	card store.Card
	// own says that the card is one of the stored ones.
	own bool
}

// NewDrill returns a drill on the real clock, with a seed of its own.
func NewDrill(s *store.Store, judge *solver.Solver, habit *lesson.Lesson) *Drill {
	return &Drill{Store: s, Solver: judge, Habit: habit, Now: time.Now, Random: rand.New(rand.NewPCG(game.NewSeed(), 0))}
}

// Start looks through the latest games for mistakes, lines up the cards that are due, and sets the first position.
func (d *Drill) Start(ctx context.Context) error {
	games, err := d.Store.Summaries()
	if err != nil {
		return err
	}
	if err := d.reviewOtherSizes(ctx, games); err != nil {
		return err
	}
	notes, err := d.Store.CoachNotes()
	if err != nil {
		return err
	}
	d.state.Problem = notes.Problem
	d.keep(CatchUp(ctx, d.Store, games, &notes, func(float64) {}))
	d.profile = ProfileOf(games, notes)
	if err := d.confirmCards(ctx, &notes); err != nil {
		return err
	}
	for _, card := range notes.Cards {
		learned := card.Streak > len(rests)
		if d.drills(review.Fault(card.Habit)) && !learned && !card.Retired && !card.Due.After(d.Now()) && !card.Board.Stuck() {
			d.queue = append(d.queue, &puzzle{card: card, own: true})
		}
	}
	d.Random.Shuffle(len(d.queue), func(i, j int) { d.queue[i], d.queue[j] = d.queue[j], d.queue[i] })
	slices.SortStableFunc(d.queue, func(a, b *puzzle) int { return d.levelsAway(a.card) - d.levelsAway(b.card) })
	return d.Next(ctx)
}

// levelsAway is how far a card's goal is from the player's, beyond the one level that their games vary by.
func (d *Drill) levelsAway(card store.Card) int {
	goal, _ := board.TileOf(card.Goal)
	if goal == 0 || card.Endgame != nil {
		return 0
	}
	above := int(goal) - int(d.profile.goal)
	return max(0, above-1, -above-1)
}

func (d *Drill) reviewOtherSizes(ctx context.Context, games []store.Summary) error {
	notes, err := d.Store.CoachNotes()
	if err != nil {
		return err
	}
	finished := slices.DeleteFunc(slices.Clone(games), func(g store.Summary) bool { return !isOwn(g) || !g.Board.Stuck() })
	for _, summary := range finished[max(0, len(finished)-otherSizeGames):] {
		if _, reviewed := notes.Reviews[summary.ID]; reviewed || summary.Board.Size() == human.Size {
			continue
		}
		g, err := readGame(d.Store, summary.ID)
		if err != nil || g.Len() == 0 || g.Len() > longestReviewed {
			continue
		}
		r, err := review.Reviewer{Solver: d.Solver, GradesOnly: true, Threads: runtime.GOMAXPROCS(0)}.Review(ctx, g)
		if err != nil {
			return err
		}
		d.keep(Remember(d.Store, g, r))
	}
	return nil
}

// keep notes how a write went. Practice goes on without it.
func (d *Drill) keep(err error) { d.state.SaveError = err }

func (d *Drill) drills(fault review.Fault) bool {
	return d.Habit == nil || slices.Contains(d.Habit.Faults, fault)
}

func (d *Drill) judge(card store.Card) review.Judge {
	goal, _ := board.TileOf(card.Goal) // with none, the next tile is the goal
	return review.Judge{Solver: d.Solver, FourChance: card.FourChance, Goal: goal}
}

// Next sets the next position: the player's own while any is due, and otherwise a made one.
func (d *Drill) Next(ctx context.Context) error {
	var next *puzzle
	if len(d.queue) > 0 {
		next = d.queue[0]
		d.queue = d.queue[1:]
	}
	if next == nil {
		card, err := d.compose(ctx)
		if err != nil {
			return err
		}
		next = &puzzle{card: card}
	}
	return d.set(next)
}

func (d *Drill) set(p *puzzle) error {
	rules := game.DefaultRules(p.card.Board.Size())
	rules.FourChance = p.card.FourChance
	g, err := game.From(rules, d.Random.Uint64(), game.Position{Board: d.boardOf(p.card)})
	if err != nil {
		return err
	}
	d.puzzle = p
	d.game = g
	d.answered = false
	d.state.Round = Round{Own: p.own, Endgame: p.card.Endgame != nil, Goal: p.card.Goal}
	return nil
}

// boardOf turns a card that has its largest tile in another corner than the player's usual one.
func (d *Drill) boardOf(card store.Card) board.Board {
	b := card.Board
	if d.profile.Games == 0 || card.Endgame != nil || review.GoalOn(b, 0) == 0 {
		return b
	}
	if !b.Cornered() || b.Turn(d.profile.corner).At(board.Cell{}) == b.Max() {
		return b
	}
	return d.inOwnCorner(b)
}

// score counts the first move from a position, and decides when that comes back.
func (d *Drill) score(right bool) {
	card := &d.puzzle.card
	d.answered = true
	d.state.Asked++
	if right {
		d.state.Right++
		if card.Streak < len(rests) {
			card.Due = d.Now().Add(rests[card.Streak]).Truncate(time.Second)
		}
		card.Streak++
	} else {
		card.Streak = 0
		d.queue = append(d.queue, make([]*puzzle, max(0, comeBackAfter-len(d.queue)))...)
		d.queue = slices.Insert(d.queue, comeBackAfter, d.puzzle)
	}
	if d.puzzle.own {
		d.keep(d.Store.ChangeCoachNotes(func(notes *store.CoachNotes) { replaceCard(notes, *card) }))
	}
}
