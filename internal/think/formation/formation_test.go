package formation

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"sync"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

var update = flag.Bool("update", false, "write the stored table if it is missing")

// tiny returns an endgame that is solved in a moment.
func tiny(name string, goal board.Tile, limit int) Endgame {
	return Endgame{Formation: kit.Must(Named(name)), Goal: goal, Limit: limit}
}

func built(t testing.TB, e Endgame) *Table {
	table := kit.Must(Cache{t.TempDir()}.Build(t.Context(), e, Work{}))
	t.Cleanup(table.Close)
	return table
}

func cellAt(i int) board.Cell { return board.Cell{Row: i / 4, Col: i % 4} }

// naive solves an endgame by plain recursion on the true rules. Its boards have
// locked tiles too large to merge.
type naive struct {
	Endgame
	known map[board.Board]float64
}

func (n naive) start() board.Board {
	b := kit.Must(board.New(size))
	for i, cell := range n.Locked {
		b = b.With(cellAt(cell), board.Tile(30-i))
	}
	return b
}

const leastLocked = 20

func (n naive) slide(b board.Board, d board.Direction) Slide {
	after, _ := b.Slide(d)
	keeps := slices.ContainsFunc(n.patterns(), func(cells []int) bool {
		return !slices.ContainsFunc(cells, func(cell int) bool { return after.At(cellAt(cell)) < leastLocked })
	})
	switch {
	case after == b || !keeps:
		return Slide{}
	case slices.ContainsFunc(n.Goals, func(cell int) bool { return after.At(cellAt(cell)) == n.Goal }),
		len(n.Goals) == 0 && after.Count(n.Goal) > 0:
		return Slide{Allowed: true, Wins: true, Chance: 1}
	}
	// Locked tiles are all alike, so each is renamed by its place, or every order of them would be solved anew.
	next := board.Tile(30)
	for c, tile := range after.All() {
		if tile >= leastLocked {
			after = after.With(c, next)
			next--
		}
	}
	chance, known := n.known[after]
	if !known {
		for next, p := range after.Spawns(FourChance) {
			if next.Sum()-n.start().Sum() <= int64(n.Limit) {
				chance += p * n.slides(next).Chance()
			}
		}
		n.known[after] = chance
	}
	return Slide{Allowed: true, Chance: chance}
}

func (n naive) slides(b board.Board) (slides Slides) {
	for _, d := range board.Directions() {
		slides[d] = n.slide(b, d)
	}
	return slides
}

func (n naive) randomBoard(random *rand.Rand) board.Board {
	for {
		b := n.start()
		for c, tile := range b.All() {
			if tile == 0 && random.IntN(4) > 0 {
				b = b.With(c, board.Tile(random.IntN(1+random.IntN(int(n.Goal)+1))))
			}
		}
		if b.Sum()-n.start().Sum() <= int64(n.Limit) {
			return b
		}
	}
}

func TestTablesAgreeWithPlainRecursionOnAnyPositionInAnyOrientation(t *testing.T) {
	for _, e := range []Endgame{tiny("44", 5, 50), tiny("442", 4, 20), tiny("L3", 4, 20), tiny("441", 4, 22), tiny("4311", 4, 22)} {
		table := built(t, e)
		oracle := naive{e, map[board.Board]float64{}}
		random := rand.New(rand.NewPCG(1, 2))
		uncertain := 0
		for i := range 400 {
			b := oracle.randomBoard(random)
			turn := board.Symmetry(i % 8)
			got := kit.Must(table.Judge(b.Turn(turn)))
			for d, want := range oracle.slides(b) {
				slide := got[board.Direction(d).Turn(turn)]
				if slide.Allowed != want.Allowed || slide.Wins != want.Wins || math.Abs(slide.Chance-want.Chance) > 2e-5 {
					t.Fatalf("%s, %s, turned %d, %s: got %+v, want %+v", e, b, turn, board.Direction(d), slide, want)
				}
				if want.Chance > 0.01 && want.Chance < 0.99 {
					uncertain++
				}
			}
		}
		if uncertain < 50 {
			t.Errorf("%s: only %d chances were in doubt", e, uncertain)
		}
	}
}

// The figures are those of macroxue/2048-ai, in analysis/README.md. They are
// met where the limit leaves no room to make the goal twice.
func TestTwoFullRowsHaveThePublishedChances(t *testing.T) {
	if kit.Racing() {
		t.Skip("the builds are slow under the race detector")
	}
	for e, want := range map[Endgame]float64{tiny("44", 7, 254): 0.782384, kit.Must(New("44", 8)): 0.124619} {
		table := built(t, e)
		if got := kit.Must(table.Judge(e.CleanStart())).Chance(); math.Abs(got-want) > 2e-5 {
			t.Errorf("%s: got %v, want %v", e, got, want)
		}
		size := kit.Must(table.file.Stat()).Size()
		if said := e.Needs().Disk; size > said*5/4 || size < said*3/4 {
			t.Errorf("%s takes %d bytes, and was said to take %d", e, size, said)
		}
	}
}

func TestLockedTilesShiftAsPlainRecursionHasIt(t *testing.T) {
	for _, e := range []Endgame{tiny("t", 4, 22), tiny("L3f", 4, 18)} {
		table := built(t, e)
		known := map[board.Board]float64{}
		random := rand.New(rand.NewPCG(1, 2))
		shifts := 0
		for _, cells := range e.patterns() {
			shifted := *e.Formation
			shifted.Locked = cells
			for range 600 / len(e.patterns()) {
				b := naive{Endgame: Endgame{&shifted, 3, e.Limit}}.randomBoard(random)
				p, _ := e.PlaceTurned(b, 0, Cells(cells, 0))
				got, want := kit.Must(table.Slides(p)), naive{e, known}.slides(b)
				for _, d := range board.Directions() {
					if got[d].Allowed != want[d].Allowed || got[d].Wins != want[d].Wins || math.Abs(got[d].Chance-want[d].Chance) > 2e-5 {
						t.Fatalf("%s, %s: got %+v, want %+v", e, b, got, want)
					}
					after, _ := b.Slide(d)
					if want[d].Chance > 0 && slices.ContainsFunc(cells, func(cell int) bool { return after.At(cellAt(cell)) < leastLocked }) {
						shifts++
					}
				}
			}
		}
		if shifts < 20 {
			t.Errorf("%s: only %d slides shifted a locked tile", e, shifts)
		}
	}
}

func TestTheBlockMakesItsGoalOnTheInnerCornerOnlyIfItsSmallestTileIsThere(t *testing.T) {
	for position, want := range map[string]string{
		"16384,8192,4096,2/2048,1024,512,4/0,0,0,0/0,0,0,2": "L3i-512",
		"16384,4096,1024,2/8192,2048,256,4/0,0,0,0/0,0,0,2": "L3i-256",
		"16384,8192,4096,2/512,1024,2048,4/0,0,0,0/0,0,0,2": "L3-512",
		"16384,8192,512,2/4096,2048,1024,4/0,0,0,0/0,0,0,2": "L3-512",
		"16384,8192,4096,2/512,1024,512,4/0,0,0,0/0,0,0,2":  "L3-512",
	} {
		for turn := range board.Symmetry(8) {
			for _, name := range []string{"L3", ""} {
				if got := kit.Must(Find(kit.Board(position).Turn(turn), name)); got.String() != want {
					t.Errorf("%s, turned %d, as %q: got %s", position, turn, name, got)
				}
			}
		}
	}
}

func TestABoardIsFoundInTheFormationThatItsPlayerMeans(t *testing.T) {
	for position, want := range map[string]string{
		"16384,8192,4096,2048/1024,512,64,2/0,0,0,0/0,0,0,2":      "442-512",
		"16384,8192,4096,2048/1024,512,256,128/0,0,0,0/0,0,0,2":   "44-128",
		"16384,8192,4096,2048/1024,512,512,2/0,0,0,0/0,0,0,2":     "442-512",
		"32768,16384,8192,4096/2,512,1024,2048/0,0,0,0/0,0,0,2":   "441-512",
		"32768,16384,8192,0/4096,2048,1024,0/512,256,4,2/2,0,0,2": "4311-512",
		"16384,8192,2,4096/2048,1024,4,512/0,0,0,0/0,0,0,2":       "t-512",
		"2,8192,4096,2/16384,1024,512,4/2048,0,0,0/0,0,0,2":       "L3f-512",
	} {
		if got := kit.Must(Find(kit.Board(position), "")); got.String() != want {
			t.Errorf("%s: got %s", position, got)
		}
	}
}

// TestReferenceChances takes minutes, unless FORMATION_TABLES names a directory that has the tables.
func TestReferenceChances(t *testing.T) {
	cache := Cache{os.Getenv("FORMATION_TABLES")}
	if cache.Dir == "" {
		t.Skip("set FORMATION_TABLES to a directory with room for 2.5 GB")
	}
	worst := 0.0
	for _, row := range kit.ReferenceRows(t, "endgames/chances.tsv") {
		e := kit.Must(New(row[0], kit.Must(board.ParseTile(row[1]))))
		table, err := cache.Open(e)
		if err != nil {
			table = kit.Must(cache.Build(t.Context(), e, Work{}))
		}
		for turn := range board.Symmetry(8) {
			slides := kit.Must(table.Judge(kit.Board(row[2]).Turn(turn)))
			for _, d := range board.Directions() {
				got := slides[d.Turn(turn)]
				want, err := strconv.ParseFloat(row[3+d], 64)
				worst = max(worst, math.Abs(got.Chance-want))
				if got.Allowed != (err == nil) || math.Abs(got.Chance-want) > 1e-4 {
					t.Errorf("%v, turned %d, %s: got %+v", row, turn, d, got)
				}
			}
		}
		table.Close()
	}
	t.Logf("the largest difference is %.6f", worst)
}

func TestPlacingABoard(t *testing.T) {
	e := kit.Must(New("L3", 9))
	for position, complaint := range map[string]string{
		"2,4/0,0": "not 2x2",
		"16384,8192,4096,2/256,1024,2048,4/0,0,0,0/0,0,0,2":           "not in formation L3",
		"16384,8192,4096,2/512,1024,2048,4/0,0,0,0/256,256,256,2":     "add up to 776",
		"65536,65536,65536,2/65536,65536,65536,4/0,0,0,0/0,0,0,65536": "ends at 712",
	} {
		_, err := e.Place(kit.Board(position))
		kit.WantError(t, err, complaint)
	}
	for _, e := range All() {
		want := kit.Must(e.Place(e.CleanStart())).Masked
		for turn := range board.Symmetry(8) {
			b := e.CleanStart().Turn(turn)
			placed := kit.Must(e.Place(b))
			if placed.Masked != want || b.Turn(placed.Turn) != e.CleanStart() || kit.Must(Find(b, e.Name)) != e {
				t.Errorf("%s, turned %d: got %+v", e, turn, placed)
			}
		}
	}
}

func TestATableDecidesARealGameOnlyWhereItsGoalIsTheNextMerge(t *testing.T) {
	e := kit.Must(New("L3", 8))
	for position, want := range map[string]bool{
		"8192,4096,2048,2/256,512,1024,4/64,0,0,0/0,0,0,2":      true,
		"16384,4096,2048,2/512,1024,8192,4/64,0,0,0/0,0,0,2":    false, // the goal is 512
		"8192,4096,2048,2/512,256,1024,4/64,0,0,0/0,0,0,2":      false, // the 256 is walled in
		"8192,2048,2048,2/256,512,1024,4/64,0,0,0/0,0,0,2":      false, // two locked tiles can merge
		"8192,4096,2048,2/256,512,1024,4/256,0,0,0/0,0,0,2":     false, // it is made
		"8192,4096,2048,2/256,512,1024,4/128,0,128,0/0,128,0,2": false, // the limit is near
	} {
		if _, got := e.Decides(kit.Board(position)); got != want {
			t.Errorf("%s: got %v", position, got)
		}
	}
}

// stored is the endgame of the file in testdata.
func stored() Endgame { return tiny("44", 4, 24) }

func TestAVersion1FileIsReadAndIsWhatAnyNumberOfThreadsWrites(t *testing.T) {
	e, cache := stored(), Cache{"testdata/version1"}
	table, err := cache.Open(e)
	if errors.Is(err, fs.ErrNotExist) && *update {
		table, err = cache.Build(t.Context(), e, Work{})
	}
	kit.Check(err)
	defer table.Close()
	kit.Check(table.Verify(t.Context()))
	oracle := naive{e, map[board.Board]float64{}}
	b := oracle.randomBoard(rand.New(rand.NewPCG(3, 4)))
	if got, want := kit.Must(table.Judge(b)).Chance(), oracle.slides(b).Chance(); math.Abs(got-want) > 2e-5 {
		t.Errorf("%s: got %v, want %v", b, got, want)
	}
	for _, threads := range []int{1, 0} {
		var file bytes.Buffer
		kit.Check(build(t.Context(), e, Work{Threads: threads}, &file))
		if !bytes.Equal(file.Bytes(), kit.Must(os.ReadFile(cache.Path(e)))) {
			t.Errorf("%d threads wrote another file", threads)
		}
	}
}

func TestAnyDamageIsFound(t *testing.T) {
	e, cache := stored(), Cache{t.TempDir()}
	good := kit.Must(os.ReadFile(Cache{"testdata/version1"}.Path(e)))
	var foreign bytes.Buffer
	kit.Check(build(t.Context(), tiny("44", 3, 24), Work{}, &foreign))
	files := [][]byte{nil, good[:3], good[:len(good)/2], append(slices.Clone(good), 0), foreign.Bytes()}
	for at := 0; at < len(good); at += 1 + at/20 {
		for _, at := range []int{at, len(good) - 1 - at} {
			changed := slices.Clone(good)
			changed[at] ^= 4
			files = append(files, changed)
		}
	}
	for i, file := range files {
		kit.Check(os.WriteFile(cache.Path(e), file, 0o600))
		table, err := cache.Open(e)
		if err == nil {
			err = table.Verify(t.Context())
			table.Close()
		}
		if !errors.Is(err, ErrDamaged) {
			t.Errorf("file %d: got %v", i, err)
		}
	}
}

func TestBuildersDoNoHarm(t *testing.T) {
	e, cache := stored(), Cache{t.TempDir()}
	for _, stopAt := range []float64{0.2, 0.7} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := cache.Build(ctx, e, Work{Progress: func(done float64) {
			if done > stopAt {
				cancel()
			}
		}})
		cancel()
		if !errors.Is(err, context.Canceled) || len(kit.Must(os.ReadDir(cache.Dir))) != 0 {
			t.Errorf("a cancelled build gave %v, or left a file", err)
		}
	}
	var builders sync.WaitGroup
	for range 4 {
		builders.Go(func() {
			table := kit.Must(cache.Build(t.Context(), e, Work{}))
			defer table.Close()
			kit.Check(table.Verify(t.Context()))
		})
	}
	builders.Wait()
	if files := kit.Must(os.ReadDir(cache.Dir)); len(files) != 1 {
		t.Errorf("four builders at once left %v", files)
	}
}

func TestABuildWithoutRoomIsRefusedBeforeItStarts(t *testing.T) {
	cache := Cache{t.TempDir()}
	work := Work{Progress: func(float64) { t.Fatal("the build started") }}
	vast := *kit.Must(Named("44"))
	vast.reached = 1e9
	_, err := cache.Build(t.Context(), vast.to(6), work)
	kit.WantError(t, err, "TiB of disk", cache.Dir)

	defer debug.SetMemoryLimit(debug.SetMemoryLimit(200 << 20))
	_, err = cache.Build(t.Context(), kit.Must(New("L3", 9)), work)
	kit.WantError(t, err, "L3-512", "of memory", "200 MiB")
}

func BenchmarkBuild(b *testing.B) {
	for _, e := range []Endgame{kit.Must(New("44", 9)), kit.Must(New("L3", 9))} {
		b.Run(e.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				table := built(b, e)
				b.ReportMetric(float64(table.Boards()), "boards")
				b.ReportMetric(float64(kit.Must(table.file.Stat()).Size())/(1<<20), "MiB-on-disk")
			}
		})
	}
}

func BenchmarkSlides(b *testing.B) {
	table := built(b, kit.Must(New("44", 7)))
	position := kit.Must(table.Place(table.CleanStart()))
	for b.Loop() {
		kit.Must(table.Slides(position))
	}
}
