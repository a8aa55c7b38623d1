package lesson_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/project/2048/board"
	"github.com/project/2048/internal/coach/lesson"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/solver"
)

// The goal is left to the judge, which takes the next tile.
var judge = review.Judge{Solver: kit.Must(solver.New(solver.Options{})), FourChance: 10, Depth: 1}

func eachStep(t *testing.T, check func(t *testing.T, step *lesson.Step)) {
	for _, l := range lesson.All() {
		for i := range l.Steps {
			t.Run(fmt.Sprintf("%s-%d", l.ID, i+1), func(t *testing.T) { check(t, &l.Steps[i]) })
		}
	}
}

// claim checks that the judge calls a move good, or else an inaccuracy or worse.
func claim(t *testing.T, b board.Board, d board.Direction, sound bool) {
	t.Helper()
	v := kit.Must(judge.Grade(t.Context(), b, d))
	if (v.Grade <= review.Good) != sound {
		t.Errorf("%s on %s is graded %s, at a cost of %.3f", d, b, v.Grade, v.Cost())
	}
	t.Logf("%s on %s costs %.3f", d, b, v.Cost())
}

func TestEveryStepIsWonByItsMovesAndTheJudgeAgreesWithThem(t *testing.T) {
	eachStep(t, func(t *testing.T, step *lesson.Step) {
		a := step.Begin()
		for n, d := range step.Play {
			before := a.Board()
			if outcome := a.Outcome(); outcome != lesson.Open {
				t.Fatalf("it ended after %d moves, with outcome %d", n, outcome)
			}
			if _, moved := a.Move(d); !moved {
				t.Fatalf("nothing slides %s on %s", d, before)
			}
			if step.Kind != lesson.Warn || n == 0 {
				claim(t, before, d, step.Kind != lesson.Warn)
			}
		}
		if a.Outcome() != lesson.Won {
			t.Errorf("it ended on %s with outcome %d", a.Board(), a.Outcome())
		}
	})
}

func TestEveryTrapIsWorseAndAChoiceAcceptsOnlySoundMoves(t *testing.T) {
	eachStep(t, func(t *testing.T, step *lesson.Step) {
		traps := 0
		for m := range step.Board.Moves() {
			a := step.Begin()
			a.Move(m.Direction)
			trapped := a.Outcome() == lesson.Trapped
			if trapped {
				traps++
			}
			if trapped || step.Kind == lesson.Choose {
				claim(t, step.Board, m.Direction, !trapped)
			}
		}
		if traps != len(step.Traps) || step.Kind == lesson.Choose && traps == 0 {
			t.Errorf("%d of its %d traps can be played", traps, len(step.Traps))
		}
	})
}

func TestHintsWinATaskFromOffItsScript(t *testing.T) {
	won := 0
	eachStep(t, func(t *testing.T, step *lesson.Step) {
		for first := range step.Board.Moves() {
			a := step.Begin()
			a.Move(first.Direction)
			if !step.IsTask() || first.Direction == step.Play[0] || a.Outcome() != lesson.Open {
				continue
			}
			hinted := false
			for a.Outcome() == lesson.Open {
				d, found := a.Hint()
				if !found {
					break
				}
				hinted = true
				a.Move(d)
			}
			if a.Outcome() == lesson.Won {
				won++
			} else if hinted {
				t.Errorf("after %s, the hints led to %s", first.Direction, a.Board())
			}
		}
	})
	if won < 5 {
		t.Errorf("hints won only %d detours", won)
	}
}

func TestEveryReasonOfTheJudgeHasItsLesson(t *testing.T) {
	for _, kind := range []review.Fault{
		review.RiskedLoss, review.Choked, review.Crowded, review.LeftCorner, review.ForcedOff, review.MissedCorner, review.LetIn, review.Buried, review.MissedMerge, review.BrokeSnake,
		// Earlier releases stored these too.
		"left-wall", "unlocked-row", "unlocked-column", "loose-corner", "scattered", "missed-pair", "stalled-merge",
	} {
		if lesson.Curing(kind) == nil {
			t.Errorf("no lesson cures %s", kind)
		}
	}
}

func TestOutcomes(t *testing.T) {
	task := func(position string, hold ...int64) lesson.Step {
		return lesson.Step{Kind: lesson.Make, Board: kit.Board(position), Seed: 7, Tile: 512, Within: 2, Hold: hold}
	}
	for _, c := range []struct {
		name  string
		step  lesson.Step
		moves []board.Direction
		want  lesson.Outcome
	}{
		{"a merge beyond the held tiles", task("0,0,0,0/0,0,0,0/0,0,0,0/256,128,64,64", 256, 128), []board.Direction{board.Left}, lesson.Open},
		{"a held tile grows", task("0,0,0,0/0,0,0,0/0,256,0,0/1024,256,8,0", 1024, 256), []board.Direction{board.Down}, lesson.Won},
		{"a chain that takes too long", task("0,0,0,0/0,0,0,0/0,0,0,0/256,64,32,32", 256, 64), []board.Direction{board.Left, board.Left}, lesson.OutOfMoves},
		{"the corner slides", task("0,0,0,0/0,0,0,0/0,0,0,0/256,64,0,0", 256), []board.Direction{board.Right}, lesson.Shifted},
		{"forced up", task("0,0,0,0/2,8,16,16/4,16,8,16/512,256,128,64", 512), []board.Direction{board.Left}, lesson.NoSafeMove},
		{"an old tile is not a new one", task("0,0,0,0/0,0,0,0/0,0,0,2/512,64,0,0"), []board.Direction{board.Left}, lesson.Open},
	} {
		a := c.step.Begin()
		for _, d := range c.moves {
			a.Move(d)
		}
		if got := a.Outcome(); got != c.want {
			t.Errorf("%s: got %d, want %d", c.name, got, c.want)
		}
	}
}

func TestAFaultyLessonIsRefusedWithItsCause(t *testing.T) {
	const sound = `title = {en = "a", zh = "甲"}
summary = {en = "a", zh = "甲"}
[[step]]
kind = "show"
board = "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2"
play = ["left"]
say = {en = "b", zh = "乙"}
then = {en = "c", zh = "丙"}
`
	read := func(text string) ([]*lesson.Lesson, error) {
		return lesson.Read(fstest.MapFS{"lessons/01-new.toml": {Data: []byte(text)}})
	}
	if l := kit.Must(read(sound))[0]; l.ID != "new" || l.Steps[0].Then.Zh != "丙" {
		t.Errorf("got %+v", l)
	}
	for _, c := range [][3]string{
		{`"show"`, `"dance"`, "not a kind"}, {`"show"`, `"make"`, "limit"}, {`, zh = "乙"`, "", "languages"},
		{"play", "plays", "plays"}, {"play", "hold = [4]\nplay", "not on the board"}, {"play", "mark = [[5, 1]]\nplay", "not on the board"},
	} {
		_, err := read(strings.Replace(sound, c[0], c[1], 1))
		kit.WantError(t, err, "01-new.toml", c[2])
	}
}
