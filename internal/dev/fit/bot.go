package main

import (
	"context"
	"flag"
	"fmt"
	"math"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/think/bitboard"
)

var botGames = flag.Int("bot-games", 400, "games for the bot to play")

// snakeBot looks two moves ahead, and likes its tiles along a snake from the
// top left. It expects only 2s, and overlooks
// dead ends. It shares nothing with the model of a person.
type snakeBot struct {
	grid  *bitboard.Grid
	worth [16]float64
	// cells is how many of the empty cells it imagines a new tile in.
	cells int
}

// newSnakeBot takes the worth of each place on the snake, as a part of that of the place before.
func newSnakeBot(ratio float64, cells int) *snakeBot {
	bot := &snakeBot{grid: bitboard.NewGrid(human.Size), cells: cells}
	for place, cell := range []int{0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12} {
		bot.worth[cell] = math.Pow(ratio, float64(place))
	}
	return bot
}

// choose returns the best move on a board and its value, which is 0 if there is none.
func (bot *snakeBot) choose(b bitboard.Board, depth int) (best board.Direction, most float64) {
	var slides bitboard.Slides
	bot.grid.Slide(b, &slides)
	for d, after := range slides.After {
		if after == b {
			continue
		}
		value := 1 + bot.value(after, depth-1)
		if value > most {
			best, most = board.Direction(d), value
		}
	}
	return best, most
}

func (bot *snakeBot) value(after bitboard.Board, depth int) (value float64) {
	if depth == 0 {
		for i, worth := range bot.worth {
			value += worth * float64(int(1)<<after.Cell(i)&^1)
		}
		return value
	}
	cells := 0
	for empty := bot.grid.Empty(after); empty != 0 && cells < bot.cells; empty &= empty - 1 {
		_, next := bot.choose(after|empty&-empty, depth)
		value += max(next, bot.value(after, 0))
		cells++
	}
	return value / float64(cells)
}

// play reports whether the bot made the goal. With a judge, it replaces each mistake by the coach's move.
func (bot *snakeBot) play(seed uint64, goal board.Tile, judge *review.Judge) (made bool, takeBacks int) {
	g := must(game.New(game.DefaultRules(human.Size), seed))
	for !g.Over() && g.Board().Max() < goal {
		packed, _ := bitboard.Pack(g.Board())
		d, _ := bot.choose(packed, 2)
		if judge != nil {
			v := must(judge.Grade(context.Background(), g.Board(), d))
			if v.Grade >= review.Mistake {
				d = v.Best
				takeBacks++
			}
		}
		must(g.Move(d, 0))
	}
	return g.Board().Max() >= goal, takeBacks
}

func checkTakeBacks() {
	const goal board.Tile = 11
	coach := &review.Judge{FourChance: usualFourChance, Goal: goal}
	// Each is weakened in its own way until it makes the goal about half of the time.
	bots := map[string]*snakeBot{"tidy": newSnakeBot(0.5, 1), "untidy": newSnakeBot(0.85, 16)}
	for _, name := range []string{"tidy", "untidy"} {
		alone, _ := bots[name].measure(goal, nil)
		coached, takeBacks := bots[name].measure(goal, coach)
		fmt.Printf("the %s bot makes %s in %.1f%% alone, and in %.1f%% with %.1f take-backs a game\n", name, goal, alone, coached, takeBacks)
	}
}

// measure returns the percentage of games that made the goal, and the take-backs in a game.
func (bot *snakeBot) measure(goal board.Tile, judge *review.Judge) (made, takeBacks float64) {
	// firstSeed is far from the seeds of any bench or test.
	const firstSeed = 1 << 40
	var wins, taken int
	for n := range uint64(*botGames) {
		won, count := bot.play(firstSeed+n, goal, judge)
		taken += count
		if won {
			wins++
		}
	}
	return percent(wins, *botGames), float64(taken) / float64(*botGames)
}
