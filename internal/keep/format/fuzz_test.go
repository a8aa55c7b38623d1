package format_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

// checkReader checks that reading never panics, that a fault in text has a
// line, and that what is accepted is a game that can be saved.
func checkReader(t *testing.T, text string, options format.Options) {
	reading, err := format.Parse(text, options)
	if err != nil {
		isBinary := strings.HasPrefix(text, "RPL1") || strings.Contains(text, "\x00\x00\x00\x00\x00")
		if !errors.As(err, new(*game.LineError)) && !isBinary {
			t.Errorf("%q: %v has no line", text, err)
		}
		return
	}
	if again, err := read(kit.Record(reading.Game)); err != nil || again.Position() != reading.Game.Position() {
		t.Errorf("%q does not read back: %v", text, err)
	}
}

func fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed), false)
	}
	f.Fuzz(func(t *testing.T, data []byte, exponents bool) {
		checkReader(t, string(data), format.Options{Exponents: exponents})
	})
}

func FuzzTyped(f *testing.F) {
	fuzz(f, sample("score-board"), sample("position"), "Score: 1,156\n|2|.|\n|1,024|0|", ",,\n2,,4\n,8,\n", "2\t\t4\n\t\t\n8\t2\t",
		"| | |\n|--|--|\n|2| |\n| |4|", "a = [[0, 2],\n [4,\n 0]]", "2 2\n0 2\n4 0\n8", "Score Best\n4 8\n[2][ ]\n[ ][4] # 1", "x?board=0000000000120021")
}

func FuzzScreen(f *testing.F) {
	fuzz(f,
		"╭───┬───╮    2048  2×2 · assisted\n│ 2 │   │   Score  Best\n├───┼───┤     4     8\n│   │ 4 │\n╰───┴───╯\n2,0/0,4",
		"+---+---\n| 2 |   >\n+---+--->\n|   | 4\n+---+---",
		"    │▀▀█│\n    │█▀▀│\n    │▀▀▀│\n←───┼───┤\n    │   │\n  4 │   │\n    │   │")
}

func FuzzHex(f *testing.F)       { fuzz(f, sample("hex"), "[0000000000120021|0001]", "001200021") }
func FuzzBrowser(f *testing.F)   { fuzz(f, sample("browser")) }
func FuzzShown(f *testing.F)     { fuzz(f, `{"board":"2,2/4,8","score":4,"moves":1}`) }
func FuzzCpp(f *testing.F)       { fuzz(f, sample("cpp"), "2:0,0:0,\n0:0,4:0,\n4:1") }
func FuzzVerse(f *testing.F)     { fuzz(f, sample("verse")) }
func FuzzOldVerse(f *testing.F)  { fuzz(f, "replay_ (ƒ", "replay:3x3 ( ") }
func FuzzBoardList(f *testing.F) { fuzz(f, boardList) }
func FuzzAndstatus(f *testing.F) { fuzz(f, sharedGame) }

// FuzzRPL gives each input its checksum, without which none would get past the header.
func FuzzRPL(f *testing.F) {
	f.Add([]byte(rplGame))
	f.Add([]byte("\x22\x01\x00\x05\x82\x21\x00\x00\x83\x66\x00\x85\x02\x00\x01\x07\x81\x01\x00\x84"))
	f.Fuzz(func(t *testing.T, body []byte) { checkReader(t, rplFile(string(body)), format.Options{}) })
}
