package core

import (
	"errors"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/link"
	"github.com/project/2048/internal/keep/store"
)

// Start begins a new game. The current one stays in the store.
func (s *session) Start(rules game.Rules) error {
	g, err := game.New(rules, game.NewSeed())
	if err == nil {
		s.begin(g, s.newInfo())
	}
	return err
}

// StartSeeded begins a game with a chosen seed. It is assisted, since its spawns can be known.
func (s *session) StartSeeded(rules game.Rules, seed uint64) error {
	g, err := game.New(rules, seed)
	if err == nil {
		s.begin(g.Fork(0), s.newInfo())
	}
	return err
}

// Adopt plays on from a fork of another game, as a new one.
func (s *session) Adopt(fork *game.Game) { s.begin(fork, game.Info{ID: store.NewID()}) }

// Daily opens today's game, which is the same for everyone.
func (s *session) Daily() error { return s.OpenShared(game.Info{Daily: s.now().Format(time.DateOnly)}) }

// Challenge opens the game that is the same for everyone who gives this text.
func (s *session) Challenge(text string) error { return s.OpenShared(game.Info{Challenge: text}) }

// OpenShared opens the daily game or the challenge that shared names: the first attempt while
// that is unfinished, and after it a new one, which is assisted since its spawns have been seen.
func (s *session) OpenShared(shared game.Info) error {
	const earliestZone = 14 * time.Hour
	if shared.Daily > s.now().UTC().Add(earliestZone).Format(time.DateOnly) {
		return errs.New("that daily game has not begun yet")
	}
	info := s.newInfo()
	info.Daily = shared.Daily
	info.Challenge = shared.Challenge
	g, err := link.SharedGame(info)
	if err != nil {
		return err
	}
	if firstID := s.store.FirstAttempt(g); firstID != info.ID {
		resumed, err := s.resume(firstID, func(g *game.Game) bool { return !g.Over() })
		if resumed {
			return nil
		}
		if errors.Is(err, store.ErrBusy) {
			return errs.New("your first attempt at that game is open in another window")
		}
		g.Mark(game.Assisted)
	}
	s.begin(g, g.Info)
	return nil
}

func (s *session) newInfo() game.Info { return game.Info{ID: store.NewID(), Speedrun: s.speedrun} }

// Resume goes back to a stored game.
func (s *session) Resume(id string) error {
	_, err := s.resume(id, func(*game.Game) bool { return true })
	return err
}

// ResumeLast goes back to the game played last, if that is unfinished and its
// rules suit. An error says why a game that was there could not be resumed.
func (s *session) ResumeLast(suits func(game.Rules) bool) (resumed bool, err error) {
	id := s.store.LastOwn()
	if id == "" {
		return false, nil
	}
	return s.resume(id, func(g *game.Game) bool {
		runSuits := s.speedrun == 0 || g.Info.Speedrun == s.speedrun && g.Board().Max() < s.speedrun
		return !g.Over() && suits(g.Rules()) && runSuits
	})
}

func (s *session) resume(id string, wanted func(*game.Game) bool) (bool, error) {
	if s.game != nil && s.game.Info.ID == id {
		return wanted(s.game), nil
	}
	if !s.store.Has(id) {
		return false, errs.New("there is no stored game with that id")
	}
	resumed, err := s.store.Resume(id, wanted)
	if resumed == nil {
		return false, err
	}
	s.switchTo(resumed.Game)
	s.autosave = resumed.Autosave
	s.damagedCopy = resumed.DamagedCopy
	if isRacing(s.game) { // or the board could be studied for free
		s.lastEvent = resumed.Played
	}
	s.noteSave(resumed.SaveError)
	s.CatchUpWithHelp()
	if s.damagedCopy != "" {
		s.markAsIndexed()
	}
	s.setLast()
	return true, nil
}

// markAsIndexed gives the game the class that the index has for it, since damage can take a mark out of its record.
func (s *session) markAsIndexed() {
	games, _ := s.store.Summaries() // with no index, the record is all that there is to go by
	for _, g := range games {
		if g.ID == s.game.Info.ID && len(g.Results) > 0 {
			s.mark(g.Class())
		}
	}
}

func (s *session) begin(g *game.Game, info game.Info) {
	g.Info = info
	g.Info.Name = s.name
	g.Info.Started = s.now().Truncate(time.Second)
	s.switchTo(g)
	s.saveWhole()
}

func (s *session) switchTo(g *game.Game) {
	if old := s.game; s.autosave != nil && s.saveErr == nil && old.Len()+old.Undone() == 0 && !link.IsShared(old) {
		s.autosave.Discard()
	} else {
		_ = s.putAway() // the player is asked before leaving a game that is AtRisk
	}
	*s = session{store: s.store, name: s.name, now: s.now, watching: s.watching, speedrun: s.speedrun, game: g, announced: g.Won()}
}
