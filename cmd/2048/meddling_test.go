//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	kit "github.com/project/2048/internal/dev/testkit"
)

func TestNoMoveIsLostWhenTheDataDirectoryIsDeletedDuringPlay(t *testing.T) {
	u := newUser(t)
	s := u.openRoomy().press("a", moves(1))
	kit.Check(os.RemoveAll(filepath.Join(u.home, "data")))
	s.press("ds", moves(3)).lacks("not being stored")
	s.kill()
	if u.played() != "lrd" || len(u.scores()) != 1 {
		t.Errorf("got the moves %q and the scores %v", u.played(), u.scores())
	}
}

func TestARecordReplacedDuringPlayBecomesASave(t *testing.T) {
	u := newUser(t)
	u.keep(kit.Played("4", 1, 0))
	s := u.open().press("w", moves(1))
	synced := u.write("synced", kit.Record(kit.Played("4", 1, 30)))
	kit.Check(os.Rename(synced, filepath.Join(u.home, "data", "2048", "games", "testgame.2048")))
	s.press("d", moves(2)).press(ctrlL, "testgame-conflict").press("\t\x1b[F", "> .*testgame-conflict").press(enter, moves(30)).kill()
	if got := u.stored("testgame"); got.Len() != 2 {
		t.Errorf("the current game has %d moves stored", got.Len())
	}
}

func TestASaveKeepsTheUnaidedResultUnderALongName(t *testing.T) {
	u := newUser(t)
	g := kit.Played("4", 1, 30)
	u.keep(g)
	name := strings.Repeat("🎲", 64)
	u.open().press("uu", moves(28)).press(ctrlS+name+enter, "Saved as").ends("q")
	if results := u.stored(name).Results(); len(results) != 1 || results[0] != g.Results()[0] {
		t.Errorf("got %v, want %v", results, g.Results())
	}
}
