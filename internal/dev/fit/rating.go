package main

import (
	"context"
	"flag"
	"fmt"
	"math"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/rating"
	"github.com/project/2048/internal/play/arena"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/solver"
)

var ratedGames = flag.Int("rated-games", 60, "games of each simulated player to rate")

// mover picks a move, or one that does nothing.
type mover func(g *game.Game, dice *human.Dice) board.Direction

// simulated is a player of known strength. One that is heldOut has no part in the fit.
type simulated struct {
	name    string
	heldOut bool
	move    mover
}

func simulatedPlayers() []simulated {
	return []simulated{
		{"random keys", false, mashing(4)},
		{"three random keys", true, mashing(3)},
		{"one-way", false, simple("one-way")},
		{"greedy", true, simple("greedy")},
		{"corner", false, simple("corner")},
		{"careless person", false, person(9, 0.4)},
		{"person at 512", true, person(9, 0.95)},
		{"person at 1.5", false, person(9, 1.5)},
		{"person at 1024", true, person(10, 2.5)},
		{"person at 2048", false, person(11, 3.5)},
		{"person at 2048, slipping", true, slipping(person(11, 3.5), 20)},
		{"person at 4096", true, person(12, 5.4)},
		{"person at 4096, slipping", false, slipping(person(12, 5.4), 50)},
		{"person at 8192", false, person(13, 6.85)},
		{"person at 0.7", false, person(9, 0.7)},
		{"person at 1.9", false, person(10, 1.9)},
		{"person at 1024, slipping", false, slipping(person(10, 2.5), 10)},
		{"person at 3.0", false, person(11, 3)},
		{"person at 8192, slipping", false, slipping(person(13, 6.85), 100)},
		{"loose snake", false, snake(0.7, 4, 2)},
		{"snake, slipping", false, slipping(snake(0.5, 16, 2), 25)},
		{"solver, slipping in 2", false, slipping(solving(), 2)},
		{"tidy snake", false, snake(0.5, 1, 2)},
		{"untidy snake", true, snake(0.85, 16, 2)},
		{"hasty snake", false, snake(0.5, 1, 1)},
		{"solver, slipping in 4", false, slipping(solving(), 4)},
		{"solver, slipping in 10", true, slipping(solving(), 10)},
		{"solver, slipping in 30", false, slipping(solving(), 30)},
		{"solver, slipping in 200", false, slipping(solving(), 200)},
		{"solver, slipping in 600", true, slipping(solving(), 600)},
	}
}

// mashing presses some of the keys at random, and the others only when those do nothing.
func mashing(keys uint64) mover {
	return func(g *game.Game, dice *human.Dice) board.Direction {
		pressed := keys
		if !slices.ContainsFunc(slices.Collect(g.Board().Moves()), func(m board.Move) bool { return uint64(board.Left-m.Direction) < keys }) {
			pressed = 4
		}
		return board.Left - board.Direction(dice.Roll()%pressed)
	}
}

func ofArena(p arena.Player) mover {
	return func(g *game.Game, _ *human.Dice) board.Direction {
		return must(p.Choose(context.Background(), g.Position(), g.Rules()))
	}
}

func simple(name string) mover { return ofArena(must(arena.Simple(name))) }

func solving() mover {
	return ofArena(arena.Solver{Solver: must(solver.New(solver.Options{})), Limits: solver.Limits{Depth: 1, Threads: 1}})
}

func person(level board.Tile, dial float64) mover {
	p := must(must(human.BuiltIn()).PlayerWith(level, skillAt(dial)))
	return func(g *game.Game, dice *human.Dice) board.Direction { return must(p.Choose(g.Board(), dice.Roll())) }
}

func snake(ratio float64, cells, depth int) mover {
	bot := newSnakeBot(ratio, cells)
	return func(g *game.Game, _ *human.Dice) board.Direction {
		packed, _ := bitboard.Pack(g.Board())
		d, _ := bot.choose(packed, depth)
		return d
	}
}

func slipping(move mover, onceIn uint64) mover {
	return func(g *game.Game, dice *human.Dice) board.Direction {
		if dice.Roll()%onceIn == 0 {
			return board.Direction(dice.Roll() % 4)
		}
		return move(g, dice)
	}
}

// record is what is known of a simulated player: their true rating, and the evidence of some games, whole and cut short.
type record struct {
	Truth        float64
	Whole, Parts []rating.Evidence
	// Scores are those of the whole games, in doublings as the truth is.
	Scores []float64
}

func (p simulated) play(dice *human.Dice) *game.Game {
	g := must(game.New(game.DefaultRules(human.Size), dice.Roll()))
	for !g.Over() {
		_, _ = g.Move(p.move(g, dice), 0) // a key may do nothing
	}
	return g
}

// measure takes the truth from other games than those that are rated.
func (p simulated) measure() (r record) {
	const truthGames = 300
	dice := human.Dice(*sampleSeed << 40)
	for range truthGames {
		r.Truth += math.Log2(float64(p.play(&dice).Position().Score)) / truthGames
	}
	for range *ratedGames {
		g := p.play(&dice)
		r.Whole = append(r.Whole, must(rating.Gather(context.Background(), g, 0)))
		r.Scores = append(r.Scores, math.Log2(float64(g.Position().Score)))
		part := g.Fork(1 + int(dice.Roll()%uint64(g.Len()-1)))
		r.Parts = append(r.Parts, must(rating.Gather(context.Background(), part, 0)))
	}
	return r
}

func recordOf(p simulated) record {
	return remembered(fmt.Sprintf("rated-%s-%d", p.name, *sampleSeed), p.measure)
}

// fitRating prints the weights for package rating.
func fitRating() {
	var whole, parts leastSquares
	for _, p := range simulatedPlayers() {
		if p.heldOut {
			continue
		}
		r := recordOf(p)
		for i := range r.Whole {
			whole.add(r.Whole[i].Terms(), r.Truth, 1)
			// A few moves say little, and must not bend the fit.
			parts.add(r.Parts[i].Terms(), r.Truth, min(1, float64(r.Parts[i].Choices)/100))
		}
	}
	fmt.Printf("of a whole game: %.3f\nof a part:       %.3f\n", whole.solve(), parts.solve())
}

// leastSquares holds the normal equations of a regression.
type leastSquares struct {
	products [human.Features]vector
	targets  vector
}

func (l *leastSquares) add(terms [rating.TermCount]float64, target, weight float64) {
	for i, x := range terms {
		l.targets[i] += weight * x * target
		for j, y := range terms {
			l.products[i][j] += weight * x * y
		}
	}
}

func (l *leastSquares) solve() []float64 {
	// The equations have room for more terms than there are. This keeps the spare weights at 0.
	const ridge = 1e-6
	for i := range l.products {
		l.products[i][i] += ridge
	}
	weights := solveLinear(l.products, l.targets)
	return weights[:rating.TermCount]
}

// ratingErrors adds up how far some estimates were from the truth, in doublings.
type ratingErrors struct{ games, score, whole, parts, wholeInRange, partsInRange float64 }

func (e *ratingErrors) add(r record) {
	inRange := func(estimate rating.Rating) float64 {
		truth := int64(math.Exp2(r.Truth))
		return float64(count(estimate.Low() <= truth && truth <= estimate.High()))
	}
	for i, evidence := range r.Whole {
		whole, part := evidence.Rating(), r.Parts[i].Rating()
		e.games++
		e.score += square(r.Scores[i] - r.Truth)
		e.whole += square(whole.Doublings - r.Truth)
		e.parts += square(part.Doublings - r.Truth)
		e.wholeInRange += inRange(whole)
		e.partsInRange += inRange(part)
	}
}

func (e *ratingErrors) String() string {
	rms := func(sum float64) float64 { return math.Sqrt(sum / e.games) }
	return fmt.Sprintf("%6.3f %6.3f %7.0f%% %6.2f %7.0f%%", rms(e.score), rms(e.whole), 100*e.wholeInRange/e.games, rms(e.parts), 100*e.partsInRange/e.games)
}

// checkRating gives the root mean square errors, for the players that the fit left out.
func checkRating() {
	var all ratingErrors
	fmt.Printf("%-26s %8s %6s %6s %8s %6s %8s\n", "player", "typical", "score", "rating", "in range", "a part", "in range")
	for _, p := range simulatedPlayers() {
		if !p.heldOut {
			continue
		}
		var one ratingErrors
		r := recordOf(p)
		one.add(r)
		all.add(r)
		fmt.Printf("%-26s %8.0f %s\n", p.name, math.Exp2(r.Truth), &one)
	}
	fmt.Printf("%-26s %8s %s\n", "all", "", &all)
}

func square(x float64) float64 { return x * x }
