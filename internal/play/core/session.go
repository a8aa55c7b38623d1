package core

import (
	"cmp"
	"time"

	"github.com/project/2048/board"
	"github.com/project/2048/game"
	"github.com/project/2048/internal/keep/store"
)

const (
	// longestThought caps one move's time: beyond it the player has walked away.
	longestThought = 5 * time.Minute
	// retryEvery is how often a failed autosave is tried again.
	retryEvery = 2 * time.Second
)

// session holds the current game. It has none until one of the methods in
// sessionstart.go has given it one.
type session struct {
	store *store.Store
	name  string
	now   func() time.Time
	// watching keeps a program's games from taking the place of the player's own, until the player moves.
	watching bool
	// speedrun is the tile that new games are timed to, or 0.
	speedrun board.Tile

	game *game.Game
	// autosave is nil if the record could not be opened.
	autosave *store.Autosave
	// saveErr is why the record is behind the game, and failedAt since when.
	saveErr  error
	failedAt time.Time
	bests    store.Bests
	// lastEvent is when the clock last started. It is zero until the player has
	// moved, so that waiting to start is free, except in a speedrun that has begun.
	lastEvent time.Time
	announced bool
	// moved says that the player has moved in this game since it was opened.
	moved bool
	// damagedCopy, if set, is where the record is kept as it was found, with its damage.
	damagedCopy string
}

// newSession returns a session for the named player.
func newSession(s *store.Store, name string, now func() time.Time) *session {
	return &session{store: s, name: name, now: now}
}

// turn is what one move did.
type turn struct {
	Before board.Board
	game.Move
	Gained int64
	// Won is set on the move that first makes the goal, and on no later one.
	Won bool
}

// Game returns the current game, to read. Changes go through the session.
func (s *session) Game() *game.Game { return s.game }

// SaveError returns why the game is not being saved, or nil if it is.
func (s *session) SaveError() error { return s.saveErr }

// AtRisk reports whether leaving the current game could lose moves.
func (s *session) AtRisk() bool { return s.saveErr != nil && s.game.Len() > 0 }

// Move makes the player's move, and has saved it by the time that it returns.
func (s *session) Move(d board.Direction) (turn, error) {
	if s.watching {
		s.watching = false
		s.setLast()
	}
	return s.move(d)
}

func (s *session) move(d board.Direction) (turn, error) {
	before := s.game.Position()
	now := s.now()
	took := s.thinking(now)
	m, err := s.game.Move(d, took)
	if err != nil {
		return turn{}, err
	}
	// The record keeps whole milliseconds. The rest goes to the next move, or a long game's clock would fall behind.
	s.moved = true
	s.lastEvent = now.Add(-took % time.Millisecond)
	s.record(func(a *store.Autosave) error { return a.Move(m) })
	t := turn{Before: before.Board, Move: m, Gained: s.game.Position().Score - before.Score}
	if !s.announced && s.game.Won() {
		s.announced = true
		t.Won = true
	}
	return t, nil
}

// thinking returns the time that the next move has taken by now.
func (s *session) thinking(now time.Time) time.Duration {
	if s.lastEvent.IsZero() {
		return 0
	}
	return max(0, min(now.Sub(s.lastEvent), longestThought))
}

// Clock returns the game's time if the next move were made now, and whether
// that is running.
func (s *session) Clock() (elapsed time.Duration, running bool) {
	thinking := s.thinking(s.now())
	return s.game.Position().Elapsed + thinking, !s.lastEvent.IsZero() && thinking < longestThought
}

// MachineMove makes a program's move.
func (s *session) MachineMove(d board.Direction) (turn, error) {
	s.mark(game.Machine)
	return s.move(d)
}

// Assist records that the player is being helped.
func (s *session) Assist() { s.mark(game.Assisted) }

// Help is Assist for help with the moves, which the record shows even in a game that was assisted already.
func (s *session) Help() {
	s.Assist()
	if s.game.NoteHelp() {
		s.record(func(a *store.Autosave) error { return a.Mark(game.Assisted) })
	}
}

// CatchUpWithHelp marks an unaided game that another window has given help with, and reports whether it did.
func (s *session) CatchUpWithHelp() bool {
	helped := s.game.Class() == game.Unaided && s.store.WasHelped(s.game.Info.ID)
	if helped {
		s.Assist()
	}
	return helped
}

// Undo takes back a move, if there is one.
func (s *session) Undo() bool {
	if s.game.Len() == 0 {
		return false
	}
	s.Assist()
	s.game.Undo()
	s.record((*store.Autosave).Undo)
	return true
}

// Redo makes an undone move again, if there is one.
func (s *session) Redo() bool {
	if !s.game.Redo() {
		return false
	}
	s.record((*store.Autosave).Redo)
	return true
}

func (s *session) mark(c game.Class) {
	if c <= s.game.Class() {
		return
	}
	s.game.Mark(c)
	s.record(func(a *store.Autosave) error { return a.Mark(c) })
}

// record appends an event. After a failure the record has a gap, so it is
// written whole: at once, and if that fails too, now and then.
func (s *session) record(event func(*store.Autosave) error) {
	if s.saveErr != nil {
		if s.now().Sub(s.failedAt) >= retryEvery {
			s.saveWhole()
		}
		return
	}
	if event(s.autosave) != nil {
		s.saveWhole()
	}
}

func (s *session) saveWhole() {
	var err error
	if s.autosave == nil {
		s.autosave, err = s.store.Create(s.game)
	} else {
		err = s.autosave.Rewrite(s.game)
	}
	s.noteSave(err)
	if err == nil {
		s.setLast()
	}
}

func (s *session) setLast() { s.store.SetLast(s.game.Info.ID, s.watching) }

func (s *session) noteSave(err error) {
	s.saveErr = err
	if err != nil {
		s.failedAt = s.now()
	}
}

// Bests returns the best results of the other games.
func (s *session) Bests() store.Bests {
	if s.bests == nil {
		s.bests = s.store.Bests(s.game.Info.ID)
	}
	return s.bests
}

// ForgetBests has the best results read again, as after a game was deleted.
func (s *session) ForgetBests() { s.bests = nil }

// ScoreToBeat returns the other games' best score under these rules, with no
// more help than this game has had.
func (s *session) ScoreToBeat() (best int64) {
	rules := s.game.Rules()
	for class := range s.game.Class() + 1 {
		best = max(best, s.Bests().Get(store.Category{Size: rules.Size, FourChance: rules.FourChance, Class: class}))
	}
	return best
}

// Best is ScoreToBeat with this game included.
func (s *session) Best() int64 {
	best := max(s.ScoreToBeat(), s.game.Position().Score)
	for _, r := range s.game.Results() {
		best = max(best, r.Score)
	}
	return best
}

// Close puts the game away. An error means that some of it is not saved.
func (s *session) Close() error {
	if s.autosave != nil && s.moved {
		s.setLast() // another window may have been opened since
	}
	return s.putAway()
}

func (s *session) putAway() error {
	if s.game == nil {
		return nil
	}
	s.CatchUpWithHelp()
	if s.saveErr != nil {
		s.saveWhole()
	}
	if s.autosave != nil {
		s.saveErr = cmp.Or(s.saveErr, s.autosave.Close(s.game))
		s.autosave = nil
	}
	return s.saveErr
}
