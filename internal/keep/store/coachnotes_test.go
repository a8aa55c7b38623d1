package store_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/store"
)

func copyOfTestdata(t *testing.T, name string) (dir string) {
	dir = t.TempDir()
	kit.Check(os.CopyFS(dir, os.DirFS(filepath.Join("testdata", name))))
	return dir
}

func TestCoachNotesOfVersion1OpensWholeAndStaysSoWhenWritten(t *testing.T) {
	s := store.New(disk.At(copyOfTestdata(t, "study1")))
	want := store.CoachNotes{
		Version: 3,
		Reviews: map[string]store.Reviewed{"oqyqmswb": {Accuracy: 44.87248365131353, Moves: 240, Measure: store.ByPoints}},
		Scans:   map[string]store.Scan{},
		Ratings: map[string]store.Rated{},
		Cards: []store.Card{{
			Board: kit.Board("2,0,0,2/8,16,128,8/4,64,8,32/2,2,16,4"), FourChance: 10,
			Streak: 1, Due: time.Date(2026, 12, 26, 9, 30, 0, 0, time.UTC),
		}},
	}
	for range 2 {
		if got := kit.Must(s.CoachNotes()); !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v", got)
		}
		kit.Check(s.ChangeCoachNotes(func(*store.CoachNotes) {}))
	}
}

func TestCoachNotesOfLaterVersionsAreWrittenAsTheyWereRead(t *testing.T) {
	for _, name := range []string{"study2", "study3"} {
		dir := copyOfTestdata(t, name)
		want := strings.Replace(string(kit.Must(os.ReadFile(filepath.Join(dir, "study.json")))), `"version": 2`, `"version": 3`, 1)
		kit.Check(store.New(disk.At(dir)).ChangeCoachNotes(func(*store.CoachNotes) {}))
		if after := string(kit.Must(os.ReadFile(filepath.Join(dir, "study.json")))); after != want {
			t.Errorf("%s became\n%s", name, after)
		}
	}
}

func TestALessonIsDoneOnce(t *testing.T) {
	s := store.New(disk.At(copyOfTestdata(t, "study2")))
	for _, id := range []string{"wall", "corner", "wall"} {
		kit.Check(s.FinishLesson(id))
	}
	if done := kit.Must(s.LessonsDone()); !slices.Equal(done, []string{"corner", "wall"}) {
		t.Errorf("got %v", done)
	}
}

func TestCoachNotesOrProgressThatCannotBeReadIsLeftAsItIs(t *testing.T) {
	for text, says := range map[string]string{`{"version": 9, "cards": 1, "done": 1}`: "version 9", `{}`: "version 0", `{"vers`: "JSON"} {
		dir := t.TempDir()
		for name, change := range map[string]func() error{
			"study.json":  func() error { return store.New(disk.At(dir)).ChangeCoachNotes(func(*store.CoachNotes) {}) },
			"course.json": func() error { return store.New(disk.At(dir)).FinishLesson("corner") },
		} {
			path := filepath.Join(dir, name)
			kit.Check(os.WriteFile(path, []byte(text), 0o600))
			kit.WantError(t, change(), name, says)
			if now := string(kit.Must(os.ReadFile(path))); now != text {
				t.Errorf("%s became %s", name, now)
			}
		}
	}
}

func TestABadCardIsNamedAndKeptAndTheRestAreUsable(t *testing.T) {
	for bad, says := range map[string]string{
		`{"board":"2,0/0,4","streak":-1}`: "streak is -1", `{"board":"2,0/0,4","four_chance":200}`: "is 200",
		`{"board":"3,0/0,4"}`: "not a tile", `{"board":"2,0/0,4","goal":7}`: "7 is not a tile", `{}`: "no tiles",
	} {
		dir := t.TempDir()
		path := filepath.Join(dir, "study.json")
		kit.Check(os.WriteFile(path, []byte(`{"version":2,"cards":[{"board":"2,2/0,4"},`+bad+`]}`), 0o600))
		s := store.New(disk.At(dir))
		for range 2 {
			notes := kit.Must(s.CoachNotes())
			kit.WantError(t, notes.Problem, path, "card 2", says)
			if len(notes.Cards) != 1 {
				t.Errorf("%s: the cards are %v", bad, notes.Cards)
			}
			kit.Check(s.ChangeCoachNotes(func(*store.CoachNotes) {}))
		}
	}
}
