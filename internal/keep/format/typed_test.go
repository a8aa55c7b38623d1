package format_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

// wantReads checks that each text is read as a board, a score and a move count.
func wantReads(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if g, err := read(text); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if describe(g) != want {
			t.Errorf("%q: got %s, want %s", text, describe(g), want)
		}
	}
}

// wantRefusals checks that each text is refused with its line and the given words.
func wantRefusals(t *testing.T, causes map[string]string) {
	t.Helper()
	for text, cause := range causes {
		g, err := read(text)
		switch {
		case err == nil:
			t.Errorf("%q: got %s, want a refusal that says %q", text, describe(g), cause)
		case !strings.Contains(err.Error(), cause) || !errors.As(err, new(*game.LineError)):
			t.Errorf("%q: got %v, want a line and %q", text, err, cause)
		}
	}
}

func TestAScoreBoardAsPeopleTypeIt(t *testing.T) {
	const clean = "SCORE 1156\nMOVES 90\nBOARD\n0 2 1024\n16 128 2\n0 0 4\n"
	const grid = "0 2 1024\n16 128 2\n0 0 4\n"
	wantReads(t, "0,2,1024/16,128,2/0,0,4 1156 90",
		clean, strings.ToLower(clean), width.Widen.String(clean), strings.ReplaceAll(clean, "\n", " "),
		strings.ReplaceAll(clean, " ", ","), strings.ReplaceAll(clean, " ", ";"), strings.ReplaceAll(clean, " ", "\t"),
		strings.ReplaceAll(clean, " ", ":"), strings.ReplaceAll(clean, " ", "\t\t"), strings.ReplaceAll(clean, "\n", "\n\n"),
		"My best game of 2026\n\n"+clean, "Score sheet\n"+clean, "2048\n"+clean, "sep=;\n"+clean, "# a note\n"+clean,
		"Score: 1,156\nMoves = 90\nBoard:\n| 0 | 2 | 1,024 |\n+---+---+\n| 16 | 128 | 2 |\n| . | . | 4 |",
		"\"SCORE\",\"1,156\",\nMOVES,90,\nBOARD,,\n0,2,1024\n16,128,2\n0.0,0.0,4.0\n,,\n",
		"SCORE 1156 MOVES 90 BOARD 0,2,1024/16,128,2/0,0,4", "SCORE1156\nMOVES90\n[[0, 2, 1024], [16, 128, 2], [0, 0, 4]]",
		"SCORE\n1156\nMOVES\n90\nBOARD\n0\n2\n1024\n16\n128\n2\n0\n0\n4\n",
		grid+"SCORE 1156\nMOVES 90", grid+"1,156 points, 90 moves", grid+"90 moves 1156 points", grid+"Score: 1156  Moves: 90\n\n800 points · 70 moves · unaided", "Your score is 1'156. Number of moves: 90\n"+grid,
		"Best score: 9000\nCurrent score: 1 156 (+4) Turns: 90\n"+grid, "得分：1156  最高分：2000  步数：90\n"+grid,
		"Score Best Moves\n1156 2048 90\n"+grid, "score,moves\n1156,90\n"+grid, "**Score**: 1156 | **Moves**: 90\n"+grid,
		"┌────────────┐\n│ SCORE: 1156│\n│ MOVES:   90│\n└────────────┘\n┌──┬──┬──┐\n│ │2│1k│\n├──┼──┼──┤\n│16│128│2│\n├──┼──┼──┤\n│ │ │4│\n└──┴──┴──┘",
		"0,2,1024,,Score,1156\n16,128,2,,Moves,90\n0,0,4,,,\n",
		`{"score": 1156, "moves": 90, "best_score": 2000, "board": [[0, 2, 1024], [16, 128, 2], [null, null, 4]]}`,
		"\x1b[1mScore:\x1b[0m 1156 Moves: 90\n\x1b[38;5;2m0\x1b[0m 2 1024\n16 128 2\n0 0 4",
	)
}

func TestOtherWaysToWriteAGrid(t *testing.T) {
	wantReads(t, "0,2,1024/16,128,2/0,0,4 0 0",
		"[0, 2, 1024, 16, 128, 2, 0, 0, 4]", "[0, 2, 1024, 16, 128,\n 2, 0, 0, 4]", "[0 2 1024; 16 128 2; 0 0 4]",
		"[[   0.    2. 1024.]\n [  16.  128.    2.]\n [   0.    0.    4.]]", "((None, 2, 1024), (16, 128, 2), (None, None, 4))",
		"int[][] board = {{0, 2, 1024}, {16, 128, 2}, {0, 0, 4}};", "array([[0, 2, 1024],\n [16, 128, 2],\n [0, 0, 4]], dtype=int64)",
		"0.0e+00 2.0e+00 1.024e+03\n1.6e+01 1.28e+02 2.0e+00\n0.0e+00 0.0e+00 4.0e+00",
		"[   ][  2][ 1k]\n[ 16][128][  2]\n[   ][   ][  4]", "+------------+\n|   0   2 1024|\n|  16 128   2|\n|   0   0   4|\n+------------+",
		"Row 1: 0 2 1024\nRow 2: 16 128 2\nRow 3: 0 0 4", "What should I play? 0,2,1024/16,128,2/0,0,4", "> 0 2 1024\n> 16 128 2\n> 0 0 4",
		"A,B,C\n,2,1024\n16,128,2\n,,4", "0,1,2\n0,2,1024\n16,128,2\n0,0,4", "| a | b | c |\n|-|-|-|\n| |2|1024|\n|16|128|2|\n| | |4|",
		"| | 2 | 1024 |\n|:-:|:-:|:-:|\n| 16 | 128 | 2 |\n| | | 4 |", "   |   2 | 1024\n---+-----+-----\n16 | 128 |    2\n---+-----+-----\n   |     |    4",
		"0 2 1024   <- my top row\n16 128 2\n0 0 4  # new tile", "25/12/2026 09:30\n0 2 1024\n16 128 2\n0 0 4", "3\n0 2 1024\n16 128 2\n0 0 4",
		" ____ ____ ____\n|    |    |    |\n|    |  2 | 1k |\n|____|____|____|\n|    |    |    |\n| 16 |128 |  2 |\n|____|____|____|\n|    |    |    |\n|    |    |  4 |\n|____|____|____|",
	)
	for text, want := range map[string]string{
		"2 0 0\n0 4 0\n": "2,0,0/0,4,0 0 0", "2,128\n4,256": "2,128/4,256 0 0", "a title\n2 0 0 4": "2,0/0,4 0 0",
		",2,0,\n,0,4,": "2,0/0,4 0 0", "2,,4\n,8,2\n": "2,0,4/0,8,2 0 0", "2,4,8,\n8,4,2,": "2,4,8/8,4,2 0 0", "2:.\n4:8": "2,0/4,8 0 0", "2,4 8,16": "2,4/8,16 0 0", "\t0\t2\n\t4\t0\n\t8\t2": "0,2/4,0/8,2 0 0",
		"2\t\t4\t\t8\n8\t\t4\t\t2": "2,4,8/8,4,2 0 0", "2  4  8\n128  1024  2": "2,4,8/128,1024,2 0 0", "2|0;\n4|8;": "2,0/4,8 0 0",
		"0,2,\n4,0,\n8,2,": "0,2/4,0/8,2 0 0", "| SCORE | 8 |\n2 | 4\n8 | 2": "2,4/8,2 8 0", "BOARD 0:2\n4:0\n8:2": "0,2/4,0/8,2 0 0",
		"Move #61, current score=8\n2 0\n4 8": "2,0/4,8 8 0", "2048.c    8 pts\n\n2 ·\n4 8": "2,0/4,8 8 0", "Board 1\nScore - 8\n2 0\n4 8": "2,0/4,8 8 0",
		"2,\n4,":            "2,0/4,0 0 0",
		"2 2\n0 2\n4 8\n16": "0,2/4,8 16 0", "2 3\n0 2 4\n4 8 0\n20": "0,2,4/4,8,0 20 0", "64k 65k\n1M 131K": "65536,65536/1048576,131072 0 0",
		"Score: 36\nboard: 0000000000120021": "0,0,0,0/0,0,0,0/0,0,2,4/0,0,4,2 36 0",
	} {
		wantReads(t, want, text)
	}
}

func TestWhatIsAmbiguousIsRefusedWithTheWayOut(t *testing.T) {
	const grid = "0 2 8\n16 128 2\n0 0 4\n"
	wantRefusals(t, map[string]string{
		"1 0\n3 2":   "line 1: 1 is not a tile, and the numbers look like exponents: add --exponents",
		"2 0\n0 100": "line 2: 100 is not a tile: tiles are", "SCORE 4\nBOARD\n2 −2\n0 0": "line 3: -2 is not a tile",
		"2 x 0\n0 0 0\n2 2 2": `line 1: "x" is not a tile`, "2 x\n0 0\n2 2": `line 1: "x" is not a tile`,
		"o o o\n2 4 8\n8 4 2": `line 1: "o" is not a tile`, ",,inf\n2,,4\n,8,2": `line 1: "inf" is not a tile`, "l6,,\n2,,4\n,8,2": `line 1: "l6" is not a tile`,
		"2 4 8\n8 4 2\nempty empty 2": `line 3: "empty" is not a tile`, "| two | | |\n| 2 | 4 | |\n| | 4 | 8 |": `line 1: "two" is not a tile`,
		"0,2,4\n0,0,###\n2,0,0": "line 2: ### hides a number", "# 0 2\n2 4 8\n8 4 2": "line 1: # hides a number",
		"#DIV/0!,2,4\n0,0,2\n2,0,0":         "line 1: #DIV/0! is a spreadsheet's error",
		"SCORE 4\nBOARD\n2 0 0\n2 0\n0 0 0": "line 4: row 2 has 2 cells", "SCORE 4 BOARD 2 0 0 0 0": "5 tiles do not make a square",
		"2 0 0\n0 4 0\n2": "line 3: 2 stands alone", "1156\n" + grid: "line 1: 1156 stands alone: write SCORE",
		"[[0, 2, 8], [16, 128, 2],": "the brackets do not match", "[[0, 2, 8], [16, 128, 2], [0,": "line 1: this row is cut short",
		grid + "\n" + grid: "line 5: a second board", grid + "then\n" + grid: "line 5: a second board",
		"[[0,2,4,8],[2,0,0,0]]\n[[0,2,4,8],[4,0,0,0]]": "line 2: a second board", "0000000000120021\n0000000000120012": "line 2: a second board",
		"|2| |\n| |4|\n\n2,0/0,8":                                    "line 4: a second board",
		"0 2 4    0 2 4\n2 0 0    4 0 0\n8 0 0    8 2 0":             "side by side",
		"   4       2    8\n        2  16    4\n  32    4         2": "the columns do not line up",
		"2,4,8,2\n4,8,,4\n2,4,8,2\n4,8,2,4\n,,,":                     "may be empty cells or padding",
		"| | | |\n|--|--|--|\n| 2 | | 4 |\n| | 8 | 2 |":              "line 1: this may be a table's header",
		"+--+--+\n|  |  |\n| 2|  |\n+--+--+\n| 4| 8|\n+--+--+":       "line 5: the rows of this frame differ in height",
		"My 4x4 game\n0 2 8 0\n16 128 2 0\n0 0 4 0":                  "line 1: this line says 4x4, but the board is 3x4",
		"- 0 2\n- 4 0": "line 1: the dashes that start these lines may be bullets", "0000 0000 0002 0004": "sixteen exponents",
		"SC0RE 12\n" + grid: `line 1: "SC0RE" is not understood`, grid + "I lost with 12 points": "line 4: it is not clear",
		grid + "SCORE 99999999999999999": "line 4: a score of", grid + "SCORE 4\nMOVES 99999999": "line 5: a count of",
		",,n/a\n2,,4\n,8,2": "line 1: ", ",2,4,8\n,8,4,2": "may be empty cells or padding", ",0,2, ,4,0, ,8,2": "may be empty cells or padding",
		"Socre: 12\n" + grid: `line 1: "Socre" is not understood`, "Rival score: 12\n" + grid: "line 1: it is not clear that this is the game's score",
		"Score: 1.2k\n" + grid: `line 1: SCORE needs a whole number of 0 or more, not "1.2k"`, "Score\nl2\n" + grid: "line 2: SCORE needs a whole number",
		"SCORE -4\nBOARD 2 0 0 0": "line 1: SCORE needs a whole number", "SCORE 12\nBOARD\n": "line 2: there is no board",
		"SCORE 1\nSCORE 2\n2 0 0 0": "line 2: SCORE appears twice", "0 0\n0 0": "no tiles", strings.Repeat("2 ", 121): "2 to 10",
	})
}

func TestExponents(t *testing.T) {
	exponents := format.Options{Exponents: true}
	for text, want := range map[string]string{
		"[[0, 1], [2, 11]]": "0,2/4,2048 0 0", "Score: 8\n2 . \n4 8": "4,0/16,256 8 0",
		"?board=0000000000120021": "0,0,0,0/0,0,0,0/0,0,2,4/0,0,4,2 0 0", // hex is exponents already
	} {
		if got := describe(kit.Must(format.Parse(text, exponents)).Game); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
	_, err := format.Parse("0 2\n4 128", exponents)
	kit.WantError(t, err, "line 2: 128 is no exponent", "leave out --exponents")
}

func TestEveryLineWithADigitIsReadOrNamed(t *testing.T) {
	const text = "Game 7\nno digits\nScore: 12  Level 3\nBest: 40\n0 2 4  # tile 4 is new\n2 0 0   Lives 2\n8 0 0\nPress 1 to go on"
	var numbers []int
	for _, line := range kit.Must(format.Parse(text, format.Options{})).PassedOver {
		numbers = append(numbers, line.Number)
	}
	if want := []int{1, 3, 5, 6, 8}; !slices.Equal(numbers, want) {
		t.Errorf("passed over %v, want %v", numbers, want)
	}
}

// Each capture is of the first release, under a line that says what it must read as.
func TestCapturesOfTheFullScreen(t *testing.T) {
	for _, path := range kit.Must(filepath.Glob("testdata/screens/*.txt")) {
		want, capture, _ := strings.Cut(string(kit.Must(os.ReadFile(path))), "\n")
		t.Run(filepath.Base(path), func(t *testing.T) {
			if cause, isRefused := strings.CutPrefix(want, "refused: "); isRefused {
				wantRefusals(t, map[string]string{capture: cause})
			} else {
				wantReads(t, want, capture)
			}
		})
	}
}

func BenchmarkPastedScreen(b *testing.B) {
	_, capture, _ := strings.Cut(string(kit.Must(os.ReadFile("testdata/screens/small-chinese.txt"))), "\n")
	for b.Loop() {
		kit.Must(read(capture))
	}
}
