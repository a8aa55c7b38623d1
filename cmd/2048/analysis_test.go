//go:build unix

package main

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

// showsPosition waits for the analysis board's line that gives its position.
func (s *screen) showsPosition(position any) *screen {
	s.t.Helper()
	return s.sees(`\s` + regexp.QuoteMeta(fmt.Sprint(position)) + `\s`)
}

// elsewhere is a game from another program, with 4s among its new tiles.
func elsewhere() *game.Game {
	g := kit.Must(game.New(game.Rules{Size: kit.Rules("4").Size, Goal: 11, FourChance: 30}, 5))
	for g.Len() < 20 {
		moves := slices.Collect(g.Board().Moves())
		kit.Must(g.Move(moves[g.Len()%len(moves)].Direction, 0))
	}
	return g
}

func TestFollowingAGameFromElsewhereGivesItsBoards(t *testing.T) {
	u, g := newUser(t), elsewhere()
	s := u.open("analyze").press(pasted(strings.ReplaceAll(g.At(0).Board.String(), "/", "\n"))).showsPosition(g.At(0).Board)
	for m, p := range g.History() {
		keys := []string{up, right, down, left}[m.Direction] + string(rune('a'+4*m.Spawn.Cell.Row+m.Spawn.Cell.Col))
		if m.Spawn.Tile == 2 {
			keys += "4"
		}
		s.press(keys).showsPosition(p.Board)
	}
	s.sees("Hint").showsPosition(g.Board()).press("uu").showsPosition(g.At(18).Board).press("yy"+ctrlS+"phone"+enter, "Saved as").ends("q")
	if saved := u.stored("phone"); saved.Position() != g.Position() || len(u.scores()) != 0 {
		t.Errorf("saved %v, with the scores %v", saved.Position(), u.scores())
	}
}

func TestFollowingAGameInPlainMode(t *testing.T) {
	u, g := newUser(t), elsewhere()
	var input strings.Builder
	fmt.Fprintln(&input, g.At(0).Board)
	for m := range g.History() {
		fmt.Fprintf(&input, "%s\n9 9\n%d %d %s\n", m.Direction, m.Spawn.Cell.Row+1, m.Spawn.Cell.Col+1, m.Spawn.Tile)
	}
	said := u.pipe(input.String()+"save line.2048\nset 1 1 512\nposition\nplay\n", "analyze", "--depth", "1")
	if saved := u.stored("line.2048"); saved.Position() != g.Position() || !strings.Contains(said, "\n512,") || u.stored().Board().Max() != 9 {
		t.Errorf("saved %v, and it said\n%s", saved.Position(), said)
	}
}

func TestEditingTurningAndCopyingABoard(t *testing.T) {
	click := func(x, y int) string { return fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y) }
	u := newUser(t)
	s := u.open("analyze", "--size", "2x3", "--time", "1h").press("2 5 10 7", "No tile starts with 7")
	s.press(right + "++-" + enter).showsPosition("2,512,1024/0,2,0")
	s.press(click(8, 12) + click(8, 12) + click(8, 12) + enter).showsPosition("2,512,1024/4,2,0")
	s.press("t").showsPosition("4,2/2,512/0,1024").press("m").showsPosition("2,4/512,2/1024,0")
	s.press(pasted("2 0\n0 0"+strings.Repeat(" ", 140_000)), "too long to paste")
	s.press(pasted("2 3\n0 0"), "3 is not a tile|exponents").press("c", "if the terminal allows it:\\s+2,4/512,2/1024,0")
	if !bytes.Contains(s.Output(), []byte(base64.StdEncoding.EncodeToString([]byte("2,4/512,2/1024,0")))) {
		t.Error("the position did not go to the clipboard")
	}
	s.press(down+" o", "taken over", moves(1), "assisted").ends("q")
}

func TestAnalysingAGameInPlayMarksIt(t *testing.T) {
	for name, open := range map[string]func(u *user) *screen{
		"command": func(u *user) *screen { return u.open("analyze") },
		"menu":    func(u *user) *screen { return u.open().choose("Tools", "Analyse this").press(enter) },
		"replay":  func(u *user) *screen { return u.open("replay").press("b") },
		"review":  func(u *user) *screen { return u.open().press("v", "Rating").press("b") },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.keep(kit.Played("4", 1, 30))
			open(u).sees("Analysis", "counts as assisted").ends("q")
			if g := u.stored(); g.Class() != game.Assisted || g.Len() != 30 || len(u.scores()) != 1 {
				t.Errorf("the game is %s, and the scores are %v", g.Class(), u.scores())
			}
		})
	}
}

func TestNoKeyWaitsForTheAnalysis(t *testing.T) {
	newUser(t).open("analyze", roomy, "--time", "1h").sees("Thinking").press("m").showsPosition("0,0,0,0/0,16,8,0/0,64,32,0/0,0,0,0").ends("q")
}
