package review

import (
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

var (
	inCorner    = kit.Board("1024,4,0,0/2,0,0,0/0,0,0,0/0,0,0,0")
	outOfPlace  = kit.Board("2,1024,4,0/2,0,0,0/0,0,0,0/0,0,0,0")
	storyLength = 300
)

// storyOf tells a made-up game, whose moves give up costs and whose tiles add lucks, both by move number.
func storyOf(costs, lucks map[int]float64, boardBefore func(move int) board.Board) []TurningPoint {
	chance := 0.7
	moves := make([]Move, storyLength)
	for i := range moves {
		n := i + 1
		m := Move{N: n, Board: boardBefore(n), ChanceLuck: lucks[n]}
		m.GoalChance = &GoalChance{Goal: 2048, Chance: chance - costs[n], BestChance: chance}
		m.Grade = ChanceScale.grade(costs[n])
		moves[i] = m
		chance += lucks[n] - costs[n]
	}
	return summarize(moves, boardBefore(storyLength+1)).TurningPoints
}

func alwaysInCorner(int) board.Board { return inCorner }

func TestTwentySmallLossesAreOneTurningPoint(t *testing.T) {
	costs := map[int]float64{}
	for n := 100; n < 140; n += 2 {
		costs[n] = 0.015
	}
	turns := storyOf(costs, nil, alwaysInCorner)
	if len(turns) != 1 || turns[0].Kind != SlowDecline || turns[0].From != 100 || turns[0].To != 138 {
		t.Errorf("got %+v", turns)
	}
}

func TestAFallIsNamedForWhatBroughtItAbout(t *testing.T) {
	displaced := func(move int) board.Board {
		if move > 200 {
			return outOfPlace
		}
		return inCorner
	}
	turns := storyOf(map[int]float64{50: 0.2, 200: 0.15}, map[int]float64{70: 0.2, 130: -0.2}, displaced)
	if len(turns) != 3 {
		t.Fatalf("got %+v", turns)
	}
	if got := turns[0]; got.Kind != OneMove || got.Move != 50 || got.Recovered != 71 {
		t.Errorf("the blunder is %+v, %+v", got, got.Swing)
	}
	if got := turns[1]; got.Kind != BadLuck || got.Move != 130 || got.Recovered != 0 {
		t.Errorf("the bad tile is %+v, %+v", got, got.Swing)
	}
	if got := turns[2]; got.Kind != LostCorner || got.Move != 200 || got.Tile != 1024 || got.Returned != 0 {
		t.Errorf("the lost corner is %+v", got)
	}
}

func TestAGameWithNoFallHasNoTurningPoint(t *testing.T) {
	if turns := storyOf(nil, nil, alwaysInCorner); turns == nil || len(turns) != 0 {
		t.Errorf("got %#v", turns)
	}
}

func TestARiseMakesUpForTooFewFalls(t *testing.T) {
	turns := storyOf(map[int]float64{200: 0.3}, map[int]float64{50: 0.2}, alwaysInCorner)
	if len(turns) != 2 || turns[0].Kind != Rally || turns[0].Move != 51 || turns[1].Kind != OneMove {
		t.Errorf("got %+v", turns)
	}
}
