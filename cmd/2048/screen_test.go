//go:build unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/project/2048/internal/dev/termtest"
	kit "github.com/project/2048/internal/dev/testkit"
)

const (
	up, down, right, left = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
	esc, enter            = "\x1b", "\r"
	ctrlS, ctrlL          = "\x13", "\x0c"
)

// screen is the program on a terminal.
type screen struct {
	*termtest.Terminal
	t testing.TB
}

func (u *user) start(cmd *exec.Cmd) *screen { return u.startSized(cmd, 80, 24) }

func (u *user) startSized(cmd *exec.Cmd, cols, rows int) *screen {
	s := &screen{kit.Must(termtest.Start(cmd, cols, rows)), u.TB}
	u.Cleanup(s.Close)
	return s
}

// open starts the program at 80×24, and waits for its first frame.
func (u *user) open(args ...string) *screen {
	u.Helper()
	s := u.start(u.command(program, args...))
	s.until(func() bool { return strings.TrimSpace(s.Text()) != "" })
	return s
}

func (s *screen) until(met func() bool) {
	s.t.Helper()
	if err := s.Until(met); err != nil {
		s.t.Fatal(err)
	}
}

// press types keys, and waits until the screen matches every pattern.
func (s *screen) press(keys string, patterns ...string) *screen {
	s.t.Helper()
	s.Type(keys)
	for _, pattern := range patterns {
		compiled := regexp.MustCompile(pattern)
		if err := s.Until(func() bool { return compiled.MatchString(s.Text()) }); err != nil {
			s.t.Fatalf("for %q: %v", pattern, err)
		}
	}
	return s
}

func (s *screen) sees(patterns ...string) *screen {
	s.t.Helper()
	return s.press("", patterns...)
}

func (s *screen) lacks(text string) {
	s.t.Helper()
	if shown := s.Text(); strings.Contains(shown, text) {
		s.t.Errorf("%q is on the screen:\n%s", text, shown)
	}
}

// ends types keys that must end the program cleanly.
func (s *screen) ends(keys string) {
	s.t.Helper()
	s.Type(keys)
	s.until(s.Exited)
	s.until(s.Restored)
	if !s.Cmd.ProcessState.Success() {
		s.t.Fatalf("%v:\n%s", s.Cmd.ProcessState, s.Text())
	}
}

// choose opens the menu, and goes down it to an item. Any labels before the item's are those of its submenus.
func (s *screen) choose(labels ...string) *screen {
	s.t.Helper()
	s.press(esc, `> (New game|新局)`)
	chosen := regexp.MustCompile(`> \S+( \S+)*`)
	press := func(key string) string {
		before := chosen.FindString(s.Text())
		s.Type(key)
		s.until(func() bool { return chosen.FindString(s.Text()) != before })
		return chosen.FindString(s.Text())
	}
	for i, label := range labels {
		first := chosen.FindString(s.Text())
		for !strings.Contains(s.Text(), "> "+label) {
			if press(down) == first {
				s.t.Fatalf("the menu has no %q:\n%s", label, s.Text())
			}
		}
		if i < len(labels)-1 {
			press(enter)
		}
	}
	return s
}

func (s *screen) kill() {
	kit.Check(s.Cmd.Process.Kill())
	s.until(s.Exited)
}

func moves(n int) string { return fmt.Sprintf(`Moves +%d\n`, n) }

var dates = regexp.MustCompile(`\d{4}-\d\d-\d\d( \d\d:\d\d)?`)

// golden compares the screen with a file. Dates are blanked.
func (s *screen) golden(name string) {
	s.t.Helper()
	path := filepath.Join("testdata", "screens", name+".txt")
	got := dates.ReplaceAllStringFunc(s.Text(), func(date string) string { return strings.Repeat("#", len(date)) })
	if *update {
		kit.Check(os.WriteFile(path, []byte(got), 0o644))
	}
	if want := string(kit.Must(os.ReadFile(path))); got != want {
		s.t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
	}
}

func TestGoldenScreens(t *testing.T) {
	const nearWin = "1024,1024,64,2/16,8,4,0/2,0,0,0/0,0,0,0"
	for _, c := range []struct {
		name, args, keys string
		// The screen is ready when it has these words.
		english, chinese string
	}{
		{"welcome", "--seed 1", "", "Join", "合并"},
		{"ascii", "--seed 1 --ascii", "", "Join", "合并"},
		{"huge-tiles", "--load 131072,65536,32768,16384/1024,2048,4096,8192/512,256,128,64/0,8,16,32", "", "131072", "131072"},
		{"ten-by-ten", "--seed 1 --size 10", "", "Join", "合并"},
		{"help", "--seed 1", "?", "How to play", "玩法"},
		{"menu", "--seed 1", esc, "Puzzles", "做题"},
		{"win", "--seed 1 --load " + nearWin, "a", "You win", "赢"},
		{"loss", "--load lost.2048", "", "Game over", "游戏结束"},
		{"hint", "--load 0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2", "i", "makes 64", "合成 64"},
		{"hint-details", "--load 16,8,4/2,4,4", "i\t", "exact", "精确"},
		{"puzzle", "practice", "", "Solved", "答对"},
		{"games", "--seed 1", ctrlL, "unfinished", "未完成"},
		{"analysis", "analyze 16,8,4/2,4,4", "", "exact", "精确"},
		{"replay", "replay lost.2048", "5", `[1-9]\d+/`, `[1-9]\d+/`},
		{"review", "review lost.2048", "", "Rating", "▲"},
	} {
		for lang, ready := range map[string]string{"en_US": c.english, "zh_CN": c.chinese} {
			name := c.name + "-" + lang[:2]
			t.Run(name, func(t *testing.T) {
				u := newUser(t, "LANG="+lang+".UTF-8")
				u.keep(kit.Played("4", 2, 30))
				u.write("lost.2048", kit.Record(kit.Played("4", 3, 1e6)))
				s := u.open(append(strings.Fields(c.args), "--no-animation")...).press(c.keys, ready)
				s.golden(name)
				if c.name == "review" {
					s.press("f", `Played|实走`).golden("review-move-" + lang[:2])
				}
				s.ends("q")
			})
		}
	}
}

func TestGoldenScreensInALargeWindow(t *testing.T) {
	for _, c := range []struct{ name, args, keys, ready string }{
		{"tiles", "--load 16384,2048,1024,512/32,64,128,256/16,8,4,2/0,0,0,0", "", "Join"},
		{"win", "--seed 1 --load 1024,1024,64,2/16,8,4,0/2,0,0,0/0,0,0,0", "a", "You win"},
		{"menu", "--seed 1 --lang zh", esc, "菜单"},
		{"speedrun", "--seed 1 --speedrun 512", "", "Race"},
	} {
		t.Run(c.name, func(t *testing.T) {
			u := newUser(t)
			s := u.startSized(u.command(program, append(strings.Fields(c.args), "--no-animation")...), 120, 35)
			s.sees("Esc").press(c.keys, c.ready).golden("large-" + c.name)
		})
	}
}
