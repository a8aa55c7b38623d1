package human

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/weights"
)

func packed(b board.Board) bitboard.Board {
	p, _ := bitboard.Pack(b)
	return p
}

func TestEveryTurnOfABoardHasOneFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 2000 {
		// Small tiles make for ties between corners and edges.
		b := packed(kit.RandomBoard(random, Size, 1+i%11))
		want, turn := Frame(b)
		if b.Turn(turn) != want {
			t.Fatalf("%x is not turned by %d into its frame %x", b, turn, want)
		}
		for s := range board.Symmetry(8) {
			if got, _ := Frame(b.Turn(s)); got != want {
				t.Fatalf("%x has the frames %x and %x", b, want, got)
			}
		}
	}
	got, _ := Frame(packed(kit.Board("0,0,0,8/0,0,0,32/0,0,2,64/0,0,4,512")))
	if got != packed(kit.Board("512,64,32,8/4,2,0,0/0,0,0,0/0,0,0,0")) {
		t.Errorf("the frame is %x", got)
	}
}

func TestTheTablesScoreWhatWasFitted(t *testing.T) {
	model := kit.Must(BuiltIn())
	random := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		b := kit.RandomBoard(random, Size, 12)
		for move := range b.Moves() {
			var want int32
			for i, amount := range Describe(packed(b), packed(move.After), move.Direction, int32(move.Gained)) {
				want += model.style.weights[i] * int32(amount)
			}
			if got := model.style.score(packed(b), packed(move.After), move.Direction, int32(move.Gained)); got != want {
				t.Fatalf("%s on %s scores %d, want %d", move.Direction, b, got, want)
			}
		}
	}
}

func TestHoldsFindsOnlyThatTile(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	for range 2000 {
		b := kit.RandomBoard(random, Size, 15)
		for goal := MinGoal; goal <= MaxGoal; goal++ {
			if Holds(packed(b), goal) != (b.Count(goal) > 0) {
				t.Fatalf("%s on %s", goal, b)
			}
		}
	}
}

func TestChooseIsLegalOrSaysWhyNot(t *testing.T) {
	p := kit.Must(kit.Must(BuiltIn()).Player(11))
	random := rand.New(rand.NewPCG(4, 4))
	for range 1000 {
		b := kit.RandomBoard(random, Size, 17)
		d, err := p.Choose(b, random.Uint64())
		if (err != nil) != b.Stuck() || err == nil && !b.CanSlide(d) {
			t.Fatalf("on %s it chose %s, %v", b, d, err)
		}
	}
	_, err := p.Choose(kit.Board("2,0/0,0"), 0)
	kit.WantError(t, err, "only on 4x4")
}

func playOuts(f *Forecast, b board.Board, times int) (made float64) {
	dice := Dice(2048)
	var o Options
	f.Weigh(packed(b), &o)
	for range times {
		if f.PlayOut(o.After[o.Pick(dice.Roll())], f.Goal, f.FourChance, &dice) {
			made++
		}
	}
	return made / float64(times)
}

// Play-outs use no chance network, so they catch one that no longer suits the model or the solver's network.
func TestStatedChancesAreThoseOfPlayOuts(t *testing.T) {
	if kit.Racing() {
		t.Skip("this many games take a minute there")
	}
	cases := []struct {
		position   string
		goal       board.Tile
		fourChance float64
	}{
		{"2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0", 9, 10},
		{"2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0", 10, 35},
		{"256,128,32,8/4,8,16,2/2,0,0,0/0,0,0,2", 10, 0},
		{"0,0,0,2/0,0,2,4/4,16,32,2/8,64,512,64", 10, 0},
		{"4,512,256,2/64,2,32,8/8,16,4,0/2,0,0,0", 11, 10},
		{"1024,512,64,4/4,8,16,2/2,4,0,0/0,0,0,0", 11, 50},
		{"2048,1024,256,128/8,16,32,64/2,4,0,0/0,0,0,0", 12, 10},
		{"4096,2048,1024,256/8,16,32,64/2,4,0,0/0,0,0,0", 13, 10},
		{"8192,4096,2048,1024/16,32,64,256/2,4,0,0/0,0,0,0", 14, 10},
	}
	meanError := 0.0
	for _, c := range cases {
		f := kit.Must(NewForecast(c.goal, c.fourChance))
		stated, played := f.Before(packed(kit.Board(c.position)), 12), playOuts(f, kit.Board(c.position), 400)
		meanError += math.Abs(stated-played) / float64(len(cases))
		if math.Abs(stated-played) > 0.2 {
			t.Errorf("%+v: the stated chance is %.2f, and play-outs give %.2f", c, stated, played)
		}
	}
	if meanError > 0.06 {
		t.Errorf("the mean error is %.3f", meanError)
	}
}

func TestEachLevelMakesItsGoalAboutHalfTheTime(t *testing.T) {
	start := packed(kit.Board("2,0,0,0/0,0,0,0/0,0,2,0/0,0,0,0"))
	for goal := MinGoal; goal <= MaxGoal; goal++ {
		if chance := kit.Must(NewForecast(goal, 10)).Before(start, 0); math.Abs(chance-0.5) > 0.07 {
			t.Errorf("the chance of %s starts at %.2f", goal, chance)
		}
	}
}

func TestTheSpawnsAverageToTheChanceBeforeThem(t *testing.T) {
	f := kit.Must(NewForecast(11, 30))
	var o Options
	b := kit.Board("512,256,32,8/4,8,16,2/2,0,4,0/0,0,0,2")
	f.Weigh(packed(b), &o)
	after, _ := b.Slide(o.Played(0))
	mean := 0.0
	for spawned, chance := range after.Spawns(30) {
		mean += chance * f.Spawned(packed(after), packed(spawned), 12)
	}
	if want := f.After(&o, 0, 12); math.Abs(mean-want) > 1e-9 {
		t.Errorf("the mean is %v, want %v", mean, want)
	}
}

func TestAllThatTheGoalsUpTo4096NeedFitsInFourAndAHalfMegabytes(t *testing.T) {
	total := len(kit.Must(weights.Load("4x4-light.net")))
	for goal := MinGoal; goal <= MaxLightGoal; goal++ {
		total += len(kit.Must(weights.Load(goal.String() + ".chances")))
	}
	if total > 4_500_000 {
		t.Errorf("they take %d bytes", total)
	}
}

func TestAFileKeepsEveryWeight(t *testing.T) {
	n := NewNetwork(Layout{MinGoal})
	rows := map[int][Width]int16{0: {-1, 1, LargestWeight * WeightUnit, -LargestWeight * WeightUnit, 15: -3}, 7: {64, -128, 15: -64}, n.Rows() - 1: {15: 1}}
	for i, row := range rows {
		n.SetRow(i, &row)
	}
	n.Factors[1][2] = FactorUnit
	n.Heads[3] = Head{Weights: [Width]int16{-5}, Bias: 6}
	read := kit.Must(DecodeNetwork(MinGoal, kit.Must(n.Encode())))
	if !reflect.DeepEqual(read, n) {
		t.Error("the network has changed")
	}
	for i, row := range rows {
		if got := read.rows[i].unpack(); got != row {
			t.Errorf("row %d is %v, want %v", i, got, row)
		}
	}
}

func TestBadFilesAndQuestionsAreRefused(t *testing.T) {
	file := kit.Must(weights.Load("512.chances"))
	_, err := DecodeNetwork(9, file[1:])
	kit.WantError(t, err, "version")
	_, err = DecodeNetwork(9, file[:len(file)/2])
	kit.WantError(t, err, "damaged")
	_, err = DecodeNetwork(10, file)
	kit.WantError(t, err, "damaged")
	_, err = ParseFitted([]byte(`{"version":2}`))
	kit.WantError(t, err, "version 2")
	_, err = NewForecast(8, 10)
	kit.WantError(t, err, "512 to 16384")
	_, err = NewForecast(11, math.NaN())
	kit.WantError(t, err, "0 to 100")
}
