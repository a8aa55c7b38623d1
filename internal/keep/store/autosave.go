package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/atomicfile"
	"github.com/project/2048/internal/keep/format"
)

const (
	recordExt = ".2048"
	idLength  = 8
)

// SetAsideError says that an autosave could not be read, and where it now is.
type SetAsideError struct {
	Path  string
	Cause error
}

func (e *SetAsideError) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Cause) }

// Autosave is a game's record, open for appending, and the sole right to it.
type Autosave struct {
	*game.Journal
	store *Store
	file  *os.File
	claim *claim
}

// NewID returns a name for a new game: 40 random bits, short enough to type.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

func isID(text string) bool {
	return len(text) == idLength && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

func (s *Store) recordPath(id string) string { return s.path("games", id+recordExt) }

// Has reports whether id names a stored game.
func (s *Store) Has(id string) bool {
	if !isID(id) {
		return false
	}
	_, err := os.Stat(s.recordPath(id))
	return err == nil
}

// Read returns a stored game to look at, even one that is being played.
func (s *Store) Read(id string) (*game.Game, error) { return format.ReadFile(s.recordPath(id)) }

// Create starts the autosave of a game, which must have its ID.
func (s *Store) Create(g *game.Game) (*Autosave, error) {
	a := &Autosave{store: s}
	var err error
	if a.claim, err = s.claim(g.Info.ID); err != nil {
		return nil, err
	}
	if err := a.Rewrite(g); err != nil {
		a.claim.release()
		return nil, err
	}
	return a, nil
}

// Rewrite replaces the record with the whole game, as after a failed append.
func (a *Autosave) Rewrite(g *game.Game) error {
	var record bytes.Buffer
	if _, err := game.StartJournal(&record, g); err != nil {
		return err
	}
	path, err := a.store.prepare("games", g.Info.ID+recordExt)
	if err != nil {
		return err
	}
	_ = a.file.Close() // Windows cannot replace an open file; there may be none yet
	if err := atomicfile.WriteQuickly(path, record.Bytes()); err != nil {
		return err
	}
	return a.open(g.Info.ID, record.Len())
}

// open makes the record ready for appending after its first size bytes.
func (a *Autosave) open(id string, size int) (err error) {
	path := a.store.recordPath(id)
	if err := os.Truncate(path, int64(size)); err != nil {
		return err
	}
	if a.file, err = os.OpenFile(path, os.O_WRONLY|os.O_APPEND, 0); err != nil {
		return err
	}
	a.Journal = game.ResumeJournal(a.file)
	return nil
}

// Resume reopens a game, if wanted agrees once it has seen it; if not, it
// returns nothing. It fails with ErrBusy or a *SetAsideError. Where the game can
// be read but not written, it returns the game with the error, and no Autosave.
func (s *Store) Resume(id string, wanted func(*game.Game) bool) (*game.Game, *Autosave, error) {
	claim, claimErr := s.claim(id)
	if errors.Is(claimErr, ErrBusy) {
		return nil, nil, claimErr
	}
	g, size, err := s.readWholeLines(id)
	switch {
	case claimErr != nil && err == nil && wanted(g):
		return g, nil, claimErr
	case claimErr != nil:
		return nil, nil, err
	case err != nil:
		defer claim.release()
		return nil, nil, s.setAside(id, err)
	case !wanted(g):
		// The claim may be a crashed copy's, whose score is not yet in the index.
		s.settle(claim, g)
		return nil, nil, nil
	}
	a := &Autosave{store: s, claim: claim}
	if err := a.open(id, size); err != nil {
		s.settle(claim, g)
		return g, nil, err
	}
	return g, a, nil
}

// readWholeLines leaves out a torn last line, which appending would make permanent.
func (s *Store) readWholeLines(id string) (g *game.Game, size int, err error) {
	data, err := os.ReadFile(s.recordPath(id))
	if err != nil {
		return nil, 0, err
	}
	data = data[:bytes.LastIndexByte(data, '\n')+1]
	if g, err = game.Read(bytes.NewReader(data)); err != nil {
		return nil, 0, err
	}
	g.Info.ID = id
	return g, len(data), nil
}

// isDamage reports whether err is a fault in a record, rather than in reaching it.
func isDamage(err error) bool {
	_, inRecord := errors.AsType[*game.LineError](err)
	return inRecord
}

// setAside moves a record that is at fault to where nothing writes.
func (s *Store) setAside(id string, cause error) error {
	if !isDamage(cause) {
		return cause
	}
	path, err := s.prepare("unreadable", id+time.Now().Format("-20060102-150405.000")+recordExt)
	if err != nil || os.Rename(s.recordPath(id), path) != nil {
		path = s.recordPath(id)
	}
	return &SetAsideError{path, cause}
}

// Close puts the game in the index and gives up the record.
func (a *Autosave) Close(g *game.Game) error {
	err := errors.Join(a.file.Sync(), a.file.Close())
	if indexErr := a.store.index(g, time.Now(), true); indexErr != nil {
		a.claim.abandon()
		return errors.Join(err, indexErr)
	}
	a.claim.release()
	return err
}

// MarkAssisted records help that a stored game got from outside its session,
// as by "2048 hint", and reports whether that changed its class. A game that
// is finished, or open elsewhere, is left alone.
func (s *Store) MarkAssisted(id string) (marked bool) {
	if !s.Has(id) {
		return false
	}
	claim, err := s.claim(id)
	if err != nil {
		return false
	}
	g, size, err := s.readWholeLines(id)
	if err != nil {
		claim.release()
		return false
	}
	defer s.settle(claim, g)
	if a := (&Autosave{store: s}); g.Class() == game.Unaided && !g.Over() && s.Index(g, s.changed(id)) == nil && a.open(id, size) == nil {
		g.Mark(game.Assisted)
		return errors.Join(a.Mark(game.Assisted), a.file.Close()) == nil
	}
	return false
}

// Discard removes the record of a game in which nothing happened.
func (a *Autosave) Discard() {
	_ = a.file.Close()
	_ = os.Remove(a.file.Name()) // an empty game left behind does no harm
	a.claim.release()
}
