package train_test

import (
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/ntuple"
	"github.com/project/2048/internal/think/train"
)

func TestARiskNetworkLearnsToLoseLess(t *testing.T) {
	if kit.Racing() {
		t.Skip("training takes minutes there")
	}
	shape := ntuple.Shape{Size: board.Size{Rows: 4, Cols: 4}, Tuples: "0123 4567 0145 1256", Risk: true}
	net := kit.Must(ntuple.New(shape, 10, -3*ntuple.OddsUnit))
	lossesAMove := func(rate float64, moves int64) float64 {
		trainer := train.NewRiskTrainer(net, train.RiskConfig{Rate: rate, Lambda: 0.7, Haste: 0.03, Seed: 1})
		trainer.Run(t.Context(), moves)
		return trainer.Tally.Losses[4] / trainer.Tally.Moves[4]
	}
	before := lossesAMove(0, 30_000)
	lossesAMove(0.2, 300_000)
	if after := lossesAMove(0, 30_000); !(after < before*0.8) {
		t.Errorf("it lost %.4f games a move, and then %.4f", before, after)
	}
}
