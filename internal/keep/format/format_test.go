package format_test

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

func read(text string) (*game.Game, error) {
	reading, err := format.Parse(text, format.Options{})
	return reading.Game, err
}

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

func TestReferenceBoards(t *testing.T) {
	for _, row := range kit.ReferenceRows(t, "boards/expected.tsv") {
		name, position, score, must := row[0], row[1], cmp.Or(row[2], "0"), row[3]
		g, err := format.ReadFile(kit.Reference(t, "boards/"+name))
		switch {
		case err != nil && must == "read":
			t.Errorf("%s: %v", name, err)
		case err == nil && fmt.Sprint(g.Board(), " ", g.Position().Score) != position+" "+score:
			t.Errorf("%s: got %s", name, describe(g))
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
			"a byte-order mark": "\ufeff" + text, "blank lines": "\n" + text + "\n\n", "a code fence": "```text\n" + text + "\n```\n", "no last newline": strings.TrimSpace(text),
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
	wantRefusals(t, map[string]string{
		"": "line 1: the file is empty", " \n": "empty", "hello there": "no known format", "\x00\x01\x02": "no known format",
		"2:0,0:0,\n0:0,7:0,\n[0:0]": "line 2: 7 is not a tile", "2:0,0:0,\n0:0,0:0,\n[0:": "line 3: the file is cut short",
		"2:0,0:0,0:0,\n0:0,4:0,0:0,\n": "line 2: the file is cut short",
		sample("browser")[:90]:         "cut short", `{"a":1}`: "no board is found", `{"board":"2,2/0,0","score":`: "not one whole position",
		"{\"score\":0,\n\"grid\":{\"size\":2,\"cells\":[[null,null],\n[{\"value\":3},null]]}}": "line 3: 3 is not a tile",
		string(verse[:len(verse)-1]): "cut short", "4x4-1_000": "cut short", "4x4-1_00000g!": "'!' cannot be",
		"4x4-1_00000g000": "move 1: up is not a legal move", "11x4-1_000": "2 to 10", "replay_ ": "cut short",
	})
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestAFilePastTheLimitIsRefused(t *testing.T) {
	_, err := format.Scan(t.Context(), io.MultiReader(strings.NewReader("4x4-1_"), endless{}), format.Options{})
	kit.WantError(t, err, "256 MiB")
}
