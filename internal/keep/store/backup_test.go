package store

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/memfiles"
)

func inMemory() *Store { return New(new(memfiles.System)) }

func restoreText(t *testing.T, s *Store, text string) (restored Restored, err error) {
	err = s.Import(t.Context(), func() {}, func(im *Importer) (err error) {
		restored, err = im.Restore(t.Context(), text)
		return err
	})
	return restored, err
}

func transfer(t *testing.T, from, to *Store) Restored {
	return kit.Must(restoreText(t, to, string(kit.Must(from.Export()))))
}

func named(id string, g *game.Game) *game.Game {
	g.Info.ID = id
	return g
}

func TestABackupOfVersion1ComesBackWhole(t *testing.T) {
	text := string(kit.Must(os.ReadFile("testdata/backup1.json")))
	s := inMemory()
	for _, want := range []Restored{{Added: 3}, {Known: 3}} {
		if got := kit.Must(restoreText(t, s, text)); got != want {
			t.Errorf("got %+v, not %+v", got, want)
		}
		if again := string(kit.Must(s.Export())); again != text {
			t.Errorf("it comes out as %s", again)
		}
	}
	daily := kit.Must(link.SharedGame(game.Info{Daily: "2026-12-25"}))
	if own := s.Attempt(daily); own.Class() != game.Unaided || own.Info.Imported || !s.PlayedDaily("2026-12-25") || len(kit.Must(s.FriendsResults(daily))) != 1 {
		t.Errorf("the daily game is %+v", own.Info)
	}
}

func TestAGameGoesOnFromEitherPlace(t *testing.T) {
	phone, desk := inMemory(), inMemory()
	kit.Check(phone.put(named("gameaaaa", kit.Played("4", 1, 20)), time.Now()))
	transfer(t, phone, desk)
	further := named("gameaaaa", kit.Played("4", 1, 30))
	kit.Check(desk.put(further, time.Now()))
	if transfer(t, phone, desk).Added != 0 || transfer(t, desk, phone).Added != 1 || kit.Must(phone.Read("gameaaaa")).Game.Len() != 30 {
		t.Error("the longer game did not win")
	}

	// Played on in both places, both lines are kept, and the unaided one counts once.
	other := further.Clone()
	for i, g := range []*game.Game{further, other} {
		for d := range 4 {
			_, _ = g.Move(board.Direction((d+i)%4), 0)
		}
	}
	kit.Check(phone.put(further, time.Now()))
	kit.Check(desk.put(other, time.Now()))
	first, second := transfer(t, desk, phone), transfer(t, desk, phone)
	games := kit.Must(phone.Summaries())
	if first.Added != 1 || second.Added != 0 || len(games) != 2 || games[0].Class() == games[1].Class() {
		t.Errorf("got %+v, %+v and %+v", first, second, games)
	}
}

func TestABackupTakesNothingAway(t *testing.T) {
	here, there := inMemory(), inMemory()
	for i, s := range []*Store{here, there} {
		kit.Check(s.WriteSave("best", kit.Played("4", uint64(i), 9)))
		kit.Check(s.Remember("theme", []string{"dark", "classic"}[i]))
		kit.Check(s.FinishLesson([]string{"a", "b"}[i]))
		kit.Check(s.ChangeCoachNotes(func(notes *CoachNotes) {
			notes.Cards = []Card{{Board: kit.Board("2,0/0,0"), Streak: i}, {Board: kit.Played("4", uint64(i), 9).Board()}}
		}))
	}
	transfer(t, there, here)
	transfer(t, there, here)
	cards := kit.Must(here.CoachNotes()).Cards
	if len(kit.Must(here.Saves())) != 2 || len(kit.Must(here.LessonsDone())) != 2 || len(cards) != 3 || cards[0].Streak != 1 {
		t.Errorf("got %v and %+v", kit.Must(here.Saves()), cards)
	}
	if theme := kit.Must(here.Settings()).Values["theme"]; theme != "dark" {
		t.Errorf("the theme is %s", theme)
	}
}

func TestAFaultInABackupIsNamedAndCostsNothingElse(t *testing.T) {
	text := string(kit.Must(os.ReadFile("testdata/backup1.json")))
	s := inMemory()
	bad := strings.NewReplacer(`"id": "gameaaaa"`, `"id": "../../x"`, `"daily/2026-12-25"`, `"settings.toml"`).Replace(text)
	restored, err := restoreText(t, s, bad)
	if restored.Added != 2 || err == nil || !strings.Contains(err.Error(), "../../x") || kit.Must(s.Settings()).Values["theme"] != "dark" {
		t.Errorf("got %+v and %v", restored, err)
	}
	for text, want := range map[string]string{text[:len(text)/2]: "cannot be read", `{"format": "2048 backup", "version": 2}`: "version 2"} {
		if _, err := restoreText(t, s, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %s", err, want)
		}
	}
	kit.Check(s.files.Write(recordFile("gamecccc"), []byte("nonsense\n"), files.Options{}))
	if data, leftOut := s.Export(); leftOut == nil || !strings.Contains(string(data), "gamebbbb") {
		t.Errorf("a damaged record gave %v", leftOut)
	}
}

func TestACopyThatWasPlayedOnHidesNoOriginal(t *testing.T) {
	here, there := inMemory(), inMemory()
	kit.Check(there.put(named("gameaaaa", kit.Played("4", 1, 50).Fork(50)), time.Now()))
	kit.Check(there.put(named("gamebbbb", kit.Played("4", 1, 40)), time.Now()))
	if transfer(t, there, here).Added != 2 || kit.Must(here.Read("gamebbbb")).Game.Class() != game.Unaided {
		t.Errorf("got %+v", kit.Must(here.Summaries()))
	}
}

// attempting stores a first attempt at a challenge.
func attempting(s *Store, id string, firstMove int) {
	g := kit.Must(link.SharedGame(game.Info{ID: id, Challenge: "pizza"}))
	s.FirstAttempt(g)
	for n := range 30 {
		_, _ = g.Move(board.Direction((firstMove+n)%4), 0)
	}
	kit.Check(s.put(g, time.Now()))
}

func TestABackupGivesNoSecondUnaidedTry(t *testing.T) {
	classOf := func(s *Store, id string) game.Class { return kit.Must(s.Read(id)).Game.Class() }
	here, there := inMemory(), inMemory()
	attempting(here, "gameaaaa", 0)
	attempting(there, "gamebbbb", 1)
	if transfer(t, there, here).Added != 1 || transfer(t, there, here).Added != 0 || classOf(here, "gamebbbb") != game.Assisted {
		t.Error("a challenge has two unaided attempts")
	}

	early := string(kit.Must(there.Export()))
	kit.Check(there.Delete("gamebbbb"))
	kit.Must(restoreText(t, there, early))
	if classOf(there, "gamebbbb") != game.Assisted {
		t.Error("a deleted attempt can be played again unaided")
	}

	helped := named("gamecccc", kit.Played("4", 1, 20))
	helped.Mark(game.Assisted)
	kit.Check(there.put(helped, time.Now()))
	kit.Check(here.put(named("gamecccc", kit.Played("4", 1, 25)), time.Now()))
	if transfer(t, there, here); classOf(here, "gamecccc") != game.Assisted {
		t.Error("help in one place did not count in the other")
	}
}

func TestTheLaterAnswerToAPuzzleStands(t *testing.T) {
	now := time.Now()
	solved := Card{Board: kit.Board("2,0/0,0"), Streak: 3, Answered: now, Due: now.AddDate(0, 0, 21)}
	missed := Card{Board: solved.Board, Answered: now.Add(time.Hour), Due: now.AddDate(0, 0, 1)}
	for _, pair := range [][2]Card{{solved, missed}, {missed, solved}} {
		notes := CoachNotes{Cards: []Card{pair[0]}}
		if notes.merge(CoachNotes{Cards: []Card{pair[1]}}); notes.Cards[0].Streak != 0 {
			t.Errorf("got %+v", notes.Cards)
		}
	}
}
