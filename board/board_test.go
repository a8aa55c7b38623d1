package board_test

import (
	"fmt"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/project/2048/board"
	kit "github.com/project/2048/internal/dev/testkit"
)

func TestSlide(t *testing.T) {
	for _, c := range []struct {
		row    string
		d      board.Direction
		after  string
		gained int64
	}{
		{"2,2,2,2", board.Left, "4,4,0,0", 8},
		{"2,0,2,4", board.Left, "4,4,0,0", 4},
		{"8,8,16,0", board.Left, "16,16,0,0", 16},
		{"0,4,4,4", board.Right, "0,0,4,8", 8},
		{"2,4,8,16", board.Right, "2,4,8,16", 0},
		{"32768,32768,65536,65536", board.Left, "65536,131072,0,0", 196608},
	} {
		after, gained := kit.Board(c.row + "/0,0,0,0").Slide(c.d)
		if after != kit.Board(c.after+"/0,0,0,0") || gained != c.gained {
			t.Errorf("%s %s: got %s and %d, want %s and %d", c.row, c.d, after, gained, c.after, c.gained)
		}
	}
}

func TestAFullBoardIsStuckOnlyWithoutAPair(t *testing.T) {
	for position, stuck := range map[string]bool{"2,4/4,2": true, "2,4/2,8": false, "2,4,8/16,32,32": false, "2,4/8,0": false} {
		if kit.Board(position).Stuck() != stuck {
			t.Errorf("%s: Stuck should be %v", position, stuck)
		}
	}
}

func TestReferenceMoves(t *testing.T) {
	for _, row := range kit.ReferenceRows(t, "rules/moves.tsv") {
		b := kit.Board(row[0])
		after, gained := b.Slide(kit.Must(board.ParseDirection(row[1])))
		if after.String() != row[2] || fmt.Sprint(gained) != row[3] || strconv.FormatBool(b.Stuck()) != row[4] {
			t.Errorf("%v: got %s, %d, stuck %v", row, after, gained, b.Stuck())
		}
	}
}

func TestSlideProperties(t *testing.T) {
	kit.SeedProperties()
	rapid.Check(t, func(t *rapid.T) {
		side := rapid.IntRange(board.MinSide, board.MaxSide)
		empty := kit.Must(board.New(board.Size{Rows: side.Draw(t, "rows"), Cols: side.Draw(t, "cols")}))
		b := empty
		for c := range empty.All() {
			b = b.With(c, board.Tile(rapid.IntRange(0, 4).Draw(t, "tile")))
		}
		if parsed := kit.Board(b.String()); parsed != b {
			t.Fatalf("%s reads back as %s", b, parsed)
		}
		for _, d := range board.Directions() {
			after, gained := b.Slide(d)
			if after.Sum() != b.Sum() {
				t.Fatalf("%s %s changes the sum", b, d)
			}
			for s := range board.Symmetry(8) {
				if turned, points := b.Turn(s).Slide(d.Turn(s)); turned != after.Turn(s) || points != gained {
					t.Fatalf("%s %s does not commute with symmetry %d", b, d, s)
				}
			}
			traced := empty
			for _, m := range b.Trace(d) {
				if m.Tile != b.At(m.From) {
					t.Fatalf("%s %s: %v moves a tile that is not there", b, d, m)
				}
				if m.Merged {
					m.Tile++
				}
				traced = traced.With(m.To, m.Tile)
			}
			if traced != after {
				t.Fatalf("%s %s: the motions make %s, not %s", b, d, traced, after)
			}
		}
	})
}

func TestParse(t *testing.T) {
	const want = "0,2,0,4/0,0,8,2/16,0,0,0/2,4,2,65536"
	for _, text := range []string{want, "0 2 0 4 / 0 0 8 2 / 16, 0, 0, 0/2 4 2 65536", "010200314000121g", " 010200314000121G\n"} {
		if got := kit.Board(text).String(); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
	for text, cause := range map[string]string{
		"": "not a position", "010": "not a position", "2,3/0,0": "row 1: 3 is not a tile", "2,0/-2,0": "row 2: -2 is not",
		"1,0/0,0": "1 is not a tile", "2,0/0": "row 2 has 1 cells", "2,,0/0,0,0": "blank", "2/2": "2 to 10",
		"2199023255552,0/0,0": "2^40", "99999999999999999999,0/0,0": "2^40", "x,0/0,0": `"x" is not a tile`,
	} {
		_, err := board.Parse(text)
		kit.WantError(t, err, cause)
	}
}

func TestParseSize(t *testing.T) {
	for text, want := range map[string]string{"5": "5x5", "3x4": "3x4", "10X2": "10x2", "3×4": "3x4"} {
		if got := kit.Must(board.ParseSize(text)).String(); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
	for _, text := range []string{"", "1", "11", "4x", "3x11", "big", "-4"} {
		_, err := board.ParseSize(text)
		kit.WantError(t, err, "2 to 10")
	}
}

func FuzzParse(f *testing.F) {
	f.Add("0,2/4 8")
	f.Add("010200314000121g")
	f.Fuzz(func(t *testing.T, text string) {
		if b, err := board.Parse(text); err == nil && kit.Board(b.String()) != b {
			t.Errorf("%q does not read back", text)
		}
	})
}
