package endgame_test

import (
	"cmp"
	"errors"
	"math"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/endgame"
	"github.com/project/2048/internal/think/formation"
)

const walls = "16384,8192,4096,2048/1024,512,256,128/"

var cacheDir string

func TestMain(m *testing.M) {
	cacheDir = kit.Must(os.MkdirTemp("", "endgame-test"))
	defer func() { _ = os.RemoveAll(cacheDir) }()
	m.Run()
}

var buildOnce sync.Once

func newDrill(t *testing.T, config endgame.Config) *endgame.Drill {
	if kit.Racing() {
		t.Skip("the build is slow under the race detector")
	}
	config.Choice = endgame.FirstChoice()
	config.CacheDir = cacheDir
	d := kit.Must(endgame.New(config))
	t.Cleanup(d.Close)
	buildOnce.Do(func() {
		if len(kit.Must(os.ReadDir(cacheDir))) > 0 || !d.Offer().Quick {
			t.Error("the first table was built unasked, or is not quick")
		}
		kit.Check(d.Offer().Build(t.Context(), nil))
		kit.Check(d.Resume())
	})
	return d
}

func worst(evaluation endgame.Evaluation) board.Direction {
	allowed := slices.DeleteFunc(evaluation.Options, func(o endgame.Option) bool { return o.Breaks })
	return slices.MinFunc(allowed, func(x, y endgame.Option) int { return cmp.Compare(x.Chance, y.Chance) }).Direction
}

func TestPerfectPlayWinsAsOftenAsTheTableSays(t *testing.T) {
	d := newDrill(t, endgame.Config{Seed: 1})
	const attempts = 1500
	want, wins := d.Evaluation().Chance, 0.0
	for range attempts {
		kit.Check(d.Retry())
		for d.State() == endgame.Playing {
			kit.Must(d.MovePerfectly())
		}
		if d.Summary().ShareKept != 1 {
			t.Fatalf("perfect play kept %v", d.Summary())
		}
		if d.State() == endgame.Won && d.Board().At(d.GoalCells()[0]) == d.Choice().Goal {
			wins++
		}
	}
	if deviation := math.Sqrt(want * (1 - want) / attempts); math.Abs(wins/attempts-want) > 3*deviation {
		t.Errorf("it won %.3f of its attempts, and the table says %.3f", wins/attempts, want)
	}
}

func TestBadPlayIsCountedAndKeptForPractice(t *testing.T) {
	var cards []endgame.GradedMove
	d := newDrill(t, endgame.Config{Seed: 2, Remember: func(_ endgame.Choice, step endgame.GradedMove) error {
		cards = append(cards, step)
		return nil
	}})
	kept := 1.0
	for d.State() == endgame.Playing {
		best := d.Evaluation().Chance
		kit.Must(d.Move(worst(d.Evaluation())))
		step, _ := d.Last()
		kept *= step.Chance / best
	}
	summary := d.Summary()
	if d.State() != endgame.Lost || summary.ShareKept != kept || kept > 0.5 || len(cards) > min(3, summary.Mistakes) || len(cards) == 0 {
		t.Errorf("got %+v and %d cards, having kept %v", summary, len(cards), kept)
	}
	if _, err := d.Move(board.Up); !errors.Is(err, endgame.ErrOver) {
		t.Errorf("a move after the end gave %v", err)
	}
	for kit.Must(d.Undo()) {
		summary = d.Summary()
	}
	if summary != (endgame.Summary{ShareKept: 1}) || d.State() != endgame.Playing {
		t.Errorf("with every move undone: %+v", summary)
	}
}

func TestAnUndoBringsTheSameTileAndARetryOthers(t *testing.T) {
	d := newDrill(t, endgame.Config{Seed: 3})
	start := d.Board()
	play := func() board.Board {
		for range 10 {
			kit.Must(d.MovePerfectly())
		}
		return d.Board()
	}
	first := play()
	for range 10 {
		kit.Must(d.Undo())
	}
	if again := play(); again != first {
		t.Errorf("after undoing, got %s and not %s", again, first)
	}
	kit.Check(d.Retry())
	if d.Board() != start || play() == first {
		t.Error("a retry began elsewhere, or had the same tiles")
	}
}

func TestLockedTilesNeitherMoveNorMerge(t *testing.T) {
	const equal = "512,512,512,512/512,512,512,128/"
	d := newDrill(t, endgame.Config{Start: kit.Board(equal + "2,2,4,8/0,0,0,0")})
	for _, direction := range []board.Direction{board.Down, board.Up} {
		if made, err := d.Move(direction); made || !errors.Is(err, endgame.ErrBreaks) {
			t.Errorf("%s: got %v", direction, err)
		}
	}
	kit.Must(d.Move(board.Right))
	step, _ := d.Last()
	if got := step.After.With(step.Spawn.Cell, 0); got != kit.Board(equal+"0,4,4,8/0,0,0,0") {
		t.Errorf("got %s", got)
	}
}

func TestStartsKeepThePlayersOrientation(t *testing.T) {
	for turn := range board.Symmetry(8) {
		start := kit.Board(walls + "2,8,32,64/0,2,16,4").Turn(turn)
		d := newDrill(t, endgame.Config{Start: start, Seed: uint64(turn)})
		kit.WantError(t, d.StartAt(kit.Board("2,4,8,16/0,0,0,0/0,0,0,0/0,0,0,0")), "not in formation 44")
		if d.Board() != start {
			t.Errorf("a refused position left %s", d.Board())
		}
		locked, seen := d.Locked(), map[board.Board]bool{}
		for range 10 {
			kit.Check(d.StartAtRandom())
			seen[d.Board()] = true
			if d.State() != endgame.Playing || d.Summary().Moves > 0 || !slices.Equal(d.Locked(), locked) {
				t.Errorf("turned %d: a random start is %s", turn, d.Board())
			}
		}
		if len(seen) < 8 {
			t.Errorf("ten random starts had %d positions", len(seen))
		}
	}
}

func TestATableThatProvesDamagedMidwayIsOfferedAgainAndTheAttemptGoesOn(t *testing.T) {
	d := newDrill(t, endgame.Config{Seed: 4})
	kit.Must(d.MovePerfectly())
	path := formation.Cache{Dir: cacheDir}.Path(kit.Must(formation.New("44", 7)))
	kit.Check(os.WriteFile(path, make([]byte, kit.Must(os.Stat(path)).Size()), 0o600))
	for d.State() == endgame.Playing {
		kit.Must(d.MovePerfectly())
	}
	at, offer := d.Board(), d.Offer()
	if offer == nil || offer.Damaged != path {
		t.Fatalf("the offer is %+v", offer)
	}
	kit.Check(offer.Build(t.Context(), nil))
	kit.Check(d.Resume())
	if d.Offer() != nil || d.Board() != at || d.State() != endgame.Playing {
		t.Errorf("after the build, the drill is at %s and not %s", d.Board(), at)
	}
}
