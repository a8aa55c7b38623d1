package practice

import (
	"context"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/think/bitboard"
)

const (
	// A made position has a move that costs at least trapCost, and that a player
	// of its level picks at least temptingShare of the time.
	trapCost      = 0.05
	temptingShare = 0.02
	// leastChance leaves out the positions that are as good as lost.
	leastChance = 0.3
	// composingGames bounds the search for a position with a rare habit.
	composingGames = 20
)

// compose has the model of a person play at the player's level, until it meets
// a position with a tempting mistake: one of the chosen habit, if there is one.
func (d *Drill) compose(ctx context.Context) (store.Card, error) {
	rules := game.DefaultRules(human.Size)
	forecast, err := human.NewForecast(d.profile.goal, rules.FourChance)
	if err != nil {
		return store.Card{}, err
	}
	for range composingGames {
		boards, err := d.playGame(rules, forecast)
		if err != nil {
			return store.Card{}, err
		}
		// In the order of play, the first trap would nearly always be an early one.
		d.Random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
		for _, b := range boards {
			parallel.Yield()
			card, found, err := d.cardWithTrap(ctx, b, forecast)
			if found || err != nil {
				return card, err
			}
		}
	}
	return d.cardFromLesson()
}

// playGame returns the boards of one game, as far as its goal.
func (d *Drill) playGame(rules game.Rules, forecast *human.Forecast) (boards []board.Board, err error) {
	g, err := game.New(rules, d.Random.Uint64())
	if err != nil {
		return nil, err
	}
	for !g.Over() && g.Board().Max() < forecast.Goal {
		parallel.Yield()
		boards = append(boards, g.Board())
		move, err := forecast.Choose(g.Board(), d.Random.Uint64())
		if err != nil {
			return nil, err
		}
		if _, err := g.Move(move, 0); err != nil {
			return nil, err
		}
	}
	return boards, nil
}

func (d *Drill) cardWithTrap(ctx context.Context, b board.Board, forecast *human.Forecast) (store.Card, bool, error) {
	card := store.Card{Board: b, FourChance: forecast.FourChance, Goal: forecast.Goal.Value()}
	// A board with its corner lost is a muddle, which teaches nothing but how to get that back.
	rescuing := d.Habit == lesson.Curing(review.MissedCorner)
	if b.Cornered() == rescuing {
		return card, false, nil
	}
	for _, move := range likelyTraps(b, forecast) {
		v, err := d.judge(card).Grade(ctx, b, move)
		if err != nil {
			return card, false, err
		}
		if v.Cost() >= trapCost && v.Fault != "" && d.drills(v.Fault) {
			card.Board = d.inOwnCorner(b)
			return card, true, nil
		}
	}
	return card, false, ctx.Err()
}

// likelyTraps finds the tempting moves that look bad with no search, which spares the judge nearly all the others.
func likelyTraps(b board.Board, forecast *human.Forecast) (traps []board.Direction) {
	packed, _ := bitboard.Pack(b)
	var options human.Options
	forecast.Weigh(packed, &options)
	chances := make([]float64, options.Len)
	for i := range chances {
		chances[i] = forecast.After(&options, i, 1)
	}
	best := slices.Max(chances)
	for i, chance := range chances {
		if best >= leastChance && best-chance >= trapCost && options.Share[i] >= temptingShare {
			traps = append(traps, options.Played(i))
		}
	}
	return traps
}

// cardFromLesson stands in for a position that play did not come upon.
func (d *Drill) cardFromLesson() (store.Card, error) {
	var cards []store.Card
	for _, l := range lesson.Habits() {
		for _, step := range l.Steps {
			card := store.Card{Board: step.Board, FourChance: game.DefaultRules(human.Size).FourChance}
			if d.drills(l.Faults[0]) && (step.Kind == lesson.Warn || len(step.Traps) > 0) {
				cards = append(cards, card)
			}
		}
	}
	if len(cards) == 0 {
		return store.Card{}, errs.New("no position to practise was found")
	}
	card := cards[d.Random.IntN(len(cards))]
	card.Board = d.inOwnCorner(card.Board)
	return card, nil
}

// inOwnCorner turns a 4×4 board to lie as the player's do.
func (d *Drill) inOwnCorner(b board.Board) board.Board {
	return b.Turn(cornerOf(b)).Turn(d.profile.corner.Inverse())
}
