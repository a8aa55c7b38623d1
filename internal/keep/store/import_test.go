package store

import (
	"context"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/format"
)

var fileTime = time.Date(2020, 5, 1, 12, 0, 0, 0, time.UTC)

func add(s *Store, g *game.Game) (id string, outcome Outcome) {
	kit.Check(s.Import(context.Background(), func() {}, func(im *Importer) (err error) {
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
	s := onDisk(t)
	g := kit.Played("4", 1, 60)
	id, first := add(s, g)
	index := contents(s.files.Path("index"))
	for _, again := range []*game.Game{g, asVerse(g), kit.Played("4", 1, 30)} {
		if sameID, outcome := add(s, again); sameID != id || outcome != Known || contents(s.files.Path("index")) != index {
			t.Errorf("got %s, %s", sameID, outcome)
		}
	}
	// The mark and the date are in the record, so they outlast the index.
	kit.Check(os.Remove(s.files.Path("index")))
	got := kit.Must(s.Summaries())[0]
	if first != Added || !got.Imported || got.Name != "Ada" || !got.Played.Equal(fileTime) || got.Origin.Loaded || s.Last() != "" {
		t.Errorf("got %s and %+v", first, got)
	}
	if len(got.Results) != 1 || got.Results[0].Class != game.Assisted || kit.Must(s.Read(id)).Game.Position() != g.Position() {
		t.Errorf("got %+v", got.Results)
	}
}

func TestGamesThatBeginAlikeAreDifferentGames(t *testing.T) {
	s := onDisk(t)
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
	s := onDisk(t)
	own := kit.Played("4", 1, 60)
	exported := asVerse(own)
	own.Undo()
	id := keep(s, own)
	if sameID, outcome := add(s, exported); sameID != id || outcome != Known {
		t.Errorf("a replay from before an undo: got %s", outcome)
	}
	saved := kit.Must(s.Read(id)).Game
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
	s := onDisk(t)
	id, _ := add(s, short)
	sameID, outcome := add(s, long)
	all := kit.Must(s.Summaries())
	if sameID != id || outcome != Extended || len(all) != 1 || all[0].Results[0].Moves != 60 {
		t.Errorf("after an import: got %s and %+v", outcome, all)
	}

	s = onDisk(t)
	id = keep(s, short)
	rest, outcome := add(s, long)
	if outcome != Extended || kit.Must(s.Read(id)).Game.Len() != 30 || kit.Must(s.Read(rest)).Game.Origin().Moves != 30 {
		t.Errorf("after the player's own game: got %s", outcome)
	}
	if _, again := add(s, long); again != Known {
		t.Errorf("a second time: got %s", again)
	}
}

// goneOn returns a copy of a game after more moves, tried round the compass from a direction.
func goneOn(g *game.Game, first, moves int) *game.Game {
	g = g.Clone()
	for end := g.Len() + moves; g.Len() < end; first++ {
		_, _ = g.Move(board.Direction(first%4), 0)
	}
	return g
}

func TestBothLinesAreKeptOfAGameThatWentTwoWays(t *testing.T) {
	s := onDisk(t)
	copied := kit.Played("5", 1, 20)
	here := goneOn(copied, 0, 10)
	id := keep(s, here)
	there := goneOn(copied, 2, 50)
	there.Info = here.Info
	newID, outcome := add(s, there)
	if outcome != Added || kit.Must(s.Read(newID)).Game.Position() != there.Position() || kit.Must(s.Read(id)).Game.Position() != here.Position() {
		t.Errorf("got %s, as %s", outcome, newID)
	}
	if sameID, again := add(s, there); again != Known || sameID != newID {
		t.Errorf("a second time: got %s", again)
	}
}

func TestMovesThatWereUndoneAreImportedToo(t *testing.T) {
	s := onDisk(t)
	add(s, kit.Played("4", 1, 20))
	undone := kit.Played("4", 1, 30)
	for range 15 {
		undone.Undo()
	}
	id, outcome := add(s, undone)
	if got := kit.Must(s.Read(id)).Game; outcome != Extended || got.Len() != 15 || got.Undone() != 15 {
		t.Errorf("got %s, with %d moves and %d undone", outcome, got.Len(), got.Undone())
	}
}

func TestTheFirstFewMovesOfAStoredGameAreKnown(t *testing.T) {
	s := onDisk(t)
	id, _ := add(s, kit.Played("4", 1, 3))
	if sameID, outcome := add(s, kit.Played("4", 1, 60)); sameID != id || outcome != Extended {
		t.Errorf("the whole game: got %s", outcome)
	}
	for moves := 1; moves <= FingerprintMoves; moves++ {
		if sameID, outcome := add(s, kit.Played("4", 1, moves)); sameID != id || outcome != Known {
			t.Errorf("%d moves: got %s", moves, outcome)
		}
	}
}

// alike returns games that share their first moves, and then each go their own way.
func alike(n int) (games []*game.Game) {
	random := rand.New(rand.NewPCG(1, 1))
	for range n {
		g := kit.Played("8", 1, 10)
		for range 200 {
			g = goneOn(g, random.IntN(4), 1)
		}
		games = append(games, g)
	}
	return games
}

func addAll(s *Store, games []*game.Game) {
	kit.Check(s.Import(context.Background(), func() {}, func(im *Importer) error {
		for _, g := range games {
			if _, _, err := im.Add(g, "Ada", fileTime); err != nil {
				return err
			}
		}
		return nil
	}))
}

func BenchmarkImportsThatOpenAlike(b *testing.B) {
	for _, n := range []int{400, 1600} {
		games := alike(n)
		b.Run(strconv.Itoa(n), func(b *testing.B) {
			for b.Loop() {
				addAll(onDisk(b), games)
			}
		})
	}
}

func TestANameThatIsTooLongIsRefusedAndNotReplaced(t *testing.T) {
	g := kit.Played("4", 1, 9)
	g.Info.Name = strings.Repeat("x", MaxNameLength+1)
	err := onDisk(t).Import(t.Context(), nil, func(im *Importer) error {
		_, _, err := im.Add(g, "Ada", fileTime)
		return err
	})
	kit.WantError(t, err, "a name of 65 characters")
}
