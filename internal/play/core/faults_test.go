package core_test

import (
	"errors"
	"testing"
	"time"

	"github.com/project/2048/game"
	kit "github.com/project/2048/internal/dev/testkit"
	"github.com/project/2048/internal/keep/store"
	"github.com/project/2048/internal/play/core"
	"github.com/project/2048/internal/play/session"
)

var errInjected = errors.New("an injected failure")

// faults fails a stretch of the calls to storage, which it counts from 0.
type faults struct{ calls, first, length int }

func (f *faults) strike() bool {
	f.calls++
	return f.first < f.calls && f.calls <= f.first+f.length
}

func (f *faults) try(call func() error) error {
	if f.strike() {
		return errInjected
	}
	return call()
}

type faultyStorage struct {
	core.Storage
	*faults
}

func (s faultyStorage) Create(g *game.Game) (session.Autosave, error) {
	if s.strike() {
		return nil, errInjected
	}
	return faultyAutosave{kit.Must(s.Storage.Create(g)), s.faults}, nil
}

func (s faultyStorage) Resume(id string, wanted func(*game.Game) bool) (*game.Game, session.Autosave, error) {
	if s.strike() {
		return nil, nil, errInjected
	}
	g, autosave, err := s.Storage.Resume(id, wanted)
	return g, faultyAutosave{autosave, s.faults}, err
}

func (s faultyStorage) Has(id string) bool { return !s.strike() && s.Storage.Has(id) }

func (s faultyStorage) Bests(playing string) store.Bests {
	if s.strike() {
		return store.Bests{}
	}
	return s.Storage.Bests(playing)
}

func (s faultyStorage) SetLast(id string, watched bool) {
	if !s.strike() {
		s.Storage.SetLast(id, watched)
	}
}

func (s faultyStorage) PrepareSave(name string) (string, error) {
	if s.strike() {
		return "", errInjected
	}
	return s.Storage.PrepareSave(name)
}

func (s faultyStorage) WriteFile(path string, g *game.Game) error {
	return s.try(func() error { return s.Storage.WriteFile(path, g) })
}

type faultyAutosave struct {
	real session.Autosave
	*faults
}

func (a faultyAutosave) Move(m game.Move) error { return a.try(func() error { return a.real.Move(m) }) }
func (a faultyAutosave) Undo() error            { return a.try(a.real.Undo) }
func (a faultyAutosave) Redo() error            { return a.try(a.real.Redo) }
func (a faultyAutosave) Discard()               { a.real.Discard() }

func (a faultyAutosave) Mark(c game.Class) error {
	return a.try(func() error { return a.real.Mark(c) })
}

func (a faultyAutosave) Rewrite(g *game.Game) error {
	return a.try(func() error { return a.real.Rewrite(g) })
}

func (a faultyAutosave) Close(g *game.Game) error {
	err := a.real.Close(g)
	return a.try(func() error { return err })
}

// playWithFaults plays a short sitting, and checks after each action that every
// move shown is on the disk, unless a warning is showing. It returns the number of warnings.
func playWithFaults(t *testing.T, f *faults) (warnings int) {
	dir := t.TempDir()
	s := sit(t, core.Config{Storage: faultyStorage{disk(dir), f}}, core.Start{Rules: kit.Rules("4")})
	first := s.Game()
	isStored := func(g *game.Game) bool {
		stored, err := store.At(dir).Read(g.Info.ID)
		return err == nil && kit.Record(stored) == kit.Record(g)
	}
	for i, action := range []func() core.Reply{
		s.step, s.step, s.Undo, s.Redo, s.step,
		func() core.Reply { return s.Save("mine") },
		func() core.Reply { return s.NewGame(kit.Rules("4")) },
		s.step, s.Hint,
		func() core.Reply { return s.Resume(first.Info.ID) },
		s.step, s.step, s.Quit,
	} {
		s.now = s.now.Add(time.Second)
		before := s.Game()
		reply := action()
		if s.SaveError() != nil {
			warnings++
		} else if !isStored(s.Game()) {
			t.Errorf("%+v: action %d is not stored, and nothing says so", *f, i)
		}
		if (reply.Switched || reply.Quit) && before.Len() > 0 && !isStored(before) {
			t.Errorf("%+v: action %d left a game that is not stored, unasked", *f, i)
		}
		if saves, _ := store.At(dir).Saves(); reply.Notice.Kind == core.Saved && len(saves) != 1 {
			t.Errorf("%+v: the save is not there", *f)
		}
	}
	return warnings
}

func TestNoFailureOfStorageLosesAMoveInSilence(t *testing.T) {
	sound := new(faults)
	if warnings := playWithFaults(t, sound); warnings != 0 || sound.calls < 20 {
		t.Fatalf("with no fault, %d calls gave %d warnings", sound.calls, warnings)
	}
	// One failure is mostly mended at once; longer ones bring the warning.
	for _, length := range []int{1, 2, 1000} {
		warnings := 0
		for first := range sound.calls {
			warnings += playWithFaults(t, &faults{first: first, length: length})
		}
		if warnings == 0 {
			t.Errorf("no run of %d failures brought a warning", length)
		}
	}
}
