package main

import (
	"math"
	"math/rand/v2"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

const (
	// These are the rates of learning at a pace of 1.
	rowRate  = 0.8
	headRate = 5e-4
	// A head learns from the sum of headBatch gradients, and each row from every one.
	headBatch = 256
	headDecay = 0.99
	rowDecay  = 0.9999
	// rowCaution keeps a row's first steps short.
	rowCaution = 0.05
	// Risks under leastRisk are learned less closely, and no sample teaches more than mostError.
	leastRisk = 3e-4
	mostError = 10
	// lookAhead is how many samples ahead of their use the rows are fetched.
	lookAhead = 2
)

// sample is a board that awaits its spawn, and what its risk should be.
type sample struct {
	after bitboard.Board
	risk  float32
}

// learner fits a model to samples, by gradient descent.
type learner struct {
	*model
	// pace scales both rates of learning.
	pace   float32
	random *rand.Rand
	reader *risk.Reader

	gradients [risk.HeadCount]head
	pending   [risk.HeadCount]int
	// changed lists the rows that the network does not have yet.
	changed   []uint32
	isChanged [risk.RowCount]bool

	lessons []lesson
	// These are one sample's working, kept here so that they are not allocated for each.
	inputs     vector
	slope      [1]vector
	hidden     [risk.Hidden]float32
	unitErrors [risk.Hidden]float32
	rates      [risk.Reads]float32
}

type lesson struct {
	features risk.Features
	risk     float32
}

// everyUnit picks all the rows of a head's weights, and ones are factors that change nothing.
var everyUnit, ones = func() (units [risk.Hidden]uint32, ones [risk.Reads]float32) {
	for i := range units {
		units[i] = uint32(i)
	}
	for i := range ones {
		ones[i] = 1
	}
	return units, ones
}()

// study goes through some samples, each time in another order.
func (l *learner) study(samples []sample, times int) {
	l.lessons = append(l.lessons[:0], make([]lesson, len(samples))...)
	for i, s := range samples {
		l.reader.Read(s.after, &l.lessons[i].features)
		l.lessons[i].risk = s.risk
		l.noteChanges(&l.lessons[i].features)
	}
	for range times {
		order := l.random.Perm(len(l.lessons))
		for n, i := range order {
			prefetch(l.Rows[:], l.Uses[:], l.lessons[order[(n+lookAhead)%len(order)]].features.Rows[:])
			l.learn(&l.lessons[i])
		}
	}
	l.Samples += int64(len(samples))
}

func (l *learner) noteChanges(f *risk.Features) {
	for _, row := range &f.Rows {
		if !l.isChanged[row] {
			l.isChanged[row] = true
			l.changed = append(l.changed, row)
		}
	}
}

func leak(unit int, sum float32) float32 {
	if unit > 0 && sum < 0 {
		return 1.0 / (1 << risk.LeakShift)
	}
	return 1
}

// predict returns a risk, and leaves its working in the learner.
func (l *learner) predict(f *risk.Features) float32 {
	h := &l.Heads[f.Head]
	gather(&l.inputs, l.Rows[:], f.Rows[:], ones[:])
	gate(&l.inputs, &l.inputs)
	dots(l.hidden[:], h.Weights[:], &l.inputs)
	output := h.Bias
	for unit := range l.hidden {
		sum := l.hidden[unit] + h.Biases[unit]
		l.hidden[unit] = sum * leak(unit, sum)
		output += l.hidden[unit] * h.Outputs[unit]
	}
	return float32(1 / (1 + math.Exp(-float64(output))))
}

func (l *learner) learn(s *lesson) {
	predicted := l.predict(&s.features)
	// Dividing by the spread gives small risks their due, or they would hardly be learned.
	spread := sqrt(predicted*(1-predicted) + leastRisk)
	miss := min(max((s.risk-predicted)/spread, -mostError), mostError)

	nth := s.features.Head
	h, gradient := &l.Heads[nth], &l.gradients[nth]
	gradient.Bias += miss
	for unit, hidden := range &l.hidden {
		gradient.Outputs[unit] += miss * hidden
		l.unitErrors[unit] = miss * h.Outputs[unit] * leak(unit, hidden)
		gradient.Biases[unit] += l.unitErrors[unit]
	}
	scatter(gradient.Weights[:], everyUnit[:], l.unitErrors[:], &l.inputs)
	gather(&l.slope[0], h.Weights[:], everyUnit[:], l.unitErrors[:])
	gate(&l.slope[0], &l.inputs)
	l.moveRows(&s.features)

	l.pending[nth]++
	if l.pending[nth] == headBatch {
		l.moveHead(nth)
	}
}

// moveRows gives each row its own rate, as AdaGrad does, so that rare patterns learn in few steps.
func (l *learner) moveRows(f *risk.Features) {
	dots(l.rates[:1], l.slope[:], &l.slope[0])
	square := l.rates[0]
	rate := l.pace * rowRate
	for i, row := range &f.Rows {
		u := &l.Uses[row]
		u.Squares = u.Squares*rowDecay + square
		u.Count++
		l.rates[i] = rate / sqrt(u.Squares+rowCaution)
	}
	scatter(l.Rows[:], f.Rows[:], l.rates[:], &l.slope[0])
}

// moveHead takes a step of RMSProp.
func (l *learner) moveHead(nth uint32) {
	h, squares, gradient := &l.Heads[nth], &l.Squares[nth], &l.gradients[nth]
	rate := l.pace * headRate
	move := func(weight, square *float32, gradient float32) {
		*square = headDecay**square + (1-headDecay)*gradient*gradient
		*weight += rate * gradient / (sqrt(*square) + 1e-6)
	}
	for unit := range risk.Hidden {
		for i := range risk.Width {
			move(&h.Weights[unit][i], &squares.Weights[unit][i], gradient.Weights[unit][i])
		}
		move(&h.Biases[unit], &squares.Biases[unit], gradient.Biases[unit])
		move(&h.Outputs[unit], &squares.Outputs[unit], gradient.Outputs[unit])
	}
	move(&h.Bias, &squares.Bias, gradient.Bias)
	*gradient = head{}
	l.pending[nth] = 0
}

// publish gives the network some of the changed rows.
func (l *learner) publish(net *risk.Network, rows []uint32) {
	for n, row := range rows {
		prefetch(l.Rows[:], l.Uses[:], rows[(n+4*lookAhead)%len(rows):][:1])
		quantize(&net.Rows[row], &l.Rows[row])
		l.isChanged[row] = false
	}
}

func sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }
