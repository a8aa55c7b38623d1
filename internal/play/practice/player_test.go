package practice_test

import (
	"testing"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/coach/review"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/practice"
)

func TestTheLevelFollowsOnlyThePlayersOwnWholeGames(t *testing.T) {
	stored := func(position string, class game.Class) store.Summary {
		return store.Summary{Board: kit.Board(position), Results: []store.Result{{Class: class}}}
	}
	machines := stored("8192,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", game.Machine)
	loaded := stored("8192,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", game.Assisted)
	loaded.Origin.Loaded = true
	unfinished := stored("4096,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0", game.Unaided)
	own := stored("512,4,2,4/4,2,4,2/2,4,2,4/4,2,4,2", game.Unaided)
	if got := practice.Level([]store.Summary{own, machines, machines, loaded, loaded, unfinished, unfinished}); got.Value() != 1024 {
		t.Errorf("after a 512 the goal is %s", got)
	}
}

func TestSomeoneElsesMistakesAreNotThePlayers(t *testing.T) {
	theirs := moved(liftable, board.Up)
	r := kit.Must(review.Reviewer{Solver: thinker, Threads: 1}.Review(t.Context(), theirs))
	s := store.New(new(memfiles.System))
	loaded := theirs.Fork(theirs.Len())
	loaded.Info.ID = store.NewID()
	kit.Check(kit.Must(s.Create(loaded)).Close(loaded))
	for name, g := range map[string]*game.Game{"their file": theirs, "a game loaded from it": loaded} {
		kit.Check(practice.Remember(s, g, r))
		if cards := kit.Must(s.CoachNotes()).Cards; len(cards) > 0 {
			t.Errorf("%s gave the cards %v", name, cards)
		}
	}
}
