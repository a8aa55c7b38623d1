package main

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/risk"
)

// misfit is the mean square of a model's errors, before it has studied some samples and after.
func misfit(t *testing.T) (before, after float64) {
	c := new(checkpoint)
	c.start(rand.New(rand.NewPCG(1, 0)))
	trainer := newTrainer(c, nil, 1)
	samples := trainer.player.play(nil, 2000)
	measure := func() (mean float64) {
		eval := c.network().Evaluator(false)
		for _, s := range samples {
			var f risk.Features
			var value [1]int32
			risk.TheReader().Read(s.after, &f)
			eval.Values([]bitboard.Board{s.after}, value[:])
			predicted := float64(trainer.learner.predict(&f))
			if math.Abs(riskOf(value[0])-predicted) > 0.01 {
				t.Fatalf("the model gives %v, and its network %v", predicted, riskOf(value[0]))
			}
			mean += math.Pow(predicted-float64(s.risk), 2) / float64(len(samples))
		}
		return mean
	}
	before = measure()
	trainer.learner.pace = 0.3
	trainer.learner.study(samples, 5)
	return before, measure()
}

func TestTheLearnerFitsItsSamplesWithAssemblyAndWithout(t *testing.T) {
	before, portable := misfit(t)
	useAssembly()
	_, fast := misfit(t)
	if portable > before/3 || math.Abs(fast-portable) > portable/5 {
		t.Errorf("the error went from %v to %v, and with assembly to %v", before, portable, fast)
	}
}
