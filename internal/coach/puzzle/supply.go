package puzzle

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/parallel"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/review"
)

const (
	// The search for a puzzle ends at one within closeEnough of the difficulty.
	// It settles for one further off by that much again with each patientFor of work.
	closeEnough = 0.6
	patientFor  = 10_000
	// Puzzles come from games in which one move in slipOnceIn is random, so that the corner is sometimes lost.
	slipOnceIn = 60
	// smallestTop is 64. A board with no tile so large is too open to hold a puzzle.
	smallestTop board.Tile = 6
)

// usualKinds has each kind of aim as often as it should come.
var usualKinds = []plan.Kind{plan.Make, plan.Make, plan.Make, plan.Make, plan.Make, plan.RegainCorner, plan.RegainCorner, plan.Survive, plan.Room}

// Wish says what sort of puzzle to make.
type Wish struct {
	Difficulty float64
	// Goal is that of the games that it comes from.
	Goal board.Tile
	// Kinds, if any, are the aims that it may have.
	Kinds []plan.Kind
}

// Make returns a new puzzle, on a framed board. The same wish and seed give the same one.
func Make(ctx context.Context, wish Wish, seed uint64) (*Puzzle, error) {
	forecast, err := human.NewForecast(min(max(wish.Goal, human.MinGoal), human.MaxLightGoal), game.DefaultRules(human.Size).FourChance)
	if err != nil {
		return nil, err
	}
	s := supply{Wish: wish, forecast: forecast, random: rand.New(rand.NewPCG(seed, 0))}
	if s.Kinds == nil {
		s.Kinds = usualKinds
	}
	for !s.isSatisfied() {
		// A kind that has no puzzle of this difficulty gives way to another with the next game.
		kind := s.Kinds[s.random.IntN(len(s.Kinds))]
		for _, b := range s.playGame() {
			parallel.Yield()
			if err := cmp.Or(ctx.Err(), s.consider(b, kind)); err != nil {
				return nil, err
			}
			if s.isSatisfied() {
				break
			}
		}
	}
	return s.nearest, nil
}

type supply struct {
	Wish
	forecast *human.Forecast
	random   *rand.Rand
	work     int
	nearest  *Puzzle
}

func (s *supply) distance(p *Puzzle) float64 { return math.Abs(p.Difficulty - s.Difficulty) }

func (s *supply) isSatisfied() bool {
	return s.nearest != nil && s.distance(s.nearest) <= closeEnough*(1+float64(s.work)/patientFor)
}

// playGame returns some framed boards from one game by the model of a person, in no order.
func (s *supply) playGame() (boards []board.Board) {
	const mostBoards = 150
	g, _ := game.New(game.DefaultRules(human.Size), s.random.Uint64()) // the usual rules are valid
	for !g.Over() && g.Board().Max() < s.forecast.Goal {
		b := g.Board()
		if b.Max() >= smallestTop {
			_, turn := human.Frame(pack(b))
			boards = append(boards, b.Turn(turn))
		}
		d, _ := s.forecast.Choose(b, s.random.Uint64()) // there is a move
		if s.random.IntN(slipOnceIn) == 0 {
			d = board.Direction(s.random.IntN(4))
		}
		_, _ = g.Move(d, 0) // a random move may do nothing
	}
	s.work += len(boards)
	s.random.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	return boards[:min(mostBoards, len(boards))]
}

// consider keeps a board's puzzle with the weightiest aim of a kind, if that is the nearest yet.
func (s *supply) consider(b board.Board, kind plan.Kind) error {
	p, err := newPoser(b, s.forecast.FourChance)
	if err != nil {
		return err
	}
	// No longer puzzle could be easy enough, but some aims take two moves at the least.
	most := min(mostMoves, max(2, 1+int(s.Difficulty/perMove)))
	for _, aim := range p.aims() {
		// A small tile is nothing to plan for.
		const smallestMade = 32
		if aim.Kind != kind || kind == plan.Make && aim.Tile < smallestMade {
			continue
		}
		found := p.pose(aim, most)
		if found == nil {
			continue
		}
		if (s.nearest == nil || s.distance(found) < s.distance(s.nearest)) && s.isSound(found) {
			s.nearest = found
		}
		break
	}
	s.work += p.work
	return nil
}

// isSound reports whether a puzzle teaches good play: the coach would play an answer, and its solution keeps any corner.
func (s *supply) isSound(p *Puzzle) bool {
	end := p.Plan.Steps[len(p.Plan.Steps)-1].Board
	if p.Board.Cornered() && !end.Cornered() {
		return false
	}
	var options human.Options
	s.forecast.Weigh(pack(p.Board), &options)
	var answer, other float64
	for i := range options.Len {
		chance := s.forecast.After(&options, i, review.Glance)
		if slices.Contains(p.Answers, options.Played(i)) {
			answer = max(answer, chance)
		} else {
			other = max(other, chance)
		}
	}
	return answer > other
}
