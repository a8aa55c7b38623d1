package main

import "github.com/project/2048/internal/coach/human"

// longestStride is the most stages that one new tile can advance.
const longestStride = 2

// ledger adds up, stage by stage, the quality of the boards met and what came
// of them one move later. The factors that balance it follow in one sweep,
// where temporal difference would take a sweep for each move of a game.
type ledger [human.Stages]struct {
	met, won float64
	// next is the quality of the boards that followed, by how many stages further on they were.
	next [longestStride + 1]float64
}

// balance sets the factors, from the last stage back.
func (l *ledger) balance(factors *[human.Stages]float32) {
	for stage := human.Stages - 1; stage >= 0; stage-- {
		entry := &l[stage]
		// A little weight on the next stage's factor fills the stages that no game met.
		const prior = 1
		onward := entry.won + prior*float64(factors[min(stage+1, human.Stages-1)])
		for stride := 1; stride <= longestStride; stride++ {
			onward += entry.next[stride] * float64(factors[min(stage+stride, human.Stages-1)])
		}
		factors[stage] = float32(onward / (prior + max(0, entry.met-entry.next[0])))
	}
}

// fade shrinks the entries, so that later games count for more.
func (l *ledger) fade(factor float64) {
	for stage := range l {
		entry := &l[stage]
		entry.met *= factor
		entry.won *= factor
		for stride := range entry.next {
			entry.next[stride] *= factor
		}
	}
}

// anchor holds one stage's mean quality in place. Only
// its product with the factor matters, so it would otherwise drift to 1,
// where a good board cannot be told from a fair one.
type anchor struct{ Miss, Excess float32 }

// usualQuality is the mean that a stage is held to. It leaves room above for the
// best boards, and more of it near the goal, where those are all but certain.
func usualQuality(stage int) float32 {
	const early, late, fallsFrom, fallsOver = 0.6, 0.4, 128, 96
	return early + (late-early)*min(max(float32(stage-fallsFrom)/fallsOver, 0), 1)
}

// centre returns an error less the stage's mean error, with a slight pull against any excess of quality.
func (a *anchor) centre(miss, excess float32) float32 {
	const pull, rate = 0.04, 0.0003
	a.Miss += rate * (miss - a.Miss)
	a.Excess += rate * (excess - a.Excess)
	return miss - a.Miss - pull*a.Excess
}
