// Package session is what a player can do with a game. Every front end goes
// through it, so the autosave, the clock and the marks for help are dealt with
// here, once.
package session

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/keep/store"
)

const (
	// longestThought caps one move's time: beyond it the player has walked away.
	longestThought = 5 * time.Minute
	// retryEvery is how often a failed autosave is tried again.
	retryEvery = 2 * time.Second
)

// Session holds the game in hand. It has none until one of the methods in
// start.go has given it one.
type Session struct {
	store *store.Store
	name  string
	now   func() time.Time
	// watching keeps a program's games from taking the place of the player's own, until the player moves.
	watching bool

	game *game.Game
	// autosave is nil if the record could not be opened.
	autosave *store.Autosave
	// trouble is why the record is behind the game, and failedAt since when.
	trouble  error
	failedAt time.Time
	bests    store.Bests
	// lastEvent is zero until the player has acted, so waiting to start is free.
	lastEvent time.Time
	announced bool
}

// New returns a session for the named player.
func New(s *store.Store, name string, now func() time.Time) *Session {
	return &Session{store: s, name: name, now: now}
}

// Turn is what one move did.
type Turn struct {
	Before board.Board
	game.Move
	Gained int64
	// Won is set on the move that first makes the goal, and on no later one.
	Won bool
}

// Store returns the player's data directory.
func (s *Session) Store() *store.Store { return s.store }

// Rename changes the name that later games are played under.
func (s *Session) Rename(name string) { s.name = name }

// Watch says that the games to come are a program's.
func (s *Session) Watch() { s.watching = true }

// Game returns the game in hand, to read. Changes go through the session.
func (s *Session) Game() *game.Game { return s.game }

// Trouble returns why the game is not being saved, or nil if it is.
func (s *Session) Trouble() error { return s.trouble }

// AtRisk reports whether leaving the game in hand could lose moves.
func (s *Session) AtRisk() bool { return s.trouble != nil && s.game.Len() > 0 }

// Move makes the player's move, and has saved it by the time that it returns.
func (s *Session) Move(d board.Direction) (Turn, error) {
	if s.watching {
		s.watching = false
		s.setLast()
	}
	return s.move(d)
}

func (s *Session) move(d board.Direction) (Turn, error) {
	before, now := s.game.Position(), s.now()
	var took time.Duration
	if !s.lastEvent.IsZero() {
		took = min(now.Sub(s.lastEvent), longestThought)
	}
	m, err := s.game.Move(d, took)
	if err != nil {
		return Turn{}, err
	}
	s.lastEvent = now
	s.record(func(j *game.Journal) error { return j.Move(m) })
	turn := Turn{Before: before.Board, Move: m, Gained: s.game.Position().Score - before.Score}
	if !s.announced && s.game.Won() {
		s.announced, turn.Won = true, true
	}
	return turn, nil
}

// MachineMove makes a program's move.
func (s *Session) MachineMove(d board.Direction) (Turn, error) {
	s.mark(game.Machine)
	return s.move(d)
}

// Assist records that the player is being helped.
func (s *Session) Assist() { s.mark(game.Assisted) }

// Undo takes back a move, if there is one.
func (s *Session) Undo() bool {
	if s.game.Len() == 0 {
		return false
	}
	s.Assist()
	s.game.Undo()
	s.record((*game.Journal).Undo)
	return true
}

// Redo makes an undone move again, if there is one.
func (s *Session) Redo() bool {
	if !s.game.Redo() {
		return false
	}
	s.record((*game.Journal).Redo)
	return true
}

func (s *Session) mark(c game.Class) {
	if c <= s.game.Class() {
		return
	}
	if s.game.Class() == game.Unaided && s.game.Len() > 0 {
		// The unaided times can be told only now. The score is in the record as well.
		_ = s.store.Index(s.game, s.now())
	}
	s.game.Mark(c)
	s.record(func(j *game.Journal) error { return j.Mark(c) })
}

// record appends an event. After a failure the record has a gap, so it is
// written whole when next it can be.
func (s *Session) record(event func(*game.Journal) error) {
	if s.trouble == nil {
		s.fail(event(s.autosave.Journal))
	} else if s.now().Sub(s.failedAt) >= retryEvery {
		s.saveWhole()
	}
}

func (s *Session) saveWhole() {
	var err error
	if s.autosave == nil {
		s.autosave, err = s.store.Create(s.game)
	} else {
		err = s.autosave.Rewrite(s.game)
	}
	if s.fail(err); err == nil {
		s.setLast()
	}
}

func (s *Session) setLast() { s.store.SetLast(s.game.Info.ID, s.watching) }

func (s *Session) fail(err error) {
	if s.trouble = err; err != nil {
		s.failedAt = s.now()
	}
}

// Best returns the best score under these rules with no more help than this
// game has had, this game included.
func (s *Session) Best() int64 {
	if s.bests == nil {
		s.bests = s.store.Bests(s.game.Info.ID)
	}
	rules, best := s.game.Rules(), s.game.Position().Score
	for class := range s.game.Class() + 1 {
		best = max(best, s.bests.Get(store.Category{Size: rules.Size, FourChance: rules.FourChance, Class: class}))
	}
	for _, r := range s.game.Results() {
		best = max(best, r.Score)
	}
	return best
}

// SaveAs writes the game to a file, replacing it whole or not at all.
func (s *Session) SaveAs(path string) error {
	var record bytes.Buffer
	if err := s.game.Write(&record); err != nil {
		return err
	}
	return atomicfile.Write(path, record.Bytes())
}

// Close puts the game away. An error means that some of it is not saved.
func (s *Session) Close() error {
	if s.autosave != nil && !s.lastEvent.IsZero() {
		s.setLast() // another window may have been opened since
	}
	return s.putAway()
}

func (s *Session) putAway() error {
	if s.game == nil {
		return nil
	}
	if s.trouble != nil {
		s.saveWhole()
	}
	if s.autosave != nil {
		if err := s.autosave.Close(s.game); s.trouble == nil {
			s.trouble = err
		}
		s.autosave = nil
	}
	return s.trouble
}

// TypedPath does for a path typed at a prompt what a shell would: it expands a leading ~.
func TypedPath(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return home + path[1:]
	}
	return path
}
