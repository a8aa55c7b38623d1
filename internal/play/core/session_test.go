package core

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/stats"
	"github.com/project/2048/internal/keep/store"
)

// open returns a session whose clock moves a second each time that it is read.
func open(t testing.TB, dir string) *session {
	now := time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC)
	s := newSession(store.New(disk.At(dir)), "Ann", func() time.Time {
		now = now.Add(time.Second)
		return now
	})
	t.Cleanup(func() { _ = s.Close() })
	return s
}

func started(t testing.TB, dir, size string, moves int) *session {
	s := open(t, dir)
	kit.Check(s.Start(kit.Rules(size)))
	makeMoves(s, moves)
	return s
}

func makeMoves(s *session, moves int) {
	for i, goal := 0, s.Game().Len()+moves; s.Game().Len() < goal && !s.Game().Over(); i++ {
		_, _ = s.Move(board.Direction(i % 4))
	}
}

func anyRules(game.Rules) bool { return true }

func recordPath(dir string, s *session) string {
	return filepath.Join(dir, "games", s.Game().Info.ID+".2048")
}

func scores(dir string) []stats.Score {
	return stats.Scores(kit.Must(store.New(disk.At(dir)).Summaries()), stats.Filter{})
}

func TestAnAutosaveCutAtAnyByteResumesToATruePrefix(t *testing.T) {
	dir := t.TempDir()
	s := started(t, dir, "4", 0)
	path := recordPath(dir, s)
	// states maps the record's size after each event to the game then.
	states := map[int]game.Position{}
	note := func() { states[len(kit.Must(os.ReadFile(path)))] = s.Game().Position() }
	note()
	headerSize := len(kit.Must(os.ReadFile(path)))
	for i := range 16 {
		if makeMoves(s, 1); i%5 == 4 {
			note()
			s.Undo()
		}
		if note(); i == 9 {
			s.Redo()
			note()
		}
	}
	kit.Check(s.Close())
	whole, want := kit.Must(os.ReadFile(path)), game.Position{}
	for size := headerSize; size <= len(whole); size++ {
		if state, ok := states[size]; ok {
			want = state
		}
		kit.Check(os.WriteFile(path, whole[:size], 0o600))
		s := open(t, dir)
		if !kit.Must(s.ResumeLast(anyRules)) || s.Game().Position() != want {
			t.Fatalf("cut to %d bytes: got %v, want %v", size, s.Game(), want)
		}
		makeMoves(s, 1)
		if read := kit.Must(store.New(disk.At(dir)).Read(s.Game().Info.ID)).Game; read.Position() != s.Game().Position() {
			t.Fatalf("cut to %d bytes: the next move was not stored", size)
		}
		kit.Check(s.Close())
	}
}

func TestAnUnreadableAutosaveIsKeptAside(t *testing.T) {
	for old, damage := range map[string]string{"record 2": "record 92", "seed": "nonsense"} {
		dir := t.TempDir()
		s := started(t, dir, "4", 5)
		kit.Check(s.Close())
		damaged := strings.Replace(string(kit.Must(os.ReadFile(recordPath(dir, s)))), old, damage, 1)
		kit.Check(os.WriteFile(recordPath(dir, s), []byte(damaged), 0o600))
		resumed, err := open(t, dir).ResumeLast(anyRules)
		aside, ok := errors.AsType[*store.SetAsideError](err)
		if resumed || !ok || string(kit.Must(os.ReadFile(aside.Path))) != damaged {
			t.Errorf("%q: got %v", damage, err)
		}
	}
}

func TestUndoingALossErasesNothingAndCountsOnce(t *testing.T) {
	dir := t.TempDir()
	s := started(t, dir, "3", 1e6)
	lost := s.Game().Position().Score
	if s.Undo(); !scores(dir)[0].Finished {
		t.Error("the lost game is no longer finished")
	}
	makeMoves(s, 1e6)
	for range 2 { // once from the live record, and once from the index
		table := scores(dir)
		all := stats.Compute(kit.Must(store.New(disk.At(dir)).Summaries()), nil, stats.Filter{})
		if len(table) != 2 || table[0].Class != game.Unaided || table[0].Score != lost || table[1].Class != game.Assisted || all.Games != 1 {
			t.Errorf("lost at %d: got %+v and %+v", lost, table, all)
		}
		kit.Check(s.Close())
	}
	if next := started(t, dir, "3", 0); next.Best() != lost {
		t.Errorf("the unaided best is %d, want %d", next.Best(), lost)
	}
	if other := started(t, dir, "5", 0); other.Best() != 0 {
		t.Errorf("another size has the best %d", other.Best())
	}
}

func TestTheIndexIsRebuiltFromTheRecords(t *testing.T) {
	for name, damage := range map[string]func(path string) error{
		"lost": os.Remove,
		"cut":  func(path string) error { return os.Truncate(path, 30) },
		"torn": func(path string) error { return os.Truncate(path, kit.Must(os.Stat(path)).Size()-5) },
	} {
		dir := t.TempDir()
		kit.Check(started(t, dir, "3", 3).Close())
		s := open(t, dir)
		kit.Must(s.ResumeLast(anyRules))
		makeMoves(s, 1e6)
		kit.Check(s.Close())
		kit.Check(started(t, dir, "2", 1e6).Close())
		index, want := filepath.Join(dir, "index"), s.Game().Position().Score
		if name == "torn" { // the line that tears is the first game's second
			lines := strings.SplitAfter(string(kit.Must(os.ReadFile(index))), "\n")
			kit.Check(os.WriteFile(index, []byte(lines[0]+lines[2]+lines[1]), 0o600))
		}
		kit.Check(damage(index))
		next := open(t, dir)
		kit.Must(next.ResumeLast(anyRules))
		kit.Check(next.Start(kit.Rules("3")))
		if best, table := next.Best(), scores(dir); best != want || len(table) != 2 || table[1].Score != want {
			t.Errorf("%s: the best is %d, not %d, and the table %+v", name, best, want, table)
		}
	}
}

func TestTheGameThatResumesIsTheOneThatThePlayerMovedInLast(t *testing.T) {
	dir := t.TempDir()
	own := started(t, dir, "4", 3)
	kit.Check(started(t, dir, "4", 0).Close())
	makeMoves(own, 3)
	kit.Check(own.Close())
	watched := open(t, dir)
	watched.watching = true
	for range 2 {
		kit.Check(watched.Start(kit.Rules("4")))
		_, _ = watched.MachineMove(board.Left)
	}
	kit.Check(watched.Close())
	next := open(t, dir)
	if store.New(disk.At(dir)).Last() != watched.Game().Info.ID || !kit.Must(next.ResumeLast(anyRules)) || next.Game().Info.ID != own.Game().Info.ID {
		t.Errorf("resumed %+v", next.Game())
	}
}

func TestLoadingAGameDoesNotCountItAgain(t *testing.T) {
	dir := t.TempDir()
	s := started(t, dir, "3", 1e6)
	s.Adopt(s.Game().Fork(s.Game().Len()))
	kit.Check(s.Close())
	kit.Must(open(t, dir).ResumeLast(anyRules))
	if table := scores(dir); len(table) != 1 {
		t.Errorf("got %+v", table)
	}
}

func TestClasses(t *testing.T) {
	for _, c := range []struct {
		want game.Class
		act  func(*session)
	}{
		{game.Unaided, func(s *session) { s.Redo() }},
		{game.Assisted, func(s *session) { s.Assist() }},
		{game.Assisted, func(s *session) { kit.Check(s.StartSeeded(kit.Rules("4"), 1)) }},
		{game.Assisted, func(s *session) { s.Adopt(kit.Played("4", 1, 9).Fork(9)) }},
		{game.Machine, func(s *session) { _, _ = s.MachineMove(board.Left) }},
	} {
		dir := t.TempDir()
		s := started(t, dir, "4", 3)
		c.act(s)
		kit.Check(s.Close())
		if s = open(t, dir); !kit.Must(s.ResumeLast(anyRules)) || s.Game().Class() != c.want {
			t.Errorf("got %s, want %s", s.Game().Class(), c.want)
		}
	}
}

func TestANewGameKeepsTheOldOne(t *testing.T) {
	s := started(t, t.TempDir(), "4", 12)
	id, left := s.Game().Info.ID, s.Game().Position()
	kit.Check(s.Start(kit.Rules("5")))
	kit.Check(s.Resume(id))
	if s.Game().Position() != left || s.Game().Class() != game.Unaided || !s.Undo() {
		t.Errorf("got %v, want %v", s.Game().Position(), left)
	}
}

func TestAWinIsAnnouncedOnce(t *testing.T) {
	s := open(t, t.TempDir())
	s.Adopt(kit.At("1024,1024,0,0/512,512,1024,0/0,0,0,0/0,0,0,0").Fork(0))
	first, second := kit.Must(s.Move(board.Left)), kit.Must(s.Move(board.Left))
	if !first.Won || second.Won || s.Game().Board().Count(11) != 2 {
		t.Errorf("announced %v, then %v, on %s", first.Won, second.Won, s.Game().Board())
	}
}

func TestOnlyTheFirstDailyAttemptIsUnaided(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	kit.Check(s.Daily())
	makeMoves(s, 5)
	id, opening := s.Game().Info.ID, s.Game().At(0)
	kit.Check(s.Start(kit.Rules("4")))
	if kit.Check(s.Daily()); s.Game().Info.ID != id || s.Game().Class() != game.Unaided {
		t.Error("the first attempt was not resumed")
	}
	makeMoves(s, 1e6)
	if kit.Check(s.Daily()); s.Game().Position() != opening || s.Game().Class() != game.Assisted {
		t.Errorf("the second attempt is %s at %v", s.Game().Class(), s.Game().Position())
	}
	// Everyone must get this game on this date, in every version.
	if s.Game().Seed() != 16621001793143435341 {
		t.Errorf("the seed is %d", s.Game().Seed())
	}
}

func TestPlayGoesOnWithoutADiskAndIsStoredWhenItComesBack(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	kit.Check(os.WriteFile(dir, nil, 0o600))
	s := started(t, dir, "4", 5)
	if s.SaveError() == nil || s.Game().Len() != 5 {
		t.Fatalf("the error is %v after %d moves", s.SaveError(), s.Game().Len())
	}
	kit.Check(os.Remove(dir))
	makeMoves(s, 5)
	if read := kit.Must(store.New(disk.At(dir)).Read(s.Game().Info.ID)).Game; s.SaveError() != nil || read.Position() != s.Game().Position() {
		t.Errorf("the error is %v, and the record is at %v", s.SaveError(), read.Position())
	}
}

func TestTheClockLeavesOutTimeAway(t *testing.T) {
	now := time.Now()
	s := newSession(store.New(disk.At(t.TempDir())), "", func() time.Time { return now })
	defer func() { kit.Check(s.Close()) }()
	kit.Check(s.Start(kit.Rules("4")))
	for _, wait := range []time.Duration{time.Hour, 2 * time.Second, 8 * time.Hour} {
		now = now.Add(wait)
		makeMoves(s, 1)
	}
	if got := s.Game().Position().Elapsed; got != 5*time.Minute+2*time.Second {
		t.Errorf("got %v", got)
	}
}
