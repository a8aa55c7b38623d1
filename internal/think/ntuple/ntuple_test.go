package ntuple

import (
	"encoding/binary"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/bitboard"
	"github.com/project/2048/internal/think/weights"
)

var (
	square = board.Size{Rows: 4, Cols: 4}
	small  = Shape{Size: square, Tuples: "01245 0123 05+ +", StagesFrom: 512}
)

func randomBoards(seed uint64, size board.Size) []bitboard.Board {
	random, boards := rand.New(rand.NewPCG(seed, 0)), make([]bitboard.Board, MaxBatch)
	for i := range boards {
		boards[i], _ = bitboard.Pack(kit.RandomBoard(random, size, 15))
	}
	return boards
}

func values(n *Network, portable bool, boards []bitboard.Board) []int32 {
	found, e := make([]int32, len(boards)), n.Evaluator(portable)
	e.Start(boards)
	e.Finish(found)
	atOnce := make([]int32, len(boards))
	e.Values(boards, atOnce)
	if !slices.Equal(atOnce, found) {
		panic("the values in one step differ from those in two")
	}
	return found
}

// taught returns a network that has learned some arbitrary values.
func taught(shape Shape, coherent, portable bool) *Network {
	n := kit.Must(New(shape, 10, 5000))
	kit.Check(n.SetCoherence(coherent))
	e, l, f := n.Evaluator(portable), n.Learner(0.5, portable), new(Features)
	for round := range uint64(12) {
		e.Start(randomBoards(round%4, shape.Size))
		for i := range MaxBatch {
			e.CopyFeatures(f, i)
			l.Expect(f)
			l.Learn(f, float32(i*1000)+float32(round*70))
		}
	}
	return n
}

func TestBothKernelsValueAndLearnAlike(t *testing.T) {
	if kit.Racing() {
		t.Skip("comparing whole tables on one thread takes most of a minute there")
	}
	for _, shape := range []Shape{small, {Size: square, Tuples: "012345 f"}, {Size: board.Size{Rows: 3, Cols: 4}, Tuples: "01489 56+", StagesFrom: 2048}} {
		for _, coherent := range []bool{false, true} {
			fast, portable := taught(shape, coherent, false), taught(shape, coherent, true)
			if !slices.Equal(fast.weights, portable.weights) || !slices.Equal(fast.coherence, portable.coherence) {
				t.Errorf("%v, coherent %v: the kernels learned differently", shape, coherent)
			}
			for seed := range uint64(20) {
				if boards := randomBoards(seed, shape.Size); !slices.Equal(values(fast, false, boards), values(fast, true, boards)) {
					t.Fatalf("%v: the kernels' values differ", shape)
				}
			}
		}
	}
}

func TestAValueIsTheSameUnderEverySymmetry(t *testing.T) {
	n, b := taught(small, true, false), kit.Board("2,4,0,512/8,2,0,0/0,4,4096,0/2,2,4,8")
	var turns []bitboard.Board
	for s := range board.Symmetry(8) {
		packed, _ := bitboard.Pack(b.Turn(s))
		turns = append(turns, packed)
	}
	if found := values(n, false, turns); slices.Min(found) != slices.Max(found) {
		t.Errorf("got %v", found)
	}
}

func TestAWeightTakesStepsFarSmallerThanItsUnit(t *testing.T) {
	for _, coherent := range []bool{false, true} {
		n := kit.Must(New(Shape{Size: square, Tuples: "0123"}, 10, 0))
		kit.Check(n.SetCoherence(coherent))
		e, l, f := n.Evaluator(false), n.Learner(0.001, false), new(Features)
		e.Start([]bitboard.Board{0xfedcba9876543210})
		e.CopyFeatures(f, 0)
		for range 5000 {
			l.Learn(f, 1000)
		}
		if got := l.Learn(f, 1000); got < 940 || got > 1060 {
			t.Errorf("coherent %v: the value is %v, want about 1000", coherent, got)
		}
	}
}

func TestAFileKeepsEverything(t *testing.T) {
	n := taught(small, true, false)
	n.weights[0], n.weights[1] = -32768, 32767
	read := kit.Must(decode(n.Encode(), true))
	if read.Info != n.Info || !slices.Equal(read.weights, n.weights) || !slices.Equal(read.coherence, n.coherence) {
		t.Error("the network came back changed")
	}
}

func TestPackingKeepsWhatIsUsed(t *testing.T) {
	n, used := taught(small, false, false), randomBoards(0, square)
	usage, e := n.NewUsage(), n.Evaluator(false)
	e.Start(used)
	for range 10_000 {
		usage.Add(e)
	}
	limit := len(n.Encode()) / 2
	file := kit.Must(n.Pack(t.Context(), usage, limit))
	want := values(n, false, used)
	for i, got := range values(kit.Must(decode(file, false)), false, used) {
		if len(file) > limit || got < want[i]-100 || got > want[i]+100 {
			t.Fatalf("in %d of %d bytes, a value went from %d to %d", len(file), limit, want[i], got)
		}
	}
	_, err := n.Pack(t.Context(), usage, 10)
	kit.WantError(t, err, "cannot be packed")
}

func TestBadFilesAreNamed(t *testing.T) {
	good := taught(small, false, false).Encode()
	changed := func(at int) []byte { return slices.Concat(good[:at], []byte{good[at] + 1}, good[at+1:]) }
	for cause, file := range map[string][]byte{
		"not a network file": []byte("SCORE 4 BOARD 2 0 0 0 and so on"), "not a network": nil, "its header says": good[:len(good)/2],
		"checksum is wrong": changed(len(good) / 2), "network format 2": changed(len(magic)),
		"do not match its tuples": assemble(header{Info: Info{Shape: Shape{Size: square, Tuples: "0123456"}}}, nil),
	} {
		path := filepath.Join(t.TempDir(), "bad.net")
		kit.Check(os.WriteFile(path, file, 0o600))
		_, err := Load(path)
		kit.WantError(t, err, "bad.net", cause)
	}
}

func TestBadShapesAreNamed(t *testing.T) {
	for tuples, cause := range map[string]string{
		"": "1 to 32", "012g": "'g' is not a cell", "0120": "appears twice", "01234567": "too large for memory", "0123456+": "too large for memory",
	} {
		_, err := New(Shape{Size: square, Tuples: tuples, StagesFrom: 512}, 10, 0)
		kit.WantError(t, err, cause)
	}
	_, err := New(Shape{Size: board.Size{Rows: 3, Cols: 4}, Tuples: "048c"}, 10, 0)
	kit.WantError(t, err, "cell c is off a 3x4 board")
}

func TestVersion1StillOpens(t *testing.T) {
	n := kit.Must(LoadCheckpoint("testdata/version1.net"))
	got := values(n, false, []bitboard.Board{0x0000_0001_0213_b976, 0x1100_2000_3000_4000})
	if want := []int32{524, 2560}; !n.Coherent() || n.Games != 20 || !slices.Equal(got, want) {
		t.Errorf("got %v after %d games, want %v", got, n.Games, want)
	}
}

func TestTheEmbeddedNetworkIsWithinItsBudget(t *testing.T) {
	if size := len(kit.Must(weights.Load("4x4.net"))); size > 16_000_000 {
		t.Errorf("it has %d bytes", size)
	}
}

func FuzzDecode(f *testing.F) {
	file := taught(Shape{Size: square, Tuples: "01"}, true, false).Encode()
	f.Add(file[preamble : len(file)-4])
	f.Fuzz(func(t *testing.T, body []byte) {
		// The fuzzer gets past the length and the checksum, which would stop nearly all that it makes.
		file := binary.LittleEndian.AppendUint64(slices.Clone(file[:preamble-8]), uint64(preamble+len(body)+4))
		file = append(file, body...)
		n, err := decode(binary.LittleEndian.AppendUint32(file, crc32.Checksum(file, castagnoli)), true)
		if err == nil && len(n.weights) != n.layout.size() {
			t.Error("the weights do not fit the tuples")
		}
	})
}

func BenchmarkUnpack(b *testing.B) {
	for b.Loop() {
		kit.Must(decode(kit.Must(weights.Load("4x4.net")), false))
	}
}
