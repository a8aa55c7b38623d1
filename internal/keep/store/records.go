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

// NewID returns a name for a new game: 40 random bits, short enough to type.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

func isID(text string) bool {
	isForeign := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return len(text) == idLength && !strings.ContainsFunc(text, isForeign)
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

// readWholeLines leaves out a torn last line, which appending would make permanent.
func (s *Store) readWholeLines(id string) (g *game.Game, record []byte, err error) {
	record, err = os.ReadFile(s.recordPath(id))
	if err != nil {
		return nil, nil, err
	}
	record = wholeLines(record)
	g, err = game.Read(bytes.NewReader(record))
	if err != nil {
		return nil, nil, err
	}
	g.Info.ID = id
	return g, record, nil
}

func wholeLines(text []byte) []byte { return text[:bytes.LastIndexByte(text, '\n')+1] }

// journalOf returns a game's record, in the form that can be appended to.
func journalOf(g *game.Game) []byte {
	var record bytes.Buffer
	_, _ = game.StartJournal(&record, g) // a buffer never fails
	return record.Bytes()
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
