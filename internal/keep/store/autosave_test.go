//go:build unix

package store

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
)

// A meddler does something to a record that is open, and returns what must then be kept, if anything.
type meddler func(s *Store, path string) (other string)

func replace(path, text string) string {
	write(path+".sync", text)
	kit.Check(os.Rename(path+".sync", path))
	return text
}

var meddlers = map[string]meddler{
	"the record is deleted": func(_ *Store, path string) string {
		kit.Check(os.Remove(path))
		return ""
	},
	"the directory is deleted": func(s *Store, _ string) string {
		kit.Check(os.RemoveAll(s.files.Path(".")))
		return ""
	},
	"the record is replaced by its copy": func(_ *Store, path string) string {
		replace(path, contents(path))
		return ""
	},
	"the record is cut short": func(_ *Store, path string) string {
		write(path, contents(path)[:len(contents(path))-30])
		return ""
	},
	"the record is replaced by another": func(_ *Store, path string) string {
		return replace(path, kit.Record(kit.Played("4", 2, 50)))
	},
	"the record is overwritten": func(_ *Store, path string) string {
		write(path, "no record")
		return "no record"
	},
	"the record is added to": func(_ *Store, path string) string {
		write(path, contents(path)+"undo\n")
		return contents(path)
	},
}

func started(t *testing.T) (*Store, *game.Game, *Autosave) {
	s := onDisk(t)
	g := kit.Played("4", 1, 20)
	g.Info.ID = NewID()
	return s, g, kit.Must(s.Create(g))
}

// wantKept checks that the game is stored whole, and that other, if any, is the only save.
func wantKept(t *testing.T, s *Store, g *game.Game, other string) {
	t.Helper()
	if read := kit.Must(s.Read(g.Info.ID)).Game; kit.Record(read) != kit.Record(g) {
		t.Errorf("the record is at %v, and the game at %v", read.Position(), g.Position())
	}
	var saved strings.Builder
	for _, save := range kit.Must(s.Saves()) {
		saved.WriteString(contents(s.files.Path(save.file)))
	}
	if saved.String() != other {
		t.Errorf("the saves hold %q, want %q", &saved, other)
	}
}

func TestAnAppendNoticesAMeddlerAndRewriteLosesNothing(t *testing.T) {
	for name, meddle := range meddlers {
		t.Run(name, func(t *testing.T) {
			s, g, open := started(t)
			other := meddle(s, recordPath(s, g.Info.ID))
			kit.WantError(t, open.Move(move(g, 0)), "deleted or replaced")
			kit.Check(open.Rewrite(g))
			kit.Check(open.Move(move(g, 0)))
			wantKept(t, s, g, other)
			if _, err := s.Resume(g.Info.ID, always); !errors.Is(err, ErrBusy) {
				t.Errorf("a second copy got %v", err)
			}
			kit.Check(open.Close(g))
		})
	}
}

func TestCloseNoticesAMeddlerAfterTheLastMove(t *testing.T) {
	check := func(name string, meddle meddler) {
		t.Run(name, func(t *testing.T) {
			s, g, open := started(t)
			other := meddle(s, recordPath(s, g.Info.ID))
			kit.Check(open.Close(g))
			wantKept(t, s, g, other)
		})
	}
	for name, meddle := range meddlers {
		check(name, meddle)
	}
	check("the record is changed at the same size", func(_ *Store, path string) string {
		write(path, strings.Replace(contents(path), "250ms", "999ms", 1))
		return contents(path)
	})
}

func TestASaveCopiedAmongTheGamesCanBePlayedOn(t *testing.T) {
	s, g, open := started(t)
	kit.Check(open.Close(g))
	write(recordPath(s, g.Info.ID), kit.Record(g))
	resumed := kit.Must(s.Resume(g.Info.ID, always))
	g, open = resumed.Game, resumed.Autosave
	kit.Check(open.Move(move(g, 0)))
	wantKept(t, s, g, "")
	kit.Check(open.Close(g))
}

func TestDiscardSparesWhatReplacedTheRecord(t *testing.T) {
	s, g, open := started(t)
	other := replace(recordPath(s, g.Info.ID), kit.Record(kit.Played("4", 2, 50)))
	open.Discard()
	if contents(recordPath(s, g.Info.ID)) != other {
		t.Error("the other record has changed")
	}
}

func BenchmarkAppend(b *testing.B) {
	g := kit.Played("4", 1, 1)
	g.Info.ID = NewID()
	open := kit.Must(onDisk(b).Create(g))
	defer open.Discard()
	for b.Loop() {
		kit.Check(open.Move(g.MoveAt(0)))
	}
}
