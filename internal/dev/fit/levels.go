package main

import (
	"fmt"
	"math"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

const usualFourChance = 10

// goals returns the goals to work on.
func goals() (tiles []board.Tile) {
	for goal := human.MinGoal; goal <= human.MaxGoal; goal++ {
		if *onlyGoal == 0 || *onlyGoal == goal.Value() {
			tiles = append(tiles, goal)
		}
	}
	return tiles
}

// skillAt turns one dial into a skill. The model first grows more careful in
// people's own style, and only then borrows the solver's insight.
func skillAt(dial float64) human.Skill {
	const mostCare = 2.5
	if dial <= mostCare {
		return human.Skill{Care: int64(100 * dial)}
	}
	return human.Skill{Care: 100 * mostCare, Insight: int64(10 * math.Expm1(dial-mostCare))}
}

// opening returns a board that awaits its second tile.
func opening(p *human.Player, dice *human.Dice) bitboard.Board { return p.Spawn(0, 0, dice) }

func successRate(p *human.Player, goal board.Tile, games int, dice *human.Dice) float64 {
	made := 0
	for range games {
		if p.PlayOut(opening(p, dice), goal, usualFourChance, dice) {
			made++
		}
	}
	return percent(made, games)
}

// fitLevels finds the skill at which the model makes each goal in half of its
// games, and shows how like people it then is.
func fitLevels() {
	fitted := readFitted()
	model := must(human.NewModel(fitted))
	if fitted.Levels == nil {
		fitted.Levels = map[int64]human.Skill{}
	}
	games := peoplesGames()
	dice := human.Dice(1)
	fmt.Printf("%6s %5s %8s %7s %7s\n", "goal", "care", "insight", "makes", "picks")
	for _, goal := range goals() {
		low, high := 0.0, 10.0
		for round := range 8 {
			middle := (low + high) / 2
			if successRate(must(model.PlayerWith(goal, skillAt(middle))), goal, 400+200*round, &dice) < 50 {
				low = middle
			} else {
				high = middle
			}
		}
		skill := skillAt((low + high) / 2)
		fitted.Levels[goal.Value()] = skill
		p := must(model.PlayerWith(goal, skill))
		fmt.Printf("%6s %5d %8d %6.1f%% %6.1f%%\n", goal, skill.Care, skill.Insight, successRate(p, goal, 1000, &dice), likeness(p, games))
	}
	writeFitted(fitted)
}

// likeness returns the percentage of people's choices that are the model's likeliest move.
func likeness(p *human.Player, games []played) float64 {
	var picked, choices int
	for _, g := range games {
		before := g.At(0).Board
		for move, position := range g.History() {
			packed, _ := bitboard.Pack(before)
			before = position.Board
			var o human.Options
			p.Weigh(packed, &o)
			if o.Len == 1 {
				continue
			}
			choices++
			if o.Played(o.Likeliest()) == move.Direction {
				picked++
			}
		}
	}
	return percent(picked, choices)
}
