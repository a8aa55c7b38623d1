package train_test

import (
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/train"
)

func checkItLearns(t *testing.T, coherent bool, config train.Config) {
	t.Helper()
	net := kit.Must(ntuple.New(ntuple.Shape{Size: board.Size{Rows: 4, Cols: 4}, Tuples: "0123 4567 0145 1256"}, 10, 0))
	kit.Check(net.SetCoherence(coherent))
	meanScore := func() float64 {
		watcher := train.New(net, train.Config{Threads: 1, Seed: 99})
		watcher.CountUsage(t.Context(), 100)
		return watcher.Tally().MeanScore()
	}
	before := meanScore()
	train.New(net, config).Run(t.Context(), 600)
	if after := meanScore(); after < 2*before || net.Games != 600 {
		t.Errorf("%d games took the mean score from %.0f to %.0f", net.Games, before, after)
	}
}

func TestTemporalDifferenceLearns(t *testing.T) {
	checkItLearns(t, false, train.Config{Rate: 0.1, Lambda: 0.5, Threads: 1})
}

func TestTemporalCoherenceLearns(t *testing.T) {
	checkItLearns(t, true, train.Config{Rate: 1, Lambda: 0.5, Restarts: 1, Threads: 1})
}

func TestThreadsLearnTogether(t *testing.T) {
	if kit.Racing() {
		t.Skip("the threads share the weights without locks, by design")
	}
	checkItLearns(t, true, train.Config{Rate: 1, Lambda: 0.5, Threads: 4})
}
