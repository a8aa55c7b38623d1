// Package store keeps a player's games, scores, saves and settings in one
// directory, which several copies of the program may use at once.
//
// The records of the games are the truth. The index and the best scores are
// derived from them, and are put right whenever they are found behind.
package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/adrg/xdg"

	"github.com/project/2048/internal/base/atomicfile"
)

// Store is a data directory. Nothing is created until something is written.
type Store struct {
	dir     string
	newLock func(path string) fileLock
}

// At returns the store in a directory, or in the platform's own place if dir is empty.
func At(dir string) *Store {
	if dir == "" {
		dir = filepath.Join(xdg.DataHome, "2048")
	}
	return &Store{dir, newFileLock}
}

// CacheDir returns the platform's place for what can be computed again.
func CacheDir() string { return filepath.Join(xdg.CacheHome, "2048") }

func (s *Store) path(parts ...string) string {
	return filepath.Join(append([]string{s.dir}, parts...)...)
}

// prepare returns a path whose directory exists.
func (s *Store) prepare(parts ...string) (string, error) {
	path := s.path(parts...)
	return path, os.MkdirAll(filepath.Dir(path), 0o755)
}

// list returns a subdirectory's names, in no order. A missing one has none.
func (s *Store) list(subdir string) ([]string, error) {
	dir, err := os.Open(s.path(subdir))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	return dir.Readdirnames(0)
}

// removeStale clears the temporary files of writers that were killed. It reads
// whole directories, so it is for the end of a game and not for the start.
func (s *Store) removeStale() {
	// The store's files are written in moments.
	const age = 10 * time.Minute
	for _, subdir := range []string{"games", "saves", "daily", "challenges"} {
		atomicfile.RemoveStaleIn(s.path(subdir), age, func(string) bool { return true })
	}
	// The top may be a directory that holds other things too.
	ours := []string{"bests.json", "index", "last", "settings.toml", studyFile, progressFile}
	atomicfile.RemoveStaleIn(s.dir, age, func(name string) bool { return slices.Contains(ours, name) })
}
