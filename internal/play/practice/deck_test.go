package practice_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/human"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/plan"
	"github.com/project/2048/internal/coach/puzzle"
	"github.com/project/2048/internal/coach/review"
	"github.com/project/2048/internal/dev/naive"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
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

func newStore() *store.Store { return store.New(new(memfiles.System)) }

// keep stores a game as an import does.
func keep(s *store.Store, g *game.Game) {
	kit.Check(s.Import(context.Background(), nil, func(importer *store.Importer) error {
		var err error
		g.Info.ID, _, err = importer.Add(g, "tester", time.Date(2030, 1, 1, 0, 0, int(g.Seed()), 0, time.UTC))
		return err
	}))
}

func noon(day int) time.Time { return time.Date(2030, 1, day, 12, 0, 0, 0, time.UTC) }

func openDeck(t testing.TB, s *store.Store, day int, habit *lesson.Lesson) *practice.Deck {
	d := &practice.Deck{Store: s, Solver: thinker, Habit: habit, Now: func() time.Time { return noon(day) }}
	kit.Check(d.Open(t.Context()))
	return d
}

func next(t testing.TB, d *practice.Deck) *practice.Task { return kit.Must(d.Next(t.Context())) }

func moved(position string, d board.Direction) *game.Game {
	g := kit.At(position)
	kit.Must(g.Move(d, 0))
	return g
}

// blundered returns a store that remembers one game with one blunder, made by a player of the given class.
func blundered(t *testing.T, class game.Class) *store.Store {
	s := newStore()
	g := moved(liftable, board.Up)
	g.Mark(class)
	keep(s, g)
	kit.Check(practice.Remember(s, g, kit.Must(review.Reviewer{Threads: 1}.Review(t.Context(), g))))
	return s
}

func withCards(cards ...store.Card) *store.Store {
	s := newStore()
	kit.Check(s.ChangeCoachNotes(func(notes *store.CoachNotes) { notes.Cards = cards }))
	return s
}

func TestAMissedPlanComesBackUntilItIsLearned(t *testing.T) {
	s := blundered(t, game.Unaided)
	d := openDeck(t, s, 1, nil)
	own := next(t, d)
	if own.Card.Made || own.Plan.Kind != plan.KeepCorner || !slices.Equal(own.Answers, []board.Direction{board.Right}) {
		t.Fatalf("got %+v", own)
	}
	d.Score(own, false)
	for range 3 {
		if !next(t, d).Card.Made {
			t.Fatal("it came back too soon")
		}
	}
	again := next(t, d)
	if !again.Again || again.Board != own.Board {
		t.Fatalf("got %+v", again)
	}
	d.Score(again, true)
	for _, c := range []struct{ day, due int }{{1, 0}, {2, 1}, {4, 0}, {6, 1}, {100, 0}} {
		if due := practice.Due(kit.Must(s.CoachNotes()), noon(c.day)); due != c.due {
			t.Fatalf("on day %d, %d are due", c.day, due)
		}
		d = openDeck(t, s, c.day, nil)
		d.Score(next(t, d), true)
	}
}

func TestANewPuzzleThatIsMissedComesBackInALaterRun(t *testing.T) {
	s := newStore()
	d := openDeck(t, s, 1, nil)
	missed := next(t, d)
	d.Score(missed, false)
	d = openDeck(t, s, 2, nil)
	again := next(t, d)
	if again.Board != missed.Board || again.Plan.Kind != missed.Plan.Kind || again.Plan.Tile != missed.Plan.Tile || again.Plan.Moves != missed.Plan.Moves {
		t.Fatalf("%+v came, and not %+v", again.Plan, missed.Plan)
	}
	d.Score(again, true)
	if due := practice.Due(kit.Must(s.CoachNotes()), noon(100)); due != 0 {
		t.Errorf("%d are still due", due)
	}
}

func TestAMachinesMistakesAreNotThePlayers(t *testing.T) {
	if !next(t, openDeck(t, blundered(t, game.Machine), 1, nil)).Card.Made {
		t.Error("one is due")
	}
}

func TestEachHabitHasPuzzlesThatTestIt(t *testing.T) {
	s := blundered(t, game.Unaided)
	for habit, want := range map[string][]plan.Kind{
		"corner": {plan.KeepCorner}, "snake": {plan.Make}, "pairs": {plan.Make}, "forced": {plan.KeepCorner},
		"gaps": {plan.Hold}, "room": {plan.Survive, plan.Room}, "rescue": {plan.RegainCorner}, "buried": {plan.Grow},
	} {
		got := next(t, openDeck(t, s, 1, kit.Must(lesson.Find(habit))))
		if !slices.Contains(want, got.Plan.Kind) || got.Card.Made == (habit == "corner") {
			t.Errorf("%s gets %+v", habit, got.Card)
		}
	}
}

func TestOldCardsBecomePuzzlesWhereTheyCanAndNoneIsLost(t *testing.T) {
	s := withCards(
		store.Card{Board: kit.Board("16,8,0/2,4,2"), FourChance: 10},
		store.Card{Board: kit.Board("8192,4096,2048,2/256,512,1024,4/0,0,0,0/0,0,0,2"), FourChance: 10, Goal: 256,
			Endgame: &store.Endgame{Formation: "L3", Chances: map[board.Direction]float64{board.Left: 0.99, board.Up: 0.9}}},
		store.Card{Board: kit.Board(calm), FourChance: 10},
		store.Card{Board: kit.Board(liftable), FourChance: 10, Aim: &store.Aim{Kind: "hold", Cells: [][2]int{{9, 9}}}},
		store.Card{Board: kit.Board("0,0,0,0/2,0,8,4/8,16,64,4/32,128,512,64"), FourChance: 10, Habit: "stalled-merge"})
	d := openDeck(t, s, 1, nil)
	for _, want := range []struct {
		answer board.Direction
		hasAim bool
	}{{board.Up, true}, {board.Right, true}, {board.Left, false}, {board.Up, false}} {
		if got := next(t, d); got.Card.Made || !slices.Equal(got.Answers, []board.Direction{want.answer}) || (got.Plan != nil) != want.hasAim {
			t.Errorf("got %+v, want %+v", got.Puzzle, want)
		}
	}
	if cards := kit.Must(s.CoachNotes()).Cards; len(cards) != 5 || !cards[2].Retired {
		t.Errorf("the cards are %+v", cards)
	}
}

// solves plays a puzzle as someone who sees so many moves ahead, and who otherwise makes the moves that come naturally.
func solves(p *puzzle.Puzzle, sight int, level board.Tile, random *rand.Rand) bool {
	person := kit.Must(kit.Must(human.BuiltIn()).Player(level))
	a := p.Begin()
	for a.Outcome == puzzle.Open {
		d := kit.Must(person.Choose(a.Board, random.Uint64()))
		// Nobody looks carefully at every move.
		if a.Left <= sight && random.IntN(10) > 0 {
			best := 0.0
			for m := range a.Board.Moves() {
				if chance := naive.Chance(a.Board, p.Plan.Aim, m.Direction, a.Left, p.FourChance); chance > best {
					d, best = m.Direction, chance
				}
			}
		}
		a.Play(d, random)
	}
	return a.Outcome == puzzle.Solved
}

func TestTheDifficultyFollowsThePlayer(t *testing.T) {
	if kit.Racing() {
		t.Skip("it makes too many puzzles")
	}
	const settling, counted = 30, 50
	var difficulties []float64
	for i, sight := range []int{1, 2, 4} {
		random := rand.New(rand.NewPCG(1, uint64(sight)))
		s := newStore()
		d := openDeck(t, s, 1, nil)
		solved := 0
		for n := range settling + counted {
			task := next(t, d)
			right := solves(task.Puzzle, sight, human.MinGoal+board.Tile(i), random)
			d.Score(task, right)
			if right && n >= settling {
				solved++
			}
		}
		difficulties = append(difficulties, kit.Must(s.CoachNotes()).Puzzles.Difficulty)
		share := 100 * solved / counted
		t.Logf("one who sees %d moves ahead solves %d%%, at a difficulty of %.1f", sight, share, difficulties[i])
		if share < 55 || share > 85 {
			t.Fail()
		}
	}
	if difficulties[0] >= difficulties[2] {
		t.Errorf("the difficulties are %v", difficulties)
	}
}

func TestOnlyMovesBeforeHelpAreRated(t *testing.T) {
	ratingOf := func(help func(g *game.Game)) practice.Profile {
		s := newStore()
		whole := kit.Played("4", 3, game.MaxMoves)
		g := whole.Fork(0)
		for n := range whole.Len() {
			if n == 10 {
				help(g)
			}
			kit.Check(g.Play(whole.MoveAt(n)))
		}
		g.Info.ID = store.NewID()
		kit.Check(kit.Must(s.Create(g)).Close(g))
		return profile(t, s)
	}
	if p := ratingOf(func(*game.Game) {}); len(p.Ratings) != 1 || p.Low >= p.Score || p.Score >= p.High || p.Score < 500 || p.Score > 3000 {
		t.Errorf("random moves with a chosen seed give %+v", p.Rating)
	}
	for name, help := range map[string]func(*game.Game){"a hint": func(g *game.Game) { g.NoteHelp() }, "an undo": func(g *game.Game) { g.Undo(); g.Redo() }} {
		if p := ratingOf(help); len(p.Ratings) != 0 {
			t.Errorf("after %s at move 10, the rating is %+v", name, p.Rating)
		}
	}
}
