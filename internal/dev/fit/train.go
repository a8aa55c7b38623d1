package main

import (
	"encoding/gob"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

var (
	trainMoves = flag.Int("moves", 100, "millions of moves to train each network for")
	lambda     = flag.Float64("lambda", 0.8, "how much of a board's target comes from further on than the next board")
)

// chanceShares says how often each of human.FourChances is trained.
var chanceShares = [...]int{0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 5}

// step is a board that awaits its spawn, in a game of training.
type step struct {
	after  bitboard.Board
	points int32
	// explored says that the move after this board was not the model's own, or was not made.
	explored bool
}

// purpose says what some steps are played for.
type purpose uint8

const (
	// calibrating steps go into the ledger, and teach no weight.
	calibrating purpose = iota
	// learning steps do both.
	learning
	// shaken steps only teach: they are not typical, and would skew the factors.
	shaken
)

// checkpoint is all that training needs to go on.
type checkpoint struct {
	Learner      learner
	StageFactors [len(human.FourChances)][human.Stages]float32
	Anchors      [len(human.FourChances)][human.Stages]anchor
	Dice         human.Dice
	Moves        int
}

// trainer learns one goal's chances from the model's own games.
type trainer struct {
	checkpoint
	layout human.Layout
	player *human.Player
	// novice makes the exploring moves, so that the network knows the boards that people get into.
	novice  *human.Player
	ledgers [len(human.FourChances)]ledger
	steps   []step
}

func newTrainer(goal board.Tile) *trainer {
	model := must(human.NewModel(readFitted()))
	t := &trainer{layout: human.Layout{Goal: goal}, player: must(model.Player(goal)), novice: must(model.PlayerWith(goal, skillAt(1.2)))}
	file, err := os.Open(t.checkpointPath())
	if errors.Is(err, fs.ErrNotExist) {
		t.Learner = newLearner(t.layout, &t.Dice)
		for fourIndex := range t.StageFactors {
			for stage := range t.StageFactors[fourIndex] {
				t.StageFactors[fourIndex][stage] = 1
			}
		}
		if goal > human.MaxLightGoal {
			t.inherit(newTrainer(human.MaxLightGoal))
		}
		return t
	}
	check(err)
	check(gob.NewDecoder(file).Decode(&t.checkpoint))
	check(file.Close())
	return t
}

func (t *trainer) checkpointPath() string {
	return filepath.Join(*workDir, t.layout.Goal.String()+".checkpoint")
}

// train teaches the weights by temporal difference, in games with some exploring moves.
func train() {
	const gamesPerBalance = 50
	for _, goal := range goals() {
		t := newTrainer(goal)
		var games [len(human.FourChances)]int
		for last := t.Moves + *trainMoves*1e6; t.Moves < last; {
			fourIndex := chanceShares[t.Dice.Roll()%uint64(len(chanceShares))]
			t.playGame(fourIndex, learning)
			t.playShaken(fourIndex)
			games[fourIndex]++
			if games[fourIndex]%gamesPerBalance == 0 {
				t.ledgers[fourIndex].balance(&t.StageFactors[fourIndex])
				t.ledgers[fourIndex].fade(0.97)
			}
		}
		file := must(os.Create(t.checkpointPath()))
		check(gob.NewEncoder(file).Encode(&t.checkpoint))
		check(file.Close())
		fmt.Printf("%6s has had %d million moves\n", goal, t.Moves/1e6)
	}
}

// playGame plays one game. While learning, it often goes back some way after a
// loss and tries again, so that the late stages get their share.
func (t *trainer) playGame(fourIndex int, why purpose) {
	const shortestRewind, longestRewind = 40, 500
	t.steps = append(t.steps[:0], step{after: opening(t.player, &t.Dice)})
	for from := 0; ; {
		won := t.playOn(fourIndex, why == learning, math.MaxInt)
		t.Moves += len(t.steps) - from
		t.lookBack(t.steps[from:], won, fourIndex, why)
		if won || why != learning || t.Dice.Roll()%(1+uint64(t.layout.Goal.Value())/256) == 0 {
			return
		}
		from = max(0, len(t.steps)-shortestRewind-int(t.Dice.Roll()%(longestRewind-shortestRewind)))
		t.steps = t.steps[:from+1]
	}
}

// playShaken plays short games from boards of the last game whose tiles have
// been shaken up. People keep alive boards that the model would never get into.
func (t *trainer) playShaken(fourIndex int) {
	const movesPerShake, longestShaken = 50, 100
	game := slices.Clone(t.steps)
	for range len(game) / movesPerShake {
		// The later of two boards is drawn, since it is late that games differ most.
		b := game[max(t.Dice.Roll()%uint64(len(game)), t.Dice.Roll()%uint64(len(game)))].after
		for range 1 + t.Dice.Roll()%3 {
			b = shake(b, t.Dice.Roll())
		}
		// The first board has no points from the solver, and is not learned from.
		t.steps = append(t.steps[:0], step{after: b})
		won := t.playOn(fourIndex, false, longestShaken)
		t.Moves += len(t.steps)
		t.lookBack(t.steps[1:], won, fourIndex, shaken)
	}
}

// shake changes a framed board in one of the ways in which people's boards differ from the model's. It fills no empty cell.
func shake(b bitboard.Board, random uint64) bitboard.Board {
	from, to := int(random&15), int(random>>4&15)
	with := func(b bitboard.Board, cell int, tile uint8) bitboard.Board {
		return b&^(15<<(4*cell)) | bitboard.Board(tile)<<(4*cell)
	}
	swap := func(b bitboard.Board, from, to int) bitboard.Board {
		return with(with(b, to, b.Cell(from)), from, b.Cell(to))
	}
	switch kind := random >> 8 % 8; {
	case kind < 3:
		// Swapping two columns leaves a board that is tidy around the middle of an edge.
		for row := 0; row < 16; row += 4 {
			b = swap(b, row+from%3, row+from%3+1)
		}
		return b
	case kind == 3:
		// The home row slides out of the corner, and the tile at its end takes that.
		for cell := 3; cell > 0; cell-- {
			b = swap(b, cell, cell-1)
		}
		return with(b, 0, min(b.Cell(0), uint8(1+to%4)))
	case kind < 6 || b.Cell(to) == 0 || b.Cell(from) < 2:
		return swap(b, from, to)
	case kind == 6:
		return with(b, to, b.Cell(from)-1)
	default:
		return with(b, to, b.Cell(from))
	}
}

// playOn plays from the last step until the game ends, or has so many steps.
func (t *trainer) playOn(fourIndex int, explore bool, mostSteps int) (won bool) {
	const (
		slipOnceIn   = 150
		lapseOnceIn  = 500
		longestLapse = 60
	)
	var o human.Options
	for lapse := 0; ; lapse = max(0, lapse-1) {
		last := &t.steps[len(t.steps)-1]
		last.explored = len(t.steps) >= mostSteps
		if last.explored {
			return false
		}
		b := t.player.Spawn(last.after, human.FourChances[fourIndex], &t.Dice)
		t.player.Weigh(b, &o)
		if o.Len == 0 {
			return false
		}
		if explore && t.Dice.Roll()%lapseOnceIn == 0 {
			lapse = int(t.Dice.Roll() % longestLapse)
		}
		chosen := o.Pick(t.Dice.Roll())
		switch {
		case explore && t.Dice.Roll()%slipOnceIn == 0:
			chosen = int(t.Dice.Roll() % uint64(o.Len))
			last.explored = true
		case lapse > 0:
			var careless human.Options
			t.novice.Weigh(b, &careless)
			chosen = careless.Pick(t.Dice.Roll())
			last.explored = true
		}
		if human.Holds(o.After[chosen], t.layout.Goal) {
			return true
		}
		t.steps = append(t.steps, step{after: o.After[chosen], points: o.Points[chosen]})
	}
}

// lookBack goes through the steps from the last, and compares each one's chance with what followed it.
func (t *trainer) lookBack(steps []step, won bool, fourIndex int, why purpose) {
	var (
		inputs              human.Inputs
		hidden              layer
		target, nextQuality float32
		nextStage           int
	)
	if won {
		target = 1
	}
	for i, s := range slices.Backward(steps) {
		t.layout.Read(s.after, s.points, fourIndex, &inputs)
		stage := inputs.Stage
		quality := t.Learner.quality(&inputs, &hidden)
		factor := t.StageFactors[fourIndex][stage]
		if s.explored {
			target = factor * quality
			nextStage, nextQuality = stage, quality
			continue
		}
		if why != shaken {
			entry := &t.ledgers[fourIndex][stage]
			entry.met += float64(quality)
			if i == len(steps)-1 {
				entry.won += float64(target)
			} else {
				entry.next[nextStage-stage] += float64(nextQuality)
			}
		}
		miss := min(target/factor, 2) - quality
		switch anchor := &t.Anchors[fourIndex][stage]; why {
		case learning:
			// The quality rises above the usual where a factor would otherwise pass 1.
			excess := min(quality-usualQuality(stage), quality*(1-factor))
			t.Learner.correct(&inputs, &hidden, anchor.centre(miss, excess))
		case shaken:
			t.Learner.correct(&inputs, &hidden, miss-anchor.Miss)
		}
		target += float32(1-*lambda) * (factor*quality - target)
		nextStage, nextQuality = stage, quality
	}
}
