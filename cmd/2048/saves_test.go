//go:build unix

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestAFirstRunStartsAtOnceAndWritesOnlyToTheDataDirectory(t *testing.T) {
	u := newUser(t)
	s := u.open().sees("Slide with the arrow keys", `Score +Best.*\n.* 0 +0`)
	s.ends("q")
	if files := kit.Must(os.ReadDir(u.home)); len(files) != 1 || files[0].Name() != "data" || strings.TrimSpace(s.Text()) != "" {
		t.Errorf("it left %v and said %q", files, s.Text())
	}
}

func TestAGameGoesOnWhereItStopped(t *testing.T) {
	for name, stop := range map[string]func(*screen){"quit": func(s *screen) { s.ends("q") }, "kill": (*screen).kill} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			stop(u.openRoomy().press("wasd", moves(4)).press("u", moves(3)))
			before := u.stored()
			u.home = t.TempDir() // another directory, with the same data
			s := u.open().sees("Welcome back", moves(3)).press("y", moves(4)).press("uuuu", moves(0))
			if s.ends("yyyq"); u.stored().Position() != before.Position() || len(u.scores()) != 1 {
				t.Errorf("got %v, want %v, with the scores %v", u.stored().Position(), before.Position(), u.scores())
			}
		})
	}
}

func TestTheBestScoreKeepsUpAndIsKept(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 0))
	u.open().ends(strings.Repeat("wdsa", 10) + "q")
	score := u.stored().Position().Score
	u.open().sees(fmt.Sprintf(` %d +%[1]d\n`, score)).press("n", fmt.Sprintf(` 0 +%d\n`, score)).ends("q")
	if u.open("--new").sees(fmt.Sprintf(` 0 +%d\n`, score)); score == 0 {
		t.Error("the game has no score")
	}
}

func TestAFinishedGameCountsOnce(t *testing.T) {
	u := newUser(t)
	path := u.write("end.txt", "SCORE 1152\nBOARD\n8 16\n2 2\n")
	u.open("--load", path, "--four-chance", "0").press("a", "Game over", "1,156").ends("q")
	u.open().sees(moves(0)).press(ctrlL, `> \S+ +1,156`).ends("q")
	stats := result[map[string]any](u, "stats")
	if scores := u.scores(); len(scores) != 1 || scores[0].Score != 1156 || stats["games"] != 1.0 || stats["best_score"] != 4.0 {
		t.Errorf("got %v and %v", scores, stats)
	}
}

func TestACopiedDataDirectoryImportsWithBothLines(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("5", 1, 20))
	kit.Check(os.CopyFS(filepath.Join(u.home, "copy"), os.DirFS(filepath.Join(u.home, "data", "2048"))))
	u.pipe("wasd\n")
	u.pipe("sdwasdwasdwa\nnew\n", "--data-dir", "copy")
	u.run("import", "copy")
	if scores := u.scores(); len(scores) != 2 || scores[0].Moves != 24 || scores[1].Moves != 32 {
		t.Errorf("the scores are %v", scores)
	}
}

func TestANameStaysText(t *testing.T) {
	const name = "=1+1 小明 <b>\x1b[2J"
	u := newUser(t)
	s := u.open("--name", name, "--load", roomy).press("a", moves(1))
	s.choose("Settings", "Your name").press(enter, "name").ends("\x03")
	table, csv := u.run("scores"), u.run("scores", "--csv")
	if u.scores()[0].Name != name || strings.Contains(table+csv, "\x1b") || !strings.Contains(csv, ",'=1+1 小明 <b>") {
		t.Errorf("got %v, %q and %q", u.scores(), table, csv)
	}
}

func TestABadSaveLeavesTheCurrentGame(t *testing.T) {
	u, record := newUser(t), kit.Record(kit.Played("4", 1, 20))
	s := u.openRoomy().press("a", moves(1)).press(ctrlL, "Your games").press(ctrlL, "The file to open")
	for i, c := range [][2]string{
		{"", "empty"}, {record[:len(record)-30], `line \d+`}, {"SCORE 0\nBOARD\n2 3\n0 0", `line 3: "?3`},
		{"SCORE 0\nBOARD\n2 0\n7 0", `line 4: "?7`}, {"SCORE 0\nBOARD\n-2 0\n0 0", `line 3: "?-2`},
	} {
		name := fmt.Sprint("bad", i)
		u.write(name, c[0])
		s.press("\x15"+name+enter, name+":", c[1])
	}
	if s.ends("\x03"); u.played() != "l" {
		t.Error("the current game has changed")
	}
}

func TestNamedSaves(t *testing.T) {
	u := newUser(t)
	s := u.openRoomy().press("a"+ctrlS+"我的 a/b"+enter, "Saved as 我的 a/b")
	s.press("d"+ctrlS+"我的 a/b"+enter, "exists. Replace it").press("n", moves(2))
	if saved := u.stored("我的 a/b"); saved.Len() != 1 {
		t.Errorf("without a yes, the save has %d moves", saved.Len())
	}
	s.press(ctrlS+"我的 a/b"+enter+"y", "Saved as").press("s", moves(3))
	s.press(ctrlL, "Your games").press("\t\x1b[F", "> .*我的 a/b", "64").press(enter, "Loaded", moves(2), "assisted")
}

func TestANewGameKeepsTheOldOne(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 25))
	u.open().press("n", moves(0), "is kept").press(ctrlL, "> .*unfinished").press(enter, moves(25), "unaided")
}

func TestPlayGoesOnWithoutADataDirectory(t *testing.T) {
	u := newUser(t)
	// No directory can be made under a file, even by root.
	s := u.open("--data-dir", u.write("file", "")+"/data", "--load", roomy, "--seed", "1").press("ad", moves(2), "not being stored")
	s.press(ctrlS+"x"+enter, "Could not save").lacks("Saved")
	s.press("q", "Leave it anyway").ends("y")
}

func TestPlayGoesOnWhenTheDiskFills(t *testing.T) {
	u := newUser(t)
	s := u.start(u.command("sh", "-c", "ulimit -f 1; exec 2048 --size 8 --seed 5")).sees("Slide with")
	s.lacks("stored")
	s.press(strings.Repeat("wdsa", 25), "Moves +100", "not being stored").press("q", "Leave it anyway").ends("y")
	if g := u.stored(); g.Len() == 0 || g.Board() != kit.Played("8", 5, g.Len()).Board() {
		t.Errorf("the %d moves on the disk are not how the game began", g.Len())
	}
}

func TestTwoCopiesBothPlay(t *testing.T) {
	u := newUser(t)
	first := u.openRoomy().press("a", moves(1))
	second := u.open().sees("another window")
	second.press("wasdwasd", `Moves +[1-9]`)
	first.press("sd", moves(3)).ends("q")
	second.ends("q")
	if scores := u.scores(); len(scores) != 2 || scores[0].Moves < 4 || scores[1].Moves != 3 {
		t.Errorf("got %v", scores)
	}
}

func TestKillsLoseNoMoveThatWasShown(t *testing.T) {
	u, random, kills := newUser(t), rand.New(rand.NewPCG(9, 9)), 200
	if kit.Racing() {
		kills = 20
	}
	u.keep(kit.Played("5", 1, 1))
	counter, games := regexp.MustCompile(`Moves +([\d,]+)`), map[string]int64{}
	for range kills {
		s := u.start(u.command(program, "--size", "5"))
		if random.IntN(4) > 0 { // the other kills fall in the start-up
			s.sees("Moves").Type(strings.Repeat("wdsa", 20) + []string{"", "q"}[random.IntN(2)])
		}
		time.Sleep(time.Duration(random.IntN(8000)) * time.Microsecond) // the instant of the kill
		s.Close()
		g, shown := u.stored(), 0
		if match := counter.FindStringSubmatch(s.Text()); match != nil {
			shown = kit.Must(strconv.Atoi(strings.ReplaceAll(match[1], ",", "")))
		}
		if g.Len() < shown || g.Position().Score < games[g.Info.ID] {
			t.Fatalf("move %d was shown, and %d are stored", shown, g.Len())
		}
		if g.Len() > 0 {
			games[g.Info.ID] = g.Position().Score
		}
	}
	scores := u.scores()
	if len(scores) != len(games) || slices.ContainsFunc(scores, func(row scoreRow) bool { return games[row.ID] != row.Score }) {
		t.Errorf("the table is %v, and the games were %v", scores, games)
	}
}

func TestTheDailyGameLeavesAResultToPaste(t *testing.T) {
	s := newUser(t).open("--daily").press("wasd", "Daily", "unaided")
	s.ends("q")
	s.sees(`2048 daily \d{4}-\d\d-\d\d\n`, "points.*moves.*unaided")
}

func TestAReplayStepsSeeksPlaysAndHandsOver(t *testing.T) {
	u, g := newUser(t), kit.Played("4", 1, 100)
	u.keep(g)
	s := u.open("replay").sees(" 0/100").press(right+right+left, " 1/100").press("5", " 50/100")
	largest := 50
	for g.At(largest).Board.Max() == g.At(50).Board.Max() {
		largest++
	}
	s.press(up, fmt.Sprint(" ", largest, "/100")).press("+++++ ", " 100/100", "paused")
	s.press("g42"+enter, " 42/100").press("o", "taken over", moves(42)).ends("q")
	if got := u.stored(); got.Board() != g.At(42).Board || u.stored("testgame").Len() != 100 {
		t.Errorf("took over at %s", got.Board())
	}
}

func TestPlainModeGoesBackToAnUnfinishedGameAndOpensSaves(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 25))
	u.write("data/2048/saves/mine.2048", kit.Record(kit.Played("4", 1, 7)))
	if said := u.pipe("load mine\nsave ~/copy\n", "--new"); !strings.Contains(said, "Moves: 7") || u.stored("copy").Len() != 7 {
		t.Errorf("it said %s", said)
	}
	if u.run("--resume", "testgame"); u.stored().Len() != 25 || u.stored().Class() != game.Unaided {
		t.Errorf("resumed %v", u.stored().Position())
	}
}
