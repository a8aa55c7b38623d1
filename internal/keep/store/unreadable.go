package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/project/2048/internal/keep/files"
	"github.com/project/2048/internal/keep/format"
)

const (
	// unreadableDir holds the records that could not be read whole. Nothing there is overwritten.
	unreadableDir = "unreadable"
	// damagedMark ends the name of a copy whose sound part is still among the games.
	damagedMark = "-damaged"
)

// SetAsideError says that an autosave could not be read, and where it now is.
type SetAsideError struct {
	Path  string
	Cause error
}

func (e *SetAsideError) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Cause) }

// Phrase implements errs.Translatable.
func (e *SetAsideError) Phrase() (string, []any) { return "%s: %w", []any{e.Path, e.Cause} }

// keepCopy writes a record's bytes among the unreadable ones, and returns their path.
func (s *Store) keepCopy(id, mark string, data []byte) (string, error) {
	name := path.Join(unreadableDir, id+time.Now().Format("-20060102-150405.000")+mark+recordExt)
	return s.files.Path(name), s.files.Write(name, data, durable)
}

// setAside moves a record that is at fault out of the games, if it can.
func (s *Store) setAside(id string, data []byte, cause error) error {
	kept, err := s.keepCopy(id, "", data)
	if err != nil || s.files.Remove(recordFile(id)) != nil {
		kept = s.files.Path(recordFile(id))
	}
	return &SetAsideError{kept, cause}
}

// Restore brings back the records that an older copy of the program set aside, and that this one can read.
func (s *Store) Restore() {
	names, _ := s.files.List(unreadableDir) // they can wait for the next run
	for _, name := range names {
		id, _, _ := strings.Cut(name, "-")
		if isID(id) && strings.HasSuffix(name, recordExt) && !strings.HasSuffix(name, damagedMark+recordExt) {
			s.restore(id, path.Join(unreadableDir, name))
		}
	}
}

func (s *Store) restore(id, name string) {
	info, statErr := s.files.Stat(name)
	data, readErr := s.read(name, format.MaxFileSize)
	if _, err := parseRecord(data); cmp.Or(statErr, readErr, err) != nil {
		return
	}
	lock, err := s.lockGame(id)
	if err != nil {
		return
	}
	defer lock.Unlock() // the lock's file stays, so the next listing indexes the game
	if _, err := s.files.Stat(recordFile(id)); !errors.Is(err, fs.ErrNotExist) {
		return
	}
	if s.files.Write(recordFile(id), data, files.Options{Durable: true, Modified: info.Modified}) == nil {
		_ = s.files.Remove(name) // a copy left there is passed over from now on
	}
}
