package store

import (
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"

	"github.com/project/2048/game"
)

// claim locks a file named for the game. The file also says that the record
// may be ahead of the index, and it outlasts a crash, while the lock does not.
func (s *Store) claim(id string) (*flock.Flock, error) {
	path, err := s.prepare("open", id)
	if err != nil {
		return nil, err
	}
	for {
		lock := flock.New(path)
		if locked, err := lock.TryLock(); err != nil {
			return nil, err
		} else if !locked {
			return nil, ErrBusy
		}
		// The last holder may have removed the file between our open and our lock.
		held, heldErr := lock.Stat()
		named, namedErr := os.Stat(path)
		if heldErr == nil && namedErr == nil && os.SameFile(held, named) {
			return lock, nil
		}
		_ = lock.Unlock()
		if heldErr != nil || namedErr != nil && !errors.Is(namedErr, fs.ErrNotExist) {
			return nil, errors.Join(heldErr, namedErr)
		}
	}
}

// settle indexes a game as of its record's last change, and ends the claim on it.
func (s *Store) settle(claim *flock.Flock, g *game.Game) {
	if s.Index(g, s.changed(g.Info.ID)) != nil {
		_ = claim.Unlock()
		return
	}
	release(claim)
}

func (s *Store) changed(id string) time.Time {
	stat, err := os.Stat(s.recordPath(id))
	if err != nil {
		return time.Now()
	}
	return stat.ModTime()
}

// release ends a claim. A file left behind only causes a needless reading.
func release(claim *flock.Flock) {
	err := os.Remove(claim.Path())
	_ = claim.Unlock()
	if err != nil {
		_ = os.Remove(claim.Path()) // Windows removes it only once it is closed
	}
}
