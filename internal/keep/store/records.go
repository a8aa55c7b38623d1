package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"path"
	"strings"

	"github.com/project/2048/game"
	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/keep/format"
)

const (
	gamesDir  = "games"
	recordExt = ".2048"
	idLength  = 8
)

// NewID returns a name for a new game: 40 random bits, short enough to type.
func NewID() string { return strings.ToLower(rand.Text()[:idLength]) }

func isID(text string) bool {
	isForeign := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	return len(text) == idLength && !strings.ContainsFunc(text, isForeign)
}

func recordFile(id string) string { return path.Join(gamesDir, id+recordExt) }

// Has reports whether id names a stored game.
func (s *Store) Has(id string) bool { return isID(id) && s.exists(recordFile(id)) }

// Read returns a stored game to look at, even one that is being played. Of a
// damaged record it returns the moves before the damage, with a note.
func (s *Store) Read(id string) (format.Reading, error) {
	r, err := s.readRecord(id)
	if isDamage(err) {
		err = errs.Errorf("%s: %w", s.files.Path(recordFile(id)), err)
	}
	if err != nil {
		return format.Reading{}, err
	}
	if s.WasHelped(id) {
		r.game.Mark(game.Assisted)
	}
	reading := format.Reading{Game: r.game}
	if r.damaged {
		reading.Notes = []error{errs.Errorf("%s is damaged, so only its first %d moves are read", s.files.Path(recordFile(id)), r.game.Len())}
	}
	return reading, nil
}

// record is a game's file.
type record struct {
	game *game.Game
	data []byte
	// sound is how many bytes the game was read from. The rest is a torn last line, unless damaged is set.
	sound   int
	damaged bool
}

func (s *Store) readRecord(id string) (record, error) {
	data, err := s.read(recordFile(id), format.MaxFileSize)
	if err != nil {
		return record{}, err
	}
	r, err := parseRecord(data)
	if err == nil {
		r.game.Info.ID = id
	}
	return r, err
}

// parseRecord reads as far as a record is sound. A power cut can leave zeros in place of the last lines.
func parseRecord(data []byte) (record, error) {
	r := record{data: data, sound: bytes.LastIndexByte(data, '\n') + 1}
	r.damaged = bytes.IndexByte(data[r.sound:], 0) >= 0
	var err error
	r.game, err = game.Read(bytes.NewReader(data[:r.sound]))
	fault, inLine := errors.AsType[*game.LineError](err)
	if !inLine {
		return r, err
	}
	r.damaged = true
	r.sound = 0
	for range fault.Line - 1 {
		r.sound += bytes.IndexByte(data[r.sound:], '\n') + 1
	}
	r.game, _ = game.Read(bytes.NewReader(data[:r.sound]))
	if r.game == nil { // the fault is in the header
		return r, err
	}
	return r, nil
}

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

// Delete removes a stored game, and with it its scores and times. It fails with
// ErrBusy while the game is being played, here or elsewhere. A first attempt at
// a daily game or a challenge still counts as made.
func (s *Store) Delete(id string) error {
	if !s.Has(id) {
		return errs.Errorf("there is no stored game with the id %.20q", id)
	}
	lock, err := s.lockGame(id)
	if err != nil {
		return err
	}
	// The record goes last: while it is there, the index can be put right from it.
	err = s.rewriteIndex(func(line string) string {
		if lineID(line) == id {
			return ""
		}
		return line
	})
	if err == nil {
		err = s.files.Remove(recordFile(id))
	}
	if err != nil {
		lock.Unlock()
		return err
	}
	lock.Remove()
	return nil
}
