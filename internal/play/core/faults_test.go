package core_test

import (
	"errors"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/memfiles"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/view"
)

var errInjected = errors.New("injected")

// faults fails so many file operations, after some that succeed.
type faults struct{ calls, first, length int }

func (f *faults) strike(string, string) error {
	f.calls++
	if f.first < f.calls && f.calls <= f.first+f.length {
		return errInjected
	}
	return nil
}

// atEveryOperation runs a scenario once for each of its file operations, with that one failing, then
// that and the next, and then all from there on. The scenario counts the times that the player was warned.
func atEveryOperation(t *testing.T, scenario func(t *testing.T, f *faults) (warnings int)) {
	sound := new(faults)
	if warnings := scenario(t, sound); warnings != 0 || sound.calls < 8 {
		t.Fatalf("with no fault, %d operations gave %d warnings", sound.calls, warnings)
	}
	t.Logf("%d file operations", sound.calls)
	for _, length := range []int{1, 2, math.MaxInt32} {
		warnings := 0
		for first := range sound.calls {
			warnings += scenario(t, &faults{first: first, length: length})
		}
		if warnings == 0 {
			t.Errorf("no run of %d failures brought a warning", length)
		}
	}
}

// isStored reports whether a game would be whole if the program were killed now.
func isStored(files *memfiles.System, g *game.Game) bool {
	reading, err := store.New(files.Crashed()).Read(g.Info.ID)
	return err == nil && kit.Record(reading.Game) == kit.Record(g)
}

func TestNoFileFailureLosesAMoveInSilence(t *testing.T) {
	atEveryOperation(t, func(t *testing.T, f *faults) (warnings int) {
		files := &memfiles.System{Fault: f.strike}
		p := playing(t, core.Config{Store: store.New(files)}, core.Start{Rules: kit.Rules("2x4")})
		first := p.Game().Info.ID
		named := func(names ...view.Name) func() { return func() { p.do(names...) } }
		for i, action := range []func(){
			p.step, p.step, named(view.Undo), named(view.Redo), p.step,
			named(view.Save), func() { p.send(view.Answer, "mine") },
			named(view.New), p.step, named(view.Undo), p.step,
			func() { p.resume(first) }, p.step, p.step, named(view.Quit),
		} {
			p.now = p.now.Add(time.Second)
			before := p.Game()
			action()
			left := p.Game() != before || len(p.views) == 0
			if left && before.Len() > 0 && !isStored(files, before) {
				t.Errorf("%+v: action %d left a game that is not stored, unasked", *f, i)
			}
			if saves, _ := store.New(files.Crashed()).Saves(); p.heard("Saved as") && len(saves) != 1 {
				t.Errorf("%+v: the save is not there", *f)
			}
			switch {
			case len(p.views) == 0:
			case p.views[0].Warning != "":
				warnings++
			case !isStored(files, p.Game()):
				t.Errorf("%+v: action %d is not stored, and nothing says so", *f, i)
			}
			if len(p.views) > 1 && p.top().Screen != view.PromptScreen {
				p.do(view.Back, view.Back)
			}
		}
		if err := p.Close(); err == nil && !isScored(files, p.Game()) {
			t.Errorf("%+v: the score is missing, and nothing says so", *f)
		}
		return warnings
	})
}

// resume goes back to the oldest game by the list of games, if that has any.
func (p *player) resume(id string) {
	p.do(view.Load)
	if list := p.top().List; p.Game().Info.ID != id && list != nil && list.Len() > 0 {
		p.act(view.Action{Name: view.Select, Index: list.Len() - 1})
		p.do(view.Choose)
	}
}

func isScored(files *memfiles.System, g *game.Game) bool {
	games := kit.Must(store.New(files.Crashed()).Summaries())
	return g.Len() == 0 || slices.ContainsFunc(games, func(s store.Summary) bool { return s.ID == g.Info.ID && s.Board == g.Board() })
}

func TestNoFileFailureLosesAnImportInSilence(t *testing.T) {
	atEveryOperation(t, func(t *testing.T, f *faults) (warnings int) {
		files := &memfiles.System{Fault: f.strike}
		var accepted []*game.Game
		for _, g := range []*game.Game{kit.Played("4", 1, 20), kit.Played("4", 2, 20), kit.Played("4", 1, 40), kit.Played("4", 2, 20)} {
			err := store.New(files).Import(t.Context(), func() {}, func(importer *store.Importer) error {
				_, _, err := importer.Add(g.Clone(), "Ann", time.Now())
				return err
			})
			if err != nil {
				warnings++
			} else {
				accepted = append(accepted, g)
			}
		}
		after := store.New(files.Crashed())
		for _, g := range accepted {
			holdsIt := func(s store.Summary) bool {
				stored := kit.Must(after.Read(s.ID)).Game
				return stored.Len() >= g.Len() && stored.At(g.Len()).Board == g.Board() && s.Board == stored.Board()
			}
			if !slices.ContainsFunc(kit.Must(after.Summaries()), holdsIt) {
				t.Errorf("%+v: a game of %d moves was accepted, and is not listed", *f, g.Len())
			}
		}
		return warnings
	})
}

func TestNoFileFailureLosesAnAnswerInPracticeInSilence(t *testing.T) {
	var cards []store.Card
	for _, position := range []string{"0,0,4,8/0,8,16,8/4,64,128,32/1024,512,256,2", "0,0,4,8/0,8,16,8/2,64,128,32/1024,512,256,2"} {
		cards = append(cards, store.Card{Board: kit.Board(position), FourChance: 10, Streak: 1, Aim: &store.Aim{Kind: "make", Tile: 64}})
	}
	atEveryOperation(t, func(t *testing.T, f *faults) (warnings int) {
		files := new(memfiles.System)
		kit.Check(store.New(files).ChangeCoachNotes(func(notes *store.CoachNotes) { notes.Cards = cards }))
		files.Fault = f.strike
		p := newPlayer(t, core.Config{Store: store.New(files)})
		p.OpenPractice(nil)
		p.wait()
		if p.top().Message.Tone == view.Bad {
			return 1
		}
		for i := range cards {
			if i > 0 {
				p.do(view.New)
			}
			asked := p.top().Board.Tiles
			p.move(board.Left)
			stored := kit.Must(store.New(files.Crashed()).CoachNotes()).Cards
			isNoted := slices.ContainsFunc(stored, func(c store.Card) bool { return c.Board == asked && c.Streak != 1 })
			if p.top().Warning != "" {
				warnings++
			}
			if len(stored) != len(cards) || !isNoted && p.top().Warning == "" {
				t.Errorf("%+v: the cards are %+v, and nothing says so", *f, stored)
			}
		}
		return warnings
	})
}
