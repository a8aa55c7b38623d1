package store

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/disk"
	"github.com/project/2048/internal/keep/files"
)

// keep stores a game as if it had been played and put away.
func keep(s *Store, g *game.Game) string {
	g.Info.ID = NewID()
	kit.Check(kit.Must(s.Create(g)).Close(g))
	return g.Info.ID
}

func onDisk(t testing.TB) *Store { return New(disk.At(t.TempDir())) }

func recordPath(s *Store, id string) string { return s.files.Path(recordFile(id)) }

func contents(path string) string { return string(kit.Must(os.ReadFile(path))) }

func write(path, text string) { kit.Check(os.WriteFile(path, []byte(text), 0o600)) }

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func always(*game.Game) bool { return true }

// move makes a legal move that takes some time.
func move(g *game.Game, took time.Duration) game.Move {
	for i := g.Len(); ; i++ {
		if m, err := g.Move(board.Direction(i%4), took); err == nil {
			return m
		}
	}
}

func speedrun(goal board.Tile, moves int, pace time.Duration) *game.Game {
	g := kit.Played("4", 1, 0)
	g.Info.Speedrun = goal
	for range moves {
		move(g, pace)
	}
	return g
}

func TestAnIndexLineComesBackAsItWasWritten(t *testing.T) {
	loaded := kit.Played("4", 1, 30).Fork(20)
	loaded.Info.Imported = true
	move(loaded, 0)
	helped := kit.Played("4", 3, 10_000)
	helped.Undo()
	move(helped, 0)
	for _, g := range []*game.Game{loaded, helped, speedrun(5, 40, time.Second), kit.Played("2x5", 1, 0)} {
		g.Info.ID = NewID()
		g.Info.Name = "小明\t\""
		want := summarize(g, time.UnixMilli(1e12))
		line := want.line()
		if got, ok := parseSummary(line); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
		for size := range len(line) - 1 {
			if _, ok := parseSummary(line[:size]); ok {
				t.Errorf("%q reads as a whole line", line[:size])
			}
		}
	}
}

func TestAGameWhoseMergesPassTheLimitIsIndexedOnce(t *testing.T) {
	s := onDisk(t)
	g := kit.At("1099511627776,1099511627776/0,0")
	kit.Must(g.Move(board.Left, 0))
	keep(s, g)
	index := contents(s.files.Path("index"))
	all := kit.Must(s.Summaries())
	if len(all) != 1 || all[0].Results[0].Largest != 41 || all[0].Board != g.Board() || contents(s.files.Path("index")) != index {
		t.Errorf("got %+v from %s", all, contents(s.files.Path("index")))
	}
}

func TestUnaidedTimesSurviveHelpAndALostIndex(t *testing.T) {
	s := onDisk(t)
	g := kit.Played("4", 3, 10_000)
	want := splitsFrom(FirstSplit, g.Splits())
	for g.Len() > 5 {
		g.Undo()
	}
	keep(s, g)
	kit.Check(os.Remove(s.files.Path("index")))
	if got := kit.Must(s.Summaries())[0].Results[0].Splits; len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAnUpgradeKeepsWhatOnlyTheIndexKnows(t *testing.T) {
	s := onDisk(t)
	const later = "9\tfromlate\tsomething new\n"
	write(s.files.Path("index"), "1\tnorecord\t1000\t10\t2048\t2,4/128,2\t900\tunaided 900 128 80 true 4500\t\"Ada\"\n"+later)
	write(s.files.Path("bests.json"), `{"version":1,"index_size":0,"bests":{}}`)
	for range 2 {
		all := kit.Must(s.Summaries())
		if len(all) != 1 || all[0].Name != "Ada" || all[0].Results[0].Splits[0] != (game.Split{Tile: 7, Elapsed: 4500 * time.Millisecond}) {
			t.Fatalf("got %+v", all)
		}
		index := contents(s.files.Path("index"))
		if !strings.HasPrefix(index, "2\t") || !strings.HasSuffix(index, later) || s.Bests("").Get(all[0].Category(all[0].Results[0])) != 900 {
			t.Errorf("the index is %q, and the best scores %v", index, s.Bests(""))
		}
	}
}

func TestVersion2OfTheIndexAndTheBestsStillOpens(t *testing.T) {
	s := onDisk(t)
	kit.Check(os.CopyFS(s.files.Path("."), os.DirFS("testdata/version2")))
	all := kit.Must(s.Summaries())
	if len(all) != 3 {
		t.Fatalf("got %+v", all)
	}
	imported, run, loaded := all[0], all[1], all[2]
	origin := Origin{Seed: 0xbef95dbf266f5382, Fingerprint: 0x63e261f22f1b0c17, Score: 200_000, Moves: 8000, Largest: 14, Loaded: true}
	splits := []game.Split{{Tile: 3, Elapsed: 226 * time.Millisecond}, {Tile: 4, Elapsed: 650 * time.Millisecond}}
	if !imported.Imported || imported.Name != "小明" || loaded.Origin != origin || !slices.Equal(run.SpeedrunSplits(), splits) {
		t.Errorf("got %+v", all)
	}
	if bests := s.Bests(""); !slices.Equal(bests.Splits(run.SpeedrunKind()), splits) {
		t.Errorf("got %+v", bests)
	}
	if got, want := contents(s.files.Path(bestsFile)), contents("testdata/version3/bests.json"); got != want {
		t.Errorf("the best scores became %s", got)
	}
	// Stored fingerprints are compared with new ones, so the hash is frozen.
	g := kit.At("16384,0,0,0/0,0,0,0/0,0,2,0/0,0,0,2")
	kit.Check(g.Play(game.Move{Direction: board.Left, Spawn: game.Spawn{Cell: board.Cell{Row: 2, Col: 3}, Tile: 1}}))
	if fingerprint(g, 1) != origin.Fingerprint {
		t.Errorf("the fingerprint is %x", fingerprint(g, 1))
	}
}

func TestBestSplitsAreTheFastestUnaidedOnesOfTheirKind(t *testing.T) {
	s := onDisk(t)
	kind := Speedrun{board.Size{Rows: 4, Cols: 4}, 10, 5}
	finished := speedrun(5, 90, time.Second)
	keep(s, finished)
	if got := s.Bests("").Splits(kind); len(got) != 3 || !slices.Equal(got, finished.Splits()[1:4]) {
		t.Fatalf("got %v, and the record has %v", got, finished.Splits())
	}
	givenUp := speedrun(5, int(finished.Splits()[1].Elapsed.Seconds()), 900*time.Millisecond)
	keep(s, givenUp)
	keep(s, speedrun(6, 90, time.Millisecond))
	keep(s, speedrun(0, 90, time.Millisecond))
	helped := speedrun(5, 1, time.Millisecond)
	helped.Mark(game.Assisted)
	for range 90 {
		move(helped, time.Millisecond)
	}
	keep(s, helped)
	want := slices.Concat(givenUp.Splits()[1:], finished.Splits()[2:4])
	for _, lost := range []string{"nothing", "bests.json", "index"} {
		kit.Check(s.files.Remove(lost))
		if got := s.Bests("").Splits(kind); !slices.Equal(got, want) {
			t.Errorf("with %s lost: got %v, want %v", lost, got, want)
		}
	}
}

func attempt(info game.Info) *game.Game {
	g := kit.Played("4", 7, 3)
	g.Info = info
	g.Info.ID = NewID()
	return g
}

func TestWithoutItsBookmarkAFirstAttemptIsFoundInTheRecords(t *testing.T) {
	daily := game.Info{Daily: "2026-12-25"}
	for _, bookmark := range []string{"", "\x00\x00\x00", "missing"} {
		s := onDisk(t)
		first := keep(s, attempt(daily))
		second := attempt(daily)
		second.Mark(game.Assisted)
		keep(s, second.Fork(0))
		if bookmark != "missing" {
			kit.Check(s.setBookmark("daily/2026-12-25", bookmark))
		}
		if got := s.FirstAttempt(attempt(daily)); got != first {
			t.Errorf("with the bookmark %q: got %s, want %s", bookmark, got, first)
		}
	}
}

func TestOnlyOneAttemptAtAChallengeIsTheFirst(t *testing.T) {
	s := onDisk(t)
	for _, text := range []string{"club", "Club", "../last", "con", strings.Repeat("🎲", 500), "a\x00b"} {
		first, second := attempt(game.Info{Challenge: text}), attempt(game.Info{Challenge: text})
		if s.FirstAttempt(first) != first.Info.ID || s.FirstAttempt(second) != first.Info.ID {
			t.Errorf("%.20q has no first attempt of its own", text)
		}
	}
}

func TestADeletedGameLeavesNoScore(t *testing.T) {
	s := onDisk(t)
	low, high := kit.Played("4", 1, 20), kit.Played("4", 2, 60)
	keep(s, low)
	id := keep(s, high)
	usual := Category{low.Rules().Size, 10, game.Unaided}
	open := kit.Must(s.Resume(id, always)).Autosave
	if err := s.Delete(id); !errors.Is(err, ErrBusy) || s.Bests("").Get(usual) != high.Position().Score {
		t.Errorf("deleting an open game: got %v", err)
	}
	kit.Check(open.Close(high))
	s.SetLast(id, false)
	kit.Check(s.Delete(id))
	all := kit.Must(s.Summaries())
	if len(all) != 1 || all[0].ID != low.Info.ID || s.Bests("").Get(usual) != low.Position().Score || s.Has(id) || s.Last() != "" {
		t.Errorf("got %+v and %v", all, s.Bests(""))
	}
	kit.WantError(t, s.Delete(id), "no stored game")
	kit.WantError(t, s.Delete("../index"), "no stored game")
}

func TestAnyNameCanBeSavedListedAndDeleted(t *testing.T) {
	s := onDisk(t)
	dice := strings.Repeat("🎲", MaxNameLength-1)
	names := []string{dice + "🎲", dice + "🎯", dice[8:] + "xx", "/" + dice, "..", "nul", "50%"}
	for _, name := range names {
		kit.Check(CheckName(name))
		kit.Check(s.writeSave(name, []byte(name), durable))
	}
	for i, name := range names {
		saves := kit.Must(s.Saves())
		listed := slices.ContainsFunc(saves, func(save Save) bool { return save.Name == name && contents(s.files.Path(save.file)) == name })
		if !listed || len(saves) != len(names)-i {
			t.Errorf("%q is not among %v", name, saves)
		}
		save, _ := s.SaveNamed(name)
		kit.Check(s.DeleteSave(save))
	}
	if left := kit.Must(s.files.List("saves")); len(left) > 0 {
		t.Errorf("%v are left", left)
	}
}

func TestALaterRunClearsWhatKilledWritersLeft(t *testing.T) {
	s := onDisk(t)
	leave := func(name string, age time.Duration) string {
		kit.Check(s.files.Write(name, nil, files.Options{Modified: time.Now().Add(-age)}))
		return s.files.Path(name)
	}
	stale := []string{leave("games/.abcdefgh.2048.1x2y.tmp", time.Hour), leave("saves/.a.2048.9z.tmp", time.Hour), leave(".last.1x2y.tmp", time.Hour)}
	others := []string{leave(".study.json.1x2y.tmp", time.Second), leave(".notes.txt.tmp", time.Hour)}
	keep(s, kit.Played("4", 1, 3))
	if slices.ContainsFunc(stale, exists) || !exists(others[0]) || !exists(others[1]) {
		t.Errorf("%v and %v are left", kit.Must(s.files.List(".")), kit.Must(s.files.List("games")))
	}
}
