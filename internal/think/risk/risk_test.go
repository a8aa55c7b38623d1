package risk

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/weights"
)

func randomBoards(seed uint64, largest board.Tile) []bitboard.Board {
	random, boards := rand.New(rand.NewPCG(seed, 0)), make([]bitboard.Board, MaxBatch)
	for i := range boards {
		boards[i], _ = bitboard.Pack(kit.RandomBoard(random, board.Size{Rows: 4, Cols: 4}, int(largest)))
	}
	return boards
}

func values(n *Network, portable bool, boards ...bitboard.Board) []int32 {
	found := make([]int32, len(boards))
	n.Evaluator(portable).Values(boards, found)
	return found
}

func TestTheKernelsAgreeOnAnyBoardInEveryTurn(t *testing.T) {
	n := kit.Must(BuiltIn())
	// With only small tiles, no side of a board outweighs another.
	for largest := board.Tile(3); largest <= bitboard.MaxExponent; largest++ {
		boards := randomBoards(uint64(largest), largest)
		copy(boards, []bitboard.Board{0, ^bitboard.Board(0)})
		want := values(n, true, boards...)
		for turn := range board.Symmetry(8) {
			turned := slices.Clone(boards)
			for i := range turned {
				turned[i] = turned[i].Turn(turn)
			}
			if !slices.Equal(values(n, false, turned...), want) {
				t.Fatalf("the values differ with tiles up to %s, turned by %d", largest, turn)
			}
		}
	}
}

func TestOrderIsWorthMoreThanDisorder(t *testing.T) {
	var boards []bitboard.Board
	for _, position := range []string{
		"16384,8192,4096,2048/16,64,512,1024/8,4,2,0/2,0,0,0",
		"16384,8192,4096,2048/64,512,16,1024/8,4,2,0/2,0,0,0",
		"2,8192,4096,2048/16384,16,4,8/64,512,2,1024/2,0,0,0",
	} {
		b, _ := bitboard.Pack(kit.Board(position))
		boards = append(boards, b)
	}
	if got := values(kit.Must(BuiltIn()), false, boards...); got[0] < Par/3*2 || got[0] <= got[1] || got[1] <= got[2] {
		t.Errorf("got %v", got)
	}
}

func TestAFileKeepsEachRowWithinItsStep(t *testing.T) {
	n := New()
	n.Heads[3].Bias = -7
	n.Pars[9] = 5
	for row := range Grades {
		n.Rows[row][0] = RowZero - 300
		n.Rows[row][row+1] = 2 * RowZero
	}
	back := kit.Must(Decode(n.Encode(func(row int) int { return row % Grades })))
	if back.Heads != n.Heads || back.Pars != n.Pars || back.Rows[0] != n.Rows[Grades] {
		t.Error("the heads or the pars differ, or a row of grade 0 was kept")
	}
	for row := 1; row < Grades; row++ {
		for i, weight := range n.Rows[row] {
			// The finest steps cannot count up to the largest weight.
			if away := int(back.Rows[row][i]) - int(weight); 2*max(away, -away) > steps[max(row, 3)] {
				t.Errorf("weight %d of row %d is off by %d", i, row, away)
			}
		}
	}
}

func TestADamagedFileIsRefused(t *testing.T) {
	file := kit.Must(weights.Load("4x4.risk"))
	for _, damaged := range [][]byte{nil, file[1:], file[:len(file)/2]} {
		_, err := Decode(damaged)
		kit.WantError(t, err, "damaged")
	}
}

func TestValuesFollowTheLogisticFunction(t *testing.T) {
	const unit = RowUnit * OutputUnit
	for output := int32(-15 * unit); output < 15*unit; output += 99991 {
		want := 1 / (1 + math.Exp(float64(output)/unit))
		if got := float64(theValueTable().of(output)) / Par; math.Abs(got-want) > 0.002*min(want, 1-want)+1e-8 {
			t.Fatalf("%d: got %v, want %v", output, got, want)
		}
	}
}

func BenchmarkValues(b *testing.B) {
	for name, portable := range map[string]bool{"fastest": false, "portable": true} {
		b.Run(name, func(b *testing.B) {
			e, boards, found := kit.Must(BuiltIn()).Evaluator(portable), randomBoards(1, 12), make([]int32, MaxBatch)
			for b.Loop() {
				e.Values(boards, found)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*MaxBatch), "ns/board")
		})
	}
}

func TestACalibrationMovesEveryRiskOneWayAndSparesItsNetwork(t *testing.T) {
	net := kit.Must(BuiltIn())
	b, _ := bitboard.Pack(kit.Board("16384,8192,4096,2048/64,512,16,1024/8,4,2,0/2,0,0,0"))
	by := func(c Calibration) *Network { return net.Calibrated(Calibrations{c, c, c, c, c}) }
	before := values(net, false, b)[0]
	same, milder := by(Calibration{Par: 1, Slope: 1}), by(Calibration{Par: 0.5, Slope: 1, Shift: -1})
	if values(same, false, b)[0] != before || same.Pars != net.Pars || values(net, false, b)[0] != before {
		t.Error("a network has changed")
	}
	if values(milder, false, b)[0] <= before || milder.ChanceAtPar(b.Sum()) <= net.ChanceAtPar(b.Sum()) {
		t.Error("a milder calibration has lowered no risk")
	}
}
