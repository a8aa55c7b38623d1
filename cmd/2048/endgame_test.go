//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
)

const twoFullRows = "16384,8192,4096,2048/1024,512,256,128/"

// newDriller returns a user with a cache of their own.
func newDriller(t testing.TB) *user {
	if kit.Racing() {
		t.Skip("tables are slow to build under the race detector")
	}
	u := newUser(t)
	u.env = append(u.env, "XDG_CACHE_HOME="+u.home)
	return u
}

func TestFromTheMenuToATableAndAnEndgame(t *testing.T) {
	u := newDriller(t)
	s := u.open("--no-animation").choose("Other ways", "Endgames").press(enter, "two full rows")
	s.press(enter, "44-128", "Build it now").press("n", "two full rows")
	s.press(enter+"y", "Make 128 in row 3, column 4", `78\.3% +100\.0%`)
	s.press("s", "would take a locked tile", moves(0)).press("i", "Best move: right").press("d", "Perfect", moves(1))
	s.press("u", moves(0)).press("p", "take over", moves(1)).press("+++++++", "The attempt kept 100.0%")
	s.press("r", moves(0), `78\.3%`).press("n", moves(0))
	s.press(ctrlL+"2,2/0,0"+enter, "not 2x2").press("\x15"+twoFullRows+"0,2,64,64/0,0,0,2"+enter, `100\.0% +100\.0%`)
	s.press("d", "128 is made").press(esc, `make 128 +ready`).press(esc, "Score").ends("q")
	if scores := u.scores(); len(scores) != 0 {
		t.Errorf("the drill left the scores %v", scores)
	}
}

func TestEndgameScreens(t *testing.T) {
	u := newDriller(t)
	u.run("solve", "--formation", "44", "--goal", "128")
	for lang, ready := range map[string][2]string{"en": {"two full rows", "come back in practice"}, "zh": {"两整行", "已加入练习"}} {
		u.open("endgame", "--lang", lang).sees(ready[0]).golden("endgames-" + lang)
		s := u.open("endgame", "--lang", lang, "--no-animation", "--seed", "1", "--load", twoFullRows+"0,8,32,64/2,2,4,8")
		s.press("a", ready[1]).golden("endgame-" + lang)
		kit.Check(s.Resize(9, 3))
		s.ends("iuq")
	}
}

func TestAStoppedBuildLeavesNothing(t *testing.T) {
	u := newDriller(t)
	files := func() int {
		entries, _ := os.ReadDir(filepath.Join(u.home, "2048"))
		return len(entries)
	}
	s := u.open("endgame", "--formation", "442", "--goal", "64").sees("Build it now").press(enter+"y", "Building")
	s.until(func() bool { return files() > 0 })
	s.press(esc, "Build it now").press("y", "Building").ends("q")
	if files() > 0 {
		t.Error("the drill left a file")
	}
	s = u.open("solve", "--formation", "442", "--goal", "64").sees("Solving").press("\x03", "interrupted")
	s.until(s.Exited)
	if files() > 0 || s.Cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("solve left a file, or ended with %v", s.Cmd.ProcessState)
	}
}

func TestClearingTheCacheSparesALiveBuildAndAKilledOneIsSwept(t *testing.T) {
	u := newDriller(t)
	unfinished := func() []string { return kit.Must(filepath.Glob(filepath.Join(u.home, "2048", ".*.tmp"))) }
	s := u.open("solve", "--formation", "442", "--goal", "256").sees("Solving")
	u.run("cache", "--clear")
	s.kill()
	if len(unfinished()) != 1 {
		t.Fatal("the build's file was removed")
	}
	longAgo := time.Now().Add(-2 * time.Hour)
	kit.Check(os.Chtimes(unfinished()[0], longAgo, longAgo))
	if u.run("scores"); len(unfinished()) > 0 {
		t.Error("the killed build's file stays")
	}
}

// BenchmarkFormationHint times a fresh process, once the largest table is built.
func BenchmarkFormationHint(b *testing.B) {
	u := newUser(b)
	u.run("solve", "--formation", "L3", "--goal", "512")
	for b.Loop() {
		u.run("hint", "16384,8192,4096,2/512,1024,2048,8/256,32,16,8/2,4,4,0", "--formation", "L3", "--goal", "512")
	}
}
