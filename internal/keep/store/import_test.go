package store

import (
	"os"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

var fileTime = time.Date(2020, 5, 1, 12, 0, 0, 0, time.UTC)

func add(s *Store, g *game.Game) (id string, outcome Outcome) {
	kit.Check(s.Import(func(im *Importer) (err error) {
		id, outcome, err = im.Add(g, "Ada", fileTime)
		return err
	}))
	return id, outcome
}

func asVerse(g *game.Game) *game.Game {
	verse, _ := format.Named("verse")
	data, _, err := verse.Encode(g)
	kit.Check(err)
	return kit.Must(format.Parse(string(data), format.Options{})).Game
}

func TestAGameIsImportedOnceInAnyFormat(t *testing.T) {
	s := At(t.TempDir())
	g := kit.Played("4", 1, 60)
	id, first := add(s, g)
	index := contents(s.path("index"))
	for _, again := range []*game.Game{g, asVerse(g), kit.Played("4", 1, 30)} {
		if sameID, outcome := add(s, again); sameID != id || outcome != Known || contents(s.path("index")) != index {
			t.Errorf("got %s, %s", sameID, outcome)
		}
	}
	// The mark and the date are in the record, so they outlast the index.
	kit.Check(os.Remove(s.path("index")))
	got := kit.Must(s.Summaries())[0]
	if first != Added || !got.Imported || got.Name != "Ada" || !got.Played.Equal(fileTime) || got.Origin.Loaded || s.Last() != "" {
		t.Errorf("got %s and %+v", first, got)
	}
	if len(got.Results) != 1 || got.Results[0].Class != game.Assisted || kit.Must(s.Read(id)).Position() != g.Position() {
		t.Errorf("got %+v", got.Results)
	}
}

func TestGamesThatBeginAlikeAreDifferentGames(t *testing.T) {
	s := At(t.TempDir())
	add(s, kit.Played("4", 1, 60))
	other := kit.Played("4", 1, 20)
	for i := 0; other.Len() < 40; i++ {
		_, _ = other.Move(board.Direction(3-i%4), 0)
	}
	if _, outcome := add(s, other); outcome != Added || len(kit.Must(s.Summaries())) != 2 {
		t.Errorf("got %s", outcome)
	}
}

func TestThePlayersOwnGameIsNotImported(t *testing.T) {
	s := At(t.TempDir())
	own := kit.Played("4", 1, 60)
	exported := asVerse(own)
	own.Undo()
	id := keep(s, own)
	if sameID, outcome := add(s, exported); sameID != id || outcome != Known {
		t.Errorf("a replay from before an undo: got %s", outcome)
	}
	saved := kit.Must(s.Read(id))
	for range 20 {
		own.Undo()
	}
	for i := range 30 {
		_, _ = own.Move(board.Direction(3-i%4), 0)
	}
	kit.Check(kit.Must(s.Create(own)).Close(own))
	if sameID, outcome := add(s, saved); sameID != id || outcome != Known {
		t.Errorf("a save from a line that was given up: got %s", outcome)
	}
}

func TestALongerReplayAddsOnlyItsLaterMoves(t *testing.T) {
	short, long := kit.Played("4", 1, 30), asVerse(kit.Played("4", 1, 60))
	s := At(t.TempDir())
	id, _ := add(s, short)
	sameID, outcome := add(s, long)
	all := kit.Must(s.Summaries())
	if sameID != id || outcome != Extended || len(all) != 1 || all[0].Results[0].Moves != 60 {
		t.Errorf("after an import: got %s and %+v", outcome, all)
	}

	s = At(t.TempDir())
	id = keep(s, short)
	rest, outcome := add(s, long)
	if outcome != Extended || kit.Must(s.Read(id)).Len() != 30 || kit.Must(s.Read(rest)).Origin().Moves != 30 {
		t.Errorf("after the player's own game: got %s", outcome)
	}
	if _, again := add(s, long); again != Known {
		t.Errorf("a second time: got %s", again)
	}
}
