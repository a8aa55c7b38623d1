//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/project/2048/internal/base/locale"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/think/ntuple"
)

func TestAHintMarksTheGameAndBlocksNoKey(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 0))
	u.open("--time", "1h").sees("unaided").press("i", "Thinking", "assisted").press("wasd", `Moves +[1-4]`).ends("q")
	u.open("--depth", "2").press("i", "chance of 2048", `chance +expected`).ends("q")
}

func TestAHintAndTheLiveCoachShowThePlanWithItsTiles(t *testing.T) {
	const position = "0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2"
	s := newUser(t).open("--coach", "--no-animation", "--load", position)
	s.press("i", "Down makes 64 in three moves").lacks("%")
	s.press("\t", "After left", "One way: ↓").lacks("expected")
	s.press("a", "That was", "Down makes 64 in three moves", "One way: ↓").ends("q")
}

func TestAReviewGoesByTheGoalOfTheGamesHints(t *testing.T) {
	u := newUser(t)
	goals := func(source ...string) [2]any {
		return [2]any{result[map[string]any](u, append([]string{"hint"}, source...)...)["goal"], result[map[string]any](u, append([]string{"review"}, source...)...)["goal"]}
	}
	u.pipe("asd\n", "--new")
	if got := goals(); got != [2]any{2048.0, 2048.0} {
		t.Errorf("a newcomer's goals are %v", got)
	}
	u.pipe(strings.Repeat("asdw", 500)+"\n", "--seed", "1")
	u.pipe("asd\n", "--new")
	if got := goals(); got != [2]any{512.0, 512.0} {
		t.Errorf("after a weak game they are %v", got)
	}
	u.pipe("asd\n", "--new", "--goal", "2048")
	if got := goals(); got != [2]any{2048.0, 2048.0} || !strings.Contains(u.pipe("hint\n"), "chance of 2048") {
		t.Errorf("a goal that was chosen gives %v in a later run", got)
	}
}

func TestA3x3HintDoesNotWaitForTheTable(t *testing.T) {
	u := newUser(t)
	u.env = append(u.env, "XDG_CACHE_HOME="+u.home)
	u.open("--size", "3").press("i\t", "heuristic").ends("q")
}

func TestAutoplayPausesAndHandsOver(t *testing.T) {
	u := newUser(t)
	s := u.open().press("p", "Let the solver play", "unaided").press("y", "Autoplay", "machine").press("++++", "200 moves a second|100 moves a second", `Moves +\d\d\d`)
	s.press(" ", "paused").press("p", "u undo").lacks("Autoplay")
	s.ends("q")
	u.open("auto", "--player", "corner", "--speed", "1000000").sees("Game over", "machine")
	u.open("auto", "--size", "5", "--stop-at", "64", "--speed", "1000000").sees(" 64 ", "u undo")
}

func TestAFaultyBotEndsTheWatchWithItsMove(t *testing.T) {
	u := newUser(t)
	s := u.open("auto", "--bot", "read x; echo sideways").sees("move 1", "sideways").press("q")
	s.until(s.Exited)
	if s.until(s.Restored); s.Cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("it ended with %v", s.Cmd.ProcessState)
	}
}

func TestTheLiveCoachOffersTheUndo(t *testing.T) {
	s := newUser(t).open("--coach", "--seed", "1", "--load", "16,8,0/2,4,2")
	s.press("d", "That was a blunder", `89\.3%`, "takes the 16 out of its corner").press("u", moves(0)).lacks("blunder")
}

func TestTheLiveCoachMarksTheGame(t *testing.T) {
	u := newUser(t)
	u.open("--coach").sees("assisted").press("wasd", `Moves +[1-4]`).ends("q")
	if scores := u.scores(); len(scores) != 1 || scores[0].Class != "assisted" {
		t.Errorf("the scores are %v", scores)
	}
}

func TestFromALossToAVerdictOnASecondTryAndToPuzzles(t *testing.T) {
	u, lost := newUser(t), kit.Played("4", 3, 1e6)
	lost.Undo()
	u.keep(lost)
	const verdict = "Yes!|Try another move"
	s := u.open().press("y", "Game over").press("v", "Rating", "Find a better move").press(left, verdict)
	s.press(enter+enter+enter, "Puzzles|puzzles").ends("q")
	if scores := u.scores(); len(scores) != 1 {
		t.Errorf("after a second try the scores are %v", scores)
	}
	u.open().sees(`puzzles? (is|are) due`).choose("Puzzles").press(enter, "From one of your games").ends("q")
}

func TestReviewingALossLeavesTheHabitsAsTheyAre(t *testing.T) {
	u, lost := newUser(t), kit.Played("4", 3, 1e6)
	u.keep(lost)
	habits := func() string { return fmt.Sprint(result[map[string]any](u, "stats")["habits"]) }
	want := habits()
	if want == "[]" {
		t.Fatal("the game shows no habits")
	}
	study := filepath.Join(u.home, "data", "2048", "study.json")
	for name, meddle := range map[string]func(){
		"a review":       func() { u.open("--resume", "testgame").press("v", "Rating").ends("q") },
		"another goal":   func() { u.run("review", "--goal", "8192") },
		"a review first": func() { kit.Check(os.Remove(study)); u.run("review", "--json") },
		"an erased survey": func() {
			u.write("data/2048/study.json", fmt.Sprintf(`{"version":2,"surveys":{"testgame":{"score":%d,"moves":0}}}`, lost.Position().Score))
		},
	} {
		if meddle(); habits() != want {
			t.Errorf("after %s the habits are %s, want %s", name, habits(), want)
		}
	}
}

func TestALongReviewCanBeCancelled(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 3, 100))
	u.open("--depth", "12").press("v", "Reviewing 100 moves").press(esc, moves(100)).ends("q")
}

func TestTheLiveCoachSpeaksOfABlunderThatEndsTheGame(t *testing.T) {
	newUser(t).open("--coach", "--four-chance", "0", "--load", "32,16,0/8,4,2").press("d", "Game over", "That was a blunder")
}

func TestTrainingWritesCheckpointsAndCtrlCKeepsTheWork(t *testing.T) {
	u := newUser(t)
	s := u.open("train", "--tuples", "0123", "--threads", "1", "--for", "1h", "--checkpoint", "50ms", "-o", "my.net")
	games := func() int64 {
		if net, err := ntuple.Load(filepath.Join(u.home, "my.net")); err == nil {
			return net.Games
		}
		return 0
	}
	s.until(func() bool { return games() > 0 })
	s.press("\x03", "Saved as my.net").until(s.Exited)
	if played := locale.Number(games()); !strings.Contains(s.Text(), "Games: "+played+" ") {
		t.Errorf("the file has %s games, and the screen says\n%s", played, s.Text())
	}
}

func TestAPlainReviewWithNothingToTryIsPrintedWhole(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 3, 1e6))
	if said := u.pipe("", "review", "--plain"); !strings.Contains(said, "The game ended after") || !strings.Contains(said, "Accuracy") {
		t.Errorf("it says\n%s", said)
	}
}
