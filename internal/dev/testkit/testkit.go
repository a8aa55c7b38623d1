// Package testkit holds what the tests of several packages need.
package testkit

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
)

// Must returns a value, and panics on an error that a test does not expect.
func Must[T any](value T, err error) T {
	Check(err)
	return value
}

// Check panics on an error that a test does not expect.
func Check(err error) {
	if err != nil {
		panic(err)
	}
}

// Board parses a position.
func Board(position string) board.Board { return Must(board.Parse(position)) }

// RandomBoard returns a board whose tiles are mostly small, so that it has merges.
func RandomBoard(random *rand.Rand, size board.Size, largest int) board.Board {
	b := Must(board.New(size))
	for c := range b.All() {
		b = b.With(c, board.Tile(random.IntN(1+[...]int{3, largest}[random.IntN(2)])))
	}
	return b
}

// Rules returns the usual rules for a size such as "3x4".
func Rules(size string) game.Rules { return game.DefaultRules(Must(board.ParseSize(size))) }

// At returns a game that starts at a position.
func At(position string) *game.Game {
	b := Board(position)
	return Must(game.From(game.DefaultRules(b.Size()), 1, game.Position{Board: b}))
}

// Played returns a game after so many moves round the compass, or fewer if it is lost.
func Played(size string, seed uint64, moves int) *game.Game {
	g := Must(game.New(Rules(size), seed))
	for i := 0; g.Len() < moves && (i%64 != 0 || !g.Over()); i++ {
		_, _ = g.Move(board.Direction(i%4), 250e6) // a blocked move is passed over
	}
	return g
}

// Record returns a game's record.
func Record(g *game.Game) string {
	var record bytes.Buffer
	Check(g.Write(&record))
	return record.String()
}

// WantError fails a test unless err says all the given things.
func WantError(t testing.TB, err error, says ...string) {
	t.Helper()
	for _, text := range says {
		if err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got error %v, want one that says %q", err, text)
		}
	}
}

// Root returns the top of the source tree.
func Root() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(filepath.Dir(file), "..", "..", "..")
}

// Reference returns the path of a file of reference data that other programs
// made. That data is not part of the project, so the test is skipped without it.
func Reference(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skip("the reference data is not here")
	}
	return path
}

// ReferenceRows returns the rows of a tab-separated reference file, without its header.
func ReferenceRows(t testing.TB, name string) (rows [][]string) {
	t.Helper()
	for line := range strings.Lines(string(Must(os.ReadFile(Reference(t, name))))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows[1:]
}

// Slow skips a test unless SLOW_TESTS is set, as it is in CI.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("SLOW_TESTS") == "" {
		t.Skip("set SLOW_TESTS=1 to run this")
	}
}

// Racing reports whether the race detector is on.
func Racing() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// SeedProperties makes rapid's property tests repeat, unless -rapid.seed says otherwise.
func SeedProperties() {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" {
		Check(seed.Value.Set("2048"))
	}
}
