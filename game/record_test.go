package game_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

func version1() string { return string(kit.Must(os.ReadFile("testdata/version1.2048"))) }

func TestVersion1StillOpens(t *testing.T) {
	g := kit.Must(game.Read(strings.NewReader(version1())))
	want := game.Position{Board: kit.Board("8,0,2/0,2,0"), Score: 112, Moves: 10, Elapsed: 1750 * time.Millisecond}
	rules := game.Rules{Size: want.Board.Size(), Goal: 6, FourChance: 12.5, Opening: game.OpenRandom}
	info := game.Info{ID: "k3x7q2ab", Name: "小明 \x1b", Started: time.Date(2026, 12, 25, 9, 30, 0, 0, time.UTC), Daily: "2026-12-25"}
	if g.Position() != want || g.Rules() != rules || g.Info != info || g.Seed() != 1<<64-1 || g.Class() != game.Machine {
		t.Errorf("got %v under %v, %v", g.Position(), g.Rules(), g.Info)
	}
}

func TestVersion2StillOpens(t *testing.T) {
	record := string(kit.Must(os.ReadFile("testdata/version2.2048")))
	g := kit.Must(game.Read(strings.NewReader(record)))
	want := game.Info{ID: "k3x7q2ab", Challenge: "周五 \"club\"", Speedrun: 3, Imported: true}
	if g.Info != want || g.Position().Score != 4 || kit.Record(g) != record {
		t.Errorf("got %+v, written as\n%s", g.Info, kit.Record(g))
	}
}

func reread(g *game.Game) *game.Game { return kit.Must(game.Read(strings.NewReader(kit.Record(g)))) }

// state is all that a caller can learn of a game, undone moves apart.
func state(g *game.Game) string {
	return fmt.Sprint(g.Position(), g.Class(), g.Results(), g.Len(), g.Undone(), g.Origin(), g.Splits(), g.UnaidedSplits())
}

func TestAGameWrittenWholeIsTheSameGame(t *testing.T) {
	kit.SeedProperties()
	rapid.Check(t, func(t *rapid.T) {
		g := kit.Played("3", rapid.Uint64().Draw(t, "seed"), rapid.IntRange(0, 20).Draw(t, "moves"))
		// The twin does all that g does, but is written and read back after each action.
		twin := reread(g)
		both := func(act func(*game.Game)) {
			act(g)
			act(twin)
		}
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				for _, d := range rapid.SliceOfN(rapid.IntRange(0, 3), 1, 8).Draw(t, "directions") {
					both(func(g *game.Game) { _, _ = g.Move(board.Direction(d), time.Second) })
				}
			},
			"undo": func(t *rapid.T) {
				for range rapid.IntRange(1, 6).Draw(t, "times") {
					both(func(g *game.Game) { g.Undo() })
				}
			},
			"redo": func(*rapid.T) { both(func(g *game.Game) { g.Redo() }) },
			"mark": func(t *rapid.T) {
				class := game.Class(rapid.IntRange(0, 2).Draw(t, "class"))
				both(func(g *game.Game) { g.Mark(class) })
			},
			"fork": func(t *rapid.T) {
				n := g.Len() - rapid.IntRange(0, g.Len()).Draw(t, "back")
				both(func(g *game.Game) { *g = *g.Fork(n) })
			},
			"": func(t *rapid.T) {
				twin = reread(twin)
				if state(twin) != state(g) {
					t.Fatalf("got %s, want %s, from\n%s", state(twin), state(g), kit.Record(g))
				}
			},
		})
	})
}

func TestARecordKeepsTheUndoneMoves(t *testing.T) {
	g := kit.Played("3x5", 9, 150)
	end := g.Position()
	g.Undo()
	g.Undo()
	read := kit.Must(game.Read(strings.NewReader(kit.Record(g))))
	if read.Position() != g.Position() || !read.Redo() || !read.Redo() || read.Position() != end {
		t.Errorf("got %v", read.Position())
	}
}

func TestASaveCutAnywhereIsRefused(t *testing.T) {
	record := strings.TrimSpace(version1())
	for size := range len(record) {
		_, err := game.Read(strings.NewReader(record[:size]))
		if _, placed := errors.AsType[*game.LineError](err); !placed {
			t.Fatalf("cut to %d bytes: got %v", size, err)
		}
	}
}

func TestFaultsInARecordAreNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"record 1", "record 3", `line 1: record version "3"`},
		{"start 2,0,2", "start 2,0,3", "line 11: \"start\": row 1: 3 is not a tile"},
		{"goal 64\n", "", "the header has no goal"},
		{"goal 64", "goal 64\ngoal 32", "line 7: goal appears twice"},
		{"start-score 100", "start-score -1", "score of -1"},
		{"start-moves 7", "start-moves 10000000", "line 16: left is not a legal move: the game is at its limit"},
		{"left 2 r2c3", "up 2 r2c3", "line 16: up is not a legal move"},
		{"left 2 r2c3", "left 2 r1c1", "lands on another"},
		{"left 2 r2c3", "left 2 r3c1", "off the board"},
		{"left 2 r2c3", "left 8 r2c3", "2 or 4, not 8"},
		{"undo\n", "redo\n", "line 19: there is no move to redo"},
		{"events 6", "events 5", "goes on past the 5 events"},
		{"undo", strings.Repeat("x", 70_000), "line 19: the line is past the limit"},
	} {
		_, err := game.Read(strings.NewReader(strings.Replace(version1(), c[0], c[1], 1)))
		kit.WantError(t, err, c[2])
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(version1()))
	f.Fuzz(func(t *testing.T, data []byte) {
		if g, err := game.Read(bytes.NewReader(data)); err == nil {
			if again := kit.Must(game.Read(strings.NewReader(kit.Record(g)))); again.Position() != g.Position() {
				t.Errorf("%q does not read back", data)
			}
		}
	})
}

func TestAForksRecordClaimsOnlyItsOwnMoves(t *testing.T) {
	original := kit.Played("4", 1, 30)
	original.Undo()
	read := kit.Must(game.Read(strings.NewReader(kit.Record(original.Fork(29)))))
	if read.Position() != original.Position() || len(read.Results()) != 0 {
		t.Errorf("got %v with the results %v", read.Position(), read.Results())
	}
	kit.Check(read.Play(kit.Played("4", 1, 30).MoveAt(29)))
	if len(read.Results()) != 1 {
		t.Errorf("after a move, the results are %v", read.Results())
	}
}

func TestACallersMistakesAreErrors(t *testing.T) {
	_, err := kit.Played("4", 1, 0).Move(4, 0)
	kit.WantError(t, err, "not a direction")
	_, err = board.FromRows([][]board.Tile{{2, 4}, {16, 64}})
	kit.WantError(t, err, "exponent")
	_, err = game.From(kit.Rules("2"), 1, game.Position{Board: kit.Board("0,2/0,0").With(board.Cell{}, 64)})
	kit.WantError(t, err, "past the limit")
	kit.WantError(t, json.Unmarshal([]byte(`{"Class":"`+game.Class(3).String()+`"}`), new(game.Result)), "is not a class")
}
