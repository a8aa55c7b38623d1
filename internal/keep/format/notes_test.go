package format_test

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

func parse(text string) format.Reading { return kit.Must(format.Parse(text, format.Options{})) }

func TestWhatMayMisleadIsNoted(t *testing.T) {
	const grid = "2 0 0 0\n0 4 0 0\n0 0 8 0\n0 0 0 128\n"
	for text, says := range map[string]string{
		"\xb5\xc3\xb7\xd6\xa3\xba11560\n" + grid:                    "save the file as UTF-8",
		"4 4\n" + grid + "800\n":                                    "--four-chance 0",
		`{"finalBoard":{"pieces":[7,3,2,0,0,0,0,0,1],"score":380}}`: "380 may stand for 760",
		inMode("spawn_custom_4x4_pow2"):                             "--four-chance",
	} {
		kit.WantError(t, errors.Join(parse(text).Notes...), says)
	}
	if notes := parse(`{"finalBoard":{"pieces":[7,3,2,0,0,0,0,0,1],"score":760}}`).Notes; notes != nil {
		t.Errorf("a true score got the notes %v", notes)
	}
	told := kit.Must(format.Parse("4 4\n"+grid+"800\n", format.Options{FourChance: new(0.0)}))
	if told.Notes != nil || told.Game.Rules().FourChance != 0 {
		t.Errorf("with the chance given, got %v", told)
	}
}

// inMode returns a replay of 2048next that began at a time in seconds, and has two 2s and then the given records.
func inMode(mode string, records ...byte) string {
	body := binary.AppendUvarint([]byte("RPL1\x44\x01\x02"), 1780000000)
	body = slices.Concat(body, []byte{0, 1, 131, 1, byte(len(mode))}, []byte(mode), records)
	return string(binary.LittleEndian.AppendUint32(body, crc32.ChecksumIEEE(body)))
}

func TestTheModeAndTheDateOfA2048nextReplay(t *testing.T) {
	for mode, want := range map[string]float64{"standard_4x4_pow2_no_undo": 10, "spawn50_3x3_pow2_no_undo": 50, "spawn95_4x4_pow2": 5} {
		if g := parse(inMode(mode)).Game; g.Rules().FourChance != want || g.Info.Started.Unix() != 1780000000 {
			t.Errorf("%s: got %v, begun at %v", mode, g.Rules(), g.Info.Started)
		}
	}
	wantRefusals(t, map[string]string{
		rplText(inMode("diag_4x4_pow2_no_undo")): "diag_4x4_pow2_no_undo", rplText(inMode("x", 133, 5, 3, 0, 0)): "diagonal moves",
	})
}

func TestVerseHeadersAndLinks(t *testing.T) {
	g := kit.Played("4", 5, 30)
	text, _, err := encode("verse", g)
	kit.Check(err)
	if got := parse(strings.Replace(text, "-1_", "-0000000000000000_", 1)).Game; got.Board() != g.Board() {
		t.Errorf("got %s", got.Board())
	}
	wantReads(t, "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,0 0 0", "https://2048verse.com/p/0102003140001210", "Look: 2048verse.com/p/0102003140001210/\n")
	wantReads(t, "2,4,1024/4,16,64/0,8,8 0 0", "https://2048verse.com/p/12a246033")
	utf8Verse, _ := format.Named("verse-utf8")
	if file := kit.Must(utf8Verse.ForFile([]byte(text))); string(file) != text {
		t.Errorf("the UTF-8 file is %q", file)
	}
}

func TestARefusalNamesTheLineAndShowsAFormThatIsRead(t *testing.T) {
	wantRefusals(t, map[string]string{
		"My board\n___2____4\n___8___16\n": `line 2: no board is found in "___2____4": write each row on a line of its own, as in "2 0 0 4"`,
		"Score: 1.156E+04\n2 0\n0 4\n":     `line 1: SCORE needs a whole number of 0 or more, not "1.156E+04"`,
	})
}

// hugeFile gives its head and then the same byte for ever, and counts what it gave.
type hugeFile struct {
	head string
	fill byte
	read int
}

func (e *hugeFile) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = e.fill
		if e.read < len(e.head) {
			p[i] = e.head[e.read]
		}
		e.read++
	}
	return len(p), nil
}

func TestALargeFileThatIsNoGameIsRefusedFromItsFirstBytes(t *testing.T) {
	for name, file := range map[string]*hugeFile{
		"a video": {head: "\x00\x00\x00\x18ftypmp42", fill: 0xa7}, "zeros": {}, "spaces": {fill: ' '}, "digits": {fill: '2'},
		"like a record":         {head: "2048 record 2\nnonsense\n" + strings.Repeat("x\n", 9), fill: 'x'},
		"like a list of boards": {head: "video123\x00\x00\x00\x00\x00", fill: 1},
	} {
		if _, err := format.Scan(t.Context(), file, format.Options{}); err == nil || file.read > 2<<20 {
			t.Errorf("%s: got %v after %d bytes", name, err, file.read)
		}
	}
	long := kit.Played("10", 1, 80_000)
	if got := parse(kit.Record(long)).Game; got.Position() != long.Position() {
		t.Errorf("a long game is at %v", got.Position())
	}
}
