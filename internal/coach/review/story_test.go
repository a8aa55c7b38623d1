package review

import (
	"math"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

// storyOf tells a made-up game, whose moves give up costs and whose tiles add lucks, both by move number.
func storyOf(costs, lucks map[int]float64) []TurningPoint {
	b := kit.Board("1024,4,0,0/2,0,0,0/0,0,0,0/0,0,0,0")
	chance := 0.7
	moves := make([]Move, 300)
	for i := range moves {
		n := i + 1
		m := Move{N: n, Board: b, ChanceLuck: lucks[n]}
		m.GoalChance = &GoalChance{Goal: 2048, Chance: chance - costs[n], BestChance: chance}
		m.Grade = ChanceScale.grade(costs[n])
		moves[i] = m
		chance += lucks[n] - costs[n]
	}
	return summarize(moves, b).TurningPoints
}

func falls(t TurningPoint, before, after float64) bool {
	return math.Abs(t.Before-before) < 1e-9 && math.Abs(t.After-after) < 1e-9
}

func TestTwentySmallLossesAreOneTurningPoint(t *testing.T) {
	costs := map[int]float64{}
	for n := 100; n < 140; n += 2 {
		costs[n] = 0.015
	}
	turns := storyOf(costs, nil)
	if len(turns) != 1 || turns[0].Kind != SlowDecline || turns[0].From != 99 || turns[0].To != 138 || turns[0].SmallLosses != 20 {
		t.Errorf("got %+v", turns)
	}
}

func TestTheFiguresAreThoseOfWhatIsNamed(t *testing.T) {
	turns := storyOf(map[int]float64{200: 0.23}, map[int]float64{203: -0.4})
	if len(turns) != 2 {
		t.Fatalf("got %+v", turns)
	}
	if got := turns[0]; got.Kind != OneMove || got.From != 200 || got.To != 200 || !falls(got, 0.7, 0.47) {
		t.Errorf("the blunder is %+v, %+v", got, got.Swing)
	}
	if got := turns[1]; got.Kind != BadLuck || got.From != 203 || got.To != 203 || !falls(got, 0.47, 0.07) {
		t.Errorf("the bad tile is %+v, %+v", got, got.Swing)
	}
}

func TestTheTilesAreBlamedWhenTheyTookMoreThanTheMoves(t *testing.T) {
	turns := storyOf(map[int]float64{101: 0.02, 103: 0.02, 105: 0.015}, map[int]float64{100: -0.09, 102: -0.09, 105: -0.1})
	if len(turns) != 1 || turns[0].Kind != BadLuck || turns[0].Move != 105 || turns[0].From != 100 {
		t.Errorf("got %+v", turns)
	}
}

func TestAFallThatWasMadeGoodDecidedLittle(t *testing.T) {
	turns := storyOf(map[int]float64{50: 0.4, 100: 0.08, 200: 0.25}, map[int]float64{70: 0.4, 120: 0.08})
	if len(turns) != 2 || turns[0].Move != 50 || turns[0].Recovered != 71 || turns[1].Move != 200 || turns[1].weight < turns[0].weight {
		t.Errorf("got %+v", turns)
	}
}

func TestAGameWithNoFallHasNoTurningPoint(t *testing.T) {
	if turns := storyOf(nil, map[int]float64{50: 0.2}); turns == nil || len(turns) != 0 {
		t.Errorf("got %#v", turns)
	}
}
