// Package practice drills a player on their own mistakes, until they are mistakes no more.
package practice

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/solver"
)

const (
	// cardsPerGame keeps one bad game from filling the deck.
	cardsPerGame = 5
	// comeBackAfter is how many other positions stand between a miss and its return.
	comeBackAfter = 3
	// recentGames is how many of the latest games are searched for mistakes at the start.
	recentGames = 3
	// longestSearched keeps that start quick; review takes games of any length.
	longestSearched = 5000
)

// rests holds how long a card is away after each right answer in a row. After
// the next it is learned, and comes no more.
var rests = []time.Duration{20 * time.Hour, 4 * 24 * time.Hour}

// Storage is what practice needs of the data directory. The methods are those of store.Store.
type Storage interface {
	Has(id string) bool
	Read(id string) (*game.Game, error)
	Summaries() ([]store.Summary, error)
	Study() (store.Study, error)
	ChangeStudy(change func(*store.Study)) error
}

// Remember keeps a review of one of the player's stored games: its accuracy for
// the statistics, and its worst moves to practise. A machine's are not theirs.
func Remember(s Storage, g *game.Game, r *review.Review) error {
	if g.Class() == game.Machine {
		return nil
	}
	return s.ChangeStudy(func(study *store.Study) {
		if s.Has(g.Info.ID) {
			study.Reviews[g.Info.ID] = store.Reviewed{Accuracy: r.Accuracy, Moves: len(r.Moves), Measure: store.ByPoints}
		}
		for _, m := range r.Costliest(cardsPerGame) {
			card := store.Card{Board: m.Board, FourChance: g.Rules().FourChance}
			if m.Grade >= review.Mistake && m.Board.Max() <= board.MaxInput && find(study.Cards, card) < 0 {
				study.Cards = append(study.Cards, card)
			}
		}
	})
}

func find(cards []store.Card, card store.Card) int {
	return slices.IndexFunc(cards, func(c store.Card) bool { return c.Board == card.Board && c.FourChance == card.FourChance })
}

// Puzzle is a position to find a good move in.
type Puzzle struct {
	// Board is turned or mirrored, so that the answer cannot be learned by heart.
	Board board.Board
	// Own says that the position is from one of the player's games.
	Own  bool
	card store.Card
}

// Drill is one sitting. It is not safe for concurrent use.
type Drill struct {
	Store  Storage
	Solver *solver.Solver
	Now    func() time.Time
	Random *rand.Rand

	// Right and Asked count the answers.
	Right, Asked int
	// queue has a zero Puzzle wherever one is yet to be made.
	queue []Puzzle
}

// NewDrill returns a drill on the real clock, with a seed of its own.
func NewDrill(s Storage, judge *solver.Solver) *Drill {
	return &Drill{Store: s, Solver: judge, Now: time.Now, Random: rand.New(rand.NewPCG(game.NewSeed(), 0))}
}

// Start looks through the latest games that have had no review, and lines up what is due.
func (d *Drill) Start(ctx context.Context) error {
	study, err := d.Store.Study()
	if err != nil {
		return err
	}
	games, err := d.Store.Summaries()
	if err != nil {
		return err
	}
	games = slices.DeleteFunc(games, func(g store.Summary) bool {
		return len(g.Results) == 0 || g.Results[len(g.Results)-1].Class == game.Machine || !g.Board.Stuck()
	})
	for _, summary := range games[max(0, len(games)-recentGames):] {
		if _, reviewed := study.Reviews[summary.ID]; !reviewed {
			if err := d.search(ctx, summary.ID); err != nil {
				return err
			}
		}
	}
	if study, err = d.Store.Study(); err != nil {
		return err
	}
	for _, card := range study.Cards {
		if card.Streak <= len(rests) && !card.Due.After(d.Now()) && !card.Board.Stuck() {
			d.queue = append(d.queue, Puzzle{Own: true, card: card})
		}
	}
	d.Random.Shuffle(len(d.queue), func(i, j int) { d.queue[i], d.queue[j] = d.queue[j], d.queue[i] })
	return nil
}

func (d *Drill) search(ctx context.Context, id string) error {
	// A record that cannot be read has no lessons, and is no reason to go without the others.
	if g, err := d.Store.Read(id); err == nil && g.Len() > 0 && g.Len() <= longestSearched {
		r, err := review.Reviewer{Solver: d.Solver, Threads: runtime.GOMAXPROCS(0), Progress: func(int) {}}.Review(ctx, g)
		if err != nil {
			return err
		}
		return Remember(d.Store, g, r)
	}
	return nil
}

// Due returns how many of the player's own positions are waiting.
func (d *Drill) Due() (n int) {
	for _, p := range d.queue {
		if p.Own {
			n++
		}
	}
	return n
}

// Next returns the next position: the player's own while any is due, and otherwise a made one.
func (d *Drill) Next(ctx context.Context) (p Puzzle, err error) {
	if len(d.queue) > 0 {
		p, d.queue = d.queue[0], d.queue[1:]
	}
	if p == (Puzzle{}) {
		if p.card, err = d.compose(ctx); err != nil {
			return p, err
		}
	}
	p.Board = p.card.Board.Turn(board.Symmetry(d.Random.IntN(8)))
	return p, nil
}

// Answer judges a legal move. A position that is missed comes back in this
// sitting. An error with a verdict means that the answer could not be stored.
func (d *Drill) Answer(ctx context.Context, p Puzzle, played board.Direction) (*review.Verdict, error) {
	v, err := review.Judge{Solver: d.Solver, FourChance: p.card.FourChance}.Grade(ctx, p.Board, played)
	if err != nil {
		return nil, err
	}
	d.Asked++
	if v.Grade <= review.Good {
		d.Right++
		if p.card.Streak < len(rests) {
			p.card.Due = d.Now().Add(rests[p.card.Streak]).Truncate(time.Second)
		}
		p.card.Streak++
	} else {
		p.card.Streak = 0
		d.queue = append(d.queue, make([]Puzzle, max(0, comeBackAfter-len(d.queue)))...)
		d.queue = slices.Insert(d.queue, comeBackAfter, p)
	}
	if !p.Own {
		return &v, nil
	}
	return &v, d.Store.ChangeStudy(func(study *store.Study) {
		if i := find(study.Cards, p.card); i >= 0 {
			study.Cards[i] = p.card
		}
	})
}
