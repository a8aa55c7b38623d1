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

// choose opens the menu, and goes down it to an item.
func (s *screen) choose(label string) *screen {
	s.t.Helper()
	s.press(esc, `> (Back to the game|返回游戏)`)
	chosen := regexp.MustCompile(`> \S+( \S+)*`)
	for !strings.Contains(s.Text(), "> "+label) {
		before := chosen.FindString(s.Text())
		s.Type(down)
		s.until(func() bool { return chosen.FindString(s.Text()) != before })
		if now := chosen.FindString(s.Text()); now == "> Back to the game" || now == "> 返回游戏" {
			s.t.Fatalf("the menu has no %q:\n%s", label, s.Text())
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
		{"menu", "--seed 1", esc, "Board size", "棋盘大小"},
		{"win", "--seed 1 --load " + nearWin, "a", "You win", "赢"},
		{"loss", "--load lost.2048", "", "Game over", "游戏结束"},
		{"hint", "--load 16,8,4/2,4,4", "i", "exact", "精确"},
		{"picker", "--seed 1", ctrlL, "Unfinished", "未完成"},
		{"analysis", "analyze 16,8,4/2,4,4", "", "exact", "精确"},
		{"replay", "replay lost.2048", "5", `[1-9]\d+/`, `[1-9]\d+/`},
		{"review", "review lost.2048", "", "Accuracy", "准确率"},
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
					s.press(enter, `The position|局面`).golden("review-move-" + lang[:2])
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
