package practice_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
	"github.com/project/2048/solver"
)

var thinker = kit.Must(solver.New(solver.Options{}))

const (
	// On liftable, up is a blunder and right the only other move. On calm, no move is much worse than another.
	liftable = "0,0,0,0/4,2,0,0/16,8,4,0/1024,512,256,64"
	calm     = "0,0,0,0/0,0,0,0/0,2,0,0/0,0,0,2"
)

// keep stores a game as an import does.
func keep(s *store.Store, g *game.Game) {
	kit.Check(s.Import(context.Background(), nil, func(importer *store.Importer) error {
		var err error
		g.Info.ID, _, err = importer.Add(g, "tester", time.Date(2030, 1, 1, 0, 0, int(g.Seed()), 0, time.UTC))
		return err
	}))
}

// startDrill starts a drill on the given day.
func startDrill(t *testing.T, s *store.Store, day int, habit *lesson.Lesson) *practice.Drill {
	t.Helper()
	now := func() time.Time { return time.Date(2030, 1, day, 12, 0, 0, 0, time.UTC) }
	d := &practice.Drill{Store: s, Solver: thinker, Habit: habit, Now: now, Random: rand.New(rand.NewPCG(1, uint64(day)))}
	kit.Check(d.Start(t.Context()))
	return d
}

// verdicts judges each move of the current position, from the best to the worst.
func verdicts(t *testing.T, d *practice.Drill) (all []review.Verdict) {
	state := d.State()
	judge := review.Judge{Solver: thinker, FourChance: 10, Goal: kit.Must(board.TileOf(state.Goal)), Depth: 1}
	for m := range state.Board.Moves() {
		all = append(all, kit.Must(judge.Grade(t.Context(), state.Board, m.Direction)))
	}
	slices.SortStableFunc(all, func(a, b review.Verdict) int { return int(1e6 * (a.Cost() - b.Cost())) })
	return all
}

func playWell(t *testing.T, d *practice.Drill) {
	kit.Check(d.Play(t.Context(), verdicts(t, d)[0].Played))
}

func moved(position string, d board.Direction) *game.Game {
	g := kit.At(position)
	kit.Must(g.Move(d, 0))
	return g
}

// blundered returns a store that remembers one game with one blunder, made by a player of the given class.
func blundered(t *testing.T, class game.Class) *store.Store {
	s := store.New(disk.At(t.TempDir()))
	g := moved(liftable, board.Up)
	g.Mark(class)
	keep(s, g)
	kit.Check(practice.Remember(s, g, kit.Must(review.Reviewer{Solver: thinker, Threads: 1}.Review(t.Context(), g))))
	return s
}

func TestAMistakeComesBackUntilItIsPlayedWell(t *testing.T) {
	s := blundered(t, game.Unaided)
	d := startDrill(t, s, 1, nil)
	kit.Check(d.Play(t.Context(), board.Up))
	for range 3 {
		kit.Check(d.Next(t.Context()))
		if d.State().Own {
			t.Fatal("it came back too soon")
		}
	}
	kit.Check(d.Next(t.Context()))
	if state := d.State(); !state.Own || state.Board.String() != liftable {
		t.Fatalf("got %+v", state)
	}
	playWell(t, d)
	for _, c := range []struct {
		day int
		due bool
	}{{1, false}, {2, true}, {4, false}, {6, true}, {100, false}} {
		d = startDrill(t, s, c.day, nil)
		if d.State().Own != c.due {
			t.Fatalf("on day %d, got %+v", c.day, d.State())
		}
		playWell(t, d)
	}
}

func TestAMachinesMistakesAreNotThePlayers(t *testing.T) {
	if startDrill(t, blundered(t, game.Machine), 1, nil).State().Own {
		t.Error("one is due")
	}
}

func TestABadMoveIsPlayedOutAndTakenBackAndPlayGoesOn(t *testing.T) {
	d := startDrill(t, blundered(t, game.Unaided), 1, nil)
	kit.Check(d.Play(t.Context(), board.Up))
	state := d.State()
	if state.Phase != practice.Missed || state.Board.At(board.Cell{Row: 3}) == state.Board.Max() || state.Verdict.Plan == nil {
		t.Fatalf("got %+v", state)
	}
	kit.Check(d.Continue(t.Context()))
	if state = d.State(); state.Board.String() != liftable || *state.Better != board.Right {
		t.Fatalf("got %+v", state)
	}
	moves := 0
	for ; d.State().Phase.AwaitsMove(); moves++ {
		playWell(t, d)
	}
	if state = d.State(); state.Phase != practice.Safe || moves < 3 || state.Right != 0 || state.Asked != 1 {
		t.Errorf("after %d moves, got %+v", moves, state)
	}
}

func TestAMadePositionSuitsTheHabitTheLevelAndTheCorner(t *testing.T) {
	if kit.Racing() {
		t.Skip("it plays too many games")
	}
	s := store.New(disk.At(t.TempDir()))
	// The player's home row is on the right, with the corner at its top, and their game ended at 128.
	lost := kit.Played("4", 3, game.MaxMoves)
	keep(s, lost)
	kit.Check(s.ChangeCoachNotes(func(notes *store.CoachNotes) {
		notes.Scans[lost.Info.ID] = store.Scan{Score: lost.Position().Score, Moves: 500, Corner: board.MirrorLeftRight | board.Transpose}
	}))
	if lost.Board().Max().Value() != 128 {
		t.Fatalf("the game ended at %s", lost.Board())
	}
	for _, habit := range lesson.Habits() {
		d := startDrill(t, s, 1, habit)
		state := d.State()
		trapped := slices.ContainsFunc(verdicts(t, d), func(v review.Verdict) bool { return v.Grade >= review.Inaccuracy })
		var weight [4][4]int64
		for c, tile := range state.Board.All() {
			weight[c.Row/2][c.Col/2] += tile.Value()
		}
		if !trapped || state.Goal != 0 && state.Goal != 512 || weight[0][1] < max(weight[0][0], weight[1][0], weight[1][1]) {
			t.Errorf("%s: got %s for %d", habit.ID, state.Board, state.Goal)
		}
	}
}

func TestOnlyTheCardsOfTheChosenHabitCome(t *testing.T) {
	s := blundered(t, game.Unaided)
	cure := lesson.Curing(review.Fault(kit.Must(s.CoachNotes()).Cards[0].Habit))
	for id, own := range map[string]bool{cure.ID: true, "room": false} {
		if state := startDrill(t, s, 1, kit.Must(lesson.Find(id))).State(); state.Own != own {
			t.Errorf("%s: got %+v", id, state)
		}
	}
}

func TestCardsOfVersion1AreJudgedAgain(t *testing.T) {
	dir := t.TempDir()
	s := store.New(disk.At(dir))
	// Up would be a blunder here too, but the game shows that the move was a sound one.
	const playedWell = "0,0,0,0/8,4,2,0/32,16,8,0/512,256,128,32"
	g := moved(playedWell, board.Right)
	keep(s, g)
	card := func(position string) string {
		return `{"board":"` + position + `","four_chance":10,"streak":1,"due":"0001-01-01T00:00:00Z"}`
	}
	notes := `{"version":1,"reviews":{"` + g.Info.ID + `":{"accuracy":40,"moves":1}},"cards":[` +
		card(liftable) + "," + card(calm) + "," + card(playedWell) + "," + card("8,2,4/0,16,8") + "]}"
	kit.Check(os.WriteFile(filepath.Join(dir, "study.json"), []byte(notes), 0o600))
	if due := startDrill(t, s, 1, nil).State().Due; due != 1 {
		t.Errorf("%d are due after the first", due)
	}
	cards := kit.Must(s.CoachNotes()).Cards
	for i, retired := range []bool{false, true, true, false} {
		if c := cards[i]; c.Retired != retired || c.Unconfirmed || c.Streak != 1 {
			t.Errorf("got %+v", c)
		}
	}
	if cards[0].Goal == 0 || cards[0].Habit == "" {
		t.Errorf("got %+v", cards[0])
	}
}

func TestAnEndgamesCardIsJudgedByItsStoredChances(t *testing.T) {
	// The chances are made up, and the coach would say the opposite.
	for played, want := range map[board.Direction]practice.Phase{board.Up: practice.Answered, board.Right: practice.Missed} {
		s := store.New(disk.At(t.TempDir()))
		chances := map[board.Direction]float64{board.Up: 0.9, board.Right: 0.85}
		kit.Check(practice.KeepEndgame(s, practice.EndgameMistake{Board: kit.Board(liftable), FourChance: 10, Formation: "44", Goal: 6, Chances: chances}))
		d := startDrill(t, s, 1, nil)
		kit.Check(d.Play(t.Context(), played))
		if state := d.State(); state.Phase != want || state.Verdict.Best != board.Up {
			t.Errorf("%s: got %+v", played, state)
		}
	}
}

func TestCardsComeNearestTheLevelFirstAndInThePlayersCorner(t *testing.T) {
	s := store.New(disk.At(t.TempDir()))
	g := moved(calm, board.Left)
	keep(s, g)
	kit.Check(s.ChangeCoachNotes(func(notes *store.CoachNotes) {
		// The player's corner is the top left, and with no lost game their goal is 2048.
		notes.Scans[g.Info.ID] = store.Scan{Score: g.Position().Score, Moves: 500}
		for i, goal := range []int64{16384, 512, 2048} {
			notes.Cards = append(notes.Cards, store.Card{Board: kit.Board(liftable), FourChance: float64(10 + i), Goal: goal})
		}
	}))
	d := startDrill(t, s, 1, nil)
	for _, goal := range []int64{2048, 512, 16384} {
		if state := d.State(); state.Goal != goal || state.Board != kit.Board(liftable).Turn(board.MirrorUpDown) {
			t.Errorf("for %d, got %+v", goal, state)
		}
		kit.Check(d.Next(t.Context()))
	}
}
