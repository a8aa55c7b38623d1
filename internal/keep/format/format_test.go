package format_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

func read(text string) (*game.Game, error) { return format.Read(strings.NewReader(text)) }

func describe(g *game.Game) string {
	return fmt.Sprint(g.Board(), " ", g.Position().Score, " ", g.Position().Moves)
}

func encode(name string, g *game.Game) (string, []format.Part, error) {
	f, _ := format.Named(name)
	data, leftOut, err := f.Encode(g)
	return string(data), leftOut, err
}

func sample(name string) string {
	text, _, err := encode(name, kit.Played("4", 5, 60))
	return kit.Must(text, err)
}

func TestReferenceFiles(t *testing.T) {
	for _, row := range kit.ReferenceRows(t, "formats/expected.tsv") {
		if got := describe(kit.Must(format.ReadFile(kit.Reference(t, "formats/"+row[0])))); got != strings.Join(row[1:], " ") {
			t.Errorf("%v: got %s", row, got)
		}
	}
}

func TestEveryFormatKeepsWhatItDoesNotOwnUpToLosing(t *testing.T) {
	g := kit.Played("4", 5, 120)
	for _, name := range format.Names() {
		text, leftOut, err := encode(name, g)
		kit.Check(err)
		for how, saved := range map[string]string{
			"as written": text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "CR": strings.ReplaceAll(text, "\n", "\r"),
			"a byte-order mark": "\ufeff" + text, "blank lines": "\n" + text + "\n\n", "no last newline": strings.TrimSpace(text),
			"UTF-16":       kit.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
			"bare UTF-16":  kit.Must(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(text)),
			"Latin-1 text": kit.Must(charmap.ISO8859_1.NewEncoder().String(text)),
		} {
			back, err := read(saved)
			if err != nil {
				t.Errorf("%s, %s: %v", name, how, err)
				continue
			}
			kept := map[format.Part]bool{
				format.Score: back.Position().Score == g.Position().Score, format.MoveCount: back.Position().Moves == g.Len(),
				format.History: back.Len() == g.Len() && back.At(50).Board == g.At(50).Board,
			}
			for part, isKept := range kept {
				if isKept == slices.Contains(leftOut, part) || back.Board() != g.Board() {
					t.Errorf("%s, %s: %s kept is %v, but left out are %v", name, how, part, isKept, leftOut)
				}
			}
		}
	}
}

func TestAFormatRefusesWhatItCannotHold(t *testing.T) {
	for name, g := range map[string]*game.Game{
		"hex": kit.Played("3", 1, 5), "browser": kit.Played("3x4", 1, 5), "cpp": kit.Played("3x4", 1, 5), "verse": kit.At("8,8/0,0"),
	} {
		_, _, err := encode(name, g)
		kit.WantError(t, err, "the "+name+" format cannot hold")
	}
}

func TestTypedText(t *testing.T) {
	const clean = "SCORE 1156\nMOVES 90\nBOARD\n0 2 1024\n16 128 2\n0 0 4\n"
	for _, text := range []string{
		clean, strings.ToLower(clean), width.Widen.String(clean), strings.ReplaceAll(clean, "\n", " "),
		strings.ReplaceAll(clean, " ", ","), strings.ReplaceAll(clean, " ", ";"), strings.ReplaceAll(clean, " ", "\t"),
		"My best game of 2026\n\n" + clean, "Score sheet\n" + clean, "2048\n" + clean, "sep=;\n" + clean, "# a note\n" + clean,
		"Score: 1,156\nMoves = 90\nBoard:\n| 0 | 2 | 1,024 |\n+---+---+\n| 16 | 128 | 2 |\n| . | . | 4 |",
		"\"SCORE\",\"1,156\",\nMOVES,90,\nBOARD,,\n0,2,1024\n16,128,2\n0.0,0.0,4.0\n,,\n",
		"SCORE 1156 MOVES 90 BOARD 0,2,1024/16,128,2/0,0,4", "SCORE1156\nMOVES90\n[[0, 2, 1024], [16, 128, 2], [0, 0, 4]]",
		"SCORE\n1156\nMOVES\n90\nBOARD\n0\n2\n1024\n16\n128\n2\n0\n0\n4\n",
		"0 2 1024\n16 128 2\n0 0 4\nSCORE 1156\nMOVES 90",
	} {
		if g, err := read(text); err != nil || describe(g) != "0,2,1024/16,128,2/0,0,4 1156 90" {
			t.Errorf("%q: got %v, %v", text, g, err)
		}
	}
	for text, want := range map[string]string{"2 0 0\n0 4 0\n": "2,0,0/0,4,0 0 0", "2,128\n4,256": "2,128/4,256 0 0", "a title\n2 0 0 4": "2,0/0,4 0 0", "[[2,0],[0,4]]": "2,0/0,4 0 0", ",2,0,\n,0,4,": "2,0/0,4 0 0"} {
		if got := describe(kit.Must(read(text))); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestTheBrowsersConsoleQuoting(t *testing.T) {
	state := strings.TrimSpace(sample("browser"))
	for _, text := range []string{"'" + state + "'", `"` + state + `"`, fmt.Sprintf("%q", state)} {
		if got := describe(kit.Must(read(text))); got != describe(kit.Must(read(state))) {
			t.Errorf("%s: got %s", text, got)
		}
	}
	const columnFirst = `{"grid":{"size":2,"cells":[[null,{"value":8}],[null,null]]},"score":16}`
	if got := describe(kit.Must(read(columnFirst))); got != "0,0/8,0 16 0" {
		t.Errorf("got %s", got)
	}
}

func TestVerse(t *testing.T) {
	// A space places a 2 at the top left; "(" one in column 3; "ƒ" goes left and places a 4 at row 3, column 4.
	if got := describe(kit.Must(read("replay_ (ƒ\r\n"))); got != "4,0,0,0/0,0,0,0/0,0,0,4/0,0,0,0 4 1" {
		t.Errorf("got %s", got)
	}
	g := kit.Must(game.New(kit.Rules("4"), 5))
	times := []time.Duration{0, 255e6, 1021e6, 16 * time.Second, 5 * time.Minute}
	for i, took := range times {
		m := kit.Played("4", 5, 10).MoveAt(i)
		m.Took = took
		kit.Check(g.Play(m))
	}
	text, _, _ := encode("verse", g)
	for i, took := range times {
		if got := kit.Must(read(text)).MoveAt(i).Took; got > took || got < took*98/100 {
			t.Errorf("%v came back as %v", took, got)
		}
	}
}

func TestFaultsAreNamedWithTheirLine(t *testing.T) {
	verse := []rune(sample("verse"))
	for text, cause := range map[string]string{
		"": "line 1: the file is empty", " \n": "empty", "hello there": "no known format", "\x00\x01\x02": "no known format",
		"SCORE 4\nBOARD\n2 0\n3 0": "line 4: 3 is not a tile", "SCORE 4\nBOARD\n2 −2\n0 0": "line 3: -2 is not a tile",
		"2 x 0\n0 0 0\n2 2 2": `line 1: "x" is not a tile`, "2 x\n0 0\n2 2": `line 1: "x" is not a tile`,
		"SCORE 4\nBOARD\n2 0 0\n2 0\n0 0 0": "line 4: row 2 has 2 cells", "SCORE 4 BOARD 2 0 0 0 0": "5 tiles do not make a square",
		"#DIV/0!,2,4\n0,0,2\n2,0,0": "line 1: #DIV/0! is a spreadsheet's error", "2,,4\n,8,2\n": "line 2: this row and the first have different cells left blank",
		"SCORE -4\nBOARD 2 0 0 0": "line 1: SCORE needs a whole number", "SCORE 12\nBOARD\n": "line 2: there is no board",
		"SCORE 1\nSCORE 2\n2 0 0 0": "twice", "0 0\n0 0": "no tiles", strings.Repeat("2 ", 121): "2 to 10",
		"2:0,0:0,\n0:0,7:0,\n[0:0]": "line 2: 7 is not a tile", "2:0,0:0,\n0:0,0:0,\n[0:": "line 3: the file is cut short",
		sample("browser")[:90]: "cut short", `{"a":1}`: "no known format",
		"{\"score\":0,\n\"grid\":{\"size\":2,\"cells\":[[null,null],\n[{\"value\":3},null]]}}": "line 3: 3 is not a tile",
		string(verse[:len(verse)-1]): "cut short", "4x4-1_000": "cut short", "4x4-1_00000g!": "'!' cannot be",
		"4x4-1_00000g000": "move 1: up is not a legal move", "11x4-1_000": "2 to 10", "replay_ ": "cut short",
	} {
		_, err := read(text)
		if kit.WantError(t, err, cause); !errors.As(err, new(*game.LineError)) {
			t.Errorf("%q: %v has no line", text, err)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	_, err := format.Read(io.MultiReader(strings.NewReader("SCORE"), endless{}))
	kit.WantError(t, err, "256 MiB")
}

// fuzz checks that a reader never panics, and that what it accepts is a game that can be saved.
func fuzz(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		g, err := format.Read(bytes.NewReader(data))
		if err != nil {
			return
		}
		if again, err := read(kit.Record(g)); err != nil || again.Position() != g.Position() {
			t.Errorf("%q does not read back: %v", data, err)
		}
	})
}

func FuzzTyped(f *testing.F) {
	fuzz(f, sample("score-board"), sample("position"), "Score: 1,156\n|2|.|\n|1,024|0|")
}
func FuzzHex(f *testing.F)      { fuzz(f, sample("hex")) }
func FuzzBrowser(f *testing.F)  { fuzz(f, sample("browser")) }
func FuzzCpp(f *testing.F)      { fuzz(f, sample("cpp")) }
func FuzzVerse(f *testing.F)    { fuzz(f, sample("verse")) }
func FuzzOldVerse(f *testing.F) { fuzz(f, "replay_ (ƒ", "replay:3x3 (") }
