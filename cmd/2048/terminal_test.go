//go:build unix

package main

import (
	"bytes"
	"image/color"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/vt"
	"golang.org/x/text/encoding/simplifiedchinese"

	kit "github.com/project/2048/internal/dev/testkit"
)

// roomy is a position from which any first move is legal, and any after it at right angles.
const roomy = "0,0,0,0/0,8,16,0/0,32,64,0/0,0,0,0"

func (u *user) openRoomy() *screen { return u.open("--load", roomy, "--seed", "1") }

func TestKeysMove(t *testing.T) {
	for name, c := range map[string]struct{ keys, want string }{
		"arrows":                {up + left + down + right, "uldr"},
		"application arrows":    {"\x1bOA\x1bOD\x1bOB\x1bOC", "uldr"},
		"either case":           {"wAsDKhJl", "uldruldr"},
		"full width":            {"ｗａｓＤ", "uldr"},
		"no letter is an arrow": {"ACD\x1b[18~\x1b[20~", "lr"},
		"space and enter":       {"a \r\rd", "lr"},
		"a key after Esc":       {esc + "a", "l"},
		"a mouse drag":          {"\x1b[<0;30;10M\x1b[<0;10;11m\x1b[<0;20;5M\x1b[<0;21;12m\x1b[<0;9;9M\x1b[<0;9;9m", "ld"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.openRoomy().ends(c.keys + "q")
			if got := u.played(); got != c.want {
				t.Errorf("played %q, want %q", got, c.want)
			}
		})
	}
}

func TestAnArrowThatArrivesInPiecesIsAnArrow(t *testing.T) {
	u := newUser(t)
	u.openRoomy().press(esc, "Menu").ends("[Aq")
	if got := u.played(); got != "u" {
		t.Errorf("played %q", got)
	}
}

func TestKeysOfAnotherScriptBringANote(t *testing.T) {
	s := newUser(t).open()
	for _, key := range []string{"我", "ц"} {
		s.press(key, "Switch your keyboard", moves(0)).press("y", "Nothing to redo")
	}
}

func TestABurstIsPlayedInOrder(t *testing.T) {
	u, keys := newUser(t), strings.Repeat("wdsa", 250)
	u.open("--size", "8", "--seed", "5", "--goal", "65536").ends(keys + "q")
	if got, want := u.stored(), kit.Played("8", 5, 1000); got.Board() != want.Board() || got.Len() != 1000 {
		t.Errorf("%d moves led to %s, want %s", got.Len(), got.Board(), want.Board())
	}
}

func TestQuittingWithKeysStillQueuedDoesNotHang(t *testing.T) {
	newUser(t).open().ends("q" + strings.Repeat("wasd", 500))
}

func TestMashedKeysDismissNothing(t *testing.T) {
	const mash = "wasdhjkl" + up + left + " "
	u := newUser(t)
	s := u.open("--load", "1024,1024,0,0/1024,1024,0,0/0,0,0,0/0,0,0,0", "--seed", "1").press("a"+mash+"?", "How to play")
	s.press("?", "You win", moves(1)).press(enter+"w", moves(2), "4096").lacks("You win")

	s.press(ctrlS+"x"+enter, "Saved as x").press(ctrlS+"x"+enter, "Replace it")
	s.press(mash+enter+"n", moves(2)).press("?", "How to play").ends("q")

	s = u.open("--load", "8,16/2,2", "--four-chance", "0").press("a", "Game over")
	s.press(mash+enter+"?", "How to play").press("?", "Game over")
}

func TestAnAzertyPlayerRebindsTheKeys(t *testing.T) {
	u := newUser(t)
	u.write("data/2048/settings.toml", "[keys]\nup = \"z\"\nleft = \"q\"\n")
	u.openRoomy().press("zqsd", moves(4), "Ctrl-C quit").ends("\x03")
	if got := u.played(); got != "uldr" {
		t.Errorf("played %q", got)
	}
}

func TestTheMenuChangesAndRemembersSettings(t *testing.T) {
	u := newUser(t)
	s := u.open().choose("Other ways", "Board size").press(right+enter, "4×5", "Score")
	s.choose("Settings", "Theme").press(right, "dark").press(down+right, "设置").ends("q")
	u.open("--new").sees("4×5", "得分")
}

func TestEachHugeTileHasItsOwnColour(t *testing.T) {
	colours := map[color.Color]bool{}
	s := newUser(t).open("--load", "131072,65536,32768,0/0,0,0,0/0,0,0,0/0,0,0,0").sees("131072")
	s.Look(func(screen *vt.Emulator) {
		for y, line := range strings.Split(screen.String(), "\n") {
			for _, tile := range []string{"131072", "65536", "32768"} {
				if before, _, found := strings.Cut(line, tile); found {
					colours[screen.CellAt(len([]rune(before)), y).Style.Bg] = true
				}
			}
		}
	})
	if len(colours) != 3 {
		t.Errorf("the colours are %v", colours)
	}
}

func TestAWideCharacterLeavesNoColourBehind(t *testing.T) {
	s := newUser(t).open("--lang", "zh").sees("最高分").press("?", "玩法")
	s.Look(func(screen *vt.Emulator) {
		for i := range screen.Width() * screen.Height() {
			if cell := screen.CellAt(i%screen.Width(), i/screen.Width()); cell.Style.Bg != nil {
				t.Errorf("cell %d is still %v", i, cell.Style.Bg)
			}
		}
	})
}

func TestAResizeLeavesNoDebris(t *testing.T) {
	s := newUser(t).openRoomy().sees("64")
	before := s.Text()
	kit.Check(s.Resize(20, 8))
	s.sees(`Score 0`, `(?s)8.*16.*32.*64`)
	kit.Check(s.Resize(14, 4))
	s.sees("Enlarge")
	kit.Check(s.Resize(80, 24))
	s.until(func() bool { return s.Text() == before })
}

func TestNoScreenBreaksAtAnySize(t *testing.T) {
	for _, view := range []struct{ command, ready, keys, shows string }{
		{"play", "Moves", "i\t", "Chance of|Hint"},
		{"play", "Moves", esc, "Menu"},
		{"play", "Moves", "?", "How to"},
		{"play", "Moves", ctrlL, "Your games"},
		{"play", "Moves", ctrlS + "a long name", "a long name"},
		{"review", "Rating", "", "Rating"},
		{"review", "Rating", "f", "Played"},
		{"review", "Rating", "\t", "Accuracy"},
		{"analyze", "Analysis", "wasd", "new tile"},
		{"replay", "0/120", right, "1/120"},
		{"practice", "Solved", "i", "0/1"},
		{"learn", "Lessons done", "", "Lessons done"},
		{"learn", "Lessons done", down + enter, "Make the mistake"},
	} {
		t.Run(view.shows, func(t *testing.T) {
			u := newUser(t)
			u.keep(kit.Played("4", 3, 120))
			s := u.open(view.command).sees(view.ready).press(view.keys, view.shows)
			for _, size := range [][2]int{{1, 1}, {2, 2}, {3, 30}, {90, 2}, {9, 5}, {20, 8}, {45, 13}, {60, 17}, {200, 60}, {80, 24}} {
				frames := s.Frames()
				kit.Check(s.Resize(size[0], size[1]))
				s.until(func() bool { return s.Frames() > frames })
			}
			s.sees(view.shows).ends("\x03")
		})
	}
}

func TestTheTerminalIsRestoredHoweverPlayEnds(t *testing.T) {
	for name, signal := range map[string]syscall.Signal{"Ctrl-C": 0, "SIGINT": syscall.SIGINT, "SIGTERM": syscall.SIGTERM, "SIGHUP": syscall.SIGHUP} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			s := u.openRoomy().press("a", moves(1))
			if s.Restored() {
				t.Fatal("the game has not taken the terminal")
			}
			if signal == 0 {
				s.Type("\x03")
			}
			_ = s.Cmd.Process.Signal(signal)
			if s.ends(""); u.played() != "l" {
				t.Error("the move is lost")
			}
		})
	}
}

func TestCtrlZThenFg(t *testing.T) {
	u := newUser(t, "PS1=ready> ")
	s := u.start(u.command("sh", "-i")).sees("ready>")
	s.press("2048 --load "+roomy+"\n", moves(0)).press("a", moves(1)).press("\x1a", "(?is)(stopped|suspended).*ready>")
	s.press("echo $((6*7))\n", `6\*7`, `(?m)42$`) // echo is on, and the scrollback shows
	s.press("fg\n", moves(1)).press("d", moves(2)).press("q", `(?m)^42`)
	s.until(func() bool { return strings.HasSuffix(strings.TrimSpace(s.Text()), "ready>") })
	s.ends("exit\n")
}

func TestNoColor(t *testing.T) {
	s := newUser(t, "NO_COLOR=1").openRoomy().press("a", moves(1))
	if colour := regexp.MustCompile(`\x1b\[([\d;]*;)?([34][0-8]|9[0-7]|10[0-7])[;:m]`).Find(s.Output()); colour != nil {
		t.Errorf("it wrote %q", colour)
	}
}

func TestADumbTerminalGetsLinesThatAreOnlyAppended(t *testing.T) {
	s := newUser(t, "TERM=dumb").open("--load", "2,2/0,0", "--seed", "1").sees(`Enter move \(w/a/s/d\):`)
	s.press("a\n", `Moved left\. Merged 4 at row 1, column 1\. New \d at row \d, column \d\. Score 4\.`).ends("\x04")
	if bytes.ContainsAny(s.Output(), "\x1b\b") {
		t.Errorf("it wrote %q", s.Output())
	}
}

func TestTheCLocaleGetsASCII(t *testing.T) {
	s := newUser(t, "LANG=C").openRoomy().press("ai\t", "Chance of|Hint").press(esc, "Menu")
	if i := bytes.IndexFunc(s.Output(), func(r rune) bool { return r > unicode.MaxASCII }); i >= 0 {
		t.Errorf("it wrote %.20q", s.Output()[i:])
	}
}

func TestAGBKTerminalGetsGBK(t *testing.T) {
	u, quit := newUser(t, "LANG=zh_CN.GBK"), kit.Must(simplifiedchinese.GBK.NewEncoder().String("退出"))
	s := u.open()
	escapes := regexp.MustCompile(`\x1b[\[(][\d;?]*[a-zA-Z]|[ \x08]`)
	s.until(func() bool { return bytes.Contains(escapes.ReplaceAll(s.Output(), nil), []byte(quit)) })
	if help := kit.Must(simplifiedchinese.GBK.NewDecoder().String(u.run("--help"))); !strings.Contains(help, "游戏") {
		t.Errorf("the help is %q", help)
	}
}
