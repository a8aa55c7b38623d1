//go:build unix

package main

import (
	"bufio"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/text/encoding/simplifiedchinese"

	kit "github.com/project/2048/internal/dev/testkit"
)

func pasted(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

func TestOnlyKeysArePlayed(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"Latin-1":                 {"\xe9a", "l"},
		"never UTF-8":             {"a\xffd", "lr"},
		"GBK":                     {"\xd6\xd0a", "l"},
		"an 8-bit control":        {"\u009ba\x9dd", "lr"},
		"a paste":                 {pasted("was it sad?\nnew quiz\tup\x1b[A") + "a", "l"},
		"an old click, column 81": {"\x1b[M qa\x1b[M#qa" + "d", "r"},
		"an old click, far right": {"\x1b[M \xe9w\x1b[M#\xe9w" + "d", "r"},
		"an old click with Ctrl":  {"\x1b[M0a*\x1b[M3a*" + "\x1b[M 0*\x1b[M#0*" + "d", "r"},
		"a paste with an Esc":     {pasted("\x1b\x1b[20was\x1b[201") + "a", "l"},
		"an old drag":             {"\x1b[M a*\x1b[M#0*", "l"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.openRoomy().ends(c.input + "q")
			if got := u.played(); got != c.want {
				t.Errorf("played %q, want %q", got, c.want)
			}
		})
	}
}

func TestAPasteCostsNoClassAndAPromptTakesIt(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 5))
	path := u.write("it's a game.2048", kit.Record(kit.Played("4", 1, 9)))
	s := u.open().press(pasted("i undo\n"), "not played", "unaided", moves(5))
	dropped := "'" + strings.ReplaceAll(path, "'", `'\''`) + "' \n"
	s.press(ctrlL, "Your games").press(ctrlL+pasted(dropped), `game\.2048'`).press(enter, moves(9))
}

func TestAQuickEscOnAnOlderWindowsConsoleOpensTheMenu(t *testing.T) {
	const release = "\x1b[27;1;27;0;0;1_"
	newUser(t).open().press(esc+release, "Menu")
}

func TestCtrlZWithNoShellToGoToPlaysOn(t *testing.T) {
	newUser(t).openRoomy().press("\x1aa", moves(1)).ends("q")
}

func TestTheBoardIsStraightWhereLinesAreWide(t *testing.T) {
	s := newUser(t, "RUNEWIDTH_EASTASIAN=1").openRoomy()
	s.sees(`(?m)^ +\+(-{8}\+){4}`, `(?m)^ +\| {8}\| +32 +\| +64 +\| {8}\|`)
}

func TestNamesInGBKAreKept(t *testing.T) {
	gbk := simplifiedchinese.GBK.NewEncoder()
	u := newUser(t, "LANG=zh_CN.GBK")
	s := u.open("--lang", "en", "--name", kit.Must(gbk.String("小张三")), "--load", roomy)
	s.press("a"+ctrlS+kit.Must(gbk.String("存档"))+enter, "Saved as").ends("q")
	u.env = append(u.env, "LANG=C.UTF-8")
	if name := u.stored("存档").Info.Name; name != "小张三" {
		t.Errorf("the name is %q", name)
	}
}

// noise is random bytes, rich in those that start and end escape sequences.
func noise(random *rand.Rand, length int) string {
	pieces := []string{esc, "\x1b[", "\x1b[M", "\x1b[<", "\x1bO", "\x1b]", "\x1bP", "\x1b[200~", "\x1b[201~", ";", "1", enter, up, down, "中"}
	var text []byte
	for len(text) < length {
		b := byte(random.IntN(256))
		switch {
		case random.IntN(4) == 0:
			text = append(text, pieces[random.IntN(len(pieces))]...)
		case b != 0x03 && b != 'q' && b != 'Q': // which would end the test early
			text = append(text, b)
		}
	}
	return string(text)
}

func TestRandomBytesNeverHangTheGame(t *testing.T) {
	for seed := range uint64(12) {
		t.Run(strconv.FormatUint(seed, 10), func(t *testing.T) {
			u := newUser(t, []string{"LANG=en_US.UTF-8", "LANG=zh_CN.GBK", "LANG=C"}[seed%3])
			s := u.open("--seed", "1", "--size", "2x3")
			s.Type(noise(rand.New(rand.NewPCG(seed, 0)), 3000))
			if seed%2 == 0 {
				_ = s.Cmd.Process.Signal(syscall.SIGTERM) // the noise may have quit by the menu
				s.ends("")
			} else {
				s.ends("\x03")
			}
			u.stored()
		})
	}
}

func TestASignalStopsALongReplayUnfinished(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("10", 1, 20_000))
	cmd := u.command(program, "replay", "--json")
	out := bufio.NewReader(kit.Must(cmd.StdoutPipe()))
	kit.Check(cmd.Start())
	kit.Must(out.ReadString('\n'))
	kit.Check(cmd.Process.Signal(syscall.SIGTERM))
	rest := string(kit.Must(io.ReadAll(out)))
	if cmd.Wait() == nil || strings.Count(rest, "\n") >= 20_000 {
		t.Errorf("it ended with %v after %d positions", cmd.ProcessState, strings.Count(rest, "\n"))
	}
}

func TestAVagueColortermCostsNoColours(t *testing.T) {
	s := newUser(t, "TERM=xterm-kitty", "COLORTERM=yes").open().sees("Score")
	if !strings.Contains(string(s.Output()), "48;5;") {
		t.Error("the board is not drawn in 256 colours")
	}
}

func TestAPastedBoardKeepsItsColourCodesToItself(t *testing.T) {
	s := newUser(t).open("analyze").press(pasted("2 \x1b[1;33m 4\x1b[0m\n8 \x1b[1;33m 16\x1b[0m"), ` 2,4/8,16|No move is left`)
	s.press("c", `2,4/8,16`)
}

func TestTheKeypadIsLeftToTypeDigits(t *testing.T) {
	if s := newUser(t).open().sees("Score"); strings.Contains(string(s.Output()), "\x1b=") {
		t.Error("the application keypad is switched on")
	}
}

func TestTheAnalysisBoardsOwnKeysHaveOneMeaning(t *testing.T) {
	u := newUser(t)
	u.write("data/2048/settings.toml", "[keys]\nleft = \"4\"\nup = \"e\"\nundo = \"t\"\n")
	s := u.open("analyze", "0,0,0,0/0,0,0,2").press(left, "Where did").press("a", "4 makes the new tile a 4")
	s.lacks("t undo")
	s.press("4", "4,0,0,0/2,0,0,0").press("e", "Type each tile", ` 4 `)
}
