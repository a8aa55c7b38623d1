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

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/think/bitboard"
)

var (
	trainMoves = flag.Int("moves", 100, "millions of moves to train each network for")
	rate       = flag.Float64("rate", 0.17, "the learning rate")
	lambda     = flag.Float64("lambda", 0.8, "how much of a board's target comes from further on than the next board")
)

// knotShares says how often each of human.Knots is trained.
var knotShares = [...]int{0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 3, 3, 4, 5}

// step is a board that awaits its spawn, in a game of training.
type step struct {
	after  bitboard.Board
	points int32
	// strayed says that the move after this board was not the model's own.
	strayed bool
}

// checkpoint is all that training needs to go on.
type checkpoint struct {
	// Cells holds each weight and then the sum of its squared errors, which slows it down (AdaGrad).
	Cells     []float32
	Prospects human.Prospects
	Anchors   [len(human.Knots)][human.Stages]anchor
	Dice      human.Dice
	Moves     int
}

// trainer learns one goal's chances from the model's own games.
type trainer struct {
	checkpoint
	layout human.Layout
	player *human.Player
	// novice makes the moves that stray, so that the network knows the boards that people get into.
	novice  *human.Player
	ledgers [len(human.Knots)]ledger
	steps   []step
}

func newTrainer(goal board.Tile) *trainer {
	model := must(human.NewModel(readFitted()))
	t := &trainer{layout: human.Layout{Goal: goal}, player: model.Player(goal), novice: model.PlayerWith(skillAt(1.2))}
	file, err := os.Open(t.checkpointPath())
	if errors.Is(err, fs.ErrNotExist) {
		t.Cells = make([]float32, 2*t.layout.Size())
		for knot := range t.Prospects {
			for stage := range t.Prospects[knot] {
				t.Prospects[knot][stage] = 1
			}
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

// train teaches the weights by temporal difference, in games with some moves astray.
func train() {
	const gamesPerBalance = 50
	for _, goal := range goals() {
		t := newTrainer(goal)
		var games [len(human.Knots)]int
		for last := t.Moves + *trainMoves*1e6; t.Moves < last; {
			knot := knotShares[t.Dice.Roll()%uint64(len(knotShares))]
			t.playGame(knot, true)
			games[knot]++
			if games[knot]%gamesPerBalance == 0 {
				t.ledgers[knot].balance(&t.Prospects[knot])
				t.ledgers[knot].fade(0.97)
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
func (t *trainer) playGame(knot int, learning bool) {
	const shortestRewind, longestRewind = 40, 500
	t.steps = append(t.steps[:0], step{after: opening(t.player, &t.Dice)})
	for from := 0; ; {
		won := t.playOn(knot, learning)
		t.Moves += len(t.steps) - from
		t.lookBack(t.steps[from:], won, knot, learning)
		if won || !learning || t.Dice.Roll()%(1+uint64(t.layout.Goal.Value())/256) == 0 {
			return
		}
		from = max(0, len(t.steps)-shortestRewind-int(t.Dice.Roll()%(longestRewind-shortestRewind)))
		t.steps = t.steps[:from+1]
	}
}

// playOn plays from the last step to the end of the game.
func (t *trainer) playOn(knot int, stray bool) (won bool) {
	const (
		slipOnceIn   = 150
		lapseOnceIn  = 500
		longestLapse = 60
	)
	var o human.Options
	for lapse := 0; ; lapse = max(0, lapse-1) {
		last := &t.steps[len(t.steps)-1]
		last.strayed = false
		b := t.player.Spawn(last.after, human.Knots[knot], &t.Dice)
		t.player.Weigh(b, &o)
		if o.Len == 0 {
			return false
		}
		if stray && t.Dice.Roll()%lapseOnceIn == 0 {
			lapse = int(t.Dice.Roll() % longestLapse)
		}
		chosen := o.Pick(t.Dice.Roll())
		switch {
		case stray && t.Dice.Roll()%slipOnceIn == 0:
			chosen = int(t.Dice.Roll() % uint64(o.Len))
			last.strayed = true
		case lapse > 0:
			var careless human.Options
			t.novice.Weigh(b, &careless)
			chosen = careless.Pick(t.Dice.Roll())
			last.strayed = true
		}
		if human.Holds(o.After[chosen], t.layout.Goal) {
			return true
		}
		t.steps = append(t.steps, step{after: o.After[chosen], points: o.Points[chosen]})
	}
}

// lookBack goes through the steps from the last, and enters each in the ledger.
// While learning, it also moves each one's chance toward what followed it.
func (t *trainer) lookBack(steps []step, won bool, knot int, learning bool) {
	var (
		indices               [human.Reads]int32
		target, nextSoundness float32
		nextStage             int
	)
	if won {
		target = 1
	}
	for i := len(steps) - 1; i >= 0; i-- {
		stage := t.layout.Index(steps[i].after, steps[i].points, knot, &indices)
		soundness := t.soundness(&indices)
		prospect := t.Prospects[knot][stage]
		if steps[i].strayed {
			target = prospect * soundness
		} else {
			entry := &t.ledgers[knot][stage]
			entry.met += float64(soundness)
			if i == len(steps)-1 {
				entry.won += float64(target)
			} else {
				entry.next[nextStage-stage] += float64(nextSoundness)
			}
			if learning {
				t.correct(&indices, t.Anchors[knot][stage].centre(min(target/prospect, 2)-soundness, soundness-usualSoundness[knot]))
			}
			target += float32(1-*lambda) * (prospect*soundness - target)
		}
		nextStage, nextSoundness = stage, soundness
	}
}

func (t *trainer) soundness(indices *[human.Reads]int32) float32 {
	logit := float32(human.SoundnessBias)
	for _, index := range indices {
		logit += t.Cells[2*index]
	}
	return float32(1 / (1 + math.Exp(float64(-logit))))
}

func (t *trainer) correct(indices *[human.Reads]int32, miss float32) {
	// settled keeps a weight's first few errors from moving it too far.
	const settled = 0.2
	change := float32(*rate) * miss
	for _, index := range indices {
		cell := t.Cells[2*index:][:2]
		cell[1] += miss * miss
		cell[0] += change / float32(math.Sqrt(float64(settled+cell[1])))
	}
}
