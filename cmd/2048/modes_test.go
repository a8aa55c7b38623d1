//go:build unix

package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/play/words"
)

func TestStrictPlayKeepsAGameUnaided(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 9))
	u.write("data/2048/settings.toml", "strict = true\ncoach = true\n")
	u.open().press("u", "Strict play is on", moves(9)).ends("ipwasdq")
	u.open("replay").press("b", "Strict play is on").ends("q")
	for _, help := range []string{"hint", "analyze"} {
		if said, err := u.command(program, help).CombinedOutput(); err == nil || !strings.Contains(string(said), "--strict=false") {
			t.Errorf("%s said %s", help, said)
		}
	}
	if g := u.stored(); g.Class() != game.Unaided || g.Len() <= 9 {
		t.Errorf("the game is %s after %d moves", g.Class(), g.Len())
	}
}

func TestASpeedrunsSplitsAreTheRecordsAndSurviveQuitting(t *testing.T) {
	u := newUser(t)
	s := u.open("--speedrun", "32").sees("Race to 32", `0:00\.0`)
	s.press("asdw", `0:00\.[2-9]|0:0[1-9]`) // the clock runs with no key pressed
	for u.stored().Board().Max() < 3 {
		s.Type("asdw")
	}
	s.ends("q")
	splitOf := func(i int) string {
		split := u.stored().Splits()[i]
		return split.Tile.String() + " +" + regexp.QuoteMeta(words.Stopwatch(split.Elapsed))
	}
	s = u.open().sees("Speedrun", splitOf(1))
	s.press(strings.Repeat("asdw", 30), "Finished!", "best time")
	time := regexp.QuoteMeta(words.Stopwatch(u.stored().Splits()[3].Elapsed))
	s.sees(splitOf(1), splitOf(3)).press("r", "Race to 32", `0:00\.0 +`+time, moves(0))
	s.press(strings.Repeat("asdw", 30), "Finished!", `32 +0:\d\d\.\d +[-+]\d+\.\d`).ends("q")
}

func TestFriendsGetTheSameChallengeAndAResultToPaste(t *testing.T) {
	ann := newUser(t)
	bob := &user{TB: t, home: t.TempDir()}
	bob.env = environment(bob.home)
	s := ann.open().choose("Other ways", "Challenge").press(enter+"Pizza  Night"+enter, "pizza night", "unaided")
	s.ends("wasdwasdq")
	s.sees(`2048 challenge "pizza night"\n`, "points.*moves.*unaided")
	said := bob.pipe("wasdwasd\n", "--challenge", "pizza night")
	if ann.stored().Board() != bob.stored().Board() || !strings.Contains(said, `2048 challenge "pizza night"`) {
		t.Errorf("Ann has %s, and Bob was told\n%s", ann.stored().Board(), said)
	}
}

func TestALoadedPositionIsRetriedOnOneKey(t *testing.T) {
	u := newUser(t)
	u.openRoomy().press("wasd", moves(4)).ends("q")
	u.open().press("r", "The same position", moves(0)).ends("q")
	if got := u.stored().Board(); got != kit.Board(roomy) {
		t.Errorf("the board is %s", got)
	}
}

func TestMomentsHoldUpNoKey(t *testing.T) {
	u := newUser(t)
	s := u.open("--load", "64,64,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "--seed", "1").press("a", "You made 128!")
	s.press("s", moves(2)).ends("q")
	u.open("--load", "128,128,0,0/512,0,0,0/0,0,0,0/0,0,0,0", "--seed", "1").press("a", "A new best score").press("s", moves(2))
}

func TestTheEndOfAGameCreditsOnlyWhatThePlayerDid(t *testing.T) {
	u := newUser(t)
	const rest = "/8,4,16,4/64,32,8,32/2,4,128,256"
	s := u.open("--load", "1024,1024,8,32"+rest, "--four-chance", "0").press("a", "Game over, but it was a win", "You made 2048, and 2,048")
	s.lacks("You win")
	s = u.open("--load", "2048,16,0,8"+rest, "--four-chance", "0").sees(`Goal +4096`).press("a", "Game over: no move", "It ends at 0 points")
	s.lacks("best score")
	said := u.pipe("a\nreview\n", "--load", "1024,1024,8,32"+rest, "--four-chance", "0")
	if !regexp.MustCompile(`(?s)You made 2048, and 2,048 points in 1 move\. Type review.*Rating`).MatchString(said) {
		t.Errorf("plain mode said\n%s", said)
	}
}

func TestYourGamesShowsWholeLabelsAndDeletes(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("10", 1, 3000))
	s := u.open("--new").press(ctrlS+"mine"+enter+ctrlL, "> .*saved as mine", `10×10 · unfinished`)
	s.press("x", "Delete the save mine").press("y", "Deleted", "> .*unfinished")
	s.press("x", "Delete this game").press("n", "> .*unfinished").press("xy", "No games yet").ends("q")
	if scores := u.scores(); len(scores) != 0 {
		t.Errorf("the scores are %v", scores)
	}
}

func TestABotInAutoIsShownEachFinalPosition(t *testing.T) {
	u := newUser(t)
	const bot = `while read line; do case $line in *'"final":true'*) echo "$line" >> finals;; *) echo '{"dir":"left","show_final":true}';; esac; done`
	u.run("auto", "--bot", bot, "--games", "2", "--load", "4,4/0,0", "--stop-at", "8")
	if finals := string(kit.Must(os.ReadFile(filepath.Join(u.home, "finals")))); strings.Count(finals, `"score":8`) != 2 {
		t.Errorf("the bot was shown %q", finals)
	}
}
