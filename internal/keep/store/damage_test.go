package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/files"
)

func TestTheMovesBeforeDamageResumeAndTheFileIsKept(t *testing.T) {
	zeros := func(n int) string { return strings.Repeat("\x00", n) }
	for name, damage := range map[string]func(rest string) string{
		"zeros to the end":   func(rest string) string { return zeros(len(rest)) },
		"zeros, then moves":  func(rest string) string { return rest[:5] + zeros(40) + rest[45:] },
		"a block of zeros":   func(rest string) string { return zeros(1<<17) + rest },
		"a line of nonsense": func(rest string) string { return "nonsense\n" + rest },
	} {
		s := onDisk(t)
		whole, before := kit.Played("4", 1, 30), kit.Played("4", 1, 25)
		id := keep(s, whole)
		before.Info = whole.Info
		sound := string(journalOf(before))
		damaged := sound + damage(contents(recordPath(s, id))[len(sound):])
		write(recordPath(s, id), damaged)
		if reading := kit.Must(s.Read(id)); reading.Game.Len() != 25 || len(reading.Notes) != 1 {
			t.Errorf("%s: read %d moves, with the notes %v", name, reading.Game.Len(), reading.Notes)
		}
		resumed := kit.Must(s.Resume(id, always))
		kit.Check(resumed.Autosave.Move(move(resumed.Game, 0)))
		kit.Check(resumed.Autosave.Close(resumed.Game))
		if got := kit.Must(s.Read(id)); got.Game.Len() != 26 || got.Notes != nil || contents(resumed.DamagedCopy) != damaged {
			t.Errorf("%s: got %+v", name, resumed)
		}
		kit.Check(s.Delete(id))
		if s.Restore(); s.Has(id) {
			t.Errorf("%s: the deleted game came back", name)
		}
	}
}

func TestWhatAnOlderCopyCouldNotReadComesBack(t *testing.T) {
	s := onDisk(t)
	g := kit.Played("4", 1, 60)
	id := keep(s, g)
	size := kit.Must(s.indexSize())
	write(s.files.Path(bestsFile), fmt.Sprintf(`{"version":1,"index_size":%d,"bests":{}}`, size))
	kit.Must(s.keepCopy(id, "", journalOf(g)))
	kit.Check(s.files.Remove(recordFile(id)))
	newer := kit.Must(s.keepCopy("fromlate", "", []byte("2048 record 9\n")))
	s.Restore()
	best := s.Bests("").Get(Category{g.Rules().Size, 10, game.Unaided})
	if kit.Must(s.Read(id)).Game.Position() != g.Position() || best != g.Position().Score {
		t.Errorf("the best score is %d", best)
	}
	if left := kit.Must(s.files.List(unreadableDir)); len(left) != 1 || !exists(newer) {
		t.Errorf("%v are left", left)
	}
}

// counting is a directory that counts the bytes read from it.
type counting struct {
	files.System
	read int
}

func (c *counting) Read(name string, offset, limit int64) ([]byte, error) {
	data, err := c.System.Read(name, offset, limit)
	c.read += len(data)
	return data, err
}

func TestNoHugeFileIsReadWhole(t *testing.T) {
	dir := &counting{System: disk.At(t.TempDir())}
	s := New(dir)
	id := keep(s, kit.Played("4", 1, 60))
	for _, name := range []string{notesFile, progressFile, lastFile, indexFile, bestsFile} {
		kit.Check(os.WriteFile(dir.Path(name), nil, 0o600))
		kit.Check(os.Truncate(dir.Path(name), 300<<20))
	}
	_, err := s.CoachNotes()
	kit.WantError(t, err, notesFile, "32 MiB")
	_, err = s.LessonsDone()
	kit.WantError(t, err, progressFile, "1 MiB")
	if bests, all := s.Bests(""), kit.Must(s.Summaries()); len(bests) != 1 || len(all) != 1 || all[0].ID != id || s.Last() != "" {
		t.Errorf("got %v and %+v", bests, all)
	}
	if size := kit.Must(s.indexSize()); dir.read > 20<<20 || size > 1000 {
		t.Errorf("%d bytes were read, and the index has %d", dir.read, size)
	}
}

func TestAByteOrderMarkIsRead(t *testing.T) {
	s := onDisk(t)
	write(s.files.Path(notesFile), "\ufeff"+contents("testdata/study2/study.json"))
	write(s.files.Path(progressFile), "\ufeff"+contents("testdata/study2/course.json"))
	if len(kit.Must(s.CoachNotes()).Cards) == 0 || len(kit.Must(s.LessonsDone())) == 0 {
		t.Error("nothing was read")
	}
}

func TestAnImportThatWaitsSaysSoAndCanBeStopped(t *testing.T) {
	s := onDisk(t)
	ctx, stop := context.WithCancel(t.Context())
	err := s.Import(t.Context(), nil, func(*Importer) error { return s.Import(ctx, stop, nil) })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMarkingAGameLeavesItsTime(t *testing.T) {
	s := onDisk(t)
	id, _ := add(s, kit.Played("4", 1, 9))
	write(recordPath(s, id), strings.Replace(contents(recordPath(s, id)), "class assisted", "class unaided", 1))
	kit.Check(os.Chtimes(recordPath(s, id), fileTime, fileTime))
	kit.Check(s.MarkAssisted(id))
	for range 2 {
		if played := kit.Must(s.Summaries())[0].Played; !played.Equal(fileTime) || kit.Must(s.Read(id)).Game.Class() != game.Assisted {
			t.Errorf("it was played at %v", played)
		}
		kit.Check(s.files.Remove(indexFile))
	}
}
