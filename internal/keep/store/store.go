// Package store keeps a player's games, scores, saves and settings in one tree
// of files, which several copies of the program may use at once.
//
// The records of the games are the truth. The index and the best scores are
// derived from them, and are put right whenever they are found behind.
package store

import (
	"slices"

	"github.com/project/2048/internal/base/errs"
	"github.com/project/2048/internal/base/sysmem"
	"github.com/project/2048/internal/keep/files"
)

// Store is a player's data. Nothing is created until something is written.
type Store struct{ files files.System }

// New returns the store that some files hold.
func New(system files.System) *Store { return &Store{files: system} }

// durable is how to write what cannot be derived or written again.
var durable = files.Options{Durable: true}

// read returns a whole file, unless it has more than limit bytes.
func (s *Store) read(name string, limit int64) ([]byte, error) {
	info, err := s.files.Stat(name)
	if err != nil {
		return nil, err
	}
	if info.Size > limit {
		return nil, errs.Errorf("%s is past the limit of %s", s.files.Path(name), sysmem.Format(limit))
	}
	return s.files.Read(name, 0, limit)
}

func (s *Store) exists(name string) bool {
	_, err := s.files.Stat(name)
	return err == nil
}

// sweep clears the temporary files of writers that were killed. It reads whole
// directories, so it is for the end of a game and not for the start.
func (s *Store) sweep() {
	for _, dir := range []string{gamesDir, savesDir, dailyDir, challengesDir, helpedDir, chosenGoalDir, friendsDir, unreadableDir} {
		s.files.Sweep(dir, func(string) bool { return true })
	}
	// The top may be a directory that holds other things too.
	ours := []string{bestsFile, indexFile, lastFile, settingsFile, notesFile, progressFile}
	s.files.Sweep(".", func(name string) bool { return slices.Contains(ours, name) })
}
